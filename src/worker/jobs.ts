/** What a job is handed beside its input. */
export interface Work<Partial = never> {
  /** Throws once nobody wants the answer. Call it only where stopping leaves nothing half made. */
  check(): void;
  /** Sends an answer so far. */
  progress(partial: Partial): void;
}

export type Job = (input: never, work: never) => unknown;

export interface JobRequest {
  readonly job: string;
  readonly input: unknown;
  /** Shared between the threads, and set to 1 to cancel. */
  readonly cancelled: Int32Array;
}

/** A job sends any number of partial answers, and then one last reply. */
export interface Reply {
  readonly isLast: boolean;
  readonly value?: unknown;
}
