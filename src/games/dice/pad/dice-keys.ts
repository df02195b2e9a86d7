// The pad's keys for the dice: typing them, saying which roll they are, and asking the coach.

import { around, cycle } from '../../../core/lists.ts';
import { type Binding, clicks, digits, stepOf } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { hintKeys } from '../../../store/table/shared-keys.ts';
import type { Advice } from '../coach/advice.ts';
import { type Dice, FACES } from '../rules/dice.ts';
import { SLOTS } from '../rules/play.ts';
import { isServed, paysServed, rulesOf } from '../rules/rule-sets.ts';
import { boxRule } from '../rules/scorecard.ts';
import { slotsFor } from '../rules/view.ts';
import { advisedBox, startingBox } from '../table/cursor.ts';
import { diceWords } from '../words/words.ts';
import { CLEARED, enterKeeps, type PadContext, rollsLeftAt } from './cursor.ts';
import { diceMove } from './moves.ts';

const NO_FACES = SLOTS.map(() => 0);

/** Moves the cursor to the dice, with these faces typed, and onto the first blank one. */
export function typeDice({ set }: PadContext, typed: Dice): void {
  const faces = SLOTS.map((slot) => typed[slot] ?? 0);
  set({ ...CLEARED, faces, die: faces.includes(0) ? faces.indexOf(0) : undefined });
}

/** The dice that an arrow or a click changes: those being typed, or else those on the table. */
const facesShown = ({ cursor, table: { view } }: PadContext): Dice =>
  cursor.faces ?? (view.dice.length > 0 ? view.dice : NO_FACES);

function turnDie(context: PadContext, die: number, steps: number): void {
  const faces = facesShown(context);
  const face = faces[die] ? cycle(FACES, faces[die], steps) : steps > 0 ? 1 : 6;
  context.set({ ...CLEARED, die, faces: faces.with(die, face) });
}

export const dieClicks = (context: PadContext): Binding => ({
  keys: clicks('die', SLOTS.length),
  run: (slot) => turnDie(context, slot, 1),
});

/** The keys that say which dice lie on the table. */
export function diceKeys(context: PadContext): Binding[] {
  const { store, text, table, cursor, set, play } = context;
  const { keys, notices } = diceWords(text).pad;
  const { faces, die } = cursor;

  function type(face: number): void {
    if (faces && die === undefined) return notify(store, notices.fiveAlready);
    const from = faces ?? (die === undefined ? NO_FACES : facesShown(context));
    typeDice(context, from.with(die ?? 0, face));
  }

  function erase(): void {
    const from = facesShown(context);
    const chosen = die !== undefined && from[die] > 0;
    const slot = chosen ? die : from.findLastIndex(Boolean);
    set({ faces: from.with(slot, 0), die: slot });
  }

  function step(index: number): void {
    const from = die ?? (facesShown(context).includes(0) ? 0 : [0, SLOTS.length - 1][index]);
    set({ die: cycle(SLOTS, from, stepOf(index)) });
  }

  const count = facesShown(context).filter(Boolean).length;
  const enter = (): void =>
    play(diceMove(table.view.rulesId, facesShown(context), rollsLeftAt(table.view, cursor)));
  return [
    { keys: digits(6), label: ['1-6', keys.type], click: false, run: (index) => type(index + 1) },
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
      click: 'Down',
      minor: true,
      run: (index) => turnDie(context, die ?? (faces ? SLOTS.length - 1 : 0), -stepOf(index)),
    },
    {
      keys: ['Left', 'Right'],
      label: ['←→', diceWords(text).keys.die],
      click: 'Right',
      minor: true,
      run: step,
    },
    { keys: ['Backspace', 'Delete'], refusal: count === 0 && notices.nothingTyped, run: erase },
    { keys: ['Clear'], run: () => set(CLEARED) },
  ];
}

/**
 * The keys that say how many rolls are left. That matters to the coach, and to whether the dice are
 * served.
 */
export function rollKeys({ store, text, table, cursor, set, play }: PadContext): Binding[] {
  const { keys, notices } = diceWords(text).pad;
  const { view } = table;
  const { box, faces } = cursor;
  const now = rollsLeftAt(view, cursor);
  const rollCount = rulesOf(view.rulesId).rolls;
  const lieOnTable = view.dice.length > 0 && !faces;

  function say(rollsLeft: number): void {
    if (!lieOnTable) return set({ rollsLeft });
    play(diceMove(view.rulesId, view.dice, rollsLeft));
    set({ box });
  }

  function toggleServed(): void {
    notify(store, isServed(view.rulesId, now) ? notices.notServed : notices.served);
    say(isServed(view.rulesId, now) ? 0 : rollCount - 1);
  }

  const served: Binding = {
    keys: ['s'],
    label: paysServed(view.rulesId) ? ['S', keys.served] : undefined,
    refusal: paysServed(view.rulesId)
      ? box && !lieOnTable && !boxRule(view.rulesId, box).served && notices.noPremium
      : notices.noServed,
    run: toggleServed,
  };
  if (!box || !lieOnTable) return [served];
  const rolls: Binding = {
    keys: ['Left', 'Right'],
    label: ['←→', keys.rolls],
    click: 'Right',
    minor: true,
    run: (index) => say(around(now + stepOf(index), rollCount)),
  };
  return [served, rolls];
}

export function coachKeys(context: PadContext): Binding[] {
  const { text, table, cursor, set, play } = context;
  const { view } = table;
  function apply({ choices: [{ play: best }] }: Advice): void {
    if ('box' in best) return play({ type: 'write', box: best.box });
    const kept = slotsFor(best.keep, view);
    const faces = view.dice.map((face, slot) => (kept.includes(slot) ? face : 0));
    typeDice(context, faces);
  }
  const blocked =
    (view.dice.length === 0 || cursor.faces !== undefined) && diceWords(text).pad.refusals.noDice;
  const box = advisedBox(cursor.advice) ?? cursor.box ?? startingBox(view);
  const follow = (): void => set({ ...CLEARED, box, followsHint: true });
  const [ask, take] = hintKeys(context, { blocked, advice: cursor.advice, follow, apply });
  if (!enterKeeps(cursor)) return [ask, take];
  return [ask, { ...take, keys: ['Enter', 'a'], label: ['Enter', text.common.keys.apply] }];
}
