import type { Save } from '../../core/record.ts';
import { featsOf, seatIn } from '../../core/stats.ts';
import { type Summary, summarizeSave } from '../../core/summary.ts';
import {
  lacksCosts,
  type MoveVerdict,
  type ReviewSummary,
  summarizeVerdicts,
} from '../../core/verdict.ts';
import type { Chore } from '../binding.ts';
import { readBetweenKeys, tryDisk } from '../disk.ts';
import type { Store } from '../state.ts';
import { noteOn, reviewerFor } from './moments.ts';

/** One person's finished games, newest first, with the verdicts on as many as have been judged. */
export interface PlayerReviews {
  readonly name: string;
  readonly games: readonly Summary[];
  /** It grows as what was kept is read. A gap is a game that has yet to be judged. */
  readonly summaries: readonly (ReviewSummary | undefined)[];
  readonly stopped?: boolean;
}

const UNREADABLE: ReviewSummary = { costs: {}, mistakes: [], feats: {}, solved: [] };

export function playerReviews(
  store: Store,
  name: string,
  games: readonly Summary[],
): PlayerReviews {
  const own = games.filter(
    (game) => game.finished && seatIn(game, name) >= 0 && reviewerFor(store, game.game),
  );
  return { name, games: own, summaries: [] };
}

/** Whether all that was kept from earlier runs has been read. */
export const isRead = ({ games, summaries }: PlayerReviews): boolean =>
  summaries.length === games.length;

/** None until all is read, or the figures would be worked out again after every few files. */
export const judgedGames = (study: PlayerReviews): ReviewSummary[] =>
  isRead(study) ? study.summaries.filter((each) => each !== undefined) : [];

/** Verdicts that were made without the book are not kept, as mending it would change them. */
export function saveReview(
  store: Store,
  save: Save,
  seat: number,
  made: MoveVerdict[],
): ReviewSummary {
  const { reviews } = store.getState().world;
  const game = summarizeSave(save);
  const verdicts = { ...summarizeVerdicts(made), feats: featsOf(save, seat) };
  if (!lacksCosts(made) && !reviews.read(game, seat)) reviews.write(game, seat, verdicts);
  return { ...verdicts, solved: reviews.solved(game, seat) };
}

async function judge(
  store: Store,
  game: Summary,
  seat: number,
  signal: AbortSignal,
): Promise<ReviewSummary> {
  const { saves, think, wait } = store.getState().world;
  await wait(0, signal);
  const save = tryDisk(store, () => saves.open(game.file));
  if (!save) return UNREADABLE;
  const made: MoveVerdict[] = [];
  for (const moment of reviewerFor(store, save.game)?.moments(save, seat) ?? [])
    made.push(noteOn(moment, await moment.judge(think, signal)));
  return saveReview(store, save, seat, made);
}

/** Reads what was kept, and then judges the other games, newest first, for as long as it is shown. */
export function reviewChores(
  store: Store,
  study: PlayerReviews,
  change: (study: PlayerReviews) => void,
): Chore[] {
  const { name, games, summaries, stopped } = study;
  const { world } = store.getState();
  const gap = summaries.indexOf(undefined);

  async function read(signal: AbortSignal): Promise<void> {
    const more = await readBetweenKeys(store, games.slice(summaries.length), signal, (game) =>
      world.reviews.read(game, seatIn(game, name)),
    );
    change({ ...study, summaries: [...summaries, ...more] });
  }

  async function fill(signal: AbortSignal): Promise<void> {
    const made = await judge(store, games[gap], seatIn(games[gap], name), signal).catch(
      () => undefined,
    );
    change(made ? { ...study, summaries: summaries.with(gap, made) } : { ...study, stopped: true });
  }

  if (!isRead(study)) return [{ id: `read ${name} ${summaries.length}`, run: read }];
  return gap < 0 || stopped ? [] : [{ id: `judge ${name} ${gap}`, run: fill }];
}
