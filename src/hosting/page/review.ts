// One page's review of its own play. The save holds the seed and every hand, so the page is sent
// only verdicts, and what its seat could see at the time.

import type { Settings } from '../../core/settings.ts';
import type { LiveGame } from '../../live/live-game.ts';
import { failed } from '../../store/binding.ts';
import {
  chartOf,
  decisionsToReview,
  isJudged,
  mistakesIn,
  type Review,
  reviewCaveat,
  reviewSentences,
} from '../../store/review/judge.ts';
import { type GameChart, spokenChart } from '../../words/chart.ts';
import { inFull } from '../../words/principles.ts';
import { graded } from '../../words/verdicts.ts';
import { type Words, wordsIn } from '../../words/words.ts';
import type { GuestContext } from '../guest-context.ts';
import type { WantedStage } from '../net/messages.ts';
import type { ReviewView } from '../net/page-messages.ts';
import type { AnyJudge, OpenExercise } from './exercise.ts';
import { describe, type OpenMistake, openMistake } from './mistake.ts';

export interface PageReview extends OpenExercise {
  /** Puts the decision that has this place on the table. */
  show(place: number, stage: WantedStage): void;
}

/** There is none unless the seat is the page's own, and a game or a hand has just ended. */
export function openReview(
  context: GuestContext,
  live: LiveGame,
  judge: AnyJudge,
  seat: number,
  settings: () => Settings,
): PageReview | undefined {
  const { link, world } = context;
  const { view, finished, players, badges, seats } = live.view();
  const hand = judge.hand?.justPlayed(view);
  if (!seats.includes(seat) || !(finished || hand)) return undefined;

  const save = live.save();
  const subject = { save, seat, hand };
  const decisions = decisionsToReview(save.game, judge, subject);
  const judging = new AbortController();
  let review: Review = { decisions, verdicts: [] };
  let mistake: OpenMistake | undefined;

  const text = (): Words => wordsIn(settings().lang);
  const chartNow = (): GameChart => chartOf(text(), judge, subject, review);
  const titleOf = (place: number, { axis }: GameChart): string =>
    `${axis} ${decisions[place].round}`;

  function listed(place: number, chart: GameChart): ReviewView['mistakes'][number] {
    const verdict = review.verdicts[place];
    const words = describe(judge, settings(), decisions[place], verdict);
    const { played, loss } = words;
    return {
      place,
      grade: verdict.grade,
      heading: `${titleOf(place, chart)} · ${graded(text(), verdict.grade, loss)}`,
      says: `${text().review.played(played)}. ${inFull(words)}`,
    };
  }

  function summary(): ReviewView {
    const chart = chartNow();
    const { label, ...plain } = chart;
    // Mistakes are listed only once all are judged, or the rows would keep being reordered.
    const hasEnded = isJudged(review) || review.luck === 'failed';
    const sentences = [
      ...reviewSentences(text(), subject, review),
      reviewCaveat(text(), subject, review),
    ];
    return {
      players,
      badges,
      seats,
      seat,
      judged: review.verdicts.length,
      decisions: decisions.length,
      sentences: hasEnded ? sentences.filter(Boolean) : [],
      chart: {
        ...plain,
        labels: [chart.low, chart.high].map(label),
        spoken: spokenChart(chart, seat),
      },
      mistakes: hasEnded ? mistakesIn(review).map((place) => listed(place, chart)) : [],
    };
  }

  function learn(changes: Partial<Review>): void {
    review = { ...review, ...changes };
    if (!judging.signal.aborted) link.send({ type: 'review', review: summary() });
  }

  async function judgeAll(signal: AbortSignal): Promise<void> {
    for (const decision of decisions) {
      const verdict = await judge.verdict(world.think, decision, signal).catch(failed);
      if (verdict === 'failed' || signal.aborted) return learn({ luck: 'failed' });
      learn({ verdicts: [...review.verdicts, verdict] });
    }
    // One hand is too short to say anything of luck.
    if (!hand)
      learn({
        luck: await judge.luck(world.think, save, seat, review.verdicts, signal).catch(failed),
      });
  }

  learn({});
  judgeAll(judging.signal).catch(context.fail);
  return {
    show(place, stage) {
      const verdict = review.verdicts.at(place);
      if (!verdict) return;
      if (mistake?.place !== place) {
        mistake?.stop();
        const title = (): string => titleOf(place, chartNow());
        mistake = openMistake(context, judge, settings, {
          ...decisions[place],
          verdict,
          place,
          title,
        });
      }
      mistake.goTo(stage);
    },
    tryMove: (message) => mistake?.tryMove(message) ?? false,
    report() {
      learn({});
      mistake?.report();
    },
    stop() {
      judging.abort();
      mistake?.stop();
    },
  };
}
