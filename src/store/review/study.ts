import { featsOf, seatIn } from '../../core/feats.ts';
import { type Save, summarizeSave } from '../../core/save.ts';
import type { Summary } from '../../core/summary.ts';
import { condense, type GameNotes, lacksCosts, type Note } from '../../core/verdict.ts';
import type { Chore } from '../binding.ts';
import { attempt, readBetweenKeys } from '../disk.ts';
import type { Store } from '../state.ts';
import { noteOn, reviewerFor } from './moments.ts';

/** One person's finished games, newest first, with the verdicts on as many as have been judged. */
export interface Study {
  readonly name: string;
  readonly games: readonly Summary[];
  /** It grows as what was kept is read. A gap is a game that has yet to be judged. */
  readonly notes: readonly (GameNotes | undefined)[];
  readonly stopped?: boolean;
}

const UNREADABLE: GameNotes = { costs: {}, mistakes: [], feats: {}, solved: [] };

export function newStudy(store: Store, name: string, games: readonly Summary[]): Study {
  const own = games.filter(
    (game) => game.finished && seatIn(game, name) >= 0 && reviewerFor(store, game.game),
  );
  return { name, games: own, notes: [] };
}

/** Whether all that was kept from earlier runs has been read. */
export const isRead = ({ games, notes }: Study): boolean => notes.length === games.length;

/** None until all is read, or the figures would be worked out again after every few files. */
export const judgedGames = (study: Study): GameNotes[] =>
  isRead(study) ? study.notes.filter((each) => each !== undefined) : [];

/** Verdicts that were made without the book are not kept, as mending it would change them. */
export function keepNotes(store: Store, save: Save, seat: number, made: Note[]): GameNotes {
  const { notes } = store.getState().world;
  const game = summarizeSave(save);
  const verdicts = { ...condense(made), feats: featsOf(save, seat) };
  if (!lacksCosts(made) && !notes.read(game, seat)) notes.write(game, seat, verdicts);
  return { ...verdicts, solved: notes.solved(game, seat) };
}

async function judge(
  store: Store,
  game: Summary,
  seat: number,
  signal: AbortSignal,
): Promise<GameNotes> {
  const { saves, think, wait } = store.getState().world;
  await wait(0, signal);
  const save = attempt(store, () => saves.open(game.file));
  if (!save) return UNREADABLE;
  const made: Note[] = [];
  for (const moment of reviewerFor(store, save.game)?.moments(save, seat) ?? [])
    made.push(noteOn(moment, await moment.judge(think, signal)));
  return keepNotes(store, save, seat, made);
}

/** Reads what was kept, and then judges the other games, newest first, for as long as it is shown. */
export function studyChores(store: Store, study: Study, change: (study: Study) => void): Chore[] {
  const { name, games, notes, stopped } = study;
  const { world } = store.getState();
  const gap = notes.indexOf(undefined);

  async function read(signal: AbortSignal): Promise<void> {
    const more = await readBetweenKeys(store, games.slice(notes.length), signal, (game) =>
      world.notes.read(game, seatIn(game, name)),
    );
    change({ ...study, notes: [...notes, ...more] });
  }

  async function fill(signal: AbortSignal): Promise<void> {
    const made = await judge(store, games[gap], seatIn(games[gap], name), signal).catch(
      () => undefined,
    );
    change(made ? { ...study, notes: notes.with(gap, made) } : { ...study, stopped: true });
  }

  if (!isRead(study)) return [{ id: `read ${name} ${notes.length}`, run: read }];
  return gap < 0 || stopped ? [] : [{ id: `judge ${name} ${gap}`, run: fill }];
}
