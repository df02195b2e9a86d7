import { resolve } from 'node:path';
import { commandFor, type Game } from '../core/game.ts';
import { LANGUAGES } from '../core/language.ts';
import type { Option, OptionSpecs } from '../core/options.ts';
import { LEVELS, type Level } from '../core/players.ts';
import { listOf } from '../words/format.ts';
import { namedChoices } from '../words/spelling.ts';
import type { Words } from '../words/words.ts';
import { type Command, type Flag, type GameCommands, misuse } from './command.ts';

/** Every command, the menu's first, and the flags that all of them take. */
export interface Catalog {
  readonly commands: readonly Command[];
  readonly commonFlags: readonly Flag[];
}

type CommandsByGame = Readonly<Record<string, GameCommands | undefined>>;

function flag(name: keyof Words['cli']['flags'], value?: string): Flag {
  return { name, value, about: ({ cli }) => cli.flags[name] };
}

const JSON_FLAG = flag('json');
const LISTEN_FLAG = flag('listen', 'HOST[:PORT]');
const SWITCHES = [
  'ascii',
  'no-color',
  'no-animation',
  'no-mouse',
  'screen-reader',
  'help',
  'version',
] as const;

function valuesOf(option: Option): string {
  const others = option.sets ? ['NAME', 'FILE.json'] : option.range ? ['N'] : [];
  return [...namedChoices(option), ...others].join('|');
}

function optionFlags(game: Game, specs: OptionSpecs = {}): Flag[] {
  return Object.entries(specs).flatMap(([name, option]) => {
    const about = (text: Words): string => game.words(text).options[name].about.replace(/\.$/, '');
    return option.flag ? [{ name: option.flag, value: valuesOf(option), about }] : [];
  });
}

function playersFlag(levels: readonly Level[] = []): Flag {
  const computers = levels.map((level) => `cpu:${level}`);
  const about = ({ cli, common }: Words): string =>
    computers.length > 0
      ? `${cli.flags.players}; ${cli.computers(listOf(computers, common.or))}`
      : cli.flags.players;
  return { ...flag('players', 'LIST'), about };
}

function shellCommand(name: keyof Words['cli']['commands'], ...flags: Flag[]): Command {
  return { name: name === 'menu' ? '' : name, flags, about: ({ cli }) => cli.commands[name] };
}

function playCommand(game: Game): Command {
  return {
    name: commandFor(game),
    game,
    flags: [
      playersFlag(game.levels),
      ...optionFlags(game, game.options),
      ...(game.pad ? [] : [flag('seed', 'TEXT')]),
    ],
    about: (text) => game.words(text).commands.play,
  };
}

function hostCommand(game: Game): Command {
  return {
    name: `host ${game.name}`,
    game,
    flags: [...playCommand(game).flags, LISTEN_FLAG],
    about: (text) => text.cli.host(game.words(text).name),
  };
}

const LEARNER_FLAG: Flag = {
  name: 'players',
  value: 'NAME',
  about: ({ cli }) => cli.flags.learner,
};

function learnCommand(game: Game): Command {
  const rules = Object.entries(game.options).filter(([, { alone }]) => !alone);
  return {
    name: `learn ${game.name}`,
    game,
    flags: [LEARNER_FLAG, ...optionFlags(game, Object.fromEntries(rules))],
    about: (text) => text.cli.learn(game.words(text).name),
  };
}

function adviseCommand(game: Game, { advise }: GameCommands = {}): Command | [] {
  if (!advise || game.pad) return [];
  const isOwn = ({ name }: Flag): boolean => advise.flags.some((own) => own.name === name);
  return {
    ...advise,
    name: `advise ${game.name}`,
    game,
    flags: [
      ...advise.flags,
      ...optionFlags(game, game.options).filter((each) => !isOwn(each)),
      JSON_FLAG,
    ],
    about: (text) => game.words(text).commands.advise ?? game.words(text).name,
  };
}

function simulateCommand(game: Game): Command {
  return {
    name: `simulate ${game.name}`,
    game,
    flags: [...playCommand(game).flags, flag('games', 'N'), flag('save', 'DIR'), JSON_FLAG],
    about: (text) => text.cli.simulate(game.words(text).name),
    async answer({ flags }, context) {
      const { simulate } = await import('./simulate.ts');
      return simulate(game, flags, context);
    },
  };
}

const STATS: Command = {
  ...shellCommand('stats', flag('player', 'NAME'), flag('since', 'WHEN'), JSON_FLAG),
  async answer({ flags }, context) {
    const { stats } = await import('./stats.ts');
    return stats(flags, context);
  },
};

function reviewCommand(byGame: CommandsByGame): Command {
  return {
    ...shellCommand('review', JSON_FLAG),
    words: 'FILE',
    mostWords: 1,
    async answer({ words: [file] }, context) {
      if (!file) throw misuse((cli) => cli.missing(cli.aSavedGame));
      const save = context.saves.open(resolve(file));
      const { reportResult, keepingSecret } = await import('./report.ts');
      const report = (await byGame[save.game.name]?.review?.(save, context)) ?? reportResult(save);
      return keepingSecret(save, report, context);
    },
  };
}

export function createCatalog(games: readonly Game[], byGame: CommandsByGame): Catalog {
  return {
    commands: [
      shellCommand('menu', LISTEN_FLAG),
      ...games.map(playCommand),
      ...(games.some(({ daily }) => daily) ? [shellCommand('challenge', playersFlag())] : []),
      shellCommand('resume'),
      shellCommand('host', playersFlag(LEVELS), LISTEN_FLAG),
      ...games.filter(({ pad }) => !pad).map(hostCommand),
      shellCommand('host resume', LISTEN_FLAG),
      { ...shellCommand('join', flag('name', 'NAME')), words: 'ADDRESS', mostWords: 1 },
      shellCommand('learn', LEARNER_FLAG),
      ...games.filter(({ levels }) => levels.includes('pupil')).map(learnCommand),
      STATS,
      reviewCommand(byGame),
      ...games.flatMap((game) => adviseCommand(game, byGame[game.name])),
      ...games.filter(({ levels }) => levels.length > 0).map(simulateCommand),
    ],
    commonFlags: [
      flag('lang', LANGUAGES.join('|')),
      ...games.flatMap((game) =>
        optionFlags(game, game.displayOptions).map((each) => ({ ...each, gameName: game.name })),
      ),
      ...SWITCHES.map((name) => flag(name)),
    ],
  };
}
