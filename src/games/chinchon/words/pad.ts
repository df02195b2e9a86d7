import { quoted } from '../../../core/text.ts';
import { figure, listOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { possibleScores } from '../pad/hand.ts';
import type { Pad } from '../pad/rules.ts';
import { decksIn } from '../pad/tally.ts';
import type { Mistyped } from '../rules/parse-cards.ts';
import { handOutcome } from './showdown.ts';
import { chinchonWords } from './words.ts';

export function padRefusals(text: Words): Readonly<Record<string, string>> {
  const { refusals, pad } = chinchonWords(text);
  return { ...refusals, ...pad.refusals, nothingToUndo: pad.notices.nothingToUndo };
}

export function mistyped(text: Words, { refusal, word, other = '' }: Mistyped): string {
  const { notices } = chinchonWords(text).pad;
  if (refusal === 'mixedDecks') return notices.mixedDecks(quoted(word, 14), quoted(other, 14));
  return notices[refusal](quoted(word, 18));
}

/** Why no hand scores this, if none does. */
export function impossibleScore(text: Words, pad: Pad, points: number): string | undefined {
  const { notices } = chinchonWords(text).pad;
  const scores = possibleScores(pad.options, decksIn(pad));
  if (scores.includes(points)) return undefined;
  if (points > 0) return notices.tooMany(Math.max(...scores));
  const minus = scores.filter((score) => score < 0).reverse();
  if (minus.length === 0) return notices.noMinus;
  return notices.noSuchMinus(listOf(minus.map(figure), text.common.or));
}

/** Who cut the last hand on the sheet, and what came of it. */
export function lastHandNews(text: Words, names: readonly string[], pad: Pad): string {
  const line = pad.sheet.at(-1);
  if (!line) return '';
  const cuts =
    line.cutter === undefined ? '' : chinchonWords(text).showdown.cuts(names[line.cutter]);
  const outcome = handOutcome(text, names, { ...pad, seats: pad.standings.seats });
  return [cuts, ...outcome].filter(Boolean).join(' ');
}
