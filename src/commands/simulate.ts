import { DEFAULT_OPTIONS as CHINCHON_DEFAULTS, totalsOf } from '../chinchon/rules.ts';
import { playMatch } from '../chinchon/simulate.ts';
import { seatPlayers } from '../core/names.ts';
import type { Level } from '../core/players.ts';
import { DEFAULT_OPTIONS as DICE_DEFAULTS, winnersOf } from '../dice/rules.ts';
import { totalOf } from '../dice/scorecard.ts';
import { playGame } from '../dice/simulate.ts';
import { decimal, tabulate } from '../text/format.ts';
import { loadSolver } from '../worker/solver.ts';
import type { Tools } from './answer.ts';
import { type Invocation, misuse } from './arguments.ts';
import { parseLevel, parseOptions, parsePlayers, parseWhole } from './options.ts';
import { type Report, rounded } from './report.ts';

const MAX_GAMES = 100_000;

export function simulate({ command, flags }: Invocation, { newSeed, progress }: Tools): Report {
  const game = command === 'simulate dice' ? 'dice' : 'chinchon';
  if (flags.players === undefined) throw misuse((cli) => cli.missing('--players'));
  const levels = parsePlayers(flags.players, game).map(parseLevel);
  if (game === 'chinchon' && levels.length < 2) throw misuse((cli) => cli.needsTwo);
  if (flags.games === undefined) throw misuse((cli) => cli.missing('--games'));
  const games = parseWhole('games', flags.games, 1, MAX_GAMES);
  const options = parseOptions(flags);
  const seed = flags.seed ?? newSeed();

  function playOne(seated: Level[], seed: string): { scores: number[]; winners: number[] } {
    if (game === 'dice') {
      const played = playGame(seated, { ...DICE_DEFAULTS, ...options }, seed, loadSolver());
      return { scores: played.cards.map(totalOf), winners: winnersOf(played) };
    }
    const { sheet, phase } = playMatch(seated, { ...CHINCHON_DEFAULTS, ...options }, seed);
    return { scores: totalsOf(sheet), winners: phase.name === 'over' ? [phase.winner] : [] };
  }

  const tallies = levels.map((level) => ({ level, wins: 0, points: 0 }));
  for (let played = 0; played < games; played++) {
    const seated = tallies.map((_, seat) => tallies[(seat + played) % tallies.length]);
    const { scores, winners } = playOne(
      seated.map(({ level }) => level),
      `${seed}/${played}`,
    );
    seated.forEach((tally, seat) => {
      tally.points += scores[seat];
      tally.wins += Number(winners.includes(seat));
    });
    progress(played + 1, games);
  }

  const players = tallies.map(({ level, wins, points }) => ({
    name: `cpu:${level}`,
    wins,
    meanScore: rounded(points / games),
  }));
  return {
    json: { games, seed, players },
    lines(text) {
      const names = seatPlayers(
        players.map(({ name }) => name),
        String,
      );
      const rows = players.map(({ wins, meanScore }, seat) => {
        const share = wins / games;
        const error = Math.sqrt((share * (1 - share)) / games);
        return [
          names[seat],
          String(wins),
          `${decimal(text, share * 100)}% ± ${decimal(text, error * 100)}`,
          decimal(text, meanScore),
        ];
      });
      return [text.cli.played(games), ...tabulate([text.cli.simulated, ...rows], 'lrrr', 3)];
    },
  };
}
