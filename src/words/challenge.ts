import { playerOf, ranking } from '../core/challenge.ts';
import type { Summary } from '../core/summary.ts';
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
  const results = finished.map(({ attempt, place }) => {
    const { players, winners, marks } = attempt;
    const mark = `${marks.length > 0 ? '*' : ''} ${winners.length > 0 ? '✓' : '✗'}`;
    return `${place}. ${playerOf(attempt)} ${players[0].score}${mark}`;
  });
  const [first] = finished;
  if (!first) return [];
  const goal = text.common.history.against(first.attempt.target ?? 0);
  return [`Hackahtzee ${date}, ${goal}: ${results.join(' · ')}`];
}
