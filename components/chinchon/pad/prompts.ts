import { type Answer, answers, type PadCursor } from '../../../src/games/chinchon/pad/cursor.ts';
import { asCut, claimsCut, shownAlone } from '../../../src/games/chinchon/pad/hand.ts';
import {
  cardsSoFar,
  readNumber,
  readPoints,
  saysChinchon,
} from '../../../src/games/chinchon/pad/parse-entry.ts';
import type { Pad } from '../../../src/games/chinchon/pad/rules.ts';
import type { Suits } from '../../../src/games/chinchon/rules/options.ts';
import type { ShownHand } from '../../../src/games/chinchon/rules/showdown.ts';
import { reEntryTotal } from '../../../src/games/chinchon/rules/standings.ts';
import { scoreName } from '../../../src/games/chinchon/words/cards.ts';
import { impossibleScore, lastHandNews } from '../../../src/games/chinchon/words/pad.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { TableProps } from '../../../src/store/table/spec.ts';
import { draftText } from '../../../src/store/text-field.ts';
import { figure, namesOf } from '../../../src/words/format.ts';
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
  const { view, toMove } = table;
  const cards = cardsSoFar(draftText(cursor.draft), view.options, suits).slice(0, 7);
  if (toMove === undefined || cards.length === 0) return undefined;
  return { seat: toMove, shown: shownAlone(cards, view.options) };
}

/** The cards that have been entered in this hand or, until its first entry, those of the last. */
export function enteredHands({ entries, sheet, options }: Pad): SeatHand[] {
  const all = entries.some(Boolean)
    ? entries.map((entry) => entry?.type === 'cards' && shownAlone(entry.cards, options))
    : (sheet.at(-1)?.shown ?? []);
  return all.flatMap((shown, seat) => (shown ? { seat, shown } : []));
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
export function aboutTyping(text: Words, pad: PadProps, suits: Suits): string {
  const { prompts } = chinchonWords(text).pad;
  const { view, players, toMove = 0 } = pad.table;
  const names = namesOf(text, players);
  const name = names[toMove];
  const typed = draftText(pad.cursor.draft);
  const points = readPoints(typed);
  const hand = typedHand(pad, suits);
  const command = Object.entries(prompts.commands).find(([letter]) => letter === typed.trim());
  if (command) return command[1];
  if (hand) return aboutCards(text, view, hand, name);
  if (points !== undefined) {
    const total = figure(view.standings.seats[toMove].total + points);
    const added = readNumber(typed) === undefined ? `${prompts.sum(points)} ` : '';
    return impossibleScore(text, view.options, points) ?? added + prompts.total(name, total);
  }
  if (saysChinchon(typed)) return prompts.wins(name);
  if (pad.cursor.cut && !typed) return prompts.marked(name);
  const news = !typed && !view.entries.some(Boolean) && lastHandNews(text, names, view);
  return news
    ? `${chinchonWords(text).hand(view.sheet.length)}: ${news}`
    : prompts.example(EXAMPLES[suits]);
}

/** The question that is open, if one is, and its answers. */
export function question(
  text: Words,
  { table: { view, players }, cursor }: PadProps,
): { asked: string; choices: string[] } | undefined {
  const { reEntry } = chinchonWords(text);
  const { whoCut, whoseChinchon } = chinchonWords(text).pad.prompts;
  const { standings } = view;
  const names = namesOf(text, players);
  const offered = answers(view, cursor);
  const worded = (answer: Answer): string =>
    'seat' in answer ? names[answer.seat] : answer.comesBack ? reEntry.comeBack : reEntry.leave;
  if (offered.length === 0) return undefined;
  const choices = offered.map(worded);
  if ('seat' in offered[0]) return { asked: cursor.chinchon ? whoseChinchon : whoCut, choices };
  const [seat] = standings.asked;
  const back = figure(reEntryTotal(standings));
  return { asked: reEntry.question(names[seat], standings.seats[seat].total, back), choices };
}

/** What a seat has entered in this hand, in a word or two. */
export function entryWords(text: Words, { table, cursor }: PadProps, seat: number): string {
  const { entries, options, standings } = table.view;
  const { cuts, inCards } = chinchonWords(text).pad;
  const entry = entries[seat];
  if (standings.seats[seat].outIn !== undefined) return chinchonWords(text).sheet.out;
  if (!entry) return seat === table.toMove && cursor.cut ? cuts : '';
  if (entry.type === 'cards')
    return entry.cut ? cuts : inCards(scoreName(shownAlone(entry.cards, options).points));
  return claimsCut(entry) ? `${scoreName(entry.points)}, ${cuts}` : scoreName(entry.points);
}
