import { quoted } from '../../../core/text.ts';
import type { Words } from '../../../text/words.ts';
import { figure, listOf } from '../../../words/format.ts';
import { possibleScores } from '../pad/hand.ts';
import type { Pad } from '../pad/rules.ts';
import { byRank } from '../rules/cards.ts';
import { meldKind } from '../rules/melds.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import type { Mistyped } from '../rules/parse-cards.ts';
import type { ShownHand } from '../rules/showdown.ts';
import { isIn } from '../rules/standings.ts';
import { cardList, type Naming, scoreName } from './cards.ts';
import { looseSum } from './showdown.ts';

export function mistyped(text: Words, { refusal, word, other = '' }: Mistyped): string {
  const { notices } = text.chinchonPad;
  if (refusal === 'mixedDecks') return notices.mixedDecks(quoted(word, 14), quoted(other, 14));
  return notices[refusal](quoted(word, 18));
}

/** Why no hand scores this, if none does. */
export function impossibleScore(
  text: Words,
  options: ChinchonOptions,
  points: number,
): string | undefined {
  const { notices } = text.chinchonPad;
  const scores = possibleScores(options);
  if (scores.includes(points)) return undefined;
  if (points > 0) return notices.tooMany(Math.max(...scores));
  const minus = scores.filter((score) => score < 0).reverse();
  return notices.noSuchMinus(listOf(minus.map(figure), text.common.or));
}

/** What the last hand on the sheet came to: its cut, who went out and who came back. */
export function lastHandNews(text: Words, names: readonly string[], pad: Pad): string {
  const { showdown } = text.chinchon;
  const { sheet, standings, options } = pad;
  const line = sheet.at(-1);
  if (!line) return '';
  const { cutter, kind = 'oneLoose', scores, totals, wentOut, cameBack } = line;
  const isTied =
    standings.winner === undefined &&
    standings.seats.filter(isIn).every(({ total }) => total > options.limit);
  return [
    cutter !== undefined && showdown.cuts(names[cutter]),
    kind !== 'oneLoose' && showdown.kinds[kind](scoreName(scores[cutter ?? 0] ?? 0)),
    ...wentOut.map((seat) => showdown.over(names[seat], totals[seat], options.limit)),
    ...cameBack.map((seat) => showdown.back(names[seat], figure(totals[seat]))),
    isTied && showdown.tied,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A hand's melds, what it laid off and its loose cards, in words. */
export function spokenHand(
  text: Words,
  shown: ShownHand,
  options: ChinchonOptions,
  named: Naming,
): string {
  const { chinchon } = text;
  const laidOff = shown.laidOff.flatMap(({ cards }) => cards);
  const groups = [
    ...shown.melds.map((cards) => ({ label: chinchon[meldKind(cards, options)], cards })),
    { label: text.chinchonPad.laidOff, cards: laidOff },
    { label: chinchon.loose, cards: shown.loose.toSorted(byRank) },
  ];
  const lists = groups
    .filter(({ cards }) => cards.length > 0)
    .map(({ label, cards }) => `${label}: ${cardList(cards, named)}`);
  return `${lists.join('; ')}. ${chinchon.loosePoints}: ${looseSum(shown.loose, options)}.`;
}
