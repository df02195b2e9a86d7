import type { Save } from '../../core/record.ts';
import { nextSeries, rotated } from '../../core/series.ts';
import { nameOf } from '../../words/format.ts';
import type { Binding } from '../binding.ts';
import { startGame } from '../open.ts';
import type { Reviewer } from '../review/moments.ts';
import { openReview } from '../review/review.ts';
import { goBack, notify, type Store, wordsOf } from '../state.ts';

function rematch(store: Store, { game, record, state }: Save): void {
  const { players, options, seed, challenge, series } = record;
  const text = wordsOf(store);
  if (challenge) {
    notify(store, text.common.challenge.practice);
    return startGame(store, game, { players, options, seed });
  }
  const next = nextSeries(series, game.outcome(state));
  const seated = rotated(players);
  notify(store, text.common.series.opens(next.games + 1, nameOf(text, seated[0])));
  startGame(store, game, { players: seated, options, series: next });
}

/** Undoing on a finished pad takes its result out of the records, so it waits for Enter. */
export function reopenKeys(store: Store, undo: Binding): Binding[] {
  const warn: Binding = {
    ...undo,
    final: false,
    run: () => store.setState({ warned: 'reopen', notice: wordsOf(store).common.reopen }),
  };
  if (store.getState().warned !== 'reopen') return [warn];
  return [
    { ...undo, keys: ['Enter'], label: undo.label && ['Enter', undo.label[1]] },
    { ...warn, label: undefined },
  ];
}

/** The keys of a finished game. */
export function endingKeys(store: Store, save: Save, reviewer?: Reviewer): Binding[] {
  const { keys } = wordsOf(store).common;
  const again: Binding = {
    keys: ['r', ' '],
    label: ['R', keys.rematch],
    final: true,
    run: () => rematch(store, save),
  };
  const review: Binding[] = reviewer
    ? [
        {
          keys: ['a', 'Down'],
          label: ['A', keys.review],
          run: () => openReview(store, reviewer, save),
        },
      ]
    : [];
  if (store.getState().under.at(-1)?.screen.name !== 'challenge') return [again, ...review];
  return [
    { keys: ['Enter'], label: ['Enter', keys.ranking], final: true, run: () => goBack(store) },
    { ...again, minor: true },
    ...review,
  ];
}
