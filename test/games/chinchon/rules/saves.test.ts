import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filledIn } from '../../../../src/core/options.ts';
import { CHINCHON } from '../../../../src/games/chinchon/game.ts';
import frozen from '../../../fixtures/chinchon-matches.json' with { type: 'json' };
import { after, ORIGINAL } from '../support.ts';

function replay(name, changes = {}) {
  const saved = readFileSync(
    new URL(`../../../fixtures/saves/v1/${name}.json`, import.meta.url),
    'utf8',
  );
  const { options, seed, version, moves, result } = { ...JSON.parse(saved), ...changes };
  const terms = { options: { ...ORIGINAL, ...options }, seats: 2, seed, version };
  return { match: after(CHINCHON.start(terms), ...moves), result };
}

test.each(['chinchon-finished', 'chinchon-minus-ten'])('%s of format 1 ends as it did', (name) => {
  const { match, result } = replay(name);
  expect(CHINCHON.outcome(match)).toMatchObject({
    finished: true,
    scores: result.scores,
    winners: result.winners,
  });
});

test('a match of format 1 keeps the old −10 to its end, and its view says so', () => {
  const { match } = replay('chinchon-minus-ten');
  expect(match.sheet).toHaveLength(4);
  expect(match.sheet.find(({ kind }) => kind === 'allMelded').scores.toSorted()).toEqual([-10, 0]);
  expect(CHINCHON.view(match, undefined).oldScoring).toBe(true);
});

// Each of these has a hand whose scores hang on which of two equal arrangements is shown.
test.each(frozen)('the frozen match $terms.seed scores as it did', ({ terms, moves, totals }) => {
  const options = filledIn(CHINCHON.options, terms.options);
  const match = after(CHINCHON.start({ ...terms, options }), ...moves.split(','));
  expect(match.sheet.map((line) => line.totals)).toEqual(totals);
  expect(match.phase.name).toBe('over');
});
