import { replay } from '../../core/record.ts';
import { type Save, summarizeSave } from '../../core/save.ts';
import { lacksCosts } from '../../core/verdict.ts';
import { DICE } from '../../dice/game.ts';
import type { PointsAccount } from '../../dice/review.ts';
import { solverFor } from '../../dice/solver/solver.ts';
import { type View, viewBoard } from '../../dice/view.ts';
import { shareLine } from '../../text/challenge.ts';
import {
  balance,
  caveat,
  courseChart,
  mistakesTable,
  spentSentence,
} from '../../text/dice/review.ts';
import { resultLines } from '../../text/dice/verdict.ts';
import { nameOf } from '../../text/format.ts';
import { reviewHeading } from '../../text/history.ts';
import { errorRateLines } from '../../text/review.ts';
import type { Words } from '../../text/text.ts';
import { reviewRecord } from '../../worker/dice.ts';
import {
  type CommandContext,
  decisionsJson,
  type Report,
  rounded,
  summaryJson,
} from '../report.ts';

function seatLines(
  text: Words,
  review: PointsAccount,
  { rules, rounds }: View,
  drawn: boolean,
): string[] {
  const words = text.dice.review;
  const spent = spentSentence(text, review);
  const costliest = review.mistakes.slice(0, 5);
  return [
    balance(text, review, review.course.length > rounds)
      .map((term) => term.join(' '))
      .join('   '),
    ...(spent ? [spent] : []),
    ...(lacksCosts(review.decisions)
      ? [text.review.noChances]
      : errorRateLines(text, review.errorRate)),
    '',
    words.course,
    ...(drawn ? courseChart(review, 5) : [review.course.map(Math.round).join(', ')]),
    '',
    `${words.costliest}  ${caveat(text, costliest)}`.trim(),
    ...mistakesTable(text, rules, costliest),
  ];
}

function reviewJson(review: PointsAccount): object {
  const { opening, luck, lost, forTarget, course, mistakes } = review;
  const decisions = review.decisions.map((each) => ({
    ...each,
    played: each.played.play,
    best: each.best.play,
  }));
  return {
    ...decisionsJson(decisions),
    opening: rounded(opening),
    luck: rounded(luck),
    lost: rounded(lost),
    forTarget: rounded(forTarget),
    course: course.map(rounded),
    mistakes: mistakes.map((mistake) => ({ ...mistake, cost: rounded(mistake.cost) })),
  };
}

export function reviewDice(save: Save, { assets, drawn, warn }: CommandContext): Report {
  const { record } = save;
  const summary = summarizeSave(save);
  const view = viewBoard(replay(DICE, record).state);
  const reviews = reviewRecord(assets, record);
  if (solverFor(assets).lacksBook(view.rules)) warn(({ dice }) => dice.coach.noBook);
  const json = summaryJson(summary);
  const players = json.players.map((player, seat) => ({ ...player, ...reviewJson(reviews[seat]) }));
  return {
    json: { ...json, players },
    lines: (text) => [
      reviewHeading(text, summary),
      ...(view.over ? [resultLines(text, record.players, view).join(' ')] : []),
      ...(record.challenge && drawn ? shareLine(text, [summary], record.challenge) : []),
      ...reviews.flatMap((review, seat) => [
        '',
        nameOf(text, record.players[seat]),
        ...seatLines(text, review, view, drawn),
      ]),
    ],
  };
}
