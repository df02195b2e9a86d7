import { expect, test } from 'vitest';
import { firstToApply } from '../../../../src/core/principle.ts';
import { isMistake } from '../../../../src/core/verdict.ts';
import { advise } from '../../../../src/games/chinchon/coach/advice.ts';
import { dealDrill } from '../../../../src/games/chinchon/coach/drills.ts';
import { judge } from '../../../../src/games/chinchon/coach/judge.ts';
import { PRINCIPLES } from '../../../../src/games/chinchon/coach/principles.ts';
import { explain } from '../../../../src/games/chinchon/coach/reasons.ts';
import { showCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { PILE, parseMove } from '../../../../src/games/chinchon/rules/match.ts';
import { afterTakingPile } from '../../../../src/games/chinchon/rules/view.ts';
import { CHINCHON_LESSONS } from '../../../../src/games/chinchon/table/lessons.ts';
import { hintSentence } from '../../../../src/games/chinchon/words/hint.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import {
  ARGENTINE,
  after,
  computer,
  holding,
  newMatch,
  ORIGINAL,
  ownView,
  playOn,
  SPANISH,
} from '../support.ts';

const en = wordsIn('en');

test.each([
  ['pile-for-meld', 'Ks Kh 2d 4c 6s 8h 9d', { top: 'Kd' }, 'pile'],
  ['pile-for-meld', 'Ks Qh 2d 4c 6s 8h 9d', { top: 'Kd' }, 'stock'],
  ['pile-for-meld', 'Ks Qh 2d 4c 6s 8h 9d', { ...ARGENTINE, top: '*' }, 'pile'],
  ['cut-at-once', 'Ac 2c 3c 4s 4h 4d 5s Qh', {}, 'cut Qh'],
  ['dead-pair', 'Ac 2c 3c 9d Qd 5s 5h 7c', { top: 'Jd' }, 'discard Qd'],
  ['keep-low', '4c 5c 6c 9d Qd As 5s 5h', { top: 'Kh' }, 'discard Qd'],
  ['lonely-card', 'Ac 2c 3c Ks Kh 8d 5s 5h', { top: 'Qc' }, 'discard 8d'],
  ['high-pair', 'Ac 2c 3c Ks Kh 5d 5s 6d', { top: 'Qc' }, 'discard Ks'],
])('%s applies to %s with %o, and gives %s', (id, hand, table, move) => {
  expect(firstToApply(PRINCIPLES, holding(hand, table))).toEqual({ id, move: parseMove(move) });
});

test('the principles speak of wilds only where there are some', () => {
  const speaks = (options) => JSON.stringify(CHINCHON_LESSONS.list(en, options)).includes('wild');
  expect([ORIGINAL, SPANISH, ARGENTINE].map(speaks)).toEqual([false, true, true]);
  expect(
    CHINCHON_LESSONS.list(en, ORIGINAL)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(PRINCIPLES.map(({ id }) => id).sort());
});

test('a dead pair is told by the card that the player has seen', () => {
  const seen = holding('3d 5d 7c Jd Qh Qd Ks Kh', { top: '4d' });
  const move = parseMove('discard 5d');
  const reason = explain(seen, move, parseMove('discard Kh'));
  expect(hintSentence(en, seen, { move, reason }, showCard)).toBe(
    'Discard 5♦: 4♦ would meld it, but is already out.',
  );
});

test('a mistake names the principle that it broke', () => {
  const seen = holding('Ks Kh 2d 4c 6s 8h 9d', { top: 'Kd' });
  expect(['stock', 'pile'].map((move) => judge(seen, parseMove(move)).principle)).toEqual([
    'pile-for-meld',
    undefined,
  ]);
});

test.each([
  ['910b53e3160d6c28', ORIGINAL],
  ['hints', SPANISH],
])(
  'following the hints on seed %s, none promises a cut that the next withholds',
  (seed, options) => {
    const hints = [];
    const follow = (seen) => hints[hints.push(advise(seen)) - 1].move;
    let takes = 0;
    for (const { match, move } of playOn(newMatch(options, 2, seed), [
      follow,
      computer('normal'),
    ])) {
      if (match.sheet.length === 4) break;
      if (match.seat !== 0 || move !== PILE) continue;
      const next = ownView(after(match, 'pile'));
      expect(afterTakingPile(ownView(match))).toEqual(next);
      expect(hints.at(-1).reason.type === 'takeToCut').toBe(advise(next).move.type === 'cut');
      takes++;
    }
    expect(takes).toBeGreaterThan(1);
  },
);

test.each([ORIGINAL, SPANISH, { ...ARGENTINE, limit: 9999, cutMax: 0 }])(
  'each drill under %o has the coach agree with its principle, and a decoy that is a mistake',
  (options) => {
    for (const { id } of PRINCIPLES) {
      const { state, moves, decoy } = dealDrill({ id, options, seed: 'a' }, () => {});
      const seen = ownView(state);
      expect(advise(seen)).toMatchObject({ move: moves[0] });
      expect(firstToApply(PRINCIPLES, seen)).toEqual({ id, move: moves[0] });
      const other = decoy ?? parseMove(moves[0] === PILE ? 'stock' : 'pile');
      expect(isMistake(judge(seen, other)), id).toBe(true);
    }
  },
);
