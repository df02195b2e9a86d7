import { parentPort } from 'node:worker_threads';
import type { Job, JobRequest, Reply, Work } from './jobs.ts';

const CANCELLED = new Error('The job was cancelled');

const reply = (message: Reply): void => parentPort?.postMessage(message);

/** Does the jobs that `createThink` sends. A job that fails ends the worker; one cancelled doesn't. */
export function serve<Jobs extends Record<keyof Jobs, Job>>(jobs: Jobs): void {
  parentPort?.on('message', ({ job, input, cancelled }: JobRequest & { job: keyof Jobs }) => {
    const work: Work<unknown> = {
      check() {
        if (Atomics.load(cancelled, 0)) throw CANCELLED;
      },
      progress: (value) => reply({ isLast: false, value }),
    };
    try {
      work.check();
      reply({ isLast: true, value: jobs[job](input as never, work as never) });
    } catch (error) {
      if (error !== CANCELLED) throw error;
      reply({ isLast: true });
    }
  });
}
