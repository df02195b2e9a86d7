import type { CommandContext, Report } from '../../../commands/command.ts';
import { decisionsJson, type ReportedDecision, summaryJson } from '../../../commands/report.ts';
import { isPerson } from '../../../core/players.ts';
import { type GameRecord, isOf, replay, type Save } from '../../../core/record.ts';
import { hadComputer, isOwnPlay } from '../../../core/seats.ts';
import { summarizeSave } from '../../../core/summary.ts';
import { namesOf } from '../../../words/format.ts';
import { reviewHeading } from '../../../words/history.ts';
import { mistakeLines, verdictSentence } from '../../../words/verdicts.ts';
import type { Words } from '../../../words/words.ts';
import { type ChinchonVerdict, isDecision, judge } from '../coach/judge.ts';
import { CHINCHON, CHINCHON_PAD } from '../game.ts';
import { type Cards, formatCard } from '../rules/cards.ts';
import { formatMove, type Move, type PlayedHand } from '../rules/match.ts';
import { type Suits, suitsFor } from '../rules/options.ts';
import type { ShownHand } from '../rules/showdown.ts';
import { handNumber, isInPlay, type View, view } from '../rules/view.ts';
import { luckSentence, verdictWords } from '../words/hint.ts';
import { lastHandNews } from '../words/pad.ts';
import { sheetGrid } from '../words/sheet.ts';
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
  readonly view: View;
  readonly move: Move;
}

/**
 * Each person's verdicts, by seat. The hand in progress is left out, since verdicts on it would
 * show its cards.
 */
function judgePeople(record: GameRecord, scored: number): (JudgedMove[] | undefined)[] {
  const decisions = record.players.map((player): JudgedMove[] | undefined =>
    isPerson(player) ? [] : undefined,
  );
  replay(CHINCHON, record, (match, move, index) => {
    const seat = CHINCHON.seatToMove(match);
    if (seat === undefined || !decisions[seat] || !isDecision(move)) return;
    if (!isOwnPlay(record, seat, index)) return;
    if (isInPlay(match) && match.sheet.length === scored) return;
    const seen = view(match, seat);
    decisions[seat].push({ ...judge(seen, move), view: seen, move, round: handNumber(seen) });
  });
  return decisions;
}

function seatLines(
  text: Words,
  save: Save,
  seat: number,
  decisions: readonly JudgedMove[],
  suits: Suits,
): string[] {
  const outcome = save.game.outcome(save.state);
  return [
    verdictSentence(text, save, seat, decisions),
    ...(hadComputer(save.record, seat) ? [text.review.byComputer] : []),
    ...(outcome.finished ? [luckSentence(text, outcome, seat, decisions)] : []),
    ...mistakeLines(text, chinchonWords(text).verdicts.round, decisions, (each) =>
      verdictWords(text, each, each, suits),
    ),
  ];
}

const asWritten = (decision: JudgedMove): ReportedDecision => ({
  ...decision,
  played: formatMove(decision.move),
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
      const suits = suitsFor(settings, seen.options);
      return [
        reviewHeading(text, summary),
        ...(summary.finished ? [result(text, names, seen)] : []),
        '',
        ...sheetGrid(text, names, seen.sheet),
        ...decisions.flatMap((own, seat) =>
          own && seen.sheet.length > 0 ? ['', ...seatLines(text, save, seat, own, suits)] : [],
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
      return [reviewHeading(text, summary), ...result, '', ...sheetGrid(text, names, pad.sheet)];
    },
  };
}
