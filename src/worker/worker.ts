import { readAsset } from './assets.ts';
import { createJobs } from './jobs.ts';
import { serve } from './serve.ts';

serve(createJobs(readAsset));
