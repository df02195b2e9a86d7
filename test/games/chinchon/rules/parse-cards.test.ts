import { expect, test } from 'vitest';
import { formatCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { parseCardLists, parseCards } from '../../../../src/games/chinchon/rules/parse-cards.ts';
import { ARGENTINE, ORIGINAL, SPANISH } from '../support.ts';

test.each([
  ['7h 7S 7♦ 7♣\ufe0f', '7h 7s 7d 7c'],
  ['1s,10s;11s  12♤', 'As Js Qs Ks'],
  ['7h8h9h*', '7h 8h 9h joker'],
  ['7o 7c 7e 7b 12b Ko', '7d 7h 7s 7c Kc Kd'],
  ['Rey de Bastos, sota de copas, el as de oros y siete de espadas', 'Kc Jh Ad 7s'],
  ['7 of hearts, queen of clubs, 2c, ace spades, 3 d', '7h Qc 2c As 3d'],
  ['caballo de oros, 7c, 2 of clubs, 3 of cups', 'Qd 7h 2c 3h'],
  ['3 de tréboles, dama de corazones', '3c Qh'],
  ['Joker COMODÍN', 'joker joker'],
  ['７ｈ', '7h'],
  ['', ''],
])('%j is %s', (typed, read) => {
  expect(parseCards(typed, ARGENTINE).map(formatCard).join(' ')).toBe(read);
});

test.each([
  ['7h 13h', ORIGINAL, { refusal: 'unknownCard', word: '13h' }],
  ['7h8x', ORIGINAL, { refusal: 'unknownCard', word: '7h8x' }],
  ['7 8h', ORIGINAL, { refusal: 'unknownCard', word: '7' }],
  ['rey de bastoz, 7o', ORIGINAL, { refusal: 'unknownCard', word: 'rey de bastoz' }],
  ['7h 7c 7O', ORIGINAL, { refusal: 'mixedDecks', word: '7O', other: '7h' }],
  ['7o 8o', SPANISH, { refusal: 'notInDeck', word: '8o' }],
  ['comodín', SPANISH, { refusal: 'notInDeck', word: 'comodín' }],
  ['Kb, rey de bastos', SPANISH, { refusal: 'repeatedCard', word: 'rey de bastos' }],
  ['* * joker', ARGENTINE, { refusal: 'repeatedCard', word: 'joker' }],
])('%j is refused with the word at fault', (typed, options, refusal) => {
  expect(parseCards(typed, options)).toEqual(refusal);
});

test('lists typed together come from one deck', () => {
  expect(parseCardLists(['7c *', '7o *'], ARGENTINE)).toEqual([
    [18, 48],
    [30, 49],
  ]);
  expect(parseCardLists(['7h', '7h'], ORIGINAL)).toEqual({ refusal: 'repeatedCard', word: '7h' });
});
