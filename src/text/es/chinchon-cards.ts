import type { Words } from '../words.ts';

export const cards: Words['chinchon']['cards'] = {
  ace: 'as',
  joker: 'comodín',
  courts: { french: ['jota', 'reina', 'rey'], spanish: ['sota', 'caballo', 'rey'] },
  suits: {
    french: ['picas', 'corazones', 'diamantes', 'tréboles'],
    spanish: ['espadas', 'copas', 'oros', 'bastos'],
  },
  of: (rank, suit) => `${rank} de ${suit}`,
};

/** A card that is named in words takes an article, and `7♥` doesn't. */
export function el(card: string): string {
  if (!/[a-z]{4}/.test(card)) return card;
  return `${/^(sota|jota|reina)/.test(card) ? 'la' : 'el'} ${card}`;
}
