import { commandFor, type Game } from '../core/game.ts';
import { LANGUAGES } from '../core/language.ts';
import type { Option, OptionTable } from '../core/options.ts';
import type { Level } from '../core/players.ts';
import { GAMES } from '../games.ts';
import type { Words } from '../text/words.ts';
import { gameWords, listOf } from '../words/format.ts';

export interface Flag {
  readonly name: string;
  /** How the help writes its value. A flag with none takes none. */
  readonly value?: string;
  /** Given twice, its values are joined with this. Otherwise the last one stands. */
  readonly joiner?: string;
  about(text: Words): string;
}

export interface Command {
  /** The word before a game's name, or the whole command where it is about no game. */
  readonly verb: string;
  readonly game?: Game;
  /** How the help writes the words that follow it. `FILE` is exactly one. */
  readonly words?: string;
  readonly flags: readonly Flag[];
}

function flag(name: keyof Words['cli']['flags'], value?: string, joiner?: string): Flag {
  return { name, value, joiner, about: ({ cli }) => cli.flags[name] };
}

function usage({ choices, range }: Option): string {
  const names = choices.filter((choice) => !range || typeof choice === 'string');
  return [...names, ...(range ? ['N'] : [])].join('|');
}

function optionFlags(game: Game, table: OptionTable = {}): Flag[] {
  return Object.entries(table).flatMap(([name, option]) => {
    const about = (text: Words): string =>
      gameWords(text, game).options[name].about.replace(/\.$/, '');
    return option.flag ? [{ name: option.flag, value: usage(option), about }] : [];
  });
}

const PLAYED = GAMES.filter(({ pad }) => !pad);

export const COMMON_FLAGS: readonly Flag[] = [
  flag('lang', LANGUAGES.join('|')),
  ...PLAYED.flatMap((game) => optionFlags(game, game.displayOptions)),
  ...(
    ['ascii', 'no-color', 'no-animation', 'no-mouse', 'screen-reader', 'help', 'version'] as const
  ).map((name) => flag(name)),
];

const JSON_FLAG = flag('json');

function playersFlag(levels: readonly Level[] = []): Flag {
  const computers = levels.map((level) => `cpu:${level}`);
  const about = ({ cli, common }: Words): string =>
    computers.length > 0
      ? `${cli.flags.players}; ${cli.computers(listOf(computers, common.or))}`
      : cli.flags.players;
  return { ...flag('players', 'LIST'), about };
}

const gameFlags = (game: Game): Flag[] => [
  playersFlag(game.levels),
  ...optionFlags(game, game.options),
  ...(game.pad ? [] : [flag('seed', 'TEXT')]),
];

/** What `advise` reads besides a game's options. */
const ADVISE: Record<string, Pick<Command, 'words' | 'flags'>> = {
  dice: {
    words: '[DICE]',
    flags: [flag('rolls-left', 'N'), flag('card', 'BOX=N,...', ','), flag('rival', 'CARD', '|')],
  },
  chinchon: { words: 'CARDS', flags: [flag('onto', 'MELDS', '/')] },
};

export const COMMANDS: readonly Command[] = [
  { verb: '', flags: [] },
  ...GAMES.map((game) => ({ verb: '', game, flags: gameFlags(game) })),
  { verb: 'challenge', flags: [playersFlag()] },
  { verb: 'resume', flags: [] },
  { verb: 'stats', flags: [flag('player', 'NAME'), JSON_FLAG] },
  { verb: 'review', words: 'FILE', flags: [JSON_FLAG] },
  ...PLAYED.map((game) => {
    const { words, flags } = ADVISE[game.name];
    const all = [...flags, ...optionFlags(game, game.options), JSON_FLAG];
    return { verb: 'advise', game, words, flags: all };
  }),
  ...PLAYED.map((game) => ({
    verb: 'simulate',
    game,
    flags: [...gameFlags(game), flag('games', 'N'), flag('save', 'DIR'), JSON_FLAG],
  })),
];

/** As it is typed. */
export const commandName = ({ verb, game }: Command): string =>
  `${verb} ${game ? commandFor(game) : ''}`.trim();

/** Whether it prints an answer and ends, rather than opening the game. */
export const printsAnswer = ({ flags }: Command): boolean => flags.includes(JSON_FLAG);
