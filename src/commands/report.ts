import type { Save } from '../core/record.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import { errorRate, type Verdict } from '../core/verdict.ts';
import { reviewHeading } from '../words/history.ts';
import type { Report } from './command.ts';

/** Keeps enough decimals for the solver's exact figures, and drops floating-point noise. */
export const rounded = (number: number): number => Number(number.toFixed(6));

const roundedOrNull = (number?: number): number | null =>
  number === undefined ? null : rounded(number);

export function summaryJson(summary: Summary): { players: object[] } {
  const { fingerprint: _, ...shown } = summary;
  const { game, players, sudden } = shown;
  const scores = players.map(({ place: _, ...player }) => player);
  const json = { ...shown, game: game.name, pad: game.pad, sudden: sudden || undefined };
  return { ...json, players: scores };
}

export interface ReportedDecision extends Verdict {
  readonly round: number;
  readonly played: unknown;
  readonly best: unknown;
}

export function decisionsJson(judged: readonly ReportedDecision[]): object {
  const decisions = judged.map(({ round, played, best, cost, grade, kind }) => ({
    round,
    played,
    best,
    cost: roundedOrNull(cost),
    grade,
    kind,
  }));
  return { decisions, errorRate: roundedOrNull(errorRate(judged)) };
}

export function reportResult(save: Save): Report {
  const summary = summarizeSave(save);
  return { json: summaryJson(summary), lines: (text) => [reviewHeading(text, summary)] };
}
