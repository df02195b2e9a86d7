// Cards as people type them: `7h`, `12b`, `rey de bastos`, `7 of hearts`, `joker`.
import { memoize } from '../../../core/memo.ts';
import { type Card, type Cards, isJoker, JOKERS } from './cards.ts';
import { deckFor } from './deck.ts';
import type { ChinchonOptions } from './options.ts';

export interface Mistyped {
  readonly refusal: 'unknownCard' | 'mixedDecks' | 'notInDeck' | 'repeatedCard';
  /** As it was typed. */
  readonly word: string;
  /** With `mixedDecks`, `word` is the first Spanish card and this is the first French one. */
  readonly other?: string;
}

/** A card as it was named. A joker has no rank, and the suit `*`. */
interface Named {
  readonly word: string;
  readonly rank: number;
  readonly suit: string;
}

const RANK_NAMES = [
  '1 a as ace uno one',
  '2 dos two',
  '3 tres three',
  '4 cuatro four',
  '5 cinco five',
  '6 seis six',
  '7 siete seven',
  '8 ocho eight',
  '9 nueve nine',
  '10 j sota jota jack knave diez ten',
  '11 q caballo reina dama queen knight once',
  '12 k rey king doce',
];
const FRENCH = [
  's ♠ ♤ spade pica',
  'h ♥ ♡ heart corazon corazones',
  'd ♦ ♢ diamond diamante',
  '♣ ♧ trebol treboles',
];
const SPANISH = ['e espada sword', 'copa cup', 'o oro coin', 'b basto'];
/** Both decks have clubs. A bare `c` is copas among Spanish cards, and otherwise clubs. */
const CLUBS = 3;
const COPAS = 1;
const EITHER = ['c club'];
const JOKER = ['* joker comodin'];
const FILLERS = ['de of el la the y and'];

const spellings = memoize((names: string) =>
  names.split(' ').flatMap((name) => (name.length > 2 ? [name, `${name}s`] : name)),
);

/** The index of the list of names that has this word, singular or plural, or −1. */
const lookUp = (lists: readonly string[], word = ''): number =>
  lists.findIndex((names) => spellings(names).includes(word));

const isAmong = (lists: readonly string[], word?: string): boolean => lookUp(lists, word) >= 0;
const isSuit = (word?: string): boolean => isAmong([...FRENCH, ...SPANISH, ...EITHER], word);
const plain = (word: string): string => word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Reads short names such as `7h`, also when several are run together, as in `7h8h*`. */
function readShort(word: string): Named[] | undefined {
  const parts = [...plain(word).matchAll(/(1[0-2]|[1-9ajqk])([shdcoeb♠♥♦♣♤♡♢♧])|\*/gy)];
  if (parts.map(([part]) => part).join('') !== plain(word) || parts.length === 0) return undefined;
  return parts.map(([part, rank, suit = '*']) => ({
    word: parts.length === 1 ? word : part,
    rank: lookUp(RANK_NAMES, rank),
    suit,
  }));
}

function readNames(text: string): Named[] | Mistyped {
  const words = text.split(/[\s,;，、]+/).filter(Boolean);
  const plains = words.map(plain);
  const named: Named[] = [];
  for (let at = 0; at < words.length; at++) {
    const rank = lookUp(RANK_NAMES, plains[at]);
    const suitAt = at + (isAmong(FILLERS, plains[at + 1]) ? 2 : 1);
    const short = readShort(words[at]);
    if (rank >= 0 && isSuit(plains[suitAt])) {
      named.push({ word: words.slice(at, suitAt + 1).join(' '), rank, suit: plains[suitAt] });
      at = suitAt;
    } else if (rank >= 0 && /^(de|of)$/.test(plains[at + 1])) {
      return { refusal: 'unknownCard', word: words.slice(at, suitAt + 1).join(' ') };
    } else if (short) named.push(...short);
    else if (isAmong(JOKER, plains[at])) named.push({ word: words[at], rank, suit: '*' });
    else if (!isAmong(FILLERS, plains[at])) return { refusal: 'unknownCard', word: words[at] };
  }
  return named;
}

/** Several lists from one deck, such as a hand and the melds on the table. No card comes twice. */
export function parseCardLists(
  texts: readonly string[],
  options: ChinchonOptions,
): Cards[] | Mistyped {
  const lists: Named[][] = [];
  for (const text of texts) {
    const named = readNames(text);
    if ('refusal' in named) return named;
    lists.push(named);
  }
  const spanish = lists.flat().find(({ suit }) => isAmong(SPANISH, suit));
  const french = lists.flat().find(({ suit }) => isAmong(FRENCH, suit));
  if (spanish && french) return { refusal: 'mixedDecks', word: spanish.word, other: french.word };

  const cards: Card[] = [];
  for (const { word, rank, suit } of lists.flat()) {
    const ofEither = spanish && suit === 'c' ? COPAS : CLUBS;
    const place = isAmong(EITHER, suit) ? ofEither : lookUp(spanish ? SPANISH : FRENCH, suit);
    const card = suit === '*' ? JOKERS[Number(cards.some(isJoker))] : 12 * place + rank;
    if (!deckFor(options).cards.includes(card)) return { refusal: 'notInDeck', word };
    if (cards.includes(card)) return { refusal: 'repeatedCard', word };
    cards.push(card);
  }
  return lists.map(({ length }) => cards.splice(0, length));
}

export function parseCards(text: string, options: ChinchonOptions): Cards | Mistyped {
  const lists = parseCardLists([text], options);
  return 'refusal' in lists ? lists : lists[0];
}
