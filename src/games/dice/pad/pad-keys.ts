// The pad's keys: for the dice, then for a box's points, and then for the card.

import { around, cycle, range } from '../../../core/lists.ts';
import { isOnlooker } from '../../../live/table-view.ts';
import { type Binding, clicks, digits, type Press, stepOf } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import {
  awaitingHint,
  hintKeys,
  mendQuestionKeys,
  reopenKeys,
  undoKey,
} from '../../../store/table/shared-keys.ts';
import type { Advice } from '../coach/advice.ts';
import { type Dice, FACES } from '../rules/dice.ts';
import { playingSeats, SLOTS, whyNotOpenBox } from '../rules/play.ts';
import { boxesIn, isServed, paysServed, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { boxesDue, boxRule, openBoxes } from '../rules/scorecard.ts';
import { slotsFor } from '../rules/view.ts';
import { advisedBox, startingBox } from '../table/cursor.ts';
import { allCardsKeys, boxKeys, chancesKey } from '../table/scorecard-keys.ts';
import { boxName } from '../words/boxes.ts';
import { impossiblePoints, mendEffects } from '../words/pad.ts';
import { diceWords } from '../words/words.ts';
import {
  CLEARED,
  cardFor,
  enterKeeps,
  madePoints,
  NO_POINTS,
  type PadContext,
  type PadCursor,
  pointsMove,
  rollsLeftAt,
  shownTable,
  type TypedPoints,
  typedScore,
} from './cursor.ts';
import { diceMove, type Mend, type PadMove } from './moves.ts';
import { namedSeat, possibleScores } from './rules.ts';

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
function rollKeys({ store, text, table, cursor, set, play }: PadContext): Binding[] {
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
  const box = advisedBox(cursor.advice) ?? cursor.box ?? startingBox(view);
  const follow = (): void => set({ ...CLEARED, box, followsHint: true });
  const [ask, take] = hintKeys(context, { blocked, advice: cursor.advice, follow, apply });
  if (!enterKeeps(cursor)) return [ask, take];
  return [ask, { ...take, keys: ['Enter', 'a'], label: ['Enter', text.common.keys.apply] }];
}

function makeMend({ store, text, table, play }: PadContext, move: Mend): void {
  const { mended, erased } = diceWords(text).pad.notices;
  const [name, box] = [table.players[move.seat], boxName(text, table.view.rulesId, move.box)];
  notify(store, move.type === 'mend' ? mended(name, box, move.points) : erased(name, box));
  play(move);
}

/** A mend that changes anything else asks first. */
function mendBox(context: PadContext, move: Mend): void {
  const { text, table, set } = context;
  if (mendEffects(text, table, move).length > 0) set({ pendingMend: move });
  else makeMend(context, move);
}

function writePoints(context: PadContext, box: BoxId, typed: TypedPoints): void {
  const { store, text, table, cursor, set, play } = context;
  const { view } = table;
  const card = cardFor(view, cursor, box);
  const move = pointsMove(view, cursor, box, typed);
  const refusal = context.refusal(move);
  if (!refusal) return move.type === 'mend' ? mendBox(context, move) : play(move);
  const isImpossible = refusal === diceWords(text).pad.refusals.noSuchPoints;
  notify(store, isImpossible ? impossiblePoints(text, card, box, move.points) : refusal);
  if (cursor.points) set({ points: NO_POINTS });
}

/** For a box with a fixed score, Y writes that score and X writes a zero. */
function fixedKeys(context: PadContext, box: BoxId): Binding[] {
  const { text, table, cursor } = context;
  const { keys } = diceWords(text).pad;
  const made = madePoints(table.view, cursor, box);
  const writer = (points: number) => (): void =>
    writePoints(context, box, { digits: String(points), bonus: cursor.points?.bonus ?? false });
  if (!made) return [];
  return [
    { keys: ['y'], label: ['Y', keys.made(made)], final: true, run: writer(made) },
    { keys: ['x'], label: ['X', keys.zero], final: true, run: writer(0) },
  ];
}

/** In characters. A typed sum of five dice and a bonus is shorter than this. */
const LONGEST_SUM = 14;

function pointsKeys(context: PadContext, box: BoxId, typed: TypedPoints): Binding[] {
  const { text, table, cursor, set } = context;
  const { keys, notices } = diceWords(text).pad;
  const card = cardFor(table.view, cursor, box);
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
  return [
    ...fixedKeys(context, box),
    {
      keys: ['0', ...digits(9)],
      refusal: /\d{3}$/.test(typed.digits) && notices.tooLong,
      run: (digit) => change({ digits: (typed.digits + digit).replace(/\b0(?=\d)/, '') }),
    },
    {
      keys: ['+'],
      refusal: !/\d$/.test(typed.digits)
        ? notices.noPoints
        : typed.digits.length > LONGEST_SUM && notices.tooLong,
      run: () => change({ digits: `${typed.digits}+` }),
    },
    {
      keys: ['Up', 'Down'],
      label: ['↑↓ 0-9', keys.number],
      click: 'Down',
      run: step,
    },
    {
      keys: ['Enter'],
      label: ['Enter', keys.write],
      refusal: !typed.digits && notices.noPoints,
      run: () => writePoints(context, box, typed),
    },
    {
      keys: ['b', ' '],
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

/**
 * Three digits from 1 to 6 within this many milliseconds are read as dice, not as box numbers. So
 * are five at any speed.
 */
const QUICK_DICE = 2500;

function allowed({ table: { view }, cursor }: PadContext): BoxId[] {
  if (cursor.mending) return boxesIn(view.rulesId);
  return view.dice.length > 0
    ? view.offers.map(({ box }) => box)
    : boxesDue(view.card).map(({ id }) => id);
}

function whyNot(context: PadContext, box: BoxId): string | false {
  const { refusals, pad } = diceWords(context.text);
  const { card, rulesId } = context.table.view;
  const isFilled = box in card.boxes;
  return (
    !allowed(context).includes(box) &&
    (isFilled ? pad.notices.filled : refusals[whyNotOpenBox(rulesId)])
  );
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
  else context.set({ ...CLEARED, box, points: NO_POINTS });
}

/**
 * A click on a filled box starts to mend it. With dice on the table, a click anywhere in a row
 * chooses that box for them.
 */
function cardClicks(context: PadContext): Binding[] {
  const { table, cursor, set } = context;
  const { rulesId, cards, dice, seat: shown } = table.view;
  const boxes = boxesIn(rulesId);
  const clickBox = (box: BoxId): void =>
    (box === cursor.box && !cursor.points ? take : choose)(context, box);
  function clickCell(seat: number, box: BoxId): void {
    const mending = cursor.mending || box in cards[seat].boxes;
    if (dice.length > 0 && !table.finished) return clickBox(box);
    if (seat === shown && mending === Boolean(cursor.mending)) return clickBox(box);
    set({ ...CLEARED, seat, box, mending });
  }
  return [
    {
      keys: clicks('box', boxes.length),
      run: (place) => clickCell(shown, boxes[place]),
    },
    ...cards.map(
      (_, seat): Binding => ({
        keys: clicks(`cell ${seat}`, boxes.length),
        run: (place) => clickCell(seat, boxes[place]),
      }),
    ),
  ];
}

function toCardKey(context: PadContext): Binding {
  const { keys, pad } = diceWords(context.text);
  const words = context.table.view.dice.length > 0 ? keys.card : pad.keys.noDice;
  return { keys: ['Tab'], label: ['Tab', words], run: () => choose(context, allowed(context)[0]) };
}

/** P gives the turn, with any dice on the table, to the next seat that has a box open. */
function otherSeatKeys({ text, table: { view }, cursor, set, play }: PadContext): Binding[] {
  const { seat, cards, dice, rollsLeft } = view;
  const [next] = playingSeats(view, seat + 1).filter(
    (each) => each !== seat && openBoxes(cards[each]).length > 0,
  );
  if (next === undefined) return [];
  const run = (): void =>
    dice.length > 0 && !cursor.faces
      ? play(diceMove(view.rulesId, dice, rollsLeft, next))
      : set({ seat: next, points: undefined });
  return [{ keys: ['p'], label: ['P', diceWords(text).pad.keys.otherSeat], minor: true, run }];
}

/** With no dice on the table, ← and → go from one card to the next. */
function acrossKeys({ text, table: { view }, cursor, set }: PadContext): Binding[] {
  const seats = cursor.mending ? range(view.cards.length) : playingSeats(view);
  if (view.dice.length > 0 || seats.length < 2) return [];
  const run = (index: number): void =>
    set({ seat: cycle(seats, view.seat, stepOf(index)), row: undefined });
  return [
    {
      keys: ['Left', 'Right'],
      label: ['←→', text.common.keys.player],
      click: 'Right',
      minor: !cursor.mending,
      run,
    },
  ];
}

/** The keys that choose a box. Digits that turn out to be dice go to the dice instead. */
function cardKeys(context: PadContext, box: BoxId): Binding[] {
  const { text, table, cursor, set } = context;
  const { keys, pad } = diceWords(text);
  const { arrows, numbers } = boxKeys(context, box, allowed(context), (chosen, typed) =>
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
    ...(hasDice || whyNot(context, box) ? [] : fixedKeys(context, box)),
    ...acrossKeys(context),
    { keys: ['Tab', ' '], label: ['Tab', pad.keys.newDice], minor: true, run: () => set(CLEARED) },
  ];
}

/** M starts on the filled box under the cursor, or else on the last one that was written. */
function mendKey({ text, table, cursor, set }: PadContext): Binding {
  const { turns, seat } = table.view;
  const turn = turns.find((each) => each.seat === seat && each.box === cursor.box) ?? turns.at(-1);
  return {
    keys: table.finished ? ['m', 'Tab'] : ['m'],
    label: ['M', text.common.keys.mend],
    refusal: !turn && diceWords(text).pad.notices.nothingToUndo,
    run: () => set({ ...CLEARED, mending: true, seat: turn?.seat, box: turn?.box }),
  };
}

/** Here a digit begins the new points, as it would on paper, and doesn't choose a box. */
function mendingKeys(context: PadContext, box: BoxId): Binding[] {
  const { text, table, set } = context;
  const { card, seat } = table.view;
  const { pad } = diceWords(text);
  const { arrows } = boxKeys(context, box, allowed(context), (chosen) => set({ box: chosen }));
  return [
    { ...arrows, label: ['↑↓', text.common.keys.choose] },
    ...acrossKeys(context),
    {
      keys: ['0', ...digits(9)],
      run: (digit) => set({ points: { ...NO_POINTS, digits: String(digit) } }),
    },
    {
      keys: ['Enter'],
      label: ['Enter', pad.keys.points],
      run: () => take(context, box),
    },
    ...fixedKeys(context, box),
    {
      keys: ['Delete', 'Backspace'],
      label: [text.common.keyNames.delete, pad.keys.erase],
      refusal: !(box in card.boxes) && pad.refusals.boxOpen,
      final: true,
      minor: true,
      run: () => mendBox(context, { type: 'erase', seat, box }),
    },
  ];
}

/** U first clears anything half typed, and only then takes back entries. */
function undoEntryKey(context: PadContext): Binding {
  const { store, text, table, cursor, set, publicView } = context;
  const { notices, pad } = diceWords(text);
  const { turns, rulesId, offers, changeCount } = table.view;
  function run(): void {
    context.undo?.run();
    const after = publicView().view;
    const box = turns.at(after.turns.length)?.box;
    const entry = box ? notices.undone(boxName(text, rulesId, box)) : pad.notices.diceUndone;
    if (!store.getState().notice)
      notify(store, after.changeCount < changeCount ? text.common.changeUndone : entry);
  }
  const undo = {
    ...undoKey(context, pad.keys.undo, ''),
    minor: offers.length > 0,
    final: true,
    run,
  };
  const isTyping = cursor.faces?.some(Boolean) || cursor.points?.digits;
  return isTyping ? { ...undo, refusal: false, run: () => set(CLEARED) } : undo;
}

function entryKeys(context: PadContext): Binding[] {
  const { box, points, mending } = context.cursor;
  if (!box) return [...diceKeys(context), toCardKey(context)];
  if (points) return pointsKeys(context, box, points);
  return mending ? mendingKeys(context, box) : cardKeys(context, box);
}

/** A context whose view and moves are for the seat that the cursor has chosen. */
function onChosenSeat(context: PadContext): PadContext {
  const table = shownTable(context.table, context.cursor);
  function seated(move: PadMove): PadMove {
    if (move.type !== 'dice' && move.type !== 'score') return move;
    const { seat = table.view.seat } = move;
    return { ...move, seat: namedSeat(context.table.view, seat) };
  }
  return {
    ...context,
    table,
    play: (move) => context.play(seated(move)),
    refusal: (move) => context.refusal(seated(move)),
  };
}

export function padKeys(plain: PadContext): Binding[] {
  const context = onChosenSeat(plain);
  const { store, text, table, cursor, set } = context;
  const { pendingMend } = cursor;
  if (isOnlooker(plain.table)) return allCardsKeys(context);
  if (pendingMend) {
    const leave = (): void => set({ pendingMend: undefined, points: undefined });
    return mendQuestionKeys(text, () => makeMend(plain, pendingMend), leave);
  }
  if (cursor.mending) {
    const run = (): void =>
      set({ ...CLEARED, mending: false, seat: undefined, box: startingBox(plain.table.view) });
    const leave: Binding = {
      keys: ['Escape', 'Tab', 'm'],
      label: cursor.points ? undefined : ['Esc', text.common.keys.back],
      run,
    };
    return [...entryKeys(context), leave, ...cardClicks(context)];
  }
  const undo =
    table.finished && !cursor.justEntered
      ? reopenKeys(store, undoEntryKey(context))
      : [undoEntryKey(context)];
  const always = [...undo, ...allCardsKeys(context), ...cardClicks(context)];
  if (table.finished) return [mendKey(context), ...always];
  return [
    ...entryKeys(context),
    ...rollKeys(context),
    ...coachKeys(context),
    { ...mendKey(context), minor: true },
    ...otherSeatKeys(context),
    ...always,
    { keys: clicks('die', SLOTS.length), run: (slot) => turnDie(context, slot, 1) },
    chancesKey(context),
  ];
}
