import { asSettings } from '../../core/settings.ts';
import type { Advice } from '../../dice/coach.ts';
import { moveFor } from '../../dice/computer.ts';
import { DISPLAY_OPTIONS, showsChances } from '../../dice/looks.ts';
import type { Binding } from '../binding.ts';
import { saveSettings } from '../disk.ts';
import { notify } from '../state.ts';
import { hintKeys } from '../table/hints.ts';
import { allCardsKeys } from './all-cards.ts';
import { cardKeys } from './card-keys.ts';
import { advisedBox, type DiceContext } from './cursor.ts';
import { diceKeys } from './dice-keys.ts';
import { undoKey } from './undo.ts';

/** The key that shows or hides each seat's chance of winning. */
export function chancesKey({ store, text }: Pick<DiceContext, 'store' | 'text'>): Binding {
  const { keys, notices } = text.dice;
  const chances = showsChances(store.getState().settings) ? 'off' : 'on';
  return {
    keys: ['c'],
    label: ['C', keys.chances],
    minor: true,
    run() {
      notify(store, notices.chances[chances]);
      saveSettings(store, asSettings(DISPLAY_OPTIONS, { chances }));
    },
  };
}

function coachKeys(at: DiceContext): Binding[] {
  const { text, sight, local, set, play } = at;
  function apply({ choices }: Advice): void {
    const move = moveFor(choices[0].play, sight.view);
    play(move);
    if (move.type === 'freeze') play({ type: 'roll' });
  }
  const box = advisedBox(local.advice) ?? (sight.view.rollsLeft > 0 ? undefined : local.box);
  const unrolled = sight.view.dice.length === 0 && text.dice.refusals.rollFirst;
  const follow = (): void => set({ box, typed: undefined, followsHint: true });
  return hintKeys(at, { blocked: unrolled, advice: local.advice, follow, apply });
}

export function tableKeys(at: DiceContext): Binding[] {
  const { finished, computersTurn } = at.sight;
  const always = [undoKey(at), ...allCardsKeys(at)];
  const over: Binding = { keys: ['l', 'Enter'], refusal: at.text.dice.refusals.gameOver, run() {} };
  if (finished) return [over, ...always];
  const own = computersTurn ? [] : [...diceKeys(at), ...cardKeys(at), ...coachKeys(at)];
  return [...own, ...always, ...(at.sight.past ? [] : [chancesKey(at)])];
}
