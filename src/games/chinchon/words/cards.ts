// The ways to name a card, from the longest to the shortest.

import { figure, signed } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { bySuit, type Card, type Cards, isJoker, rank, showCard, suit } from '../rules/cards.ts';
import type { Suits } from '../rules/options.ts';
import { chinchonWords } from './words.ts';

export type Naming = (card: Card) => string;

/** What is printed in a card's corner. Spanish jokers say JOKER too. */
export function cornerName(suits: Suits, card: Card): string {
  if (isJoker(card)) return 'JOKER';
  return suits === 'spanish' ? String(rank(card) + 1) : showCard(card)[0];
}

/** A rank as players say it: the ace and the three court cards have names. */
export function rankName(text: Words, suits: Suits, card: Card): string {
  const { ace, courts } = chinchonWords(text).cards;
  return rank(card) === 0 ? ace : (courts[suits][rank(card) - 9] ?? String(rank(card) + 1));
}

/** `king of hearts`, for a screen reader. */
export function spokenNames(
  text: Words,
  suits: Suits,
  phrase = chinchonWords(text).cards.of,
): Naming {
  const { cards } = chinchonWords(text);
  return (card) =>
    isJoker(card)
      ? cards.joker
      : phrase(rankName(text, suits, card), cards.suits[suits][suit(card)]);
}

function writtenNames(
  text: Words,
  suits: Suits,
  phrase?: (rank: string, suit: string) => string,
): Naming {
  const inWords = spokenNames(text, suits, phrase);
  return (card) => (suits === 'french' && !isJoker(card) ? showCard(card) : inWords(card));
}

/** `K♥` or `king of cups`, for a sentence. */
export const fullNames = (text: Words, suits: Suits): Naming => writtenNames(text, suits);

/** `K♥` or `king cups`, for a list. */
export const briefNames = (text: Words, suits: Suits): Naming =>
  writtenNames(text, suits, (number, name) => `${number} ${name}`);

/** `K♥` or `12c`, as cards are typed, where nothing longer fits. */
export function typedNames(suits: Suits): Naming {
  return (card) => {
    if (isJoker(card)) return '*';
    return suits === 'french' ? showCard(card) : cornerName(suits, card) + 'ecob'[suit(card)];
  };
}

/** Names of more than one word need commas between them. */
export function cardList(cards: Cards, named: Naming): string {
  const names = cards.map(named);
  return names.join(names.some((name) => name.includes(' ')) ? ', ' : ' ');
}

/** Many cards in little room, with each Spanish suit named once: `cups: ace 5 7, clubs: king`. */
export function suitBySuit(text: Words, suits: Suits, cards: Cards): string {
  const sorted = cards.toSorted(bySuit);
  const named = briefNames(text, suits);
  if (suits === 'french') return sorted.map(named).join(' ');
  const groups = chinchonWords(text).cards.suits.spanish.flatMap((name, place) => {
    const ranks = sorted
      .filter((card) => suit(card) === place)
      .map((card) => rankName(text, suits, card));
    return ranks.length > 0 ? `${name}: ${ranks.join(' ')}` : [];
  });
  return [...groups, ...sorted.filter(isJoker).map(named)].join(', ');
}

/** What a hand adds to a total: `+8`, `0` or `−10`. */
export const scoreName = (score: number): string => (score === 0 ? '0' : signed(figure(score)));
