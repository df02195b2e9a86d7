import { parentPort } from 'node:worker_threads';
import { createJobs, type Jobs } from './jobs.ts';
import { giveWayToKeys } from './priority.ts';
import { loadSolver } from './solver.ts';

giveWayToKeys();
const jobs = createJobs(loadSolver);

parentPort?.on('message', ({ job, input }: { job: keyof Jobs; input: never }) => {
  parentPort?.postMessage(jobs[job](input));
});
