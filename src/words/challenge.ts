import { type Placing, playerOf, ranking } from '../core/challenge.ts';
import type { Summary } from '../core/summary.ts';
import { listOf } from './format.ts';
import { markedScore } from './history.ts';
import type { Words } from './words.ts';

export function challengeTitle({ common }: Words, date: string, today: string): string {
  return date === today ? common.menu.entries.challenge[0] : common.challenge.of(date);
}

/**
 * The day's results, as one line to paste into a chat, or no line if nobody has finished. It gives
 * away no dice.
 */
export function shareLine(text: Words, games: readonly Summary[], date: string): string[] {
  const finished = ranking(games, date).filter(({ place }) => place);
  const results = finished.map(
    ({ attempt, place }) =>
      `${place}. ${playerOf(attempt)} ${markedScore(attempt.players[0])}${attempt.winners.length > 0 ? ' ✓' : ''}`,
  );
  const [first] = finished;
  if (!first) return [];
  const goal = text.common.history.against(first.attempt.target ?? 0);
  return [`Hackahtzee ${date}, ${goal}: ${results.join(' · ')}`];
}

/** Why today's dice can't be shown, while anyone is `waiting` to play. */
export function keptSecret({ common }: Words, waiting: readonly string[]): string | false {
  return waiting.length > 0 && common.challenge.secret(waiting[0]);
}

export function yesterdayLine({ common }: Words, winners: readonly Summary[]): string | undefined {
  const names = listOf(winners.map(playerOf), common.and);
  return winners.length > 0
    ? common.challenge.yesterday(names, winners[0].players[0].score, winners.length)
    : undefined;
}

/** A player's place in the day, and who could still change it. */
export function placingSentences({ common }: Words, { place, of, waiting }: Placing): string[] {
  const { challenge, and } = common;
  const few = waiting.length <= 3;
  const rest = challenge.stillToPlay(
    few ? listOf(waiting, and) : String(waiting.length),
    waiting.length,
  );
  return [
    ...(place ? [of > 1 ? challenge.place(place, of) : challenge.firstToPlay] : []),
    ...(waiting.length > 0 ? [rest] : []),
  ];
}
