import type { Assets, Check, Game, Progress } from '../core/game.ts';
import type { Level } from '../core/players.ts';

export type Jobs = Readonly<Record<string, (input: never, check: Check) => unknown>>;

/** The job that a game must have if it has a `hard` or `master` computer. */
export interface MoveJob<Move, View> {
  move(asked: { level: Level; view: View }): Move;
}

/** The job of a game that `needsStudy`. It does a part of the work each time. */
export interface StudyJob<View> {
  study(view: View, check: Check): Progress;
}

export interface JobRequest {
  readonly job: string;
  readonly input: unknown;
  /** Shared between the threads, and set to 1 to cancel. */
  readonly cancelled: Int32Array;
}

/** Runs a job in the worker. Aborting cancels it, and the promise then never settles. */
export type Think = (job: string, input: unknown, signal: AbortSignal) => Promise<unknown>;

/** `Think` for one game's jobs, with their types. */
type Ask<Own extends Record<keyof Own, Jobs[string]>> = <Name extends keyof Own & string>(
  job: Name,
  input: Parameters<Own[Name]>[0],
  signal: AbortSignal,
) => Promise<ReturnType<Own[Name]>>;

/** Puts all the games' jobs in one object, under names such as `dice.move`. */
export function nameJobs(
  byGame: Readonly<Record<string, (assets: Assets) => Jobs>>,
  assets: Assets,
): Jobs {
  const named = Object.entries(byGame).flatMap(([game, jobs]) =>
    Object.entries(jobs(assets)).map(([name, job]) => [`${game}.${name}`, job]),
  );
  return Object.fromEntries(named);
}

/** Types don't cross between threads, so the caller says which jobs the game has. */
export function askFor<Own extends Record<keyof Own, Jobs[string]>>(
  think: Think,
  { name }: Pick<Game, 'name'>,
): Ask<Own> {
  return (job, input, signal) => think(`${name}.${job}`, input, signal) as Promise<never>;
}
