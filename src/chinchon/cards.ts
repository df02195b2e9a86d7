import { range, sum } from '../core/lists.ts';

/** 0 to 47: twelve ranks of spades, then of hearts, diamonds and clubs. */
export type Card = number;
export type Cards = readonly Card[];

const RANKS = 'A23456789JQK';
const SUITS = '♠♥♦♣';
const SUIT_LETTERS = 'shdc';

export const DECK: Cards = range(48);

export const rankOf = (card: Card): number => card % 12;
export const suitOf = (card: Card): number => (card / 12) | 0;
export const worth = (card: Card): number => rankOf(card) + 1;
export const pointsOf = (cards: Cards): number => sum(cards.map(worth));

export const bySuit = (a: Card, b: Card): number => a - b;
export const byRank = (a: Card, b: Card): number => rankOf(a) - rankOf(b) || a - b;

export function without(cards: Cards, card: Card): Card[] {
  return cards.filter((other) => other !== card);
}

/** `7♥`, as people read it. */
export function showCard(card: Card): string {
  return RANKS[rankOf(card)] + SUITS[suitOf(card)];
}

/** `7h`, as saves and JSON hold it. */
export function formatCard(card: Card): string {
  return RANKS[rankOf(card)] + SUIT_LETTERS[suitOf(card)];
}

/** Reads `7h`, `7H` and `7♥`; a rank may be given by its worth, so `10s` is `Js`. */
export function parseCard(word: string): Card | undefined {
  const [, rank, suit] = /^([ajqk1-9]|1[0-2])([shdc♠♥♦♣♤♡♢♧])$/.exec(word.toLowerCase()) ?? [];
  if (!rank) return undefined;
  const place = Number(rank) ? Number(rank) - 1 : RANKS.indexOf(rank.toUpperCase());
  return (`${SUIT_LETTERS}${SUITS}♤♡♢♧`.indexOf(suit) % 4) * 12 + place;
}
