import { describe, expect, test } from 'vitest';
import { boxesIn } from '../../../../src/games/dice/rules/rule-sets.ts';
import {
  cardTotal,
  legalScores,
  possiblePoints,
  write,
} from '../../../../src/games/dice/rules/scorecard.ts';
import { freshModules } from '../../../support/fresh-modules.ts';
import { faces, scorecard } from '../support.ts';

const FOURS = faces('44444');
const offers = (card) =>
  Object.fromEntries(legalScores(card, FOURS, false).map(({ box, points }) => [box, points]));

test.each([
  ['hackahtzee', 3, 63],
  ['hackahtzee', 4, 64 + 35],
  ['official', 2, 62],
  ['official', 3, 63 + 35],
])('under %s rules, par with %i in ones totals %i', (rules, ones, total) => {
  expect(
    cardTotal(scorecard({ ones, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 }, rules)),
  ).toBe(total);
});

test.each([
  ['hackahtzee', 50, 170],
  ['official', 50, 170],
  ['hackahtzee', 0, 20],
  ['official', 0, 20],
])('under %s rules, five alike after %i in the Yahtzee box total %i', (rules, yahtzee, total) => {
  const card = scorecard({ yahtzee }, rules);
  const entry = legalScores(card, FOURS, false).find(({ box }) => box === 'fours');
  expect(cardTotal(write(card, entry))).toBe(total);
});

test('without the Joker, five alike go anywhere at their ordinary value', () => {
  const offered = offers(scorecard({ yahtzee: 50 }));
  expect(Object.keys(offered)).toHaveLength(12);
  expect(offered).toMatchObject({ ones: 0, fours: 20, 'full-house': 0, 'large-straight': 0 });
});

describe.each([50, 0])('the forced Joker, with %i in the Yahtzee box', (yahtzee) => {
  test('takes its own upper box first', () => {
    expect(offers(scorecard({ yahtzee }, 'official'))).toEqual({ fours: 20 });
  });

  test('then any lower box, paid in full', () => {
    expect(offers(scorecard({ yahtzee, fours: 8 }, 'official'))).toEqual({
      'three-of-a-kind': 20,
      'four-of-a-kind': 20,
      'full-house': 25,
      'small-straight': 30,
      'large-straight': 40,
      chance: 20,
    });
  });

  test('and last a zero above', () => {
    const lower = Object.fromEntries(
      boxesIn('official')
        .slice(6)
        .map((box) => [box, 0]),
    );
    expect(offers(scorecard({ ...lower, yahtzee, fours: 8, ones: 1 }, 'official'))).toEqual({
      twos: 0,
      threes: 0,
      fives: 0,
      sixes: 0,
    });
  });
});

describe.each([50, 0])('the free Joker, with %i in the Yahtzee box', (yahtzee) => {
  test('goes in any box, but is no straight while its own is open', () => {
    const offered = offers(scorecard({ yahtzee, ones: 2 }, 'official_joker-free'));
    expect(offered).toMatchObject({ twos: 0, fours: 20, 'full-house': 0, 'large-straight': 0 });
  });

  test('is paid in full once its own is filled, and may still take a zero above', () => {
    const offered = offers(scorecard({ yahtzee, fours: 0 }, 'official_joker-free'));
    expect(offered).toMatchObject({ twos: 0, 'full-house': 25, 'large-straight': 40, chance: 20 });
  });
});

test('a box can hold only what some roll pays in it', () => {
  expect(possiblePoints(scorecard({}), 'threes')).toEqual([0, 3, 6, 9, 12, 15]);
  expect(possiblePoints(scorecard({}), 'full-house')).toEqual([0, 25]);
  expect(possiblePoints(scorecard({}), 'chance')).toHaveLength(26);
});

test.each(['official', 'official_joker-free'])('under %s a first Yahtzee is no Joker', (rules) => {
  expect(offers(scorecard({ fours: 8 }, rules))).toMatchObject({
    ones: 0,
    'full-house': 0,
    yahtzee: 50,
  });
});

test('a Joker earns nothing in a box that is still waiting for another', async () => {
  const load = freshModules();
  const { rulesOf } = await load('games/dice/rules/rule-sets.ts');
  const large = Object.assign(rulesOf('official').boxes[10], { after: 'small-straight' });
  const { score } = await load('games/dice/rules/scorecard.ts');
  const cards = [0, 30].map((small) =>
    scorecard({ yahtzee: 0, fours: 12, 'small-straight': small }, 'official'),
  );
  expect(cards.map((card) => score(card, [4, 4, 4, 4, 4], large, false).points)).toEqual([0, 40]);
});
