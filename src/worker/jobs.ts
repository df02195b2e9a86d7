import { hardMove } from '../chinchon/computer/hard.ts';
import { chooseMove, randomFor } from '../chinchon/computer.ts';
import type { Move } from '../chinchon/moves.ts';
import type { Match } from '../chinchon/rules.ts';
import { viewOf } from '../chinchon/view.ts';
import { type Advice, advise, type Outlook, outlookAt, type Position } from '../dice/coach.ts';
import { choosePlay } from '../dice/computer.ts';
import type { DiceRecord } from '../dice/record.ts';
import { type Review, reviewGame } from '../dice/review.ts';
import type { Solver } from '../dice/solver/solver.ts';
import type { Play } from '../dice/solver/turn.ts';

/** The thinking that is too heavy to do between two keys. */
export interface Jobs {
  diceAdvice(position: Position): Advice;
  diceOutlook(position: Position & { target: number }): Outlook;
  dicePlay(position: Position): Play;
  diceReview(record: DiceRecord): Review[];
  chinchonAdvice(match: Match): Move;
  chinchonMove(match: Match): Move;
}

/** Has a job done elsewhere. Aborting drops it, and the promise then never settles. */
export type Think = <Name extends keyof Jobs>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  signal: AbortSignal,
) => Promise<ReturnType<Jobs[Name]>>;

export function createJobs(solver: () => Solver): Jobs {
  return {
    diceAdvice: (position) => advise(solver(), position),
    diceOutlook: (position) => outlookAt(solver(), position),
    dicePlay: (position) => choosePlay('hard', position, solver()),
    diceReview: (record) => reviewGame(solver(), record),
    chinchonAdvice: (match) => hardMove(viewOf(match), randomFor(match)),
    chinchonMove: (match) => chooseMove('hard', viewOf(match), randomFor(match)),
  };
}
