import { expect, test } from 'vitest';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { faces, onlyOpen, solver } from '../support.ts';

const lastRoll = (target) => ({
  card: onlyOpen(['chance']),
  dice: faces('66644'),
  rollsLeft: 1,
  target,
});

test('advice says what it is going for, with the odds', () => {
  const advice = advise(solver, {
    card: onlyOpen(['large-straight']),
    dice: faces('23455'),
    rollsLeft: 2,
  });
  expect(advice.choices[0].play).toEqual({ keep: [2, 3, 4, 5] });
  expect(advice.explained.reason.goal).toMatchObject({
    box: 'large-straight',
    value: expect.closeTo(5 / 9),
  });
  expect(advice.expected).toBeCloseTo((40 * 5) / 9);
  expect(advice.chance).toBeUndefined();
});

test('it plays for the target, and for points once that is safe or out of reach', () => {
  expect(advise(solver, lastRoll(28))).toMatchObject({
    chance: expect.closeTo(3 / 36, 6),
    choices: { 0: { play: { keep: [6, 6, 6] } } },
    explained: { reason: { type: 'needs', points: 29 } },
  });
  for (const target of [25, 30])
    expect(advise(solver, lastRoll(target)).choices[0].play).toEqual({ box: 'chance' });
});
