import { marked } from '../../core/record.ts';
import type { Binding, Chore, Thought } from '../binding.ts';
import { commit } from '../disk.ts';
import type { At, Store } from '../state.ts';
import type { Sight } from './spec.ts';

/** The coach's keys, which all games share. `blocked` is why no hint can be given now. */
export function hintKeys<Advice>(
  { store, text, sight }: Pick<At<unknown>, 'store' | 'text'> & { sight: Sight<unknown> },
  blocked: string | false,
  advice: Thought<Advice>,
  apply: (advice: Advice) => void,
): Binding[] {
  const { common } = text;
  const unready = advice === 'failed' ? common.coachFailed : !advice && common.stillThinking;
  return [
    {
      keys: ['h'],
      label: sight.hinting ? undefined : ['H', common.keys.hint],
      refusal: blocked,
      run: () => store.setState({ hint: true }),
    },
    {
      keys: ['a'],
      label: ['A', common.keys.apply],
      refusal: blocked || (sight.hinting ? unready : common.askFirst),
      final: true,
      run: () => advice && advice !== 'failed' && apply(advice),
    },
  ];
}

/** A game is marked as soon as a hint is on screen, however that came about. */
export function markingChore(store: Store): Chore {
  return {
    id: 'mark as hinted',
    async run() {
      await undefined;
      const { open } = store.getState();
      if (open) commit(store, { ...open, record: marked(open.record, 'hint') });
    },
  };
}
