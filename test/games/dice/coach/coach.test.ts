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
  expect(advice.goals).toMatchObject([{ box: 'large-straight', odds: expect.closeTo(5 / 9) }]);
  expect(advice.expected).toBeCloseTo((40 * 5) / 9);
  expect(advice.chance).toBeUndefined();
});

test('it plays for the target, and says so only when that differs from playing for points', () => {
  expect(advise(solver, lastRoll(28))).toMatchObject({
    chance: expect.closeTo(3 / 36, 6),
    choices: { 0: { play: { keep: [6, 6, 6] } } },
    bestForPoints: { play: { box: 'chance' }, chance: 0 },
    tradeOff: { bold: true, lead: -28, box: undefined },
  });
  for (const target of [25, 30]) {
    const { choices, tradeOff } = advise(solver, lastRoll(target));
    expect([choices[0].play, tradeOff]).toEqual([{ box: 'chance' }, undefined]);
  }
});

test('far behind it goes for the Yahtzee, and ahead it takes the sure points', () => {
  const rivals = [onlyOpen([], { chance: 20, 'large-straight': 40 })];
  const card = onlyOpen(['yahtzee', 'full-house', 'ones'], {});
  const behind = advise(solver, { card, rivals, dice: faces('22233'), rollsLeft: 2 });
  expect(behind.bestForPoints.play).toEqual({ box: 'full-house' });
  expect(behind.choices[0].play).toEqual({ keep: [2, 2, 2] });
  expect(behind.tradeOff).toMatchObject({ bold: true, lead: -60, box: 'yahtzee' });

  const ahead = advise(solver, { ...lastRoll(19), dice: faces('66611'), rollsLeft: 2 });
  expect(ahead.chance).toBe(1);
  const safe = advise(solver, { ...lastRoll(20), dice: faces('66531'), rollsLeft: 1 });
  expect(safe.choices[0].chance).toBe(1);
  expect(safe.bestForPoints.chance).toBeLessThan(1);
  expect(safe.tradeOff.bold).toBe(false);
});
