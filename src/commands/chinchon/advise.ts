import {
  type Card,
  type Cards,
  formatCard,
  parseCard,
  showCard,
  without,
} from '../../chinchon/cards.ts';
import { greedyThrow } from '../../chinchon/computer/normal.ts';
import { type Arrangement, arrange, canCut, isChinchon } from '../../chinchon/melds.ts';
import { ANY_CARD } from '../../chinchon/rules.ts';
import type { Text } from '../../text/text.ts';
import { type Invocation, misuse, quoted } from '../arguments.ts';
import type { Report } from '../report.ts';

function parseHand(words: readonly string[]): Cards {
  const typed = words
    .join(' ')
    .replace(/[\ufe0e\ufe0f]/g, '')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const hand = typed.flatMap((word) => {
    const cards = word.split(/(?<=[shdc♠♥♦♣])/i).map(parseCard);
    if (cards.includes(undefined)) throw misuse((cli) => cli.unknownCard(quoted(word)));
    return cards as Card[];
  });
  const repeated = hand.find((card, place) => hand.indexOf(card) !== place);
  if (repeated !== undefined) throw misuse((cli) => cli.repeatedCard(formatCard(repeated)));
  if (hand.length !== 7 && hand.length !== 8) throw misuse((cli) => cli.cardCount(hand.length));
  return hand;
}

function linesOf(
  { cli, chinchon, common }: Text,
  kept: Arrangement,
  discard: Card | undefined,
): string[] {
  const shown = (cards: Cards): string => cards.map(showCard).join(' ') || common.none;
  const verdict = isChinchon(kept)
    ? chinchon.showdown.chinchon
    : kept.loose.length === 0
      ? cli.allMelded
      : '';
  return [
    ...(discard === undefined ? [] : [cli.discard(showCard(discard))]),
    `${cli.melds}: ${kept.melds.map(shown).join('  |  ') || common.none}`,
    `${chinchon.loosePoints}: ${kept.points}${kept.points > 0 ? ` (${shown(kept.loose)})` : ''}`,
    `${canCut(kept, ANY_CARD) ? cli.mayCut : cli.mayNotCut} ${verdict}`.trim(),
  ];
}

export function adviseChinchon({ words }: Invocation): Report {
  const hand = parseHand(words);
  // With no table to go by, the one sure advice is to cut, or else to leave the fewest points.
  const discard = hand.length === 8 ? greedyThrow(hand, ANY_CARD).card : undefined;
  const kept = arrange(discard === undefined ? hand : without(hand, discard));
  return {
    json: {
      ...(discard !== undefined && { discard: formatCard(discard) }),
      melds: kept.melds.map((meld) => meld.map(formatCard)),
      loose: kept.loose.map(formatCard),
      points: kept.points,
      canCut: canCut(kept, ANY_CARD),
      chinchon: isChinchon(kept),
    },
    lines: (text) => linesOf(text, kept, discard),
  };
}
