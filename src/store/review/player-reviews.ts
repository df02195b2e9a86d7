// The reviews of all of one person's games, for their page in the records and for practice.

import type { Save } from '../../core/record.ts';
import { featsOf, seatIn } from '../../core/stats.ts';
import { type Summary, summarizeSave } from '../../core/summary.ts';
import {
  lacksCosts,
  type MoveVerdict,
  type ReviewSummary,
  summarizeVerdicts,
} from '../../core/verdict.ts';
import { type Chore, failed } from '../binding.ts';
import { readBetweenKeys, tryDisk } from '../disk.ts';
import type { Store } from '../state.ts';

export interface PlayerReviews {
  readonly name: string;
  /** Their finished games that can be judged, newest first. */
  readonly games: readonly Summary[];
  /** For each of the games read so far, its saved review, or a gap if it has yet to be judged. */
  readonly summaries: readonly (ReviewSummary | undefined)[];
  /** The worker has failed, so no more are judged. */
  readonly stopped?: boolean;
}

const UNREADABLE: ReviewSummary = { costs: {}, mistakes: [], feats: {}, solved: [] };

export function playerReviews(
  store: Store,
  name: string,
  games: readonly Summary[],
): PlayerReviews {
  const { gameTableFor } = store.getState();
  const own = games.filter(
    (game) => game.finished && seatIn(game, name) >= 0 && gameTableFor(game.game).judging,
  );
  return { name, games: own, summaries: [] };
}

/** Whether all the reviews that earlier runs saved have been read. */
export const isRead = ({ games, summaries }: PlayerReviews): boolean =>
  summaries.length === games.length;

/** The reviews so far. Empty until every file is read, to save recomputing after each batch. */
export const judgedGames = (player: PlayerReviews): ReviewSummary[] =>
  isRead(player) ? player.summaries.filter((each) => each !== undefined) : [];

/** Saves a review unless a verdict lacks its cost, which a later run may be able to work out. */
export function saveReview(
  store: Store,
  save: Save,
  seat: number,
  verdicts: MoveVerdict[],
): ReviewSummary {
  const { reviews } = store.getState().world;
  const game = summarizeSave(save);
  const summary = { ...summarizeVerdicts(verdicts), feats: featsOf(save, seat) };
  if (!lacksCosts(verdicts) && !reviews.read(game, seat)) reviews.write(game, seat, summary);
  return { ...summary, solved: reviews.solved(game, seat) };
}

export async function judgeGame(
  store: Store,
  game: Summary,
  seat: number,
  signal: AbortSignal,
): Promise<ReviewSummary> {
  const { world, gameTableFor } = store.getState();
  await world.wait(0, signal);
  const save = tryDisk(store, () => world.saves.open(game.file));
  const verdicts =
    save &&
    (await gameTableFor(save.game).judging?.verdictsOn(world.think, save.record, seat, signal));
  return verdicts ? saveReview(store, save, seat, verdicts) : UNREADABLE;
}

/** Reads the saved reviews, and then judges the other games, newest first. */
export function reviewChores(
  store: Store,
  player: PlayerReviews,
  change: (player: PlayerReviews) => void,
): Chore[] {
  const { name, games, summaries, stopped } = player;
  const { reviews } = store.getState().world;
  const gap = summaries.indexOf(undefined);

  async function read(signal: AbortSignal): Promise<void> {
    const more = await readBetweenKeys(store, games.slice(summaries.length), signal, (game) =>
      reviews.read(game, seatIn(game, name)),
    );
    change({ ...player, summaries: [...summaries, ...more] });
  }

  async function fill(signal: AbortSignal): Promise<void> {
    const made = await judgeGame(store, games[gap], seatIn(games[gap], name), signal).catch(failed);
    change(
      made === 'failed'
        ? { ...player, stopped: true }
        : { ...player, summaries: summaries.with(gap, made) },
    );
  }

  if (!isRead(player)) return [{ id: `read ${name} ${summaries.length}`, run: read }];
  return gap < 0 || stopped ? [] : [{ id: `judge ${name} ${gap}`, run: fill }];
}
