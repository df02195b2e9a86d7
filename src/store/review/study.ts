import { identity } from '../../core/players.ts';
import type { Summary } from '../../core/summary.ts';
import type { Note } from '../../core/verdict.ts';
import type { Chore } from '../binding.ts';
import { attempt } from '../disk.ts';
import type { Store } from '../state.ts';
import { noteOn, reviewerFor } from './moments.ts';

/** One person's finished games, newest first, with the verdicts on as many as have been judged. */
export interface Study {
  readonly name: string;
  readonly games: readonly Summary[];
  /** It grows as what was kept is read. A gap is a game that has yet to be judged. */
  readonly notes: readonly (readonly Note[] | undefined)[];
  readonly stopped?: boolean;
}

const READ_BETWEEN_KEYS = 50;

export const seatIn = ({ players }: Summary, name: string): number =>
  players.findIndex((player) => identity(player.name) === identity(name));

export function newStudy(store: Store, name: string, games: readonly Summary[]): Study {
  const own = games.filter(
    (game) => game.finished && seatIn(game, name) >= 0 && reviewerFor(store, game.game),
  );
  return { name, games: own, notes: [] };
}

export const judgedGames = ({ notes }: Study): (readonly Note[])[] =>
  notes.filter((each) => each !== undefined);

async function judge(
  store: Store,
  game: Summary,
  seat: number,
  signal: AbortSignal,
): Promise<Note[]> {
  const { saves, think, notes, wait } = store.getState().world;
  await wait(0, signal);
  const save = attempt(store, () => saves.open(game.file));
  if (!save) return [];
  const made: Note[] = [];
  for (const moment of reviewerFor(store, save.game)?.moments(save, seat) ?? [])
    made.push(noteOn(moment, await moment.judge(think, signal)));
  notes.write({ file: game.file, updated: save.record.updated }, seat, made);
  return made;
}

/** Reads what was kept, and then judges the other games, newest first, for as long as it is shown. */
export function studyChores(store: Store, study: Study, change: (study: Study) => void): Chore[] {
  const { name, games, notes, stopped } = study;
  const { world } = store.getState();
  const gap = notes.indexOf(undefined);

  async function read(signal: AbortSignal): Promise<void> {
    await world.wait(0, signal);
    const batch = games.slice(notes.length, notes.length + READ_BETWEEN_KEYS);
    change({
      ...study,
      notes: [...notes, ...batch.map((game) => world.notes.read(game, seatIn(game, name)))],
    });
  }

  async function fill(signal: AbortSignal): Promise<void> {
    const made = await judge(store, games[gap], seatIn(games[gap], name), signal).catch(
      () => undefined,
    );
    change(made ? { ...study, notes: notes.with(gap, made) } : { ...study, stopped: true });
  }

  if (notes.length < games.length) return [{ id: `read ${name} ${notes.length}`, run: read }];
  return gap < 0 || stopped ? [] : [{ id: `judge ${name} ${gap}`, run: fill }];
}
