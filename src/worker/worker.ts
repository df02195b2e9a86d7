import { createJobs } from './jobs.ts';
import { serve } from './serve.ts';
import { loadSolver } from './solver.ts';

serve(createJobs(loadSolver));
