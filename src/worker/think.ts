import type { Worker } from 'node:worker_threads';
import type { JobRequest, Think } from './jobs.ts';

/**
 * Left alone, V8 takes more memory than the jobs need, and more addresses than `ulimit -v` may
 * allow.
 */
const resourceLimits = {
  maxYoungGenerationSizeMb: 4,
  maxOldGenerationSizeMb: 64,
  codeRangeSizeMb: 32,
};

/**
 * Does one job at a time in a worker, which starts with the first job and again after failing. A
 * computer's move goes ahead of the other jobs that wait, since the whole table waits for it.
 * A coach's study gives way to any other job at once, and is then taken up again.
 * `onFailure` hears of each failure after the job's own caller has.
 */
export function createThink(script: string, onFailure: (error: unknown) => void): Think {
  let worker: Worker | undefined;
  const waiting: (() => Promise<void>)[] = [];
  const studies: (() => Promise<void>)[] = [];
  let giveWay: (() => void) | undefined;
  let working: Promise<void> = Promise.resolve();

  function send(request: JobRequest): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const threads = process.getBuiltinModule('node:worker_threads');
      worker ??= new threads.Worker(script, { resourceLimits });
      let cause: unknown = new Error('The worker stopped');
      worker
        .removeAllListeners('message')
        .removeAllListeners('error')
        .removeAllListeners('exit')
        .on('message', resolve)
        .on('error', (error) => {
          cause = error;
        })
        // Every kind of failure ends in this event, so the job is rejected here.
        .on('exit', () => {
          worker = undefined;
          reject(cause);
        })
        .postMessage(request);
    });
  }

  async function doNext(): Promise<void> {
    // Let the frame be painted before the worker starts competing for the processor.
    await new Promise((painted) => setImmediate(painted));
    await (waiting.shift() ?? studies.shift())?.();
  }

  return (job, input, signal) =>
    new Promise((resolve, reject) => {
      const isStudy = job.endsWith('.study');
      async function work(): Promise<void> {
        const cancelled = new Int32Array(new SharedArrayBuffer(4));
        const cancel = (): void => void Atomics.store(cancelled, 0, 1);
        signal.addEventListener('abort', cancel);
        try {
          if (signal.aborted) return;
          giveWay = isStudy ? cancel : undefined;
          const answer = await send({ job, input, cancelled });
          if (isStudy && answer === undefined) queue();
          else if (!signal.aborted) resolve(answer);
        } catch (error) {
          if (!signal.aborted) reject(error);
          setImmediate(onFailure, error);
        } finally {
          signal.removeEventListener('abort', cancel);
        }
      }
      function queue(): void {
        if (job.endsWith('.move')) waiting.unshift(work);
        else (isStudy ? studies : waiting).push(work);
        if (!isStudy) giveWay?.();
        working = working.then(doNext);
      }
      queue();
    });
}
