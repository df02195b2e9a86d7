// The coach of one page in one game. It works from views that the host makes, never from data that
// the page has sent.

import type { Settings } from '../../core/settings.ts';
import type { LiveGame } from '../../live/live-game.ts';
import { isOwnTurn, isStudied, type TableView } from '../../live/table-view.ts';
import { failed } from '../../store/binding.ts';
import type { PageSpec } from '../../store/state.ts';
import type { GuestContext } from '../guest-context.ts';
import type { Coaching } from '../net/page-messages.ts';

export interface Coach {
  /** Works out what is wanted for this view, and drops what was wanted for any other. */
  follow(table: TableView, hintId: string, settings: Settings): void;
  /** A hint is wanted for the view that has this `hintId`. */
  askForHint(hintId: string, withOtherMoves: boolean): void;
  /** The page's person has made a move in this view. */
  judge(before: TableView, move: unknown, settings: Settings): void;
  forgetVerdicts(): void;
  stop(): void;
}

/** The chances wait for this many milliseconds, so that the move is drawn before they change. */
export const TIME_TO_DRAW = 250;

interface Wants {
  readonly hint: boolean;
  readonly otherMoves: boolean;
  readonly outlook: boolean;
}

export function createCoach(
  { link, world, fail }: GuestContext,
  live: LiveGame,
  jobs: PageSpec,
): Coach {
  const { think } = world;
  let coaching: Coaching = {};
  /** The ids of the views for which a hint and other moves were asked, and the outlook found. */
  let [hintAsked, othersAsked, outlookAt] = ['', '', ''];
  let workingOn = '';
  let [working, judging] = [new AbortController(), new AbortController()];

  const verdicts = new Map<number | undefined, Coaching['tutor']>();
  let viewer: number | undefined;

  /** A verdict holds the hand that it judges, so where hands are secret each seat has its own. */
  const readerOf = (seat: number | undefined): number | undefined =>
    jobs.judge?.secret ? seat : 0;

  function report(changes: Coaching): void {
    coaching = { ...coaching, ...changes };
    link.send({ type: 'coaching', coaching });
  }

  async function giveHint(table: TableView, hintId: string, signal: AbortSignal): Promise<void> {
    const hint = await jobs.hint?.(think, table.view, signal)?.catch(failed);
    if (signal.aborted || !hint) return;
    report({ hint, hintId, otherMoves: undefined });
    if (hint !== 'failed' && !table.marks.includes('hint'))
      live.act(table.viewer, { type: 'hint' });
  }

  /** One job at a time, the most urgent first, so that none waits behind another. */
  async function work(
    table: TableView,
    hintId: string,
    wants: Wants,
    signal: AbortSignal,
  ): Promise<void> {
    if (wants.hint && coaching.hintId !== hintId) await giveHint(table, hintId, signal);
    if (wants.otherMoves && !coaching.otherMoves && !signal.aborted) {
      const otherMoves = await jobs
        .otherMoves?.(think, table.view, coaching.hint, signal)
        .catch(failed);
      if (!signal.aborted) report({ otherMoves });
    }
    const outlookId = `${hintId} ${isStudied(table)}`;
    if (wants.outlook && outlookAt !== outlookId && !signal.aborted) {
      await world.wait(TIME_TO_DRAW, signal);
      const outlook = await jobs.outlook?.find(think, table.view, signal).catch(failed);
      if (signal.aborted) return;
      outlookAt = outlookId;
      report({ outlook });
    }
    if (wants.hint || wants.outlook)
      await jobs.thinkAhead?.(think, table.view, signal).catch(failed);
  }

  function reportVerdict(): void {
    const tutor = verdicts.get(readerOf(viewer));
    if (tutor !== coaching.tutor) report({ tutor });
  }

  function stopJudging(): void {
    judging.abort();
    judging = new AbortController();
    reportVerdict();
  }

  report({});
  return {
    follow(table, hintId, settings) {
      ({ viewer } = table);
      reportVerdict();
      const isLive = !table.finished && table.pace === 'usual';
      // Behind a curtain there is no viewer, and so no hand to advise on.
      const isChoosing = isLive && isOwnTurn(table) && table.viewer === table.toMove;
      const wants = {
        hint: isChoosing && (settings.coach === true || hintAsked === hintId),
        otherMoves: isChoosing && othersAsked === hintId,
        outlook: isLive && Boolean(jobs.outlook?.isShown(settings, table)),
      };
      // On a computer's turn even a freeze aborts the job, or its next move would wait for it.
      const moveId = table.computersTurn && table.moveId;
      // The end of the coach's study brings chances that it didn't know before.
      const wanted = JSON.stringify([hintId, moveId, wants, isStudied(table)]);
      if (wanted === workingOn) return;
      workingOn = wanted;
      working.abort();
      working = new AbortController();
      work(table, hintId, wants, working.signal).catch(fail);
    },
    askForHint(hintId, withOtherMoves) {
      hintAsked = hintId;
      if (withOtherMoves) othersAsked = hintId;
      if (coaching.hint !== 'failed') return;
      workingOn = '';
      report({ hint: undefined, hintId: undefined });
    },
    judge({ view, viewer: mover }, move, settings) {
      verdicts.delete(readerOf(mover));
      stopJudging();
      if (settings.coach !== 'tutor' || !jobs.judge?.isDecision(view, move)) return;
      // If the worker fails, the tutor says nothing of that move.
      jobs.judge.verdict(think, { view, move }, judging.signal).then((verdict) => {
        verdicts.set(readerOf(mover), { view, move, verdict });
        reportVerdict();
      }, failed);
    },
    forgetVerdicts() {
      verdicts.clear();
      stopJudging();
    },
    stop() {
      working.abort();
      judging.abort();
    },
  };
}
