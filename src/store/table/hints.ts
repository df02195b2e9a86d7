import { marked } from '../../core/record.ts';
import type { Binding, Chore, CoachAnswer } from '../binding.ts';
import { commit } from '../disk.ts';
import { notify, type ScreenContext, type Store, wordsOf } from '../state.ts';
import type { TableView } from './spec.ts';

type AtAnyTable = Pick<ScreenContext<unknown>, 'store' | 'text'> & { sight: TableView<unknown> };

interface Coaching<Advice> {
  /** Why no hint can be given now. */
  readonly blocked: string | false;
  readonly advice: CoachAnswer<Advice>;
  /** Sends the cursor to what is advised, now or when the advice comes. */
  follow(): void;
  apply(advice: Advice): void;
}

/** The coach's keys, which all games share. */
export function hintKeys<Advice>(
  { store, text, sight }: AtAnyTable,
  { blocked, advice, follow, apply }: Coaching<Advice>,
): Binding[] {
  const { common } = text;
  const unready = advice === 'failed' ? common.coachFailed : !advice && common.stillThinking;
  return [
    {
      keys: ['h'],
      label: sight.hinting ? undefined : ['H', common.keys.hint],
      refusal: blocked,
      run() {
        follow();
        store.setState({ hint: true });
      },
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

/** Why Enter can't go ahead between H and the hint, which is about to move the cursor. */
export function awaitingHint(
  { store, text, sight }: AtAnyTable,
  advice: CoachAnswer<unknown>,
): string | false {
  return store.getState().hint && !sight.past && !advice && text.common.stillThinking;
}

/** Takes down the notice that the coach is still thinking, once it has answered. */
export function stopWaiting(store: Store): void {
  if (store.getState().notice === wordsOf(store).common.stillThinking) notify(store, '');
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
