import { cycle } from '../../core/lists.ts';
import { FACES } from '../../dice/dice.ts';
import { type BoxId, boxesIn } from '../../dice/rule-sets.ts';
import { openBoxes } from '../../dice/scorecard.ts';
import type { View } from '../../dice/view.ts';
import { type Binding, clicks, digits, type Press, stepOf, WHEEL } from '../binding.ts';
import { withDigit } from '../dice/box-number.ts';
import { notify } from '../state.ts';
import { awaitingHint } from '../table/hints.ts';
import { CLEARED, enterKeeps, type PadContext, type PadCursor } from './cursor.ts';
import { typeDice } from './dice-keys.ts';

/** Three faces within this many milliseconds are dice, not boxes. So are five at any pace. */
const RATTLE = 2500;

const allowed = ({ dice, offers, card }: View): BoxId[] =>
  dice.length > 0 ? offers.map(({ box }) => box) : openBoxes(card);

function whyNot({ text, sight: { view } }: PadContext, box: BoxId): string | false {
  const { boxTaken, joker } = text.dice.refusals;
  return !allowed(view).includes(box) && (box in view.card.boxes ? boxTaken : joker);
}

function choose(at: PadContext, box: BoxId, more: PadCursor = {}): void {
  at.set({ ...CLEARED, box, ...more });
  if (more.typed?.number !== 1) notify(at.store, whyNot(at, box) || '');
}

/** Writes the dice in a box or, with none on the table, asks for its points. */
function take(at: PadContext, box: BoxId): void {
  const refusal = whyNot(at, box);
  if (refusal) notify(at.store, refusal);
  else if (at.sight.view.dice.length > 0) at.play({ type: 'write', box });
  else at.set({ ...CLEARED, box, points: { digits: '', bonus: false } });
}

export function boxClicks(at: PadContext): Binding {
  const boxes = boxesIn(at.sight.view.rules);
  const { box, points } = at.local;
  return {
    keys: clicks('box', boxes.length),
    run: (index) => (boxes[index] === box && !points ? take : choose)(at, boxes[index]),
  };
}

export function toCardKey(at: PadContext): Binding {
  const { view } = at.sight;
  const words = view.dice.length > 0 ? at.text.dice.keys.card : at.text.dicePad.keys.noDice;
  return { keys: ['Tab'], label: ['Tab', words], run: () => choose(at, allowed(view)[0]) };
}

/** The keys that choose a box. */
export function cardKeys(at: PadContext, box: BoxId): Binding[] {
  const { store, text, sight, local, set } = at;
  const { keys, notices } = text.dice;
  const { view } = sight;
  const boxes = boxesIn(view.rules);

  function type(digit: number, { at: time }: Press): void {
    const row = { digits: [...(local.row?.digits ?? []), digit], at: local.row?.at ?? time };
    const areFaces = row.digits.every((each) => FACES.includes(each));
    if (areFaces && row.digits.length >= (time - row.at <= RATTLE ? 3 : 5))
      return typeDice(at, row.digits);
    const typed = withDigit(local.typed, digit, time, boxes.length);
    if (typed.number === 0) notify(store, notices.noSuchBox(boxes.length));
    else choose(at, boxes[typed.number - 1], { typed, row: areFaces ? row : undefined });
  }

  const stops = boxes.filter((each) => each === box || allowed(view).includes(each));
  const hasDice = view.dice.length > 0;
  const enter: Binding = {
    keys: ['Enter'],
    label: ['Enter', hasDice ? keys.write : text.dicePad.keys.points],
    refusal: local.followsHint && awaitingHint(at, local.advice),
    final: hasDice,
    run: () => take(at, box),
  };
  return [
    {
      keys: ['Up', 'Down', ...WHEEL],
      label: [`↑↓ 1-${boxes.length}`, keys.box],
      run: (index) => choose(at, cycle(stops, box, stepOf(index))),
    },
    { keys: ['0', ...digits(9)], run: type },
    ...(enterKeeps(local) ? [] : [enter]),
    {
      keys: ['Tab', ' '],
      label: ['Tab', text.dicePad.keys.newDice],
      minor: true,
      run: () => set(CLEARED),
    },
  ];
}
