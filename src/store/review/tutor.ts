import { isPerson } from '../../core/players.ts';
import type { Save } from '../../core/record.ts';
import { nameOf } from '../../words/format.ts';
import { tutorLine } from '../../words/verdicts.ts';
import type { Chore } from '../binding.ts';
import { type Lesson, roomIn, type ScreenContext, type Store } from '../state.ts';
import type { TableView } from '../table/spec.ts';
import type { Critic } from './critic.ts';

/** Each person's latest decision, with this one if the tutor should speak of it. The latest is last. */
export function lessonsAfter<State extends object, Move, View, Cursor>(
  store: Store,
  critic: Critic<State, Move, View, Cursor> | undefined,
  { game, record, state }: Save<State, Move, View>,
  move: Move,
): readonly Lesson[] {
  const { lessons, settings, world } = store.getState();
  const seat = game.seatToMove(state);
  if (
    !critic ||
    settings.coach !== 'tutor' ||
    seat === undefined ||
    !isPerson(record.players[seat])
  )
    return lessons;
  const view = game.view(state, seat);
  if (!critic.isDecision(view, move)) return lessons;
  const judge = (signal: AbortSignal): ReturnType<Lesson['judge']> =>
    critic.judge(world.think, view, move, signal);
  return [
    ...lessons.filter((lesson) => lesson.seat !== seat),
    { seat, move: record.moves.length, judge },
  ];
}

export function tutorChores(store: Store): Chore[] {
  return store
    .getState()
    .lessons.filter(({ ruling }) => !ruling)
    .map((lesson) => ({
      id: `lesson ${lesson.move}`,
      async run(signal) {
        const ruling = await lesson.judge(signal).catch(() => undefined);
        store.setState(({ lessons }) => ({
          lessons: lessons.flatMap((each) =>
            each !== lesson ? each : ruling ? { ...lesson, ruling } : [],
          ),
        }));
      },
    }));
}

/** Where hands are secret, a verdict waits for its own player's eyes, or for the showdown. */
export function tutorSays(
  { store, text }: Pick<ScreenContext<unknown>, 'store' | 'text'>,
  { players, viewer, toMove }: TableView<unknown>,
  secret: boolean,
): string {
  const { lessons, settings, window } = store.getState();
  const lesson = lessons.findLast(({ seat }) => !secret || toMove === undefined || seat === viewer);
  if (!lesson?.ruling) return '';
  const name = players.filter(isPerson).length > 1 ? nameOf(text, players[lesson.seat]) : '';
  return tutorLine(
    text,
    name,
    lesson.ruling,
    lesson.ruling.words(text, settings),
    roomIn(window).width,
  );
}
