import { parentPort } from 'node:worker_threads';
import { createJobs, type Jobs } from './jobs.ts';
import { loadSolver } from './solver.ts';

const jobs = createJobs(loadSolver);

parentPort?.on('message', ({ job, input }: { job: keyof Jobs; input: never }) => {
  parentPort?.postMessage(jobs[job](input));
});
