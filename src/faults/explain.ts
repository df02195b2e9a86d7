import { Problem } from '../text/text.ts';
import { logFault } from './log.ts';
import { unmetNeed } from './needs.ts';

/** Any error as a line for the player. One that is the program's own fault leaves a log in `home`. */
export function explain(error: unknown, home: string): Problem {
  const known = error instanceof Problem ? error : unmetNeed(error);
  if (known) return known;
  const cause = error instanceof Error ? error.message : String(error);
  const log = logFault(error, home);
  return new Problem(({ cli }) => cli.failed(log ? `${cause} ${cli.logged(log)}` : cause));
}
