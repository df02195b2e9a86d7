// The worker thread's entry point. It does the thinking that is too slow to fit between two keys.

import { findDataFolder } from './commands/environment.ts';
import { chinchonJobs } from './games/chinchon/coach/jobs.ts';
import { diceJobs } from './games/dice/coach/jobs.ts';
import { assetsAt } from './worker/assets.ts';
import { nameJobs } from './worker/jobs.ts';
import { serve } from './worker/serve.ts';

/** Each game's jobs, by its name. */
export const GAME_JOBS = { dice: diceJobs, chinchon: chinchonJobs };

serve(nameJobs(GAME_JOBS, assetsAt(findDataFolder(process.env))));
