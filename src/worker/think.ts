import type { Worker } from 'node:worker_threads';
import type { Job, JobRequest, Reply, Work } from './jobs.ts';

type Progress<Given> = Given extends Work<infer Partial> ? (partial: Partial) => void : never;

/** Has a job done elsewhere. Aborting cancels it, and the promise then never settles. */
export type Thinker<Jobs extends Record<keyof Jobs, Job>> = <Name extends keyof Jobs & string>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  signal: AbortSignal,
  onProgress?: Progress<Parameters<Jobs[Name]>[1]>,
) => Promise<ReturnType<Jobs[Name]>>;

/** Left alone, V8 takes more memory than the jobs need, and more addresses than `ulimit -v` may allow. */
const resourceLimits = {
  maxYoungGenerationSizeMb: 4,
  maxOldGenerationSizeMb: 64,
  codeRangeSizeMb: 32,
};

/**
 * Does one job at a time in a worker, which starts with the first job and again after failing.
 * `onFailure` hears of each failure after the job's own caller has.
 */
export function createThink<Jobs extends Record<keyof Jobs, Job>>(
  script: string,
  onFailure: (error: unknown) => void,
): Thinker<Jobs> {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function send(request: JobRequest, onPartial: (partial: unknown) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const threads = process.getBuiltinModule('node:worker_threads');
      worker ??= new threads.Worker(script, { resourceLimits });
      let cause: unknown = new Error('The worker stopped');
      worker
        .removeAllListeners('message')
        .removeAllListeners('error')
        .removeAllListeners('exit')
        .on('message', ({ isLast, value }: Reply) => (isLast ? resolve : onPartial)(value))
        .on('error', (error) => {
          cause = error;
        })
        // The exit is the one event that every failure has.
        .on('exit', () => {
          worker = undefined;
          reject(cause);
        })
        .postMessage(request);
    });
  }

  return (job, input, signal, onProgress) =>
    new Promise((resolve, reject) => {
      const cancelled = new Int32Array(new SharedArrayBuffer(4));
      const cancel = (): void => void Atomics.store(cancelled, 0, 1);
      signal.addEventListener('abort', cancel);
      queue = queue.then(async () => {
        // The frame that asked is painted first.
        await new Promise((painted) => setImmediate(painted));
        try {
          if (signal.aborted) return;
          const answer = await send({ job, input, cancelled }, (partial) => {
            if (!signal.aborted) onProgress?.(partial);
          });
          if (!signal.aborted) resolve(answer as never);
        } catch (error) {
          if (!signal.aborted) reject(error);
          setImmediate(onFailure, error);
        } finally {
          signal.removeEventListener('abort', cancel);
        }
      });
    });
}
