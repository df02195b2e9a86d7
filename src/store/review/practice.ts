import { identity } from '../../core/players.ts';
import { standings } from '../../core/standings.ts';
import type { Summary } from '../../core/summary.ts';
import { isMistake, type Note, worstFirst } from '../../core/verdict.ts';
import { clicks } from '../binding.ts';
import { load } from '../disk.ts';
import { chooseKey } from '../field.ts';
import { handle, isShowing, visit } from '../screens.ts';
import { type At, notify, type Screen, type Store } from '../state.ts';
import { reviewerFor } from './moments.ts';
import { tryAgain } from './retry.ts';
import { newStudy, type Study, seatIn, studyChores } from './study.ts';

export interface Practice {
  /** One for each person, once the games have been read. */
  readonly studies?: readonly Study[];
  readonly cursor: number;
  /** The mistakes dealt so far, as `game move`. One not yet put right comes round after the rest. */
  readonly dealt: readonly string[];
}

export interface Mistake extends Note {
  /** Its game's place in the study. */
  readonly game: number;
}

export function mistakesIn({ notes }: Study): Mistake[] {
  return notes.flatMap((each = [], game) =>
    each.filter(isMistake).map((note) => ({ ...note, game })),
  );
}

const tag = ({ game, move }: Mistake): string => `${game} ${move}`;

function settle(store: Store, { name, games, notes }: Study, { game, move }: Mistake): void {
  const marked = (notes[game] ?? []).map((note) =>
    note.move === move ? { ...note, solved: true } : note,
  );
  store.getState().world.notes.write(games[game], seatIn(games[game], name), marked);
}

function deal({ store, text, local, set }: At<Practice>): void {
  const { studies = [], cursor, dealt } = local;
  const study = studies[cursor];
  const [mistake] = mistakesIn(study)
    .filter(({ solved }) => !solved)
    .sort((a, b) => dealt.lastIndexOf(tag(a)) - dealt.lastIndexOf(tag(b)) || worstFirst(a, b));
  if (!mistake) return notify(store, text.review.practice.nothingLeft);
  set({ dealt: [...dealt, tag(mistake)] });
  const summary = study.games[mistake.game];
  const save = load(store, summary.file);
  const reviewer = reviewerFor(store, summary.game);
  const moment =
    save &&
    reviewer?.moments(save, seatIn(summary, study.name)).find(({ move }) => move === mistake.move);
  if (!reviewer || !moment) return settle(store, study, mistake);
  tryAgain(store, reviewer, moment, {
    passed: () => settle(store, study, mistake),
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
  /** Takes up what the position just tried has settled. */
  refresh({ store, local: { studies, cursor, dealt }, set }) {
    const study = studies?.[cursor];
    const game = Number.parseInt(dealt.at(-1) ?? '', 10);
    const summary = study?.games[game];
    const kept = summary && store.getState().world.notes.read(summary, seatIn(summary, study.name));
    if (kept)
      set({ studies: studies?.with(cursor, { ...study, notes: study.notes.with(game, kept) }) });
  },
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
