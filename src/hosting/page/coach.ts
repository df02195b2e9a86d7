// The coach of one page in one game. It is asked about the host's own view, and never a guest's.

import type { Settings } from '../../core/settings.ts';
import type { LiveGame } from '../../live/live-game.ts';
import { isOwnTurn, type TableView } from '../../live/table-view.ts';
import { failed } from '../../store/binding.ts';
import type { PageCoach } from '../../store/state.ts';
import type { GuestContext } from '../guest-store.ts';
import type { Coaching } from '../net/page-messages.ts';

export interface Coach {
  /** Works out what is wanted for this view, and drops what was wanted for any other. */
  follow(table: TableView, positionId: string, settings: Settings): void;
  /** A hint is wanted for the view that has this `positionId`. */
  askForHint(positionId: string): void;
  /** The page's person has made a move in this view. */
  judge(before: TableView, move: unknown, settings: Settings): void;
  forgetVerdict(): void;
  stop(): void;
}

/** The chances wait for this many milliseconds, so that the move is drawn before they change. */
export const TIME_TO_DRAW = 250;

interface Wants {
  readonly hint: boolean;
  readonly outlook: boolean;
}

export function createCoach(
  { link, world, fail }: GuestContext,
  live: LiveGame,
  jobs: PageCoach,
): Coach {
  const { think } = world;
  let coaching: Coaching = {};
  /** The views that a hint has been asked for, and that the outlook is of. */
  let [hintAsked, outlookAt] = ['', ''];
  let workingOn = '';
  let [working, judging] = [new AbortController(), new AbortController()];

  function report(changes: Coaching): void {
    coaching = { ...coaching, ...changes };
    link.send({ type: 'coaching', coaching });
  }

  async function giveHint(
    table: TableView,
    positionId: string,
    signal: AbortSignal,
  ): Promise<void> {
    const hint = await jobs.hint(think, table.view, signal)?.catch(failed);
    if (signal.aborted || !hint) return;
    report({ hint, positionId });
    if (hint !== 'failed' && !table.marks.includes('hint'))
      live.act(table.viewer, { type: 'hint' });
  }

  /** One job at a time, the most urgent first, so that none waits behind another. */
  async function work(
    table: TableView,
    positionId: string,
    wants: Wants,
    signal: AbortSignal,
  ): Promise<void> {
    if (wants.hint && coaching.positionId !== positionId) await giveHint(table, positionId, signal);
    if (wants.outlook && outlookAt !== positionId && !signal.aborted) {
      await world.wait(TIME_TO_DRAW, signal);
      const outlook = await jobs.outlook(think, table.view, signal).catch(failed);
      if (signal.aborted) return;
      outlookAt = positionId;
      report({ outlook });
    }
    if (wants.hint || wants.outlook) await jobs.thinkAhead(think, table.view, signal).catch(failed);
  }

  function forgetVerdict(): void {
    judging.abort();
    judging = new AbortController();
    if (coaching.tutor) report({ tutor: undefined });
  }

  report({});
  return {
    follow(table, positionId, settings) {
      const isLive = !table.finished && table.pace === 'usual';
      const wants = {
        hint: isLive && isOwnTurn(table) && (settings.coach === true || hintAsked === positionId),
        outlook: isLive && jobs.showsOutlook(settings, table),
      };
      // In a computer's turn even a freeze cancels the job, or its next move would wait for that.
      const wanted = JSON.stringify([positionId, table.computersTurn && table.moveId, wants]);
      if (wanted === workingOn) return;
      workingOn = wanted;
      working.abort();
      working = new AbortController();
      work(table, positionId, wants, working.signal).catch(fail);
    },
    askForHint(positionId) {
      hintAsked = positionId;
      if (coaching.hint !== 'failed') return;
      workingOn = '';
      report({ hint: undefined, positionId: undefined });
    },
    judge({ view }, move, settings) {
      forgetVerdict();
      if (settings.coach !== 'tutor' || !jobs.judge?.isDecision(view, move)) return;
      // If the worker fails, the tutor says nothing of that move.
      jobs.judge
        .verdict(think, { view, move }, judging.signal)
        .then((verdict) => report({ tutor: { view, verdict } }), failed);
    },
    forgetVerdict,
    stop() {
      working.abort();
      judging.abort();
    },
  };
}
