// The ways to name a card, from the longest to the shortest.

import { figure, signed } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { type Card, type Cards, isJoker, rank, showCard, suit } from '../rules/cards.ts';
import type { Suits } from '../rules/options.ts';
import { chinchonWords } from './words.ts';

export type Naming = (card: Card) => string;

/** What is printed in a card's corner. */
export function rankName(suits: Suits, card: Card): string {
  if (isJoker(card)) return '★';
  return suits === 'spanish' ? String(rank(card) + 1) : showCard(card)[0];
}

/** `king of hearts`, for a screen reader. */
export function spokenNames(text: Words, suits: Suits): Naming {
  const { cards } = chinchonWords(text);
  return (card) => {
    if (isJoker(card)) return cards.joker;
    const number = rank(card) === 0 ? cards.ace : String(rank(card) + 1);
    return cards.of(cards.courts[suits][rank(card) - 9] ?? number, cards.suits[suits][suit(card)]);
  };
}

function writtenNames(text: Words, suits: Suits, join = chinchonWords(text).cards.of): Naming {
  const { cards } = chinchonWords(text);
  return (card) => {
    if (isJoker(card)) return cards.joker;
    if (suits === 'french') return showCard(card);
    return join(rankName(suits, card), cards.suits.spanish[suit(card)]);
  };
}

/** `K♥` or `12 of cups`, for a sentence. */
export const fullNames = (text: Words, suits: Suits): Naming => writtenNames(text, suits);

/** `K♥` or `12 cups`, for a list. */
export const briefNames = (text: Words, suits: Suits): Naming =>
  writtenNames(text, suits, (number, name) => `${number} ${name}`);

/** `K♥` or `12c`, as cards are typed, where nothing longer fits. */
export function typedNames(suits: Suits): Naming {
  return (card) => {
    if (isJoker(card)) return '★';
    return suits === 'french' ? showCard(card) : rankName(suits, card) + 'ecob'[suit(card)];
  };
}

/** Names of more than one word need commas between them. */
export function cardList(cards: Cards, named: Naming): string {
  const names = cards.map(named);
  return names.join(names.some((name) => name.includes(' ')) ? ', ' : ' ');
}

/** What a hand adds to a total: `+8`, `0` or `−10`. */
export const scoreName = (score: number): string => (score === 0 ? '0' : signed(figure(score)));
