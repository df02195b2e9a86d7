import { expect, test } from 'vitest';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { dealt } from '../games/chinchon/support.ts';
import { openAt } from '../games/chinchon/table/support.ts';
import { chinchon, DOWN, dice, LEFT, openApp, RIGHT, thinkers } from '../support/app.tsx';
import { TWO_YAHTZEES } from '../support/fixtures.ts';
import { dicePad } from './pads.ts';

const think = thinkers.working;
const GENERALA = { rules: 'generala', target: 170 };
const quiet = { think, settings: { chances: 'off' } };
const hinted = { think, settings: { chances: 'off', coach: true } };

/** A coach that answers only when the test lets it. */
function slowCoach() {
  const waiting = [];
  return {
    think: (...asked) => new Promise((resolve) => waiting.push(() => resolve(think(...asked)))),
    async answer(app) {
      for (const answer of waiting.splice(0)) answer();
      await app.tick();
    },
  };
}

const boxInHint = (app) => app.screen.advice.choices[0].play.box;

test.each([
  ['after three rolls', 'b', 'lllh', quiet],
  ['after a look at another box', 'b', `lll${DOWN}h${DOWN}h`, quiet],
  ['with rolls left', TWO_YAHTZEES, 'lh', quiet],
  ['with hints always on', 'b', 'lll', hinted],
  ['with hints always on and rolls left', TWO_YAHTZEES, 'l\t', hinted],
])('%s, Enter writes the box that the hint names', async (_, seed, keys, setting) => {
  const app = await openApp(dice(['Ana'], seed, GENERALA), setting);
  await app.type(keys);
  const box = boxInHint(app);
  await app.type('\r');
  expect(box).not.toBe('ones');
  expect(app.record.moves.at(-1)).toBe(`write ${box}`);
});

test('a hint to roll again takes the cursor off the card', async () => {
  const app = await openApp(dice(['Ana'], 'a', GENERALA), quiet);
  await app.type('l\th\r');
  expect([boxInHint(app), app.record.moves]).toEqual([undefined, ['roll']]);
});

test('on the pad too, Enter writes the box that the hint names', async () => {
  const app = await dicePad(['Ana'], 'generala', quiet);
  await app.type('23456\rh\r');
  expect(app.record.moves.at(-1)).toBe('write straight');
});

test('on the pad, Enter after a hint to roll again keeps its dice and writes nothing', async () => {
  const app = await dicePad(['Ana'], 'generala', quiet);
  await app.type(`66612\r${RIGHT}h`);
  expect(app.frame).not.toContain('Enter writes');
  await app.type('\r');
  expect([app.state.turns, app.screen.faces]).toEqual([[], [6, 6, 6, 0, 0]]);
});

test('Enter writes nothing between H and the hint, and a late hint leaves a chosen box alone', async () => {
  const coach = slowCoach();
  const app = await openApp(dice(['Ana'], 'a', GENERALA), { ...quiet, think: coach.think });
  await app.type('lllh\r');
  expect([app.state.turns, app.notice]).toEqual([[], 'The coach is still thinking.']);
  await app.type('11');
  await coach.answer(app);
  expect(boxInHint(app)).not.toBe('double-generala');
  expect(app.screen.box).toBe('double-generala');
});

test('at Chinchón, H and Enter make the advised move, whatever it is', async () => {
  const app = await openApp(chinchon(['Ana', 'cpu:easy']), { think });
  const advised = new Set();
  while (app.state.sheet.length === 0) {
    await app.type(`${RIGHT}h`);
    const move = CHINCHON.formatMove(app.screen.advice.move);
    await app.type('\r');
    expect(app.record.moves.at(-1)).toBe(move);
    advised.add(move.split(' ')[0]);
    if (move.startsWith('discard')) await app.type('x');
  }
  expect(advised).toEqual(new Set(['stock', 'pile', 'discard', 'cut']));
});

test('a discard waits for the hint too, and the notice goes when the hint comes', async () => {
  const coach = slowCoach();
  const app = await openApp(chinchon(['Ana', 'cpu:easy']), { think: coach.think });
  await app.type('mh\r');
  expect([app.record.moves, app.notice]).toEqual([['stock'], 'The coach is still thinking.']);
  await coach.answer(app);
  expect(app.notice).toBe('');
});

const RIVAL = '7c 8h Jd 2s 4d 9h Qs';
const openWith = (hand, setting) => openAt(['Ana', 'cpu:easy'], dealt([hand, RIVAL]), setting);
const MINUS_TEN = '4h 5h 6h Ks Kh Kd Kc 9s';

test('once the cursor has been moved by hand, Enter discards the card of a hint to cut', async () => {
  const app = await openWith('4h 5h 6h Ks Kh Kd Ac 9s', { think });
  await app.type('h');
  expect(app.frame).toContain('Enter cut');
  await app.type(`${LEFT}${RIGHT}\r`);
  expect(app.record.moves).toEqual(['discard 9s']);
});

test.each([
  [MINUS_TEN, '−10'],
  ['Ah 2h 3h 4h 5h 6h 7h 9s', 'chinchón'],
])('holding %s, Enter asks once before it passes up %s', async (hand, score) => {
  const app = await openWith(hand);
  await app.type('\r');
  await app.type('\r', 660);
  expect(app.frame).toContain(`Pass up a cut (${score})?`);
  expect(app.record.moves).toEqual([]);
  await app.type(`${LEFT}${RIGHT}\r`);
  expect(app.record.moves).toEqual(['discard 9s']);
});

test('the question can be answered by cutting, and a screen reader hears it', async () => {
  const app = await openWith(MINUS_TEN, { settings: { screenReader: true } });
  await app.type('\r ');
  expect(app.said).toContainEqual(expect.stringContaining('Pass up a cut (−10)?'));
  expect(app.record.moves).toEqual(['cut 9s']);
});

test('a cut with a loose card is passed up without a question', async () => {
  const app = await openWith('4h 5h 6h Ks Kh Kd Ac 9s');
  await app.type('\r');
  expect(app.record.moves).toEqual(['discard 9s']);
});
