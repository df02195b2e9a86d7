import { type Review, reviewGame } from '../../dice/review.ts';
import { isOver } from '../../dice/rules.ts';
import type { Save } from '../../storage/format.ts';
import { summarize } from '../../storage/outcome.ts';
import { verdictOf as matchVerdict, sheetTable } from '../../text/chinchon.ts';
import {
  balanceOf,
  caveatOf,
  courseChart,
  mistakesTable,
  shareOf,
  spentOf,
  verdictOf,
} from '../../text/dice.ts';
import { nameOf } from '../../text/format.ts';
import { summaryCells } from '../../text/history.ts';
import type { Text } from '../../text/text.ts';
import { loadSolver } from '../../worker/solver.ts';
import { type Report, rounded } from '../report.ts';

function findings(text: Text, review: Review, finished: boolean, drawn: boolean): string[] {
  const words = text.dice.review;
  const spent = spentOf(text, review);
  return [
    balanceOf(text, review, finished)
      .map((term) => term.join(' '))
      .join('   '),
    ...(spent ? [spent] : []),
    '',
    words.course,
    ...(drawn ? courseChart(review, 5) : [review.course.map(Math.round).join(', ')]),
    '',
    `${words.costliest}  ${caveatOf(text, review)}`.trim(),
    ...mistakesTable(text, review),
  ];
}

export function review(save: Save, drawn: boolean): Report {
  const summary = summarize(save);
  const heading = (text: Text): string =>
    summaryCells(text, summary).toSpliced(2, Number(summary.finished)).join('  ');
  if (save.name === 'chinchon') {
    const { record, match } = save;
    return {
      json: {
        ...summary,
        hands: match.sheet.map(({ cutter, scores }) => ({
          cutter: record.players[cutter],
          scores,
        })),
      },
      lines: (text) => [
        heading(text),
        ...(summary.finished ? [matchVerdict(text, record, match).join(' ')] : []),
        '',
        ...(match.sheet.length > 0 ? sheetTable(text, record, match) : [text.chinchon.sheet.empty]),
      ],
    };
  }

  const { record, game } = save;
  const reviews = reviewGame(loadSolver(), record);
  const players = reviews.map(({ opening, luck, lost, forTarget, course, mistakes }, seat) => ({
    ...summary.players[seat],
    opening: rounded(opening),
    luck: rounded(luck),
    lost: rounded(lost),
    forTarget: rounded(forTarget),
    course: course.map(rounded),
    mistakes: mistakes.map((mistake) => ({ ...mistake, cost: rounded(mistake.cost) })),
  }));
  return {
    json: { ...summary, players },
    lines: (text) => [
      heading(text),
      ...(isOver(game) ? [verdictOf(text, record, game).join(' ')] : []),
      ...(isOver(game) && record.challenge ? shareOf(record, game, drawn) : []),
      ...reviews.flatMap((each, seat) => [
        '',
        nameOf(text, record.players[seat]),
        ...findings(text, each, summary.finished, drawn),
      ]),
    ],
  };
}
