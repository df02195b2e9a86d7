// The pad's keys that give a box its points with no dice, whether it is open or is being mended.

import { type Binding, digits, stepOf } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import type { BoxId } from '../rules/rules.ts';
import { impossiblePoints, mendEffects, mendedNotice } from '../words/pad.ts';
import { diceWords } from '../words/words.ts';
import {
  cardFor,
  madePoints,
  NO_POINTS,
  type PadContext,
  pointsMove,
  type TypedPoints,
  typedScore,
} from './cursor.ts';
import type { Mend } from './moves.ts';
import { possibleScores } from './rules.ts';

export function makeMend({ store, text, table, play }: PadContext, move: Mend): void {
  notify(store, mendedNotice(text, table, move));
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

/** One key makes a box that has a fixed score, and one gives it a zero. */
export function fixedKeys(context: PadContext, box: BoxId): Binding[] {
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

export function eraseKey(context: PadContext, box: BoxId): Binding {
  const {
    text,
    table: { view },
  } = context;
  const { keys, refusals } = diceWords(text).pad;
  return {
    keys: ['Delete', 'Backspace'],
    label: [text.common.keyNames.delete, keys.erase],
    refusal: !(box in view.card.boxes) && refusals.boxOpen,
    final: true,
    run: () => mendBox(context, { type: 'erase', seat: view.seat, box }),
  };
}

/** Five dice and a bonus take fewer characters than this. */
const LONGEST_SUM = 14;

export function pointsKeys(context: PadContext, box: BoxId, typed: TypedPoints): Binding[] {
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
