// The tutor gives its verdict on a person's move just after they make it.

import { isPerson } from '../../core/players.ts';
import type { Verdict } from '../../core/verdict.ts';
import { type TableView, viewerSettings } from '../../live/table-view.ts';
import { nameOf } from '../../words/format.ts';
import { verdictLine } from '../../words/verdicts.ts';
import type { Chore } from '../binding.ts';
import { type Store, wordsOf } from '../state.ts';
import { statusWidth } from '../window.ts';
import type { Decision, Judge } from './judge.ts';

/** A person's latest decision. Its verdict is missing until the worker answers. */
export interface Tutored<Move, View, OwnVerdict> extends Decision<Move, View> {
  readonly seat: number;
  readonly moveId: string;
  readonly verdict?: OwnVerdict;
}

/**
 * Updates `tutored` for a move that the viewer of `table` is making. The list holds the latest
 * decision of each person who has the tutor on, the newest last.
 */
export function afterOwnMove<Move, View, OwnVerdict extends Verdict>(
  store: Store,
  judge: Judge<Move, View, unknown, OwnVerdict>,
  tutored: readonly Tutored<Move, View, OwnVerdict>[],
  table: TableView<View>,
  move: Move,
): readonly Tutored<Move, View, OwnVerdict>[] {
  const { view, toMove: seat, moveId } = table;
  if (seat === undefined) return tutored;
  const others = tutored.filter((each) => each.seat !== seat);
  if (viewerSettings(store.getState().settings, table).coach !== 'tutor')
    return others.length < tutored.length ? others : tutored;
  return judge.isDecision(view, move) ? [...others, { seat, moveId, view, move }] : tutored;
}

/**
 * A verdict stays through the computers' turns, and goes when another person moves. One that is
 * waiting behind the curtain stays, since its player has yet to see it.
 */
export function afterAnyMove<Move, View, OwnVerdict>(
  { secret }: { readonly secret: boolean },
  tutored: readonly Tutored<Move, View, OwnVerdict>[],
  { players, viewer }: TableView<View>,
  mover: number | undefined,
): readonly Tutored<Move, View, OwnVerdict>[] {
  if (mover === undefined || !isPerson(players[mover])) return tutored;
  return tutored.filter(({ seat }) => seat === mover || (secret && seat !== viewer));
}

/** Asks for the missing verdicts. If the worker fails, the tutor says nothing of that move. */
export function tutorChores<Move, View, OwnVerdict extends Verdict>(
  store: Store,
  judge: Judge<Move, View, unknown, OwnVerdict>,
  tutored: readonly Tutored<Move, View, OwnVerdict>[],
  change: (update: (now: typeof tutored) => typeof tutored) => void,
): Chore[] {
  const { think } = store.getState().world;
  return tutored
    .filter(({ verdict }) => !verdict)
    .map((decision) => ({
      id: `tutor ${decision.moveId}`,
      async run(signal) {
        const verdict = await judge.verdict(think, decision, signal).catch(() => undefined);
        const judged = verdict ? [{ ...decision, verdict }] : [];
        change((now) => now.flatMap((each) => (each === decision ? judged : each)));
      },
    }));
}

/**
 * The tutor's status `line`, and `why` it would have played otherwise. Where hands are secret, it
 * speaks only of a decision by the player who is looking, until the showdown.
 */
export function tutorSays<Move, View, OwnVerdict extends Verdict>(
  store: Store,
  judge: Judge<Move, View, unknown, OwnVerdict>,
  tutored: readonly Tutored<Move, View, OwnVerdict>[],
  { players, viewer, toMove }: TableView<View>,
): { line: string; why: string } | undefined {
  const last = tutored.findLast(
    ({ seat }) => !judge.secret || toMove === undefined || seat === viewer,
  );
  if (!last?.verdict) return undefined;
  const { settings, window } = store.getState();
  const text = wordsOf(store);
  const name = players.filter(isPerson).length > 1 ? nameOf(text, players[last.seat]) : '';
  const words = judge.describe(text, settings, last, last.verdict);
  return {
    line: verdictLine(text, last.verdict, words, statusWidth(window), name),
    why: words.why,
  };
}
