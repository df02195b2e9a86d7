// The dice solver as one would first write it. It shares only the scoring core with the kernel,
// which it checks in the tests and is timed against here.
import { type Dice, FACES } from '../src/games/dice/rules/dice.ts';
import { rulesOf } from '../src/games/dice/rules/rule-sets.ts';
import {
  type BoxScore,
  cardTotal,
  legalScores,
  openBoxes,
  type Scorecard,
  upperTotal,
  write,
} from '../src/games/dice/rules/scorecard.ts';

interface Hand {
  readonly dice: Dice;
  readonly withOneMore: Hand[];
  readonly withOneLess: Hand[];
  value: number;
}

/** Every way to hold up to five dice, smallest first. */
const HANDS: Hand[] = [{ dice: [], withOneMore: [], withOneLess: [], value: 0 }];
for (const hand of HANDS) {
  for (const face of hand.dice.length < 5 ? FACES : []) {
    const dice = [...hand.dice, face].sort();
    let larger = HANDS.find((other) => other.dice.join() === dice.join());
    if (!larger) {
      larger = { dice, withOneMore: [], withOneLess: [], value: 0 };
      HANDS.push(larger);
    }
    hand.withOneMore.push(larger);
    larger.withOneLess.push(hand);
  }
}
const ROLLS = HANDS.filter(({ dice }) => dice.length === 5);
const KEEPS_LARGEST_FIRST = HANDS.filter(({ dice }) => dice.length < 5).reverse();

/**
 * Solves one turn, given what each roll is worth if it is written: after a later roll, and after
 * the first.
 */
function solveTurn(rolls: number, written: readonly number[], served: readonly number[]): number {
  for (let roll = rolls; roll >= 1; roll--) {
    ROLLS.forEach((hand, index) => {
      hand.value = (roll === 1 ? served : written)[index];
    });
    for (const hand of roll < rolls ? HANDS : []) {
      for (const { value } of hand.withOneLess) hand.value = Math.max(hand.value, value);
    }
    for (const keep of KEEPS_LARGEST_FIRST)
      keep.value = keep.withOneMore.reduce((total, { value }) => total + value, 0) / 6;
  }
  return HANDS[0].value;
}

/**
 * The different scores that a stage allows, and which of them each roll can make, served or not.
 */
function listChoices(card: Scorecard): { entries: BoxScore[]; byRoll: number[][][] } {
  const entries: BoxScore[] = [];
  const findPlace = (entry: BoxScore): number => {
    const place = entries.findIndex(
      ({ box, points, bonus }) =>
        box === entry.box && points === entry.points && bonus === entry.bonus,
    );
    return place < 0 ? entries.push(entry) - 1 : place;
  };
  const paysServed = rulesOf(card.rulesId).boxes.some(({ served }) => served);
  const byRoll = (paysServed ? [false, true] : [false]).map((served) =>
    ROLLS.map(({ dice }) => legalScores(card, dice, served).map(findPlace)),
  );
  return { entries, byRoll };
}

/** The expected final score under best play; or with a target, the best chance of beating it. */
export function solvePlainly(from: Scorecard, target?: number): number {
  const { boxes, rolls, upperBonus, yahtzeeBonus } = rulesOf(from.rulesId);
  const neededBoxes = [yahtzeeBonus?.box, ...boxes.map(({ after }) => after)].filter(
    (box) => box !== undefined,
  );
  const stages = new Map<string, ReturnType<typeof listChoices>>();
  const known = new Map<string, number>();

  function solve(card: Scorecard): number {
    const open = openBoxes(card);
    const total = cardTotal(card);
    if (open.length === 0) return target === undefined ? total : Number(total > target);
    const stage = `${open} ${neededBoxes.map((box) => card.boxes[box])}`;
    const state = `${stage} ${Math.min(upperTotal(card), upperBonus?.at ?? 0)} ${target === undefined || total}`;
    // Points already written don't change the points to come, so cards can share an answer.
    const banked = target === undefined ? total : 0;
    let toCome = known.get(state);
    if (toCome === undefined) {
      const choices = stages.get(stage) ?? listChoices(card);
      stages.set(stage, choices);
      const values = choices.entries.map((entry) => solve(write(card, entry)));
      const [written, served = written] = choices.byRoll.map((hands) =>
        hands.map((places) => Math.max(...places.map((place) => values[place]))),
      );
      toCome = solveTurn(rolls, written, served) - banked;
      known.set(state, toCome);
    }
    return banked + toCome;
  }
  return solve(from);
}
