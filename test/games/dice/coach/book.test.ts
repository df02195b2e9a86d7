import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../../src/core/lists.ts';
import { shuffle, stream } from '../../../../src/core/random.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { openBook } from '../../../../src/games/dice/coach/solver/book.ts';
import { summarizeCard } from '../../../../src/games/dice/coach/solver/card-summary.ts';
import { needsBook } from '../../../../src/games/dice/coach/solver/quick.ts';
import { createSolver } from '../../../../src/games/dice/coach/solver/solver.ts';
import { fromStrokes, toStrokes } from '../../../../src/games/dice/coach/solver/strokes.ts';
import { ALL_RULES_IDS, boxesIn, rulesOf } from '../../../../src/games/dice/rules/rule-sets.ts';
import { cardTotal, possiblePoints } from '../../../../src/games/dice/rules/scorecard.ts';
import { assetsWith } from '../../../support/assets.ts';
import { freshModules } from '../../../support/fresh-modules.ts';
import { assets, beforeRolling, onlyOpen, scorecard, solver } from '../support.ts';

/** How far a chance from the book may be out, as a multiple of what Yahtzee's may. */
const roughness = (rules) => (rules === 'yatzy' ? 4 : 1);

describe.each(ALL_RULES_IDS.filter(needsBook))('the %s book', (rules) => {
  const book = openBook(rules, assets);

  function expectProof(card, wanted) {
    const total = cardTotal(card);
    const atLeast = book.atLeast(summarizeCard(card));
    for (const more of wanted) {
      const { expected, chance } = advise(solver, beforeRolling(card, total + more - 1));
      const stated = atLeast[more] ?? 0;
      expect(total + book.pointsToCome(summarizeCard(card))).toBeCloseTo(expected, 9);
      expect(Math.abs(stated - chance)).toBeLessThan(
        Math.min(0.0015 * roughness(rules), chance / 5 + 1e-7),
      );
    }
  }

  test.each(range(5))(
    'gives for %i boxes filled what one turn worked back from it gives',
    (filled) => {
      for (const number of range(12)) {
        const random = stream(`${filled} ${number}`, 'early card');
        const card = scorecard({}, rules);
        for (const box of shuffle(boxesIn(rules), random).slice(0, filled)) {
          card.boxes[box] = shuffle(possiblePoints(card, box), random)[0];
        }
        expectProof(card, [random(60, 150), random(150, 250), random(250, 600)]);
      }
    },
  );

  test('ends in what the kernel solves', () => {
    const upper = { ones: 3, twos: 4, threes: 9, fives: 15 };
    const lower =
      rules === 'yatzy' ? [{ yatzy: 0, 'one-pair': 10 }] : [{ yahtzee: 50 }, { chance: 22 }];
    for (const boxes of lower)
      expectProof(scorecard({ ...upper, ...boxes }, rules), [300, 200, 160, 120]);
  });
});

test.each([
  ['hackahtzee', 6],
  ['official', 7],
  ['yatzy', 8],
])('the books for %s take at most %i MB', (rules, most) => {
  const folder = new URL('../../../../books/', import.meta.url);
  const files = readdirSync(folder).filter((name) => name.startsWith(rules));
  expect(sum(files.map((name) => statSync(new URL(name, folder)).size))).toBeLessThan(most * 1e6);
});

test.each(ALL_RULES_IDS)('the odds of the %s targets are what the solver makes them', (rules) => {
  for (const { low, high, odds } of Object.values(rulesOf(rules).bestPlay.targets)) {
    const chances = range(high - low + 1).map(
      (step) => advise(solver, beforeRolling(scorecard({}, rules), high - step)).chance,
    );
    expect(Math.abs(sum(chances) / chances.length - odds)).toBeLessThan(
      Math.min(0.0004 * roughness(rules), odds / 50),
    );
  }
});

test('strokes follow a cliff, a long flat and a long shot', () => {
  const curve = Float32Array.from([1, 1, 0.9, 0.1, ...Array(600).fill(0.05), 1e-3, 1e-6, 0]);
  const drawn = fromStrokes(new DataView(toStrokes(curve, 0.001).buffer), 0.001);
  expect(drawn).toHaveLength(curve.length);
  curve.forEach((chance, more) => {
    expect(Math.abs(drawn[more] - chance)).toBeLessThanOrEqual(Math.min(0.001, chance / 10));
  });
});

const FAULTS = {
  missing() {
    throw new Error('no such file');
  },
  empty: () => new Uint8Array(),
  'cut short': (name) => assets.read(name).subarray(0, 100_000),
  'out by one bit'(name) {
    const bytes = new Uint8Array(assets.read(name));
    bytes[700_000] ^= 4;
    return bytes;
  },
  "another rule set's": (name) => assets.read(name.replace('hackahtzee', 'official')),
};

test.each(Object.keys(FAULTS))(
  'with a book that is %s, advice says so and is for points',
  (fault) => {
    const bookless = createSolver(
      assetsWith((name) => (name.startsWith('books/') ? FAULTS[fault](name) : assets.read(name))),
    );
    const early = beforeRolling(scorecard({ ones: 3, twos: 6, threes: 9, chance: 20 }), 220);
    const advice = advise(solver, early);
    expect(advice.noBook).toBe(false);
    expect(advise(bookless, early)).toMatchObject({
      expected: expect.closeTo(advice.expected, 9),
      chance: undefined,
      exact: false,
      noBook: true,
    });
    const late = beforeRolling(onlyOpen(['chance', 'sixes']), 30);
    expect(advise(bookless, late).chance).toBe(advise(solver, late).chance);
  },
);

test.each([
  ['a bonus of 50', (rules) => Object.assign(rules, { upperBonus: { at: 63, points: 50 } })],
  [
    'a Joker that is not forced',
    (rules) => Object.assign(rules, { joker: { after: 'yahtzee', isForced: false } }),
  ],
  ['a full house of 26', (rules) => Object.assign(rules.boxes[8], { pays: 26 })],
  ['3 of a kind paying only those', (rules) => Object.assign(rules.boxes[6], { pays: 'matching' })],
])('a book is not believed once its rules have %s', async (_, change) => {
  const load = freshModules();
  change((await load('games/dice/rules/rule-sets.ts')).rulesOf('official'));
  const book = (await load('games/dice/coach/solver/book.ts')).openBook('official', assets);
  const fresh = await load('games/dice/coach/solver/card-summary.ts');
  const empty = fresh.summarizeCard(scorecard({}, 'official'));
  expect([book.pointsToCome(empty), book.failed()]).toEqual([undefined, true]);
});

test('only what is wanted is read', () => {
  function filesRead(position) {
    const names = [];
    const spy = (name) => names.push(name) && assets.read(name);
    advise(createSolver(assetsWith(spy)), position);
    return names.slice(1);
  }
  expect(filesRead(beforeRolling(scorecard({})))).toEqual([
    'books/hackahtzee-points.br',
    'books/hackahtzee.json',
  ]);
  expect(filesRead(beforeRolling(onlyOpen(['chance', 'sixes']), 30))).toEqual([]);
  expect(filesRead(beforeRolling(scorecard({}, 'generala'), 30))).toEqual([]);
});
