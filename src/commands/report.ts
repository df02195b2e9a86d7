import type { Assets } from '../core/game.ts';
import type { Summary } from '../core/summary.ts';
import { errorRate, type Verdict } from '../core/verdict.ts';
import type { SaveList, Saves } from '../storage/saves.ts';
import type { Settings } from '../storage/settings.ts';
import type { Words } from '../text/words.ts';

/** What a command is handed from outside. */
export interface CommandContext {
  readonly saves: Saves;
  readonly settings: Settings;
  readonly assets: Assets;
  /** False for a screen reader, which gets figures in place of charts. */
  readonly drawn: boolean;
  listSaves(): Promise<SaveList>;
  newSeed(): string;
  /** One line on standard error. */
  warn(say: (text: Words) => string): void;
  progress(done: number, of: number): void;
}

/** A command's answer, both for a program and for a person. */
export interface Report {
  readonly json: object;
  lines(text: Words): string[];
}

/** Enough decimals for the solver's exact figures, and none of the floating-point dust. */
export const rounded = (number: number): number => Number(number.toFixed(6));

const roundedOrNull = (number?: number): number | null =>
  number === undefined ? null : rounded(number);

export function summaryJson(summary: Summary): { players: object[] } {
  const { fingerprint: _, ...shown } = summary;
  const { game, players, sudden } = shown;
  const scores = players.map(({ name, score }) => ({ name, score }));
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
