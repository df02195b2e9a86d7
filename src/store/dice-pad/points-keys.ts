import { possibleScores } from '../../dice/pad.ts';
import type { BoxId } from '../../dice/rule-sets.ts';
import { impossiblePoints } from '../../text/dice-pad.ts';
import { type Binding, digits, stepOf } from '../binding.ts';
import { notify } from '../state.ts';
import { type PadContext, type TypedPoints, typedScore } from './cursor.ts';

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
