import { cycle } from '../../core/lists.ts';
import { type Dice, FACES, isServed } from '../../dice/dice.ts';
import { SLOTS } from '../../dice/moves.ts';
import { paysServed } from '../../dice/pad.ts';
import { type Binding, clicks, digits, stepOf } from '../binding.ts';
import { notify } from '../state.ts';
import { CLEARED, type PadContext, rollsLeftAt } from './cursor.ts';

const BLANK = SLOTS.map(() => 0);

/** Goes to the dice, and to the first of them that is blank. */
export function typeDice({ set }: PadContext, typed: Dice): void {
  const faces = SLOTS.map((slot) => typed[slot] ?? 0);
  set({ ...CLEARED, faces, die: faces.includes(0) ? faces.indexOf(0) : undefined });
}

/** The dice that an arrow or a click changes: those in the typing, or else those on the table. */
const inHand = ({ local, sight: { view } }: PadContext): Dice =>
  local.faces ?? (view.dice.length > 0 ? view.dice : BLANK);

function turnDie(at: PadContext, die: number, steps: number): void {
  const faces = inHand(at);
  const face = faces[die] ? cycle(FACES, faces[die], steps) : steps > 0 ? 1 : 6;
  at.set({ ...CLEARED, die, faces: faces.with(die, face) });
}

export const dieClicks = (at: PadContext): Binding => ({
  keys: clicks('die', SLOTS.length),
  run: (slot) => turnDie(at, slot, 1),
});

/** The keys that say which dice lie on the table. */
export function diceKeys(at: PadContext): Binding[] {
  const { store, text, sight, local, set, play } = at;
  const { keys, notices } = text.dicePad;
  const { faces, die } = local;

  function type(face: number): void {
    if (faces && die === undefined) return notify(store, notices.fiveAlready);
    const from = faces ?? (die === undefined ? BLANK : inHand(at));
    typeDice(at, from.with(die ?? 0, face));
  }

  function erase(): void {
    const from = inHand(at);
    const chosen = die !== undefined && from[die] > 0;
    const slot = chosen ? die : from.findLastIndex(Boolean);
    set({ faces: from.with(slot, 0), die: slot });
  }

  function step(index: number): void {
    const from = die ?? (inHand(at).includes(0) ? 0 : [0, SLOTS.length - 1][index]);
    set({ die: cycle(SLOTS, from, stepOf(index)) });
  }

  const count = inHand(at).filter(Boolean).length;
  const enter = (): void =>
    play({ type: 'dice', dice: inHand(at), rollsLeft: rollsLeftAt(sight.view, local) });
  return [
    { keys: digits(6), label: ['1-6', keys.type], run: (index) => type(index + 1) },
    { keys: [...'0789'], refusal: notices.noSuchFace, run() {} },
    { keys: [' ', ',', '-'], run() {} },
    {
      keys: ['Enter'],
      label: ['Enter', keys.enter],
      refusal: count < SLOTS.length && notices.fiveDice(count),
      run: enter,
    },
    {
      keys: ['Up', 'Down'],
      label: ['↑↓', keys.face],
      minor: true,
      run: (index) => turnDie(at, die ?? (faces ? SLOTS.length - 1 : 0), -stepOf(index)),
    },
    { keys: ['Left', 'Right'], label: ['←→', text.dice.keys.die], minor: true, run: step },
    { keys: ['Backspace', 'Delete'], refusal: count === 0 && notices.nothingTyped, run: erase },
    { keys: ['Clear'], run: () => set(CLEARED) },
  ];
}

/** The keys that say which roll the dice are: for the coach, and for whether they are served. */
export function rollKeys({ store, text, sight, local, set, play }: PadContext): Binding[] {
  const { keys, notices } = text.dicePad;
  const { view } = sight;
  const { box, faces } = local;
  const now = rollsLeftAt(view, local);
  const lieOnTable = view.dice.length > 0 && !faces;

  function say(rollsLeft: number): void {
    if (!lieOnTable) return set({ rollsLeft });
    play({ type: 'dice', dice: view.dice, rollsLeft });
    set({ box });
  }

  function toggleServed(): void {
    notify(store, isServed(now) ? notices.notServed : notices.served);
    say(isServed(now) ? 0 : 2);
  }

  const served: Binding = {
    keys: ['s'],
    label: paysServed(view) ? ['S', keys.served] : undefined,
    refusal: paysServed(view)
      ? Boolean(box) && !lieOnTable && notices.servedPoints
      : notices.noServed,
    run: toggleServed,
  };
  if (!box || !lieOnTable) return [served];
  const rolls: Binding = {
    keys: ['Left', 'Right'],
    label: ['←→', keys.rolls],
    minor: true,
    run: (index) => say(cycle([0, 1, 2], now, stepOf(index))),
  };
  return [served, rolls];
}
