import { expect, test } from 'vitest';
import { playOut } from '../../../../bench/dice-games.ts';
import { range, sum } from '../../../../src/core/lists.ts';
import { choosePlay } from '../../../../src/games/dice/coach/computer.ts';
import { start } from '../../../../src/games/dice/rules/play.ts';
import { RULE_SET_NAMES } from '../../../../src/games/dice/rules/rule-sets.ts';
import { cardTotal } from '../../../../src/games/dice/rules/scorecard.ts';
import { slotsFor } from '../../../../src/games/dice/rules/view.ts';
import { assets, faces, onlyOpen, scorecard } from '../support.ts';

test('on the last turn the hard computer plays to beat the best total, or else to tie it', () => {
  const against = (...rivals) =>
    choosePlay(
      'hard',
      { card: onlyOpen(['chance']), dice: faces('66644'), rollsLeft: 1, rivals },
      assets,
    );
  const finished = (points) => onlyOpen([], { chance: points });
  expect(against(finished(28), onlyOpen(['ones']))).toEqual({ box: 'chance' });
  expect([28, 30, 31].map((best) => against(finished(9), finished(best)))).toEqual([
    { keep: [6, 6, 6] },
    { keep: [6, 6, 6] },
    { box: 'chance' },
  ]);
});

test.each(['easy', 'normal'])(
  '%s sees a made hand, but wastes a good box on a bad roll',
  (level) => {
    const boxFor = (dice) =>
      choosePlay(level, { card: scorecard({}), dice: faces(dice), rollsLeft: 0 }).box;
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

test.each(RULE_SET_NAMES)(
  'each level plays whole games under %s rules, better than the one below',
  (rules) => {
    const levels = ['easy', 'normal', 'hard'];
    const games = range(40).map((seed) =>
      playOut(start({ rules }, 3, String(seed)), (view) =>
        choosePlay(levels[view.seat], view, assets),
      ),
    );
    const [easy, normal, hard] = range(3).map((seat) =>
      sum(games.map(({ table }) => cardTotal(table.cards[seat]))),
    );
    expect(easy).toBeLessThan(normal);
    expect(normal).toBeLessThan(hard);
  },
);
