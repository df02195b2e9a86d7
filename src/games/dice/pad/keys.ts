import { cycle } from '../../../core/lists.ts';
import { type Binding, clicks, digits, type Press, stepOf, WHEEL } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { reopenKeys } from '../../../store/table/ending.ts';
import { awaitingHint, hintKeys } from '../../../store/table/hints.ts';
import type { Advice } from '../coach/advice.ts';
import { type Dice, FACES, isServed } from '../rules/dice.ts';
import { SLOTS } from '../rules/play.ts';
import { type BoxId, boxesIn } from '../rules/rule-sets.ts';
import { openBoxes } from '../rules/scorecard.ts';
import { slotsFor, type View } from '../rules/view.ts';
import { advisedBox, firstBox, withDigit } from '../table/cursor.ts';
import { allCardsKeys, chancesKey } from '../table/keys.ts';
import { boxName } from '../words/boxes.ts';
import { impossiblePoints } from '../words/pad.ts';
import {
  CLEARED,
  enterKeeps,
  type PadContext,
  type PadCursor,
  rollsLeftAt,
  type TypedPoints,
  typedScore,
} from './cursor.ts';
import { parsePadMove, paysServed, possibleScores } from './rules.ts';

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

/** The keys that give a box its points, with no dice. */
export function pointsKeys(at: PadContext, box: BoxId, typed: TypedPoints): Binding[] {
  const { store, text, sight, set, play } = at;
  const { keys, notices, refusals } = text.dicePad;
  const { card } = sight.view;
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
    const refusal = at.refusal({ type: 'score', box, points, bonus: typed.bonus });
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
    { keys: ['Up', 'Down'], label: ['↑↓ 0-9', keys.number], run: step },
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

/** A box that is taken back leaves its dice on the table, for another box or another U. */
function undoKey({ store, text, save, sight, local, set, takeBack }: PadContext): Binding {
  const { keys, notices } = text.dicePad;
  const { outlook, toldOfBook, faces, points } = local;
  const last = parsePadMove(save.record.moves.at(-1) ?? '');
  const isTyping = Boolean(faces?.some(Boolean) || points?.digits);
  return {
    keys: ['u'],
    label: ['U', keys.undo],
    minor: sight.view.offers.length > 0,
    refusal: !last && !isTyping && notices.nothingToUndo,
    final: true,
    run() {
      if (isTyping || !last) return set(CLEARED);
      const box = last.type === 'dice' ? undefined : last.box;
      const name = box && boxName(text, sight.view.rules, box);
      notify(store, name ? text.dice.notices.undone(name) : notices.diceUndone);
      takeBack(1, { outlook, toldOfBook, ...(last.type === 'write' && { box }) });
    },
  };
}

function coachKeys(at: PadContext): Binding[] {
  const { text, sight, local, set, play } = at;
  const { view } = sight;
  function apply({ choices: [{ play: best }] }: Advice): void {
    if ('box' in best) return play({ type: 'write', box: best.box });
    const kept = slotsFor(best.keep, view);
    const faces = view.dice.map((face, slot) => (kept.includes(slot) ? face : 0));
    typeDice(at, faces);
  }
  const blocked =
    (view.dice.length === 0 || local.faces !== undefined) && text.dicePad.refusals.noDice;
  const box = advisedBox(local.advice) ?? local.box ?? firstBox(view);
  const follow = (): void => set({ ...CLEARED, box, followsHint: true });
  const [ask, take] = hintKeys(at, { blocked, advice: local.advice, follow, apply });
  if (!enterKeeps(local)) return [ask, take];
  return [ask, { ...take, keys: ['Enter', 'a'], label: ['Enter', text.common.keys.apply] }];
}

function entryKeys(at: PadContext): Binding[] {
  const { box, points } = at.local;
  if (!box) return [...diceKeys(at), toCardKey(at)];
  return points ? pointsKeys(at, box, points) : cardKeys(at, box);
}

export function padKeys(at: PadContext): Binding[] {
  const { store, sight, local } = at;
  const undo = sight.finished && !local.played ? reopenKeys(store, undoKey(at)) : [undoKey(at)];
  const always = [...undo, ...allCardsKeys(at)];
  if (sight.finished) return always;
  const clicks = [dieClicks(at), boxClicks(at)];
  return [
    ...entryKeys(at),
    ...rollKeys(at),
    ...coachKeys(at),
    ...always,
    ...clicks,
    chancesKey(at),
  ];
}
