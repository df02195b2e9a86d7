export const cards = {
  ace: 'ace',
  joker: 'joker',
  courts: { french: ['jack', 'queen', 'king'], spanish: ['jack', 'knight', 'king'] },
  suits: {
    french: ['spades', 'hearts', 'diamonds', 'clubs'],
    spanish: ['swords', 'cups', 'coins', 'clubs'],
  },
  of: (rank: string, suit: string): string => `${rank} of ${suit}`,
};

/** A card that is named in words takes an article, and `7♥` doesn't. */
export const the = (card: string): string => (/[a-z]{4}/.test(card) ? `the ${card}` : card);
