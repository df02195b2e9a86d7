import { best } from '../core/lists.ts';
import type { Level } from '../core/players.ts';
import { type Box, countOf, type Dice, FACES, longestRun } from './boxes.ts';
import { byChance, choicesAt, type Position } from './coach.ts';
import { type Move, SLOTS } from './moves.ts';
import type { Game } from './rules.ts';
import { bestEntry, openBoxes } from './scorecard.ts';
import type { Solver } from './solver/solver.ts';
import { tallyOf } from './solver/tally.ts';
import { type Play, playsFor, solveTurn, worthOf } from './solver/turn.ts';

/** A beginner chases whatever the dice suggest, takes the most points on offer, and stops at 18. */
function easy({ card, dice, rollsLeft }: Position): Play {
  const { box, points } = bestEntry(card, dice);
  if (rollsLeft === 0 || points >= 18) return { box };
  const run = longestRun(dice);
  const wantsStraight = openBoxes(card).some((open) => open.endsWith('straight'));
  if (wantsStraight && run.length === 4) return { keep: run };
  const face = best(FACES.toReversed(), (each) => countOf(dice, each));
  const keep = dice.filter((die) => die === face);
  return keep.length === 5 ? { box } : { keep };
}

/** What a regular reckons that each box is good for: the upper ones alike, the Yahtzee too much. */
const PAR: Record<Box, number> = {
  ones: 8,
  twos: 8,
  threes: 8,
  fours: 8,
  fives: 8,
  sixes: 8,
  'three-of-a-kind': 15,
  'four-of-a-kind': 10,
  'full-house': 12,
  'small-straight': 20,
  'large-straight': 18,
  yahtzee: 20,
  chance: 18,
};

/** A regular plays against par, looks only one roll ahead, and leaves the upper bonus to luck. */
function normal({ card, dice, rollsLeft }: Position): Play {
  const turn = solveTurn(card.rules, tallyOf(card).stage, ({ box, gain }) => gain - PAR[box]);
  return best(playsFor(card, dice, rollsLeft), (play) => worthOf(turn, play, dice, 1));
}

/** With a total to beat on its last turn it plays for that, or failing that for the tie. */
function hard(position: Position, solver: Solver): Play {
  const { card, target } = position;
  if (target === undefined || openBoxes(card).length > 1) {
    return choicesAt(solver, { ...position, target: undefined })[0].play;
  }
  const [toWin] = choicesAt(solver, position).sort(byChance);
  if (toWin.chance > 0) return toWin.play;
  return choicesAt(solver, { ...position, target: target - 1 }).sort(byChance)[0].play;
}

export const PLAIN_PLAYERS = { easy, normal };

export function choosePlay(level: Level, position: Position, solver: Solver): Play {
  return level === 'hard' ? hard(position, solver) : PLAIN_PLAYERS[level](position);
}

/** The slots that hold the faces to keep, preferring those that are frozen already. */
export function slotsFor(keep: Dice, { dice, frozen }: Game): number[] {
  const slots: number[] = [];
  for (const face of keep) {
    const holds = (slot: number): boolean => dice[slot] === face && !slots.includes(slot);
    slots.push([...frozen, ...SLOTS].find(holds) as number);
  }
  return slots.sort();
}

/** The next move toward carrying out a play: the dice to keep are frozen, and then it rolls. */
export function moveFor(play: Play, game: Game): Move {
  if ('box' in play) return { type: 'write', box: play.box };
  const slots = slotsFor(play.keep, game);
  return slots.join() === game.frozen.join() ? { type: 'roll' } : { type: 'freeze', slots };
}
