import type { CommandContext, Report } from '../../../commands/command.ts';
import { decisionsJson, rounded, summaryJson } from '../../../commands/report.ts';
import { replay, type Save } from '../../../core/record.ts';
import { hadComputer, isOwnPlay } from '../../../core/seats.ts';
import { summarizeSave } from '../../../core/summary.ts';
import { lacksCosts } from '../../../core/verdict.ts';
import { shareLine } from '../../../words/challenge.ts';
import { reviewHeading } from '../../../words/history.ts';
import { mistakeLines, verdictSentence } from '../../../words/verdicts.ts';
import type { Words } from '../../../words/words.ts';
import { judgeSeats, playedGame, type SeatReport } from '../coach/points-account.ts';
import { solverFor } from '../coach/solver/solver.ts';
import { DICE, DICE_PAD } from '../game.ts';
import { isContested } from '../rules/position.ts';
import { upperBonus, yahtzeeBonus } from '../rules/scorecard.ts';
import { viewBoard } from '../rules/view.ts';
import { spellFaces } from '../words/boxes.ts';
import { noBookSentence } from '../words/hint.ts';
import { cardsGrid } from '../words/pad.ts';
import { resultLines } from '../words/result.ts';
import { luckSentence, verdictWords } from '../words/verdicts.ts';
import { diceWords } from '../words/words.ts';

function seatLines(
  text: Words,
  save: Save,
  seat: number,
  { verdicts, account }: SeatReport,
): string[] {
  return [
    verdictSentence(text, save, seat, verdicts),
    ...(hadComputer(save.record, seat) ? [text.review.byComputer] : []),
    ...(verdicts.length > 0 ? [luckSentence(text, account.luck)] : []),
    ...(lacksCosts(verdicts) && isContested(verdicts[0].view) ? [text.review.noChances] : []),
    ...mistakeLines(text, diceWords(text).verdicts.round, verdicts, (verdict) =>
      verdictWords(text, verdict.view, verdict, spellFaces),
    ),
  ];
}

function seatJson({ verdicts, account }: SeatReport): object {
  const { opening, luck, lost, forTarget, course, mistakes } = account;
  const decisions = verdicts.map((each) => ({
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

export function reportGame(save: Save, { assets, drawn, warn }: CommandContext): Report {
  const { record } = save;
  const summary = summarizeSave(save);
  const view = viewBoard(replay(DICE, record).state);
  const seats = judgeSeats(solverFor(assets), playedGame(record), (seat, index) =>
    isOwnPlay(record, seat, index),
  );
  if (solverFor(assets).lacksBook(view.rulesId)) warn((text) => noBookSentence(text, view.rulesId));
  const json = summaryJson(summary);
  const players = json.players.map((player, seat) => ({ ...player, ...seatJson(seats[seat]) }));
  return {
    json: { ...json, players },
    lines: (text) => [
      reviewHeading(text, summary),
      ...(view.over ? [resultLines(text, record, view).join(' ')] : []),
      ...(record.challenge && drawn ? shareLine(text, [summary], record.challenge) : []),
      ...seats.flatMap((report, seat) => ['', ...seatLines(text, save, seat, report)]),
    ],
  };
}

/** A pad has no decisions to judge, so its review is the result and the cards. */
export function reportPad(save: Save): Report {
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
      ...(view.over ? [resultLines(text, record, view).join(' ')] : []),
      '',
      ...cardsGrid(text, record.players, view),
    ],
  };
}
