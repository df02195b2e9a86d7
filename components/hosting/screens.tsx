import { GAME_LIST } from '../../src/hosting/screens/game-list.ts';
import { GUEST_SETTINGS } from '../../src/hosting/screens/guest-settings.ts';
import { INVITATION } from '../../src/hosting/screens/invitation.ts';
import { LOBBY } from '../../src/hosting/screens/lobby.ts';
import { NAME_FORM } from '../../src/hosting/screens/name-form.ts';
import { type Renderer, renderer } from '../renderer.tsx';
import { GameList, narrateGameList } from './GameList.tsx';
import { GuestSettings, narrateGuestSettings } from './GuestSettings.tsx';
import { Invitation, narrateInvitation } from './Invitation.tsx';
import { Lobby, narrateLobby } from './Lobby.tsx';
import { NameForm, narrateNameForm } from './NameForm.tsx';

const RENDERERS: readonly Renderer[] = [
  renderer(LOBBY, Lobby, narrateLobby),
  renderer(GAME_LIST, GameList, narrateGameList),
  renderer(INVITATION, Invitation, narrateInvitation),
  renderer(GUEST_SETTINGS, GuestSettings, narrateGuestSettings),
  renderer(NAME_FORM, NameForm, narrateNameForm),
];

export default (): readonly Renderer[] => RENDERERS;
