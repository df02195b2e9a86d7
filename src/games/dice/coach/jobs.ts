import type { Assets } from '../../../core/game.ts';
import { filledIn } from '../../../core/options.ts';
import { configOf, type GameRecord } from '../../../core/record.ts';
import type { Work } from '../../../worker/jobs.ts';
import { DICE } from '../game.ts';
import type { Move } from '../rules/play.ts';
import { playMade, type View } from '../rules/view.ts';
import { type Advice, advise } from './advice.ts';
import { type DiceVerdict, judgePlay } from './judge.ts';
import { type Outlook, outlook, prepare, solveAhead } from './outlook.ts';
import { type PointsAccount, reviewGame } from './points-account.ts';
import { solverFor } from './solver/solver.ts';

export interface DiceJobs {
  diceAdvice(view: View, work: Work): Advice;
  diceOutlook(view: View, work: Work): Outlook;
  /** Gets ready for the turns to come. */
  diceAhead(view: View, work: Work): void;
  diceVerdict(asked: { view: View; move: Move }, work: Work): DiceVerdict;
  diceReview(record: GameRecord, work: Work): PointsAccount[];
}

export function reviewRecord(
  assets: Assets,
  record: GameRecord,
  check?: () => void,
): PointsAccount[] {
  const terms = { ...configOf(DICE, record), options: filledIn(DICE.options, record.options) };
  const moves = record.moves.flatMap((move) => DICE.parseMove(move) ?? []);
  return reviewGame(solverFor(assets), terms, moves, check);
}

export function diceJobs(assets: Assets): DiceJobs {
  return {
    diceAdvice(view, { check }) {
      prepare(solverFor(assets), view, check);
      return advise(solverFor(assets), view);
    },
    diceOutlook(view, { check }) {
      prepare(solverFor(assets), view, check);
      return outlook(solverFor(assets), view);
    },
    diceAhead: (view, { check }) => solveAhead(solverFor(assets), view, check),
    diceVerdict({ view, move }, { check }) {
      prepare(solverFor(assets), view, check);
      return judgePlay(solverFor(assets), view, playMade(view, move));
    },
    diceReview: (record, { check }) => reviewRecord(assets, record, check),
  };
}
