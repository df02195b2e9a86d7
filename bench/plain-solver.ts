// The dice solver as one would first write it. It shares only the scoring core with the kernel,
// which it checks in the tests and is timed against here.
import { type Dice, FACES } from '../src/dice/boxes.ts';
import {
  type Entry,
  legalEntries,
  openBoxes,
  type Scorecard,
  totalOf,
  UPPER_BONUS_AT,
  upperTotal,
  write,
} from '../src/dice/scorecard.ts';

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

function valueOfTurn(written: readonly number[]): number {
  ROLLS.forEach((roll, index) => {
    roll.value = written[index];
  });
  for (let roll = 3; roll >= 1; roll--) {
    for (const keep of KEEPS_LARGEST_FIRST)
      keep.value = keep.withOneMore.reduce((total, { value }) => total + value, 0) / 6;
    for (const hand of roll > 1 ? HANDS : []) {
      for (const { value } of hand.withOneLess) hand.value = Math.max(hand.value, value);
    }
  }
  return HANDS[0].value;
}

/** A stage's different entries, and for each roll the places of those that it allows. */
function choicesOf(card: Scorecard): { entries: Entry[]; byRoll: number[][] } {
  const entries: Entry[] = [];
  const placeOf = (entry: Entry): number => {
    const place = entries.findIndex(
      ({ box, points, yahtzeeBonus }) =>
        box === entry.box && points === entry.points && yahtzeeBonus === entry.yahtzeeBonus,
    );
    return place < 0 ? entries.push(entry) - 1 : place;
  };
  return { entries, byRoll: ROLLS.map(({ dice }) => legalEntries(card, dice).map(placeOf)) };
}

/** The expected final score under best play; or with a target, the best chance of beating it. */
export function solvePlainly(from: Scorecard, target?: number): number {
  const stages = new Map<string, ReturnType<typeof choicesOf>>();
  const known = new Map<string, number>();

  function solve(card: Scorecard): number {
    const open = openBoxes(card);
    const total = totalOf(card);
    if (open.length === 0) return target === undefined ? total : Number(total > target);
    const stage = `${open} ${card.boxes.yahtzee}`;
    const state = `${stage} ${Math.min(upperTotal(card), UPPER_BONUS_AT[card.rules])} ${target === undefined || total}`;
    // Points already written don't change the points to come, so cards can share an answer.
    const banked = target === undefined ? total : 0;
    let toCome = known.get(state);
    if (toCome === undefined) {
      const choices = stages.get(stage) ?? choicesOf(card);
      stages.set(stage, choices);
      const values = choices.entries.map((entry) => solve(write(card, entry)));
      toCome =
        valueOfTurn(
          choices.byRoll.map((places) => Math.max(...places.map((place) => values[place]))),
        ) - banked;
      known.set(state, toCome);
    }
    return banked + toCome;
  }
  return solve(from);
}
