import { ENTRANCE } from '../../src/hosting/screens/entrance.ts';
import { GUEST_LOBBY } from '../../src/hosting/screens/guest-lobby.ts';
import { HOST_LOBBY } from '../../src/hosting/screens/host-lobby.ts';
import { type Renderer, renderer } from '../renderer.tsx';
import { Entrance, narrateEntrance } from './Entrance.tsx';
import { GuestLobby, HostLobby, narrateGuestLobby, narrateHostLobby } from './Lobby.tsx';

const RENDERERS: readonly Renderer[] = [
  renderer(HOST_LOBBY, HostLobby, narrateHostLobby),
  renderer(GUEST_LOBBY, GuestLobby, narrateGuestLobby),
  renderer(ENTRANCE, Entrance, narrateEntrance),
];

export default (): readonly Renderer[] => RENDERERS;
