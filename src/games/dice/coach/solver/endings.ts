import { sum } from '../../../../core/lists.ts';
import { memoize } from '../../../../core/memo.ts';
import { FACES, fiveOf } from '../../rules/dice.ts';
import { paysServed, rulesOf } from '../../rules/rule-sets.ts';
import { type BoxId, MAX_BOXES } from '../../rules/rules.ts';
import { gainOf, legalBoxes, score } from '../../rules/scorecard.ts';
import { FIRST_ROLL, keeps, ROLLS } from './keeps.ts';
import type { Stage, Stages } from './stages.ts';

/**
 * A way for a turn to end: a box, and what is written in it. The thousands of pairs of roll and box
 * make only about a hundred different endings.
 */
export interface Ending {
  readonly id: number;
  readonly box: BoxId;
  /** The box's place on the card, from 0. */
  readonly place: number;
  readonly points: number;
  /** The bits of the stage that change when it is written. */
  readonly flips: number;
  readonly gain: number;
  readonly upperGain: number;
}

export interface Endings {
  /** Sorted by box. */
  readonly all: readonly Ending[];
  /** The id of the ending for each roll and box, `MAX_BOXES` to a roll. */
  readonly byBox: Uint16Array;
  /** The same for a first roll, if that pays otherwise. */
  readonly servedByBox?: Uint16Array;
}

function listEndings(stages: Stages, stage: Stage): Endings {
  const { boxes } = rulesOf(stages.rulesId);
  const card = stages.toCard(stage);
  const all: Ending[] = [];
  const tables = (paysServed(stages.rulesId) ? [false, true] : [false]).map((served) => ({
    served,
    ids: new Uint16Array(ROLLS * MAX_BOXES),
  }));
  boxes.forEach((rule, place) => {
    const found = new Map<number, number>();
    for (const { served, ids } of tables) {
      keeps().rolls.forEach((dice, roll) => {
        const entry = score(card, dice, rule, served);
        const { box, points, bonus } = entry;
        const key = 2 * points + Math.sign(bonus);
        const id = found.get(key) ?? all.length;
        found.set(key, id);
        all[id] ??= {
          id,
          box,
          place,
          points,
          flips: stages.openBit(box) | (points > 0 ? stages.holdsBit(box) : 0),
          gain: gainOf(entry),
          upperGain: rule.face ? points : 0,
        };
        ids[roll * MAX_BOXES + place] = id;
      });
    }
  });
  return { all, byBox: tables[0].ids, servedByBox: tables.at(1)?.ids };
}

const listed = memoize(
  (stages: Stages) => memoize((stage: Stage) => listEndings(stages, stage)),
  20,
);

/** The endings of every box, open or not. */
export function endingsAt(stages: Stages, stage: Stage): Endings {
  return listed(stages)(stage & stages.watched);
}

export const isAmong = (boxes: number, { place }: Ending): boolean => (boxes & (1 << place)) !== 0;

export function openEndings(stages: Stages, stage: Stage): Ending[] {
  const due = stages.due(stage);
  return endingsAt(stages, stage).all.filter((ending) => isAmong(due, ending));
}

/** Fills in the boxes that each roll may go in, as bits. Only a forced Joker is restricted. */
export function markLegalBoxes(legal: Uint16Array, stages: Stages, stage: Stage): void {
  legal.fill(stages.due(stage));
  if (!rulesOf(stages.rulesId).joker?.isForced) return;
  const card = stages.toCard(stage);
  for (const dice of FACES.map(fiveOf)) {
    legal[keeps().find(dice) - FIRST_ROLL] = sum(
      legalBoxes(card, dice).map(({ id }) => stages.openBit(id)),
    );
  }
}
