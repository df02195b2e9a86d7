import {
  ATTEMPT_PREFIX,
  countedAttempts,
  DAYS_EXPECTED,
  household,
  isNamedBefore,
  stillToPlay,
} from '../core/challenge.ts';
import { nameOfRules } from '../core/own-rules.ts';
import { indexOfName } from '../core/players.ts';
import type { Save } from '../core/record.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import { errorRate, type Verdict } from '../core/verdict.ts';
import { quietly } from '../storage/files.ts';
import { dateOf, daysBefore } from '../words/format.ts';
import { reviewHeading } from '../words/history.ts';
import type { CommandContext, Report } from './command.ts';

/** Keeps enough decimals for the solver's exact figures, and drops floating-point noise. */
export const rounded = (number: number): number => Number(number.toFixed(6));

const roundedOrNull = (number?: number): number | null =>
  number === undefined ? null : rounded(number);

export function summaryJson(summary: Summary): { players: object[] } {
  const { fingerprint: _, ...shown } = summary;
  const { game, rules, players, sudden } = shown;
  const scores = players.map(({ place: _, ...player }) => player);
  const json = {
    ...shown,
    game: game.name,
    pad: game.pad,
    rules: rules && nameOfRules(rules),
    sudden: sudden || undefined,
  };
  return { ...json, players: scores };
}

export interface ReportedDecision extends Verdict {
  readonly round: number;
  readonly played: unknown;
  readonly best: unknown;
}

export function decisionsJson(judged: readonly ReportedDecision[]): object {
  const decisions = judged.map(({ round, played, best, cost, grade, kind, principle }) => ({
    round,
    played,
    best,
    cost: roundedOrNull(cost),
    grade,
    kind,
    principle: principle ?? null,
  }));
  return { decisions, errorRate: roundedOrNull(errorRate(judged)) };
}

export function reportResult(save: Save): Report {
  const summary = summarizeSave(save);
  return { json: summaryJson(summary), lines: (text) => [reviewHeading(text, summary)] };
}

/**
 * While anyone is still to play today's challenge, a review of it prints only the result. Its JSON
 * stays whole, since scripts rely on it.
 */
export function keepingSecret(
  save: Save,
  report: Report,
  { saves, settings }: CommandContext,
): Report {
  const date = dateOf(new Date());
  if (save.record.challenge !== date) return report;
  const since = daysBefore(date, DAYS_EXPECTED);
  const files =
    quietly(() => saves.files(ATTEMPT_PREFIX))?.filter((file) => !isNamedBefore(file, since)) ?? [];
  const games = countedAttempts(files.flatMap((file) => quietly(() => saves.peek(file)) ?? []));
  const others = household(games, settings.people, since).filter(
    (name) => indexOfName(save.record.players, name) < 0,
  );
  const waiting = stillToPlay(games, others, date);
  if (waiting.length === 0) return report;
  return {
    ...report,
    lines: (text) => [...reportResult(save).lines(text), text.common.challenge.secret(waiting[0])],
  };
}
