import { Worker } from 'node:worker_threads';
import type { Think } from './jobs.ts';

/** Does one job at a time in a worker, which starts with the first job and again after failing. */
export function createThink(script: string): Think {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function send(message: unknown): Promise<never> {
    return new Promise((resolve, reject) => {
      worker ??= new Worker(script, {
        resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 64 },
      });
      worker.removeAllListeners('message').removeAllListeners('error').removeAllListeners('exit');
      const fail = (cause: unknown): void => {
        worker = undefined;
        reject(cause);
      };
      // An error is followed by the exit, which is the one event that every failure has.
      worker
        .on('message', resolve)
        .on('error', () => {})
        .on('exit', fail)
        .postMessage(message);
    });
  }

  return (job, input, signal) =>
    new Promise((resolve, reject) => {
      queue = queue
        // The frame that asked is painted first.
        .then(() => new Promise((painted) => setImmediate(painted)))
        .then(() => (signal.aborted ? undefined : send({ job, input })))
        .then(
          (answer) => signal.aborted || resolve(answer as never),
          (error) => signal.aborted || reject(error),
        );
    });
}
