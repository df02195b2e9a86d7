// The spans of time that the records can be limited to.

import type { Summary } from '../core/summary.ts';
import { dateOf, daysBefore } from './format.ts';

/** How many days each has, with today as its last. */
const DAYS = { today: 1, week: 7, month: 30 } as const;

export type Period = keyof typeof DAYS;

export const PERIODS = Object.keys(DAYS) as Period[];

export const firstDayOf = (period: Period, today: string): string =>
  daysBefore(today, DAYS[period] - 1);

/** The games that were last played on a local date or after it. */
export const playedSince = (games: readonly Summary[], date: string): Summary[] =>
  games.filter(({ updated }) => dateOf(new Date(updated)) >= date);
