import type { Assets, Check, Progress } from '../../../core/game.ts';
import type { Level } from '../../../core/players.ts';
import type { Drill, DrillRequest } from '../../../core/principle.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { DiceOptions } from '../rules/options.ts';
import { isOver, type Move, play, start } from '../rules/play.ts';
import type { RulesId } from '../rules/rule-sets.ts';
import type { Targets } from '../rules/rules.ts';
import { cardTotal } from '../rules/scorecard.ts';
import { moveFor, playMade, type View, viewBoard } from '../rules/view.ts';
import { type Advice, advise } from './advice.ts';
import { rankByPoints, rankForHint } from './choices.ts';
import chooseMove from './computer.ts';
import { dealDrill } from './drills.ts';
import { type DiceVerdict, judgePlay } from './judge.ts';
import { type Outlook, outlook, prepare, solveAhead, targetsOf } from './outlook.ts';
import { luckOf, playedGame } from './points-account.ts';
import { type Solver, solverFor } from './solver/solver.ts';

export type DiceJobs = {
  move(asked: { level: Level; view: View }): Move;
  advice(view: View, check: Check): Advice;
  outlook(view: View, check: Check): Outlook;
  /** Solves what the coming turns will need, so that their answers are quick. */
  ahead(view: View, check: Check): void;
  study(view: View, check: Check): Progress;
  /** `expected` and `targets` describe an empty card, for the editor and for set-up. */
  expected(rulesId: RulesId, check: Check): number;
  targets(rulesId: RulesId, check: Check): Targets;
  verdict(asked: { view: View; move: Move }, check: Check): DiceVerdict;
  drill(asked: DrillRequest<DiceOptions>, check: Check): Drill<Move> | undefined;
  /** One seat's luck in points. This job and the next get the seed, so the game must be over. */
  luck(asked: { record: GameRecord; seat: number }, check: Check): number;
  /** What a player alone scores by following every hint. */
  coachScore(asked: { options: DiceOptions; seed: string }, check: Check): number;
};

export function diceJobs(assets: Assets): DiceJobs {
  /** Does the slow part first, where it can still be cancelled. */
  function solverReadyFor(view: View, check: Check): Solver {
    prepare(solverFor(assets), view, check);
    return solverFor(assets);
  }
  return {
    move: ({ level, view }) => chooseMove(level, view, assets),
    advice: (view, check) => advise(solverReadyFor(view, check), view),
    outlook: (view, check) => outlook(solverReadyFor(view, check), view),
    ahead: (view, check) => solveAhead(solverFor(assets), view, check),
    study: ({ rulesId }, check) => solverFor(assets).study(rulesId, check),
    expected: (rulesId, check) => solverFor(assets).bestPlay(rulesId, check).expected,
    targets: (rulesId, check) => targetsOf(solverFor(assets), rulesId, check),
    verdict: ({ view, move }, check) =>
      judgePlay(solverReadyFor(view, check), view, playMade(view, move)),
    drill: (asked, check) => dealDrill(solverFor(assets), asked, check),
    coachScore({ options, seed }, check) {
      let board = start(options, 1, seed);
      while (!isOver(board)) {
        const view = viewBoard(board);
        const solver = solverReadyFor(view, check);
        const [hint] = rankForHint(solver, view, rankByPoints(solver, view)).choices;
        const next = play(board, moveFor(hint.play, view));
        if (typeof next === 'string') throw new Error(`The coach was refused: ${next}`);
        board = next;
      }
      return cardTotal(board.cards[0]);
    },
    luck: ({ record, seat }, check) =>
      luckOf(solverFor(assets), playedGame(record), seat, check).luck,
  };
}
