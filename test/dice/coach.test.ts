import { expect, test } from 'vitest';
import { range, sum } from '../../src/core/lists.ts';
import { BOXES } from '../../src/dice/boxes.ts';
import { advise, outlookAt } from '../../src/dice/coach.ts';
import { choosePlay, slotsFor } from '../../src/dice/computer.ts';
import { totalToBeat } from '../../src/dice/rules.ts';
import { totalOf } from '../../src/dice/scorecard.ts';
import { playGame } from '../../src/dice/simulate.ts';
import { hintOf } from '../../src/text/dice.ts';
import { TEXTS } from '../../src/text/text.ts';
import { faces, scorecard, solver } from '../support/fixtures.ts';

const onlyOpen = (open) =>
  scorecard(Object.fromEntries(BOXES.filter((box) => box !== open).map((box) => [box, 0])));
const lastRoll = (target) => ({
  card: onlyOpen('chance'),
  dice: faces('66644'),
  rollsLeft: 1,
  target,
});

test('a hint says what it is going for, with the odds', () => {
  const position = { card: onlyOpen('large-straight'), dice: faces('23455'), rollsLeft: 2 };
  const advice = advise(solver, position);
  expect(advice.goals[0].odds).toBeCloseTo(5 / 9);
  expect(hintOf(TEXTS.en, position, advice)).toEqual([
    'Freeze 2 3 4 5 and roll again, going for Large straight (56%).',
    'Expect to end on 22.2.',
  ]);
});

test('it plays for the target, and says so only when that differs from playing for points', () => {
  const hint = (target) =>
    hintOf(TEXTS.en, lastRoll(target), advise(solver, lastRoll(target))).join(' ');
  expect(hint(28)).toMatch(/^Freeze 6 6 6 .* That is for the target. For points: Chance.$/);
  expect(outlookAt(solver, lastRoll(28)).chance).toBeCloseTo(3 / 36);
  for (const target of [25, 30])
    expect(hint(target)).toBe('Write 26 in Chance. Expect to end on 26.0.');
});

test('on the last turn the hard computer plays to beat the best total, or else to tie it', () => {
  const cards = [scorecard({ chance: 28 }), scorecard({ chance: 9 }), onlyOpen('chance')];
  expect([37, 38].map((turns) => totalToBeat({ cards, turns: Array(turns) }))).toEqual([
    undefined,
    28,
  ]);
  const plays = [undefined, 28, 30, 31].map((target) =>
    choosePlay('hard', lastRoll(target), solver),
  );
  expect(plays).toEqual([
    { box: 'chance' },
    { keep: [6, 6, 6] },
    { keep: [6, 6, 6] },
    { box: 'chance' },
  ]);
});

test.each(['easy', 'normal'])(
  '%s sees a made hand, but wastes a good box on a bad roll',
  (level) => {
    const boxFor = (dice) =>
      choosePlay(level, { card: scorecard({}), dice: faces(dice), rollsLeft: 0 }, solver).box;
    expect(['33355', '12344', '23456', '22222'].map(boxFor)).toEqual([
      'full-house',
      'small-straight',
      'large-straight',
      'yahtzee',
    ]);
    expect(boxFor('11115')).not.toBe('ones');
  },
);

test('of equal dice, those already frozen are the ones kept', () => {
  expect(slotsFor([3, 5], { dice: faces('35335'), frozen: [3] })).toEqual([1, 3]);
});

test.each(['hackahtzee', 'official'])(
  'each level plays whole games under %s rules, better than the one below',
  (rules) => {
    const games = range(40).map((seed) =>
      playGame(['easy', 'normal', 'hard'], { rules }, String(seed), solver),
    );
    const [easy, normal, hard] = range(3).map((seat) =>
      sum(games.map(({ cards }) => totalOf(cards[seat]))),
    );
    expect(easy).toBeLessThan(normal);
    expect(normal).toBeLessThan(hard);
  },
);
