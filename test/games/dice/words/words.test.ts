import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../src/core/language.ts';
import { sum } from '../../../../src/core/lists.ts';
import { ALL_RULES_IDS } from '../../../../src/games/dice/rules/rule-sets.ts';
import { bonusLacks, boxRule } from '../../../../src/games/dice/rules/scorecard.ts';
import { boxTerms } from '../../../../src/games/dice/words/boxes.ts';
import { diceHelp } from '../../../../src/games/dice/words/help.ts';
import { loneChance, percentages } from '../../../../src/games/dice/words/hint.ts';
import { diceWords } from '../../../../src/games/dice/words/words.ts';
import { wrap } from '../../../../src/words/format.ts';
import { shortNames } from '../../../../src/words/names.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { scorecard } from '../support.ts';

const en = wordsIn('en');

test('chances are shown in figures that add up to 100, each within one of the truth', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 2, maxLength: 6 }),
      (weights) => {
        const chances = weights.map((weight) => weight / sum(weights));
        const figures = percentages(chances).map(
          (each) => ({ '<1%': 0, '>99%': 100 })[each] ?? parseInt(each, 10),
        );
        expect(sum(figures)).toBe(100);
        for (const [seat, figure] of figures.entries())
          expect(Math.abs(figure - chances[seat] * 100)).toBeLessThan(1);
      },
    ),
    { seed: 1 },
  );
});

test('only a certainty reads as one', () => {
  expect(percentages([0.999, 0.001, 0])).toEqual(['>99%', '<1%', '0%']);
  expect(percentages([1, 0])).toEqual(['100%', '0%']);
  expect([true, false].map((exact) => loneChance(en, 1, exact))).toEqual(['100%', '99%']);
  expect(loneChance(en, 0, false)).toBe('under 1 in a million');
});

test.each([
  [
    ['Begoña', 'Marta', 'Marcos'],
    ['Begoña', 'Marta', 'Marcos'],
  ],
  [
    ['Mariana', 'Mariano', 'Alejandro'],
    ['Mari…a', 'Mari…o', 'Aleja…'],
  ],
  [
    ['Maria', 'Mariana'],
    ['Maria', 'Mar…na'],
  ],
  [
    ['Ana', 'Ana Belén'],
    ['Ana', 'Ana B…'],
  ],
  [
    ['cpu:hard', 'cpu:hard 2', 'cpu:normal'],
    ['hard', 'hard 2', 'normal'],
  ],
  [
    ['田中さん太郎', '山田'],
    ['田中…', '山田'],
  ],
])('in six columns %j are %j', (players, short) => {
  expect(shortNames(en, players, 6)).toEqual(short);
});

test('a shortened name always fits', () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '田', '🎲', 'ñ'), minLength: 1 });
  fc.assert(
    fc.property(fc.array(name, { maxLength: 6 }), fc.integer({ min: 4, max: 12 }), (names, width) =>
      shortNames(en, names, width).every((each) => stringWidth(each) <= width),
    ),
    { seed: 2 },
  );
});

test('the bonus lacks nothing once it is earned or lost', () => {
  const cards = [
    {},
    { sixes: 24, ones: 1 },
    { sixes: 30, fives: 25, fours: 12 },
    { sixes: 0, fives: 0 },
  ];
  expect(cards.map((boxes) => bonusLacks(scorecard(boxes)))).toEqual([
    64,
    39,
    undefined,
    undefined,
  ]);
  expect(bonusLacks(scorecard({}, 'generala'))).toBeUndefined();
});

test.each([
  [
    'official',
    'three-of-a-kind',
    'three alike: sum of all five',
    'tres iguales: suma de los cinco',
  ],
  ['official', 'small-straight', 'four in a row: 30 points', 'cuatro seguidos: 30 puntos'],
  [
    'yatzy',
    'one-pair',
    'two alike: sum of the highest pair',
    'dos iguales: suma de la pareja más alta',
  ],
  [
    'yatzy',
    'two-pairs',
    'two different pairs: sum of those dice',
    'dos parejas distintas: suma de esos dados',
  ],
  ['yatzy', 'small-straight', 'exactly 1 2 3 4 5: 15 points', 'justo 1 2 3 4 5: 15 puntos'],
  [
    'generala',
    'straight',
    'five in a row (3 4 5 6 1 too): 20, served 25',
    'cinco seguidos (o 3 4 5 6 1): 20, servido 25',
  ],
  [
    'generala_ace-straight-off',
    'straight',
    'five in a row: 20, served 25',
    'cinco seguidos: 20, servido 25',
  ],
  [
    'generala',
    'double-generala',
    'five alike, once Generala has scored: 100 points',
    'cinco iguales, si ya puntuó Generala: 100 puntos',
  ],
])('under %s rules, %s is “%s”', (rules, box, ...terms) => {
  expect(LANGUAGES.map((lang) => boxTerms(wordsIn(lang), rules, boxRule(rules, box)))).toEqual(
    terms,
  );
});

test.each([
  ['hackahtzee', []],
  ['official', ['# The forced Joker']],
  ['official_joker-free', ['# The free Joker']],
  ['generala', ['# Served', '# The served generala']],
  ['generala_served-wins-off', ['# Served']],
  ['yatzy', []],
])('after the boxes, the help for %s teaches %j', (rules, headings) => {
  expect(diceHelp(en, rules)[1].lines.filter((line) => line.startsWith('#'))).toEqual(headings);
});

test.each(LANGUAGES)('in %s the notices and help pages fit', (lang) => {
  const text = wordsIn(lang);
  const { refusals, notices, coach } = diceWords(text);
  const lines = [...Object.values({ ...refusals, ...notices, ...notices.chances }), coach.noBook];
  expect(lines.filter((line) => typeof line === 'string' && line.length > 77)).toEqual([]);
  for (const rules of ALL_RULES_IDS) {
    for (const page of diceHelp(text, rules))
      expect(page.lines.flatMap((line) => wrap(line, 76)).length).toBeLessThanOrEqual(18);
  }
});
