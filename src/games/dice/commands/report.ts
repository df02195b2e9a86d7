import {
  type CommandContext,
  decisionsJson,
  type Report,
  rounded,
  summaryJson,
} from '../../../commands/report.ts';
import { replay, type Save } from '../../../core/record.ts';
import { summarizeSave } from '../../../core/summary.ts';
import { lacksCosts } from '../../../core/verdict.ts';
import type { Words } from '../../../text/words.ts';
import { shareLine } from '../../../words/challenge.ts';
import { nameOf } from '../../../words/format.ts';
import { reviewHeading } from '../../../words/history.ts';
import { errorRateLines } from '../../../words/verdicts.ts';
import { reviewRecord } from '../coach/jobs.ts';
import type { PointsAccount } from '../coach/points-account.ts';
import { solverFor } from '../coach/solver/solver.ts';
import { DICE, DICE_PAD } from '../game.ts';
import { upperBonus, yahtzeeBonus } from '../rules/scorecard.ts';
import { type View, viewBoard } from '../rules/view.ts';
import { cardsTable } from '../words/pad.ts';
import {
  balance,
  caveat,
  courseChart,
  mistakesTable,
  spentSentence,
} from '../words/points-account.ts';
import { resultLines } from '../words/result.ts';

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

/** A pad has no decisions to judge, so its review is the result and the cards. */
export function reviewDicePad(save: Save): Report {
  const { record } = save;
  const summary = summarizeSave(save);
  const view = viewBoard(replay(DICE_PAD, record).state);
  const json = summaryJson(summary);
  const players = view.cards.map((card, seat) => ({
    ...json.players[seat],
    boxes: card.boxes,
    upperBonus: upperBonus(card),
    yahtzeeBonus: yahtzeeBonus(card),
  }));
  return {
    json: { ...json, players },
    lines: (text) => [
      reviewHeading(text, summary),
      ...(view.over ? [resultLines(text, record.players, view).join(' ')] : []),
      '',
      ...cardsTable(text, record.players, view),
    ],
  };
}
