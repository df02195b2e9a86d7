import type { CommandContext, Report } from '../../../commands/command.ts';
import { decisionsJson, type ReportedDecision, summaryJson } from '../../../commands/report.ts';
import { isPerson } from '../../../core/players.ts';
import { type GameRecord, isOf, replay, type Save } from '../../../core/record.ts';
import { summarizeSave } from '../../../core/summary.ts';
import { errorRate, isMistake, worstFirst } from '../../../core/verdict.ts';
import { namesOf, tabulate } from '../../../words/format.ts';
import { reviewHeading } from '../../../words/history.ts';
import { errorRateLines, gradeName, percent } from '../../../words/verdicts.ts';
import type { Words } from '../../../words/words.ts';
import { type ChinchonVerdict, judge } from '../coach/judge.ts';
import { CHINCHON, CHINCHON_PAD } from '../game.ts';
import { type Cards, formatCard } from '../rules/cards.ts';
import { formatMove, type Move, type PlayedHand } from '../rules/match.ts';
import { suitsFor } from '../rules/options.ts';
import type { ShownHand } from '../rules/showdown.ts';
import { handNumber, isInPlay, type View, view } from '../rules/view.ts';
import { fullNames, type Naming } from '../words/cards.ts';
import { moveName } from '../words/hint.ts';
import { lastHandNews } from '../words/pad.ts';
import { sheetTable } from '../words/sheet.ts';
import { handOutcome, headline } from '../words/showdown.ts';
import { chinchonWords } from '../words/words.ts';

const written = (cards: Cards): string[] => cards.map(formatCard);

function shownJson({ cards, melds, laidOff, loose }: ShownHand): object {
  return {
    cards: written(cards),
    melds: melds.map(written),
    laidOff: laidOff.flatMap((each) => written(each.cards)),
    loose: written(loose),
  };
}

function handJson(players: readonly string[], line: PlayedHand): object {
  const { cutter, scores, opener, totals, shown } = line;
  return {
    cutter: players[cutter],
    scores,
    opener: players[opener],
    totals,
    shown: shown.map((each) => each && shownJson(each)),
  };
}

function result(text: Words, names: readonly string[], seen: View): string {
  const why = handOutcome(text, names, seen);
  return [headline(text, names, seen), ...why].filter(Boolean).join(' ');
}

interface JudgedMove extends ChinchonVerdict {
  readonly round: number;
  readonly played: Move;
}

/**
 * Each person's verdicts, by seat. The hand in progress is left out, since verdicts on it would
 * show its cards.
 */
function judgePeople(record: GameRecord, scored: number): (JudgedMove[] | undefined)[] {
  const decisions = record.players.map((player): JudgedMove[] | undefined =>
    isPerson(player) ? [] : undefined,
  );
  replay(CHINCHON, record, (match, played) => {
    const seat = CHINCHON.seatToMove(match);
    if (seat === undefined || !decisions[seat]) return;
    if (isInPlay(match) && match.sheet.length === scored) return;
    const seen = view(match, seat);
    decisions[seat].push({ ...judge(seen, played), played, round: handNumber(seen) });
  });
  return decisions;
}

function mistakeLines(text: Words, decisions: readonly JudgedMove[], named: Naming): string[] {
  const { review } = text;
  const worst = decisions.filter(isMistake).sort(worstFirst).slice(0, 5);
  const rows = worst.map(({ round, played, best, grade, cost }) => [
    `${chinchonWords(text).verdicts.round} ${round}`,
    gradeName(text, grade),
    review.toWin(percent(text, cost)),
    `${review.played(moveName(text, played, named))}. ${review.better(moveName(text, best, named))}.`,
  ]);
  return [
    ...errorRateLines(text, errorRate(decisions)),
    ...(rows.length > 0 ? tabulate(rows, 'llrl') : [review.flawless]),
  ];
}

const asWritten = (decision: JudgedMove): ReportedDecision => ({
  ...decision,
  played: formatMove(decision.played),
  best: formatMove(decision.best),
});

export function reportMatch(save: Save, { settings }: CommandContext): Report {
  if (!isOf(save, CHINCHON)) throw new Error('That is no match of Chinchón');
  const summary = summarizeSave(save);
  const { players } = save.record;
  const seen = view(save.state, undefined);
  const decisions = judgePeople(save.record, seen.sheet.length);
  const json = summaryJson(summary);
  const judged = json.players.map((player, seat) => ({
    ...player,
    ...(decisions[seat] && decisionsJson(decisions[seat].map(asWritten))),
  }));
  return {
    json: { ...json, players: judged, hands: seen.sheet.map((line) => handJson(players, line)) },
    lines(text) {
      const names = namesOf(text, players);
      const named = fullNames(text, suitsFor(settings, seen.options));
      return [
        reviewHeading(text, summary),
        ...(summary.finished ? [result(text, names, seen)] : []),
        '',
        ...sheetTable(text, names, seen.sheet),
        ...decisions.flatMap((own, seat) =>
          own && seen.sheet.length > 0 ? ['', names[seat], ...mistakeLines(text, own, named)] : [],
        ),
        ...(isInPlay(seen) ? ['', chinchonWords(text).verdicts.inProgress] : []),
      ];
    },
  };
}

/** A pad has no decisions to judge, so its review is the result and the sheet. */
export function reportPad(save: Save): Report {
  const summary = summarizeSave(save);
  const { players } = save.record;
  const pad = replay(CHINCHON_PAD, save.record).state;
  const { winner } = pad.standings;
  const hands = pad.sheet.map(({ cutter, scores, totals, shown }) => ({
    cutter: cutter === undefined ? null : players[cutter],
    scores,
    totals,
    shown: shown.map((each) => each && shownJson(each)),
  }));
  return {
    json: { ...summaryJson(summary), hands },
    lines(text) {
      const names = namesOf(text, players);
      const result =
        winner === undefined
          ? []
          : [`${text.common.wins(names[winner])} ${lastHandNews(text, names, pad)}`];
      return [reviewHeading(text, summary), ...result, '', ...sheetTable(text, names, pad.sheet)];
    },
  };
}
