import { parentPort } from 'node:worker_threads';
import type { JobRequest, Jobs } from './jobs.ts';

const CANCELLED = new Error('The job was cancelled');

/**
 * Does the jobs that `createThink` sends. A job that fails ends the worker; one cancelled doesn't.
 */
export function serve(jobs: Jobs): void {
  parentPort?.on('message', ({ job, input, cancelled }: JobRequest) => {
    function check(): void {
      if (Atomics.load(cancelled, 0)) throw CANCELLED;
    }
    try {
      check();
      parentPort?.postMessage(jobs[job](input as never, check));
    } catch (error) {
      if (error !== CANCELLED) throw error;
      parentPort?.postMessage(undefined);
    }
  });
}
