import { cycle } from '../../../core/lists.ts';
import { type Binding, clicks, digits, type Press, stepOf } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { awaitingHint, hintKeys, reopenKeys, undoKey } from '../../../store/table/keys.ts';
import type { Advice } from '../coach/advice.ts';
import { type Dice, FACES, isServed } from '../rules/dice.ts';
import { SLOTS } from '../rules/play.ts';
import { type BoxId, boxesIn } from '../rules/rule-sets.ts';
import { openBoxes } from '../rules/scorecard.ts';
import { slotsFor, type View } from '../rules/view.ts';
import { allCardsKeys, boxKeys, chancesKey } from '../table/card-keys.ts';
import { advisedBox, firstBox } from '../table/cursor.ts';
import { boxName } from '../words/boxes.ts';
import { impossiblePoints } from '../words/pad.ts';
import { diceWords } from '../words/words.ts';
import {
  CLEARED,
  enterKeeps,
  type PadContext,
  type PadCursor,
  rollsLeftAt,
  type TypedPoints,
  typedScore,
} from './cursor.ts';
import { paysServed, possibleScores } from './rules.ts';

const NO_FACES = SLOTS.map(() => 0);

/** Moves the cursor to the dice, with these faces typed, and onto the first blank one. */
function typeDice({ set }: PadContext, typed: Dice): void {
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

const dieClicks = (context: PadContext): Binding => ({
  keys: clicks('die', SLOTS.length),
  run: (slot) => turnDie(context, slot, 1),
});

/** The keys that say which dice lie on the table. */
function diceKeys(context: PadContext): Binding[] {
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
    play({ type: 'dice', dice: facesShown(context), rollsLeft: rollsLeftAt(table.view, cursor) });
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
function rollKeys({ store, text, table, cursor, set, play }: PadContext): Binding[] {
  const { keys, notices } = diceWords(text).pad;
  const { view } = table;
  const { box, faces } = cursor;
  const now = rollsLeftAt(view, cursor);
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
    click: 'Right',
    minor: true,
    run: (index) => say(cycle([0, 1, 2], now, stepOf(index))),
  };
  return [served, rolls];
}

/**
 * Three digits from 1 to 6 within this many milliseconds are read as dice, not as box numbers. So
 * are five at any speed.
 */
const QUICK_DICE = 2500;

const allowed = ({ dice, offers, card }: View): BoxId[] =>
  dice.length > 0 ? offers.map(({ box }) => box) : openBoxes(card);

function whyNot({ text, table: { view } }: PadContext, box: BoxId): string | false {
  const { boxTaken, joker } = diceWords(text).refusals;
  return !allowed(view).includes(box) && (box in view.card.boxes ? boxTaken : joker);
}

function choose(context: PadContext, box: BoxId, more: PadCursor = {}): void {
  context.set({ ...CLEARED, box, ...more });
  if (more.typed?.number !== 1) notify(context.store, whyNot(context, box) || '');
}

/** Writes the dice in a box or, with none on the table, asks for its points. */
function take(context: PadContext, box: BoxId): void {
  const refusal = whyNot(context, box);
  if (refusal) notify(context.store, refusal);
  else if (context.table.view.dice.length > 0) context.play({ type: 'write', box });
  else context.set({ ...CLEARED, box, points: { digits: '', bonus: false } });
}

function boxClicks(context: PadContext): Binding {
  const boxes = boxesIn(context.table.view.rules);
  const { box, points } = context.cursor;
  return {
    keys: clicks('box', boxes.length),
    run: (index) => (boxes[index] === box && !points ? take : choose)(context, boxes[index]),
  };
}

function toCardKey(context: PadContext): Binding {
  const { view } = context.table;
  const words =
    view.dice.length > 0
      ? diceWords(context.text).keys.card
      : diceWords(context.text).pad.keys.noDice;
  return { keys: ['Tab'], label: ['Tab', words], run: () => choose(context, allowed(view)[0]) };
}

/** The keys that choose a box. Digits that turn out to be dice go to the dice instead. */
function cardKeys(context: PadContext, box: BoxId): Binding[] {
  const { text, table, cursor, set } = context;
  const { keys, pad } = diceWords(text);
  const { arrows, numbers } = boxKeys(context, box, allowed(table.view), (chosen, typed) =>
    choose(context, chosen, { typed }),
  );

  function typeDigit(digit: number, press: Press): void {
    const row = { digits: [...(cursor.row?.digits ?? []), digit], at: cursor.row?.at ?? press.at };
    const areFaces = row.digits.every((each) => FACES.includes(each));
    if (areFaces && row.digits.length >= (press.at - row.at <= QUICK_DICE ? 3 : 5))
      return typeDice(context, row.digits);
    numbers.run(digit, press);
    if (areFaces) set({ row });
  }

  const hasDice = table.view.dice.length > 0;
  const enter: Binding = {
    keys: ['Enter'],
    label: ['Enter', hasDice ? keys.write : pad.keys.points],
    refusal: cursor.followsHint && awaitingHint(context, cursor.advice),
    final: hasDice,
    run: () => take(context, box),
  };
  return [
    arrows,
    { ...numbers, run: typeDigit },
    ...(enterKeeps(cursor) ? [] : [enter]),
    { keys: ['Tab', ' '], label: ['Tab', pad.keys.newDice], minor: true, run: () => set(CLEARED) },
  ];
}

/** U first clears anything half typed, and only then takes back entries. */
function undoEntryKey(context: PadContext): Binding {
  const { text, table, cursor, set } = context;
  const { notices, pad } = diceWords(text);
  const { dice, turns, rules, offers } = table.view;
  const box = dice.length > 0 ? undefined : turns.at(-1)?.box;
  const notice = box ? notices.undone(boxName(text, rules, box)) : pad.notices.diceUndone;
  const undo = {
    ...undoKey(context, pad.keys.undo, notice),
    minor: offers.length > 0,
    final: true,
  };
  const isTyping = cursor.faces?.some(Boolean) || cursor.points?.digits;
  return isTyping ? { ...undo, refusal: false, run: () => set(CLEARED) } : undo;
}

/** The keys that give a box its points, with no dice. */
function pointsKeys(context: PadContext, box: BoxId, typed: TypedPoints): Binding[] {
  const { store, text, table, set, play } = context;
  const { keys, notices, refusals } = diceWords(text).pad;
  const { card } = table.view;
  const entries = possibleScores(card, box);
  const entry = typedScore(card, box, typed);
  const change = (changes: Partial<TypedPoints>): void => set({ points: { ...typed, ...changes } });

  function step(index: number): void {
    const place = entries.findIndex(
      ({ points, bonus }) => points === entry?.points && bonus === entry.bonus,
    );
    const next = place < 0 ? -index : (place - stepOf(index)) % entries.length;
    const { points = 0, bonus = 0 } = entries.at(next) ?? {};
    change({ digits: String(points), bonus: bonus > 0 });
  }

  function write(): void {
    if (entry) return play({ type: 'score', box, points: entry.points, bonus: entry.bonus > 0 });
    const points = Number(typed.digits);
    const refusal = context.refusal({ type: 'score', box, points, bonus: typed.bonus });
    const byName = refusal === refusals.noSuchPoints && impossiblePoints(text, card, box, points);
    notify(store, byName || refusal || '');
    change({ digits: '', bonus: false });
  }

  return [
    {
      keys: ['0', ...digits(9)],
      refusal: typed.digits.length > 2 && notices.tooLong,
      run: (digit) => change({ digits: String(Number(typed.digits + digit)) }),
    },
    { keys: ['Up', 'Down'], label: ['↑↓ 0-9', keys.number], click: 'Down', run: step },
    {
      keys: ['Enter'],
      label: ['Enter', keys.write],
      refusal: !typed.digits && notices.noPoints,
      run: write,
    },
    {
      keys: ['b', '+', ' '],
      label: ['B', keys.bonus],
      refusal: !entries.some(({ bonus }) => bonus > 0) && notices.noBonusHere,
      run: () => change({ bonus: !typed.bonus }),
    },
    {
      keys: ['Backspace', 'Delete'],
      refusal: !typed.digits && notices.nothingTyped,
      run: () => change({ digits: typed.digits.slice(0, -1) }),
    },
    { keys: ['Clear'], run: () => change({ digits: '' }) },
    {
      keys: ['Escape', 'Tab'],
      label: ['Esc', keys.otherBox],
      run: () => set({ points: undefined }),
    },
  ];
}

function coachKeys(context: PadContext): Binding[] {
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
  const box = advisedBox(cursor.advice) ?? cursor.box ?? firstBox(view);
  const follow = (): void => set({ ...CLEARED, box, followsHint: true });
  const [ask, take] = hintKeys(context, { blocked, advice: cursor.advice, follow, apply });
  if (!enterKeeps(cursor)) return [ask, take];
  return [ask, { ...take, keys: ['Enter', 'a'], label: ['Enter', text.common.keys.apply] }];
}

function entryKeys(context: PadContext): Binding[] {
  const { box, points } = context.cursor;
  if (!box) return [...diceKeys(context), toCardKey(context)];
  return points ? pointsKeys(context, box, points) : cardKeys(context, box);
}

export function padKeys(context: PadContext): Binding[] {
  const { store, table, cursor } = context;
  const undo =
    table.finished && !cursor.justEntered
      ? reopenKeys(store, undoEntryKey(context))
      : [undoEntryKey(context)];
  const always = [...undo, ...allCardsKeys(context)];
  if (table.finished) return always;
  const clicks = [dieClicks(context), boxClicks(context)];
  return [
    ...entryKeys(context),
    ...rollKeys(context),
    ...coachKeys(context),
    ...always,
    ...clicks,
    chancesKey(context),
  ];
}
