/** 0 to 47 are twelve ranks of spades, then of hearts, diamonds and clubs. 48 and 49 are jokers. */
export type Card = number;
export type Cards = readonly Card[];

export const JOKERS: Cards = [48, 49];
export const ACE_OF_COINS: Card = 24;

const RANKS = 'A23456789JQK';
const SUITS = '♠♥♦♣';
const SUIT_LETTERS = 'shdc';

export const isJoker = (card: Card): boolean => card >= JOKERS[0];
/** From 0 for an ace to 11 for a king, whatever the deck. A joker comes after them all. */
export const rank = (card: Card): number => (isJoker(card) ? 12 : card % 12);
/** A jack, a queen or knight, or a king. */
export const isCourt = (card: Card): boolean => rank(card) >= 9 && !isJoker(card);

/** From 0 for spades to 3 for clubs, and 4 for a joker. */
export const suit = (card: Card): number => Math.floor(card / 12);

export const bySuit = (a: Card, b: Card): number => a - b;
export const byRank = (a: Card, b: Card): number => rank(a) - rank(b) || a - b;

export function without(cards: Cards, card: Card): Card[] {
  return cards.filter((other) => other !== card);
}

/** `7♥`, as people read a French card. */
export function showCard(card: Card): string {
  return isJoker(card) ? 'joker' : RANKS[rank(card)] + SUITS[suit(card)];
}

/** `7h` or `joker`, as saves and JSON hold it. */
export function formatCard(card: Card): string {
  return isJoker(card) ? 'joker' : RANKS[rank(card)] + SUIT_LETTERS[suit(card)];
}
