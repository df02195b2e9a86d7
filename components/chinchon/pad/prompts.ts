import { linesSoFar } from '../../../src/games/chinchon/pad/cells.ts';
import {
  type Answer,
  answers,
  type PadCursor,
  typingAt,
} from '../../../src/games/chinchon/pad/cursor.ts';
import { asCut, claimsCut, shownAlone } from '../../../src/games/chinchon/pad/hand.ts';
import {
  cardsSoFar,
  readNumber,
  readPoints,
  saysChinchon,
} from '../../../src/games/chinchon/pad/parse-entry.ts';
import { type Pad, seatDue } from '../../../src/games/chinchon/pad/rules.ts';
import { dealerOf, decksIn } from '../../../src/games/chinchon/pad/tally.ts';
import { cleanScore } from '../../../src/games/chinchon/rules/cut.ts';
import type { Suits } from '../../../src/games/chinchon/rules/options.ts';
import { meldsAtTheEnd, type ShownHand } from '../../../src/games/chinchon/rules/showdown.ts';
import { reEntryTotal } from '../../../src/games/chinchon/rules/standings.ts';
import { scoreName } from '../../../src/games/chinchon/words/cards.ts';
import { mendEffects, mendQuestion, stoppedAt } from '../../../src/games/chinchon/words/mend.ts';
import { impossibleScore, lastHandNews } from '../../../src/games/chinchon/words/pad.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import type { TableProps } from '../../../src/store/table/spec.ts';
import { draftText } from '../../../src/store/text-field.ts';
import { figure } from '../../../src/words/format.ts';
import type { Words } from '../../../src/words/words.ts';

export type PadProps = TableProps<Pad, PadCursor>;

/** A seat's cards, in the groups that they score in. */
export interface SeatHand {
  readonly seat: number;
  readonly shown: ShownHand;
}

const EXAMPLES = { french: '7h 8h Qs', spanish: '7o 3c 12b' };

/** The cards that are being typed, once there are any. */
export function typedHand({ table, cursor }: PadProps, suits: Suits): SeatHand | undefined {
  const { pad, seat } = typingAt(table, cursor);
  if (seatDue(pad) === undefined || decksIn(pad) > 1) return undefined;
  const cards = cardsSoFar(draftText(cursor.draft), pad.options, suits).slice(0, 7);
  return cards.length > 0 ? { seat, shown: shownAlone(cards, pad.options) } : undefined;
}

/** Nobody deals until it is known who is still in. */
export function nextDealer(
  text: Words,
  { view, players, finished }: TableView<Pad>,
): string | undefined {
  if (finished || view.standings.asked.length > 0) return undefined;
  return chinchonWords(text).pad.dealer(players[dealerOf(view)]);
}

/** What goes before the field. */
export function fieldLabel(text: Words, { table, cursor }: PadProps): string {
  const { prompts } = chinchonWords(text).pad;
  const { pad, seat } = typingAt(table, cursor);
  const name = table.players[seat];
  if (!cursor.mending) return `${(decksIn(pad) > 1 ? prompts.points : prompts.entry)(name)}:`;
  const { hand } = cursor.mending;
  return prompts.mend(hand + 1, name, figure(linesSoFar(table.view)[hand].scores[seat] ?? 0));
}

/** The line under the field while nothing that can be read has been typed. */
function aboutField(text: Words, { table, cursor }: PadProps, suits: Suits): string {
  const {
    hand,
    pad: { prompts },
  } = chinchonWords(text);
  const { view, players, toMove = 0 } = table;
  const clean = figure(cleanScore('allMelded', view.options));
  const example =
    decksIn(view) > 1 ? prompts.pointsExample(clean) : prompts.example(clean, EXAMPLES[suits]);
  if (draftText(cursor.draft)) return example;
  if (cursor.mending) return prompts.aboutMending;
  if (cursor.cut) return prompts.marked(players[toMove]);
  const news = !view.entries.some(Boolean) && lastHandNews(text, players, view);
  return stoppedAt(text, players, view) ?? (news ? `${hand(view.sheet.length)}: ${news}` : example);
}

/** The cards entered in this hand or, while it has no entry yet, those of the previous hand. */
export function enteredHands({ entries, sheet, options }: Pad): SeatHand[] {
  const all = entries.some(Boolean)
    ? entries.map((entry) => (entry?.type === 'cards' ? shownAlone(entry.cards, options) : null))
    : (sheet.at(-1)?.shown ?? []);
  return all.flatMap((shown, seat) => {
    const melds = meldsAtTheEnd(all, seat, options).map(({ own }) => own.map(({ card }) => card));
    return shown ? { seat, shown: { ...shown, melds } } : [];
  });
}

