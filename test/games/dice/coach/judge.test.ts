import { expect, test } from 'vitest';
import { playOut } from '../../../../bench/dice-games.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { gradeChance, gradePoints } from '../../../../src/games/dice/coach/choices.ts';
import { judge, judgePlay } from '../../../../src/games/dice/coach/judge.ts';
import { start } from '../../../../src/games/dice/rules/play.ts';
import { legalPlays } from '../../../../src/games/dice/rules/position.ts';
import { viewBoard } from '../../../../src/games/dice/rules/view.ts';
import { faces, onlyOpen, scorecard, solver } from '../support.ts';

function verdict(card, target, dice, rollsLeft, played) {
  const play = /^\d*$/.test(played) ? { keep: faces(played) } : { box: played };
  return judgePlay(solver, { card, target, dice: faces(dice), rollsLeft }, play);
}

test('each grade begins at its threshold', () => {
  const grades = ['best', 'fine', 'doubtful', 'bad', 'blunder'];
  expect([0.0009, 0.001, 0.01, 0.025, 0.06].map(gradeChance)).toEqual(grades);
  expect([0.09, 0.1, 1.5, 3.5, 8].map(gradePoints)).toEqual(grades);
});

test('the cost is the chance of winning given up', () => {
  expect(verdict(onlyOpen(['chance']), 28, '66644', 1, 'chance')).toMatchObject({
    best: { play: { keep: [6, 6, 6] } },
    cost: expect.closeTo(3 / 36, 6),
    points: 0,
    grade: 'blunder',
    onPoints: false,
    kind: 'stop',
  });
});

test('only a roll or a write that had an alternative is judged', () => {
  const judged = (open, dice, rollsLeft, move) =>
    judge(
      solver,
      viewBoard({
        cards: [onlyOpen(open)],
        turns: [],
        target: 28,
        dice: faces(dice),
        frozen: [2, 0, 1],
        rollsLeft,
      }),
      move,
    );
  expect(judged(['chance'], '', 3, { type: 'roll' })).toBeUndefined();
  expect(judged(['chance'], '66644', 1, { type: 'freeze', slots: [] })).toBeUndefined();
  expect(judged(['chance'], '66644', 0, { type: 'write', box: 'chance' })).toBeUndefined();
  expect(judged(['chance'], '66644', 1, { type: 'roll' })).toMatchObject({
    grade: 'best',
    cost: 0,
  });
});

test.each([0, 550, 1574])('with a target of %i, points decide', (target) => {
  const wasted = verdict(scorecard({}), target, '23456', 0, 'chance');
  expect(wasted).toMatchObject({
    grade: 'blunder',
    onPoints: true,
    best: { play: { box: 'large-straight' } },
  });
  expect(wasted.cost).toBeLessThan(0.001);
});

test('the last slim chance is not to be sold for points', () => {
  const sold = verdict(onlyOpen(['chance']), 29, '66644', 1, 'chance');
  expect(sold).toMatchObject({ cost: expect.closeTo(1 / 36, 6), grade: 'bad', onPoints: false });
});

const NEAR_BONUS = onlyOpen(['sixes', 'three-of-a-kind', 'ones'], {
  twos: 6,
  threes: 9,
  fours: 12,
  fives: 15,
});

test.each([
  [
    'freeze',
    onlyOpen(['large-straight']),
    '23455',
    2,
    '55',
    { type: 'goal', goal: { box: 'large-straight', value: expect.closeTo(5 / 9) } },
  ],
  ['stop', scorecard({}), '23456', 2, '6', { type: 'goodEnough' }],
  ['box', scorecard({}), '23456', 0, 'small-straight', { type: 'paysMore', box: 'small-straight' }],
  [
    'zero',
    onlyOpen(['yahtzee', 'small-straight']),
    '11246',
    0,
    'small-straight',
    { type: 'easier', box: 'small-straight' },
  ],
  ['bonus', NEAR_BONUS, '66665', 0, 'three-of-a-kind', { type: 'earnsBonus', points: 35 }],
])(
  'a mistake of the kind %s comes with its reason',
  (kind, card, dice, rollsLeft, played, reason) => {
    expect(verdict(card, undefined, dice, rollsLeft, played)).toMatchObject({
      kind,
      explained: { reason },
    });
  },
);

test.each([
  ['hackahtzee', 1, 'classic'],
  ['hackahtzee', 1, 'easy'],
  ['generala', 3, 'easy'],
])('following the hint is always best: %s, %i seats, %s', (rules, seats, target) => {
  let judged = 0;
  playOut(start({ rules, target }, seats, 'hints'), (view) => {
    const { choices } = advise(solver, view);
    const [{ play }] = choices;
    if (choices.length > 1) {
      const { grade, cost, best, explained } = judgePlay(solver, view, play);
      expect([grade, cost, best.play, explained]).toEqual(['best', 0, play, undefined]);
      judged++;
    }
    return play;
  });
  expect(judged).toBeGreaterThan(20);
});

test.each([
  ['z', 1, 'normal'],
  ['a', 1, 'classic'],
  ['b', 2, 'easy'],
])('after any move, the better one is the hint, and passes: seed %s', (seed, seats, target) => {
  const grades = new Set();
  playOut(start({ rules: 'hackahtzee', target }, seats, seed), (view) => {
    const [first] = legalPlays(view);
    if (view.dice.length === 0) return first;
    const { best, grade } = judgePlay(solver, view, first);
    expect(best.play).toEqual(advise(solver, view).choices[0].play);
    expect(judgePlay(solver, view, best.play).grade).toBe('best');
    grades.add(grade);
    return first;
  });
  expect(grades).toContain('blunder');
});

test('a served generala has won, but only on a first roll and against a rival', () => {
  const card = scorecard({}, 'generala');
  const position = { card, rivals: [card], dice: faces('55555'), rollsLeft: 2 };
  const { chance, exact, choices } = advise(solver, position);
  expect([chance, exact, new Set(choices.map((each) => each.chance))]).toEqual([
    1,
    true,
    new Set([1]),
  ]);
  expect(advise(solver, { ...position, rollsLeft: 1 }).chance).toBeLessThan(0.9);
  expect(advise(solver, { ...position, rivals: [], target: 250 }).chance).toBeLessThan(0.9);
});

test.each([
  ['66644', '4666', 1 / 36, 'bad'],
  ['66544', '566', 1 / 216, 'doubtful'],
])('with %s, giving up the last chance is a mistake', (dice, kept, chance, grade) => {
  expect(verdict(onlyOpen(['chance']), 29, dice, 1, kept)).toMatchObject({
    cost: expect.closeTo(chance, 6),
    grade,
    onPoints: false,
  });
});

test('a last chance under 0.1% may be given up for points', () => {
  expect(verdict(onlyOpen(['chance']), 29, '65544', 1, '556')).toMatchObject({
    cost: expect.closeTo(1 / 1296, 6),
    grade: 'best',
  });
});

test('points lost are the same alone as among four', () => {
  const card = scorecard({}, 'generala');
  const position = { card, dice: faces('66123'), rollsLeft: 0 };
  const [alone, amongFour] = [{ target: 150 }, { rivals: [card, card, card] }].map((contest) =>
    judgePlay(solver, { ...position, ...contest }, { box: 'four-of-a-kind' }),
  );
  expect(alone.cost).not.toBeCloseTo(amongFour.cost, 2);
  expect(alone.pointsLost).toBeGreaterThan(10);
  expect(alone.pointsLost).toBe(amongFour.pointsLost);
});
