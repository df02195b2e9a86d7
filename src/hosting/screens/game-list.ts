// The games that a hosted table can change to: a new one of any kind, or one that was set aside.

import type { Game } from '../../core/game.ts';
import { cycle } from '../../core/lists.ts';
import { memoize } from '../../core/memo.ts';
import type { Summary } from '../../core/summary.ts';
import { chooseKey, clicks } from '../../store/binding.ts';
import { tryDisk } from '../../store/disk.ts';
import { openScreen } from '../../store/screens.ts';
import type { GameChoice } from '../../store/setup/game-choices.ts';
import { askForRules } from '../../store/setup/rules.ts';
import { type Screen, type ScreenContext, type Store, wordsOf } from '../../store/state.ts';
import { gameName, scoresLine } from '../../words/history.ts';
import { choicesFor, isLeader, type Place, titleOf } from '../lobby/place.ts';
import { hostingWords } from '../words/words.ts';

export interface GameListState extends Place {
  readonly setAside: readonly Summary[];
  /** The family's own rules for a game, as they were when the list opened. */
  savedRules(game: Game): readonly string[];
  readonly cursor: number;
  /** The initial that was pressed last. Pressed again, it moves to the next game that has it. */
  readonly letter?: string;
}

interface GameRow {
  readonly title: string;
  readonly about: string;
  open(): void;
}

const choicesAt = (
  store: Store,
  { hostedTable, savedRules }: Pick<GameListState, 'hostedTable' | 'savedRules'>,
): GameChoice[] =>
  store
    .getState()
    .games.flatMap((game) => choicesFor(wordsOf(store), hostedTable, game, savedRules(game)));

function openRules(store: Store, place: GameListState, { game, options }: GameChoice): void {
  const { players, waiting } = place.hostedTable.list();
  askForRules(store, {
    game,
    options,
    given: options,
    savedRules: place.savedRules(game),
    cursor: 0,
    isAlone: players.length + waiting.length === 1,
    acceptKey: (text) => hostingWords(text).keys.acceptRules,
    accept(chosen) {
      store.setState(({ home }) => ({ shown: home, under: [] }));
      // The host may have taken the lead back meanwhile.
      if (isLeader(place)) place.hostedTable.choose({ game, options: chosen });
    },
  });
}

export function gameRows({ store, text, local }: ScreenContext<GameListState>): GameRow[] {
  const { goOnWith } = hostingWords(text).gameList;
  return [
    ...choicesAt(store, local).map((choice) => ({
      ...choice,
      open: () => openRules(store, local, choice),
    })),
    ...local.setAside.map((game) => ({
      title: goOnWith(gameName(text, game)),
      about: scoresLine(text, game),
      open: () => isLeader(local) && tryDisk(store, () => local.hostedTable.takeUp(game.file)),
    })),
  ];
}

export const GAME_LIST: Screen<GameListState> = {
  name: 'game list',
  keys(context) {
    const { text, local, set } = context;
    const rows = gameRows(context);
    const initials = rows.map(({ title }) => [...title][0].toLowerCase());
    // The name of a family's own rules may start with a key that every screen already uses.
    const letters = [...new Set(initials)].filter((letter) => !'qiv?'.includes(letter));
    const moveTo = (cursor: number): void => set({ cursor, letter: undefined });
    function jump(letter: string): void {
      const places = [...initials.keys()].filter((row) => initials[row] === letter);
      set({ cursor: letter === local.letter ? cycle(places, local.cursor, 1) : places[0], letter });
    }
    return [
      {
        keys: ['Enter', ' '],
        label: ['Enter', hostingWords(text).keys.chooseGame],
        run: rows[local.cursor].open,
      },
      chooseKey(text, local.cursor, rows.length, moveTo),
      { keys: letters, run: (index) => jump(letters[index]) },
      { keys: clicks('row', rows.length), run: moveTo },
    ];
  },
};

export function openGameList(store: Store, place: Place): void {
  const title = titleOf(wordsOf(store), place.hostedTable);
  const listed = { ...place, savedRules: memoize(place.hostedTable.savedRulesFor) };
  const cursor = Math.max(
    0,
    choicesAt(store, listed).findIndex((choice) => choice.title === title),
  );
  openScreen(store, GAME_LIST, { ...listed, setAside: place.hostedTable.setAside(), cursor });
}
