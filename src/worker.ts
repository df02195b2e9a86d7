import { createJobs } from './worker/all-jobs.ts';
import { readAsset } from './worker/assets.ts';
import { serve } from './worker/serve.ts';

serve(createJobs(readAsset));
