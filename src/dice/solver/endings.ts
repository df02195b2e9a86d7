import { BOXES, type Box, isUpper, isYahtzee } from '../boxes.ts';
import {
  emptyCard,
  entryFor,
  gainOf,
  legalBoxes,
  type RuleSet,
  type Scorecard,
} from '../scorecard.ts';
import { ROLLS } from './keeps.ts';
import { bitOf, bitsOf, FIFTY, OPEN_BOXES, type Stage, type Tally } from './tally.ts';

/** A way for a turn to end. Thousands of pairs of roll and box come down to about a hundred. */
export interface Ending {
  readonly id: number;
  readonly box: Box;
  readonly points: number;
  /** The bits of a stage that it turns over. */
  readonly flips: number;
  readonly gain: number;
  readonly upperGain: number;
}

export interface Endings {
  readonly all: readonly Ending[];
  /** The id of the ending for each roll and box, thirteen to a roll. */
  readonly byBox: Uint8Array;
}

function listEndings(card: Scorecard): Endings {
  const found = new Map<number, Ending>();
  const byBox = new Uint8Array(ROLLS.length * BOXES.length);
  BOXES.forEach((box, place) => {
    ROLLS.forEach((dice, roll) => {
      const entry = entryFor(card, dice, box);
      const gain = gainOf(entry);
      const key = gain * BOXES.length + place;
      const ending = found.get(key) ?? {
        id: found.size,
        box,
        points: entry.points,
        flips: bitOf(box) | (box === 'yahtzee' && gain > 0 ? FIFTY : 0),
        gain,
        upperGain: isUpper(box) ? entry.points : 0,
      };
      found.set(key, ending);
      byBox[roll * BOXES.length + place] = ending.id;
    });
  });
  return { all: [...found.values()], byBox };
}

const known: Record<RuleSet, Map<number | undefined, Endings>> = {
  hackahtzee: new Map(),
  official: new Map(),
};

/** What a box pays depends on no part of the card but the Yahtzee box. */
export function endingsAt(rules: RuleSet, stage: Stage): Endings {
  const yahtzee = stage & bitOf('yahtzee') ? undefined : stage & FIFTY ? 50 : 0;
  const endings =
    known[rules].get(yahtzee) ?? listEndings({ ...emptyCard(rules), boxes: { yahtzee } });
  known[rules].set(yahtzee, endings);
  return endings;
}

export function isOpenAt(stage: Stage, ending: Ending): boolean {
  return (stage & ending.flips & OPEN_BOXES) !== 0;
}

export function after({ stage, upper, total }: Tally, ending: Ending): Tally {
  return {
    stage: stage ^ ending.flips,
    upper: upper + ending.upperGain,
    total: total + ending.gain,
  };
}

const YAHTZEE_ROLLS = ROLLS.flatMap((dice, roll) => (isYahtzee(dice) ? [roll] : []));

/** Fills in the boxes that each roll may go in, as bits. Only five alike can be restricted. */
export function markLegalBoxes(legal: Uint16Array, rules: RuleSet, stage: Stage): void {
  const open = BOXES.filter((_, place) => stage & (1 << place));
  legal.fill(stage & OPEN_BOXES);
  for (const roll of YAHTZEE_ROLLS) {
    const boxes = legalBoxes(rules, open, ROLLS[roll]);
    if (boxes !== open) legal[roll] = bitsOf(boxes);
  }
}