function aboutCards(text: Words, pad: Pad, { seat, shown }: SeatHand, name: string): string {
  const { prompts } = chinchonWords(text).pad;
  const { options, entries, standings } = pad;
  const { cards, points } = shown;
  if (cards.length < 7) return prompts.counted(cards.length);
  const loose = (options.layOff === 'on' ? prompts.beforeLayingOff : prompts.loose)(points);
  const cut = asCut({ type: 'cards', cards, cut: true }, standings.seats[seat].total, options);
  if (typeof cut === 'string' || entries.some(claimsCut)) return loose;
  if (cut.kind === 'chinchon') return prompts.wins(name);
  return `${loose} ${prompts.cutScores(figure(cut.score))}`;
}

/** The line under the field: what may be typed, or what the typing comes to. */
export function aboutTyping(text: Words, props: PadProps, suits: Suits): string {
  const { prompts } = chinchonWords(text).pad;
  const { pad, seat } = typingAt(props.table, props.cursor);
  const name = props.table.players[seat];
  const typed = draftText(props.cursor.draft);
  const points = readPoints(typed);
  const hand = typedHand(props, suits);
  const command = Object.entries(prompts.commands).find(([letter]) => letter === typed.trim());
  if (command && !props.cursor.mending) return command[1];
  if (hand) return aboutCards(text, pad, hand, name);
  if (points !== undefined) {
    const total = figure(pad.standings.seats[seat].total + points);
    const added = readNumber(typed) === undefined ? `${prompts.sum(points)} ` : '';
    return impossibleScore(text, pad, points) ?? added + prompts.total(name, total);
  }
  return saysChinchon(typed) ? prompts.wins(name) : aboutField(text, props, suits);
}

/**
 * The sentences that replace the field while a mend waits to be confirmed, or while the cell being
 * mended is an answer about re-entry.
 */
export function mendSentences(
  text: Words,
  { table, cursor: { mending, pendingMend } }: PadProps,
): string[] {
  if (pendingMend)
    return [
      mendQuestion(text, table.players, pendingMend),
      ...mendEffects(text, table, pendingMend),
    ];
  if (!mending?.isAnswer) return [];
  const { cameBack, stayedOut } = chinchonWords(text).pad.prompts;
  const { hand, seat } = mending;
  return [
    (table.view.notes[hand].comesBack[seat] ? cameBack : stayedOut)(table.players[seat], hand + 1),
  ];
}

/** The question that is open, if one is, and its answers. */
export function question(
  text: Words,
  { table: { view, players }, cursor }: Pick<PadProps, 'table' | 'cursor'>,
  names = players,
): { asked: string; choices: string[] } | undefined {
  const { reEntry } = chinchonWords(text);
  const { whoCut, whoseChinchon } = chinchonWords(text).pad.prompts;
  const { standings } = view;
  const offered = cursor.mending ? [] : answers(view, cursor);
  const worded = (answer: Answer): string =>
    'seat' in answer ? names[answer.seat] : answer.comesBack ? reEntry.comeBack : reEntry.leave;
  if (offered.length === 0) return undefined;
  const choices = offered.map(worded);
  if ('seat' in offered[0]) return { asked: cursor.chinchon ? whoseChinchon : whoCut, choices };
  const [seat] = standings.asked;
  const back = figure(reEntryTotal(standings));
  return { asked: reEntry.question(players[seat], standings.seats[seat].total, back), choices };
}

/** What a seat has entered in this hand, in a word or two. */
export function entryWords(text: Words, { table, cursor }: PadProps, seat: number): string {
  const { view } = table;
  const { entries, options, standings } = view;
  const { cuts, inCards, deals, joining } = chinchonWords(text).pad;
  const entry = entries[seat];
  if (table.dropped.includes(seat)) return text.common.seats.dropped;
  if (view.away.includes(seat)) return joining;
  if (standings.seats[seat].outIn !== undefined) return chinchonWords(text).sheet.out;
  if (!entry && seat === table.toMove && cursor.cut) return cuts;
  if (!entry) return nextDealer(text, table) && seat === dealerOf(view) ? deals : '';
  if (entry.type === 'cards')
    return entry.cut ? cuts : inCards(scoreName(shownAlone(entry.cards, options).points));
  return claimsCut(entry) ? `${scoreName(entry.points)}, ${cuts}` : scoreName(entry.points);
}
