import { expect, test } from 'vitest';
import { homeWithPads, padPath } from '../components/pads.ts';
import { run } from '../support/program.ts';

const review = (name, ...flags) => run(['review', padPath(name), '--lang', 'en', ...flags]);

test.each([
  ['dice-pad-finished', [461, 192], ['Ana']],
  ['dice-pad-unfinished', [25, 30, 45], []],
  ['chinchon-pad-finished', [15, 10, 57], ['Luis']],
  ['chinchon-pad-unfinished', [2, 37], []],
])('the frozen %s still replays to %j', (name, scores, winners) => {
  const players = scores.map((score) => ({ score }));
  expect(review(name, '--json').json).toMatchObject({ pad: true, players, winners });
});

test('a review is the result and the sheet', () => {
  expect(review('dice-pad-finished').stdout).toMatch(/Ana wins!.*Yahtzee bonus +200 +0/s);
  expect(review('chinchon-pad-finished').stdout).toMatch(/Luis wins!.*back in.*out.*chinchón/s);
  expect(review('chinchon-pad-finished', '--json').json.hands[0]).toMatchObject({
    cutter: 'Ana',
    scores: [2, 11, 16],
    shown: [{ loose: ['2c'] }, { laidOff: ['Kc', '7h', '8h'] }, {}],
  });
});

test('pads count in the records and head to head, but not in best scores', () => {
  const { games, records, headToHead } = run('stats --json', { home: homeWithPads() }).json;
  expect(games.map(({ pad }) => pad)).toEqual([true, true, true, true]);
  expect(records).toContainEqual(
    expect.objectContaining({ name: 'Ana', game: 'dice', wins: 1, mean: 461, best: null }),
  );
  expect(headToHead).toContainEqual({
    game: 'dice',
    names: ['Ana', 'Luis'],
    wins: [1, 0],
    ties: 0,
  });
});
