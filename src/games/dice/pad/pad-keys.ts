// The pad's keys for the card: whose it is, which box, and undo.

import { cycle, range } from '../../../core/lists.ts';
import { isOnlooker } from '../../../live/table-view.ts';
import { type Binding, clicks, digits, type Press, stepOf } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import {
  awaitingHint,
  mendQuestionKeys,
  reopenKeys,
  undoKey,
} from '../../../store/table/shared-keys.ts';
import { FACES } from '../rules/dice.ts';
import { playingSeats, whyNotOpenBox } from '../rules/play.ts';
import { boxesIn } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { boxesDue, openBoxes } from '../rules/scorecard.ts';
import { startingBox } from '../table/cursor.ts';
import { allCardsKeys, boxKeys, chancesKey } from '../table/scorecard-keys.ts';
import { boxName } from '../words/boxes.ts';
import { diceWords } from '../words/words.ts';
import {
  CLEARED,
  enterKeeps,
  NO_POINTS,
  type PadContext,
  type PadCursor,
  shownTable,
} from './cursor.ts';
import { coachKeys, diceKeys, dieClicks, rollKeys, typeDice } from './dice-keys.ts';
import { diceMove, type PadMove } from './moves.ts';
import { eraseKey, fixedKeys, makeMend, pointsKeys } from './points-keys.ts';
import { namedSeat } from './rules.ts';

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
  const { text, set } = context;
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
    { ...eraseKey(context, box), minor: true },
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

/** The keys act on the chosen seat. */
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
    dieClicks(context),
    chancesKey(context),
  ];
}
