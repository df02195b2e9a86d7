import { seatIn } from '../../core/feats.ts';
import { identity } from '../../core/players.ts';
import { standings } from '../../core/standings.ts';
import type { Summary } from '../../core/summary.ts';
import { type GameNotes, type Note, worstFirst } from '../../core/verdict.ts';
import { clicks } from '../binding.ts';
import { attempt, load } from '../disk.ts';
import { chooseKey } from '../field.ts';
import { handle, isShowing, visit } from '../screens.ts';
import { type At, notify, type Screen, type Store } from '../state.ts';
import { reviewerFor } from './moments.ts';
import { tryAgain } from './retry.ts';
import { newStudy, type Study, studyChores } from './study.ts';

/** A mistake, by its game's place in the study and its move's place in the record. */
interface Mistake {
  readonly game: number;
  readonly move: number;
}

export interface Practice {
  /** One for each person, once the games have been read. */
  readonly studies?: readonly Study[];
  readonly cursor: number;
  /** The latest is last. One that is not yet put right comes round after the rest. */
  readonly dealt: readonly Mistake[];
}

export function unsolvedIn({ mistakes, solved }: GameNotes): readonly Note[] {
  return solved.length > 0 ? mistakes.filter(({ move }) => !solved.includes(move)) : mistakes;
}

const isSame = (a: Mistake, b: Mistake): boolean => a.game === b.game && a.move === b.move;

/** The worst that has not been dealt, or else the one that was dealt longest ago. */
function nextMistake({ notes }: Study, dealt: readonly Mistake[]): Mistake | undefined {
  let worst: (Note & Mistake) | undefined;
  notes.forEach((each, game) => {
    for (const note of each ? unsolvedIn(each) : []) {
      const isWorst = !worst || worstFirst(note, worst) < 0;
      if (isWorst && !dealt.some((other) => isSame(other, { game, move: note.move })))
        worst = { ...note, game };
    }
  });
  return worst ?? dealt.find(({ game, move }) => !notes[game]?.solved.includes(move));
}

/** Takes up what the position just dealt has settled. */
function refresh({ store, local: { studies = [], cursor, dealt }, set }: At<Practice>): void {
  const last = dealt.at(-1);
  const study = studies[cursor];
  const before = last && study.notes[last.game];
  if (!before) return;
  const summary = study.games[last.game];
  const solved = store.getState().world.notes.solved(summary, seatIn(summary, study.name));
  const notes = study.notes.with(last.game, { ...before, solved });
  set({ studies: studies.with(cursor, { ...study, notes }) });
}

function deal({ store, text, local, set }: At<Practice>): void {
  const { studies = [], cursor, dealt } = local;
  const study = studies[cursor];
  const mistake = nextMistake(study, dealt);
  if (!mistake) return notify(store, text.review.practice.nothingLeft);
  set({ dealt: [...dealt.filter((other) => !isSame(other, mistake)), mistake] });

  const summary = study.games[mistake.game];
  const seat = seatIn(summary, study.name);
  const save = load(store, summary.file);
  const reviewer = reviewerFor(store, summary.game);
  const moment = save && reviewer?.moments(save, seat).find(({ move }) => move === mistake.move);
  if (!reviewer || !moment) return;
  tryAgain(store, reviewer, moment, {
    passed: () =>
      attempt(store, () => store.getState().world.notes.solve(summary, seat, mistake.move)),
    next() {
      const { shown } = store.getState();
      if (isShowing(shown, PRACTICE)) deal(handle(store, shown));
    },
  });
}

function studyEveryone(store: Store, games: readonly Summary[]): Study[] {
  const names = new Map(standings(games).map(({ name }) => [identity(name), name]));
  return [...names.values()]
    .map((name) => newStudy(store, name, games))
    .filter(({ games }) => games.length > 0);
}

export const PRACTICE: Screen<Practice> = {
  name: 'practice',
  busy: ({ studies }) => !studies,
  refresh,
  keys(at) {
    const { text, local, set } = at;
    const { studies = [], cursor } = local;
    const refusal = studies.length === 0 && text.common.history.noRecords;
    const moveTo = (row: number): void => set({ cursor: row, dealt: [] });
    return [
      {
        keys: ['Enter', ' '],
        label: ['Enter', text.review.keys.practise],
        refusal,
        run: () => deal(at),
      },
      ...(studies.length > 1 ? [chooseKey(text, cursor, studies.length, moveTo)] : []),
      {
        keys: clicks('row', studies.length),
        run: (row) => (row === cursor ? deal(at) : moveTo(row)),
      },
    ];
  },
  chores({ store, local: { studies, cursor }, set }) {
    async function list(signal: AbortSignal): Promise<void> {
      const { games } = await store.getState().world.saves.list();
      if (!signal.aborted) set({ studies: studyEveryone(store, games) });
    }
    if (!studies) return [{ id: 'list', run: list }];
    const study = studies[cursor];
    return study
      ? studyChores(store, study, (changed) => set({ studies: studies.with(cursor, changed) }))
      : [];
  },
};

export const openPractice = (store: Store): void =>
  visit(store, PRACTICE, { cursor: 0, dealt: [] });
