import { range, sum } from '../../../../core/lists.ts';
import { memoize } from '../../../../core/memo.ts';
import { conditionsIn } from '../../rules/payments.ts';
import { boxesIn, type RulesId, rulesOf } from '../../rules/rule-sets.ts';
import type { BoxId } from '../../rules/rules.ts';
import type { Scorecard } from '../../rules/scorecard.ts';

/**
 * Which boxes of a card are open, as one bit for each in the order of the card. Some boxes affect
 * what others pay, such as the Yahtzee box. Each of those has a further bit for whether it holds
 * points.
 */
export type Stage = number;

/** How the cards of some `Rules` are encoded as stages. */
export interface Stages {
  readonly rulesId: RulesId;
  readonly scoring: string;
  readonly rolls: number;
  /** The empty card, which is also the mask for the open boxes. */
  readonly allOpen: Stage;
  /** The bits that can change what a roll pays. */
  readonly watched: number;
  /** The boxes that a turn may be written in, as bits. */
  due(stage: Stage): number;
  openBit(box: BoxId): number;
  /** The bit for whether a box holds points. It is 0 if no other box depends on that. */
  holdsBit(box: BoxId): number;
  /** The most that the open upper boxes can add. */
  upperToCome(stage: Stage): number;
  fromCard(card: Scorecard): Stage;
  /** An example of a card at this stage, to pass to the scoring functions. */
  toCard(stage: Stage): Scorecard;
}

export const stagesIn = memoize((rulesId: RulesId): Stages => {
  const { boxes, scoring, rolls, isTopDown } = rulesOf(rulesId);
  const ids = boxesIn(rulesId);
  const conditions = conditionsIn(rulesId);
  const needed = ids.filter((id) =>
    conditions.some(({ box, is }) => box === id && is === 'scored'),
  );
  const allOpen = (1 << ids.length) - 1;
  const openBit = (box: BoxId): number => 1 << ids.indexOf(box);
  const holdsBit = (box: BoxId): number =>
    needed.includes(box) ? 1 << (ids.length + needed.indexOf(box)) : 0;
  const upperBits = sum(boxes.map(({ id, face }) => (face ? openBit(id) : 0)));
  const toCome = range(upperBits + 1).map((open) =>
    sum(
      boxes.map(({ face, served = 0 }, place) =>
        face && open & (1 << place) ? 5 * face + served : 0,
      ),
    ),
  );
  return {
    rulesId,
    scoring,
    rolls,
    allOpen,
    // `n & -n` is the lowest bit of n.
    due: (stage) => stage & allOpen & (isTopDown ? -stage : allOpen),
    watched: conditions.reduce(
      (bits, { box, is }) => bits | (is === 'scored' ? holdsBit : openBit)(box),
      0,
    ),
    openBit,
    holdsBit,
    upperToCome: (stage) => toCome[stage & upperBits],
    fromCard: (card) =>
      ids.reduce((stage, id, place) => {
        const points = card.boxes[id];
        return stage | (points === undefined ? 1 << place : points && holdsBit(id));
      }, 0),
    toCard(stage) {
      const filled = ids.filter((_, place) => !(stage & (1 << place)));
      const points = filled.map((id) => [id, stage & holdsBit(id) ? 1 : 0]);
      return { rulesId, boxes: Object.fromEntries(points), yahtzeeBonuses: 0 };
    },
  };
}, 20);
