import { join, resolve } from 'node:path';
import type { Game } from '../core/game.ts';
import { filledIn } from '../core/options.ts';
import { seatPlayers } from '../core/players.ts';
import { newRecord, playThrough, type Replayed } from '../core/record.ts';
import { quoted } from '../core/text.ts';
import { causeOf, writeAtomically } from '../storage/files.ts';
import { formatSave } from '../storage/format.ts';
import { decimal, tabulate } from '../words/format.ts';
import { Problem, type Words, wordsIn } from '../words/words.ts';
import { type CommandContext, type Flags, misuse, type Report } from './command.ts';
import { parseComputer, parseOptions, parsePlayers, parseWhole } from './options.ts';
import { rounded } from './report.ts';

/**
 * Reports progress once a run has taken a second. On a terminal it rewrites one line, and in a log
 * it adds a line every few seconds.
 */
function createProgress(
  { cli }: Words,
  stream: NodeJS.WriteStream,
  inPlace: boolean,
): (done: number, of: number) => void {
  let due = performance.now() + 1000;
  let shown = '';
  return (done, of) => {
    if (done === of) {
      if (inPlace && shown) stream.write(`\r${' '.repeat(shown.length)}\r`);
    } else if (performance.now() >= due) {
      shown = cli.progress(done, of);
      due = performance.now() + (inPlace ? 200 : 5000);
      stream.write(inPlace ? `\r${shown}` : `${shown}\n`);
    }
  };
}

const MAX_GAMES = 100_000;

function save(folder: string, name: string, played: Replayed): void {
  try {
    writeAtomically(join(resolve(folder), name), formatSave(played));
  } catch (error) {
    throw new Problem((text) => text.cli.cannotSave(quoted(folder), causeOf(text, error)));
  }
}

export function simulate(game: Game, flags: Flags, context: CommandContext): Report {
  const { assets, newSeed, settings, drawn } = context;
  const progress = createProgress(
    wordsIn(settings.lang),
    process.stderr,
    process.stderr.isTTY && drawn,
  );
  if (flags.players === undefined) throw misuse((cli) => cli.missing('--players'));
  const computers = parsePlayers(flags.players, game).map((name) => parseComputer(name, game));
  if (computers.length < game.seats.fewest)
    throw misuse((cli) => cli.tooFewPlayers(game.seats.fewest));
  if (flags.games === undefined) throw misuse((cli) => cli.missing('--games'));
  if (flags.save === '') throw misuse((cli) => cli.needsValue('--save'));
  const games = parseWhole('games', flags.games, 1, MAX_GAMES);
  const options = filledIn(game.options, parseOptions(game, flags));
  const seed = flags.seed ?? newSeed();
  // Each run names its files differently, so that it overwrites no earlier run's.
  const run = `${game.name}-${newSeed().slice(0, 8)}`;

  const tallies = seatPlayers(computers, String).map((player) => ({ player, wins: 0, points: 0 }));
  for (let number = 0; number < games; number++) {
    const seated = tallies.map((_, seat) => tallies[(seat + number) % tallies.length]);
    const deal = {
      players: seated.map(({ player }) => player),
      options,
      seed: `${seed}/${number}`,
    };
    const played = playThrough(game, newRecord(game, deal, new Date().toISOString()), assets);
    const { scores, winners } = game.outcome(played.state);
    seated.forEach((tally, seat) => {
      tally.points += scores[seat];
      tally.wins += Number(winners.includes(seat));
    });
    const name = `${run}-${String(number + 1).padStart(String(games).length, '0')}.json`;
    if (flags.save) save(flags.save, name, played);
    progress(number + 1, games);
  }

  const players = tallies.map(({ wins, points }, place) => ({
    name: computers[place],
    wins,
    meanScore: rounded(points / games),
  }));
  return {
    json: { games, seed, players },
    lines(text) {
      const rows = tallies.map(({ player, wins, points }) => {
        const share = wins / games;
        const error = Math.sqrt((share * (1 - share)) / games);
        const figure = `${decimal(text, share * 100)}% ± ${decimal(text, error * 100)}`;
        return [player, String(wins), figure, decimal(text, points / games)];
      });
      return [text.cli.played(games), ...tabulate([text.cli.simulated, ...rows], 'lrrr', 3)];
    },
  };
}
