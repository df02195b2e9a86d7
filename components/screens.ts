import { CHALLENGE } from '../src/store/challenge.ts';
import { HELP } from '../src/store/help.ts';
import { HISTORY } from '../src/store/history.ts';
import { LEARNER } from '../src/store/lessons/learner.ts';
import { LESSONS } from '../src/store/lessons/lessons.ts';
import { MENU } from '../src/store/menu.ts';
import { PLAYER } from '../src/store/player.ts';
import { PRACTICE } from '../src/store/review/practice.ts';
import { SETTINGS } from '../src/store/settings.ts';
import { NAMES } from '../src/store/setup/names.ts';
import { RULES } from '../src/store/setup/rules.ts';
import { NAME_RULES } from '../src/store/setup/saving.ts';
import { SETUP } from '../src/store/setup/setup.ts';
import type { Screen } from '../src/store/state.ts';
import { Challenge, narrateChallenge } from './Challenge.tsx';
import { Help, narrateHelp } from './Help.tsx';
import { History, narrateHistory } from './History.tsx';
import { HostedRules, narrateRules } from './HostedRules.tsx';
import hostingRenderers from './hosting/screens.tsx';
import { Learner, narrateLearner } from './lessons/Learner.tsx';
import { Lessons, narrateLessons } from './lessons/Lessons.tsx';
import { Menu, narrateMenu } from './Menu.tsx';
import { NameRules, narrateNameRules } from './NameRules.tsx';
import { Names, narrateNames } from './Names.tsx';
import { narratePlayer, Player } from './Player.tsx';
import { type Renderer, renderer, type ScreensByGame } from './renderer.tsx';
import { narratePractice, Practice } from './review/Practice.tsx';
import { narrateSettings, Settings } from './Settings.tsx';
import { narrateSetup, Setup } from './Setup.tsx';

const SHELL: readonly Renderer[] = [
  renderer(MENU, Menu, narrateMenu),
  renderer(SETUP, Setup, narrateSetup),
  renderer(NAME_RULES, NameRules, narrateNameRules),
  renderer(RULES, HostedRules, narrateRules),
  renderer(NAMES, Names, narrateNames),
  renderer(CHALLENGE, Challenge, narrateChallenge),
  renderer(HISTORY, History, narrateHistory),
  renderer(PLAYER, Player, narratePlayer),
  renderer(PRACTICE, Practice, narratePractice),
  renderer(LEARNER, Learner, narrateLearner),
  renderer(LESSONS, Lessons, narrateLessons),
  renderer(SETTINGS, Settings, narrateSettings),
  renderer(HELP, Help, narrateHelp),
];

export function rendererFor(screensOf: ScreensByGame, screen: Screen): Renderer {
  const renderers = screen.game ? screensOf[screen.game.name]().renderers : SHELL;
  const isFor = (each: Renderer): boolean => each.screen === screen;
  // A hosted table's screens are loaded only when one is shown.
  const found = renderers.find(isFor) ?? hostingRenderers().find(isFor);
  if (!found) throw new Error(`The screen ${screen.name} has no renderer`);
  return found;
}
