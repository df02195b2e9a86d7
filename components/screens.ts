import { CHINCHON_PAD_TABLE } from '../src/games/chinchon/pad/table.ts';
import { DICE_PAD_TABLE } from '../src/games/dice/pad/table.ts';
import { CHALLENGE } from '../src/store/challenge.ts';
import { HELP } from '../src/store/help.ts';
import { HISTORY } from '../src/store/history.ts';
import { MENU } from '../src/store/menu.ts';
import { PLAYER } from '../src/store/player.ts';
import { SETTINGS } from '../src/store/settings.ts';
import { NAMES } from '../src/store/setup/names.ts';
import { SETUP } from '../src/store/setup/setup.ts';
import type { Screen, Table } from '../src/store/state.ts';
import { Challenge, narrateChallenge } from './Challenge.tsx';
import { ChinchonPad } from './chinchon/pad/ChinchonPad.tsx';
import { narrateChinchonPad } from './chinchon/pad/narration.ts';
import { CHINCHON_FACES, CHINCHON_TABLES } from './chinchon/screens.ts';
import { DicePad } from './dice/pad/DicePad.tsx';
import { narrateDicePad } from './dice/pad/narration.ts';
import { DICE_FACES, DICE_TABLES } from './dice/screens.ts';
import { type Face, face, tableFace } from './face.tsx';
import { Help, narrateHelp } from './Help.tsx';
import { History, narrateHistory } from './History.tsx';
import { Menu, narrateMenu } from './Menu.tsx';
import { Names, narrateNames } from './Names.tsx';
import { narratePlayer, Player } from './Player.tsx';
import { reviewFaces } from './review/screens.ts';
import { narrateSettings, Settings } from './Settings.tsx';
import { narrateSetup, Setup } from './Setup.tsx';

export const TABLES: readonly Table[] = [
  ...DICE_TABLES,
  ...CHINCHON_TABLES,
  DICE_PAD_TABLE,
  CHINCHON_PAD_TABLE,
];

const FACES: readonly Face[] = [
  face(MENU, Menu, narrateMenu),
  face(SETUP, Setup, narrateSetup),
  face(NAMES, Names, narrateNames),
  face(CHALLENGE, Challenge, narrateChallenge),
  face(HISTORY, History, narrateHistory),
  face(PLAYER, Player, narratePlayer),
  face(SETTINGS, Settings, narrateSettings),
  face(HELP, Help, narrateHelp),
  ...reviewFaces(faceFor),
  ...DICE_FACES,
  ...CHINCHON_FACES,
  tableFace(DICE_PAD_TABLE, DicePad, narrateDicePad),
  tableFace(CHINCHON_PAD_TABLE, ChinchonPad, narrateChinchonPad),
];

export function faceFor(screen: Screen): Face {
  const found = FACES.find((each) => each.screen === screen);
  if (!found) throw new Error(`The screen ${screen.name} is not listed`);
  return found;
}
