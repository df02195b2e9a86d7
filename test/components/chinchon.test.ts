import { expect, test } from 'vitest';
import { showCard } from '../../src/chinchon/cards.ts';
import { chinchon, ESC, LEFT, openApp, RIGHT, thinkers } from '../support/app.tsx';

// With the usual seed the opener holds A♣ 3♣ 4♦ 8♥ 8♦ K♥ K♣, draws 2♣, and is then thrown K♦.
const TO_THE_CUT = 'm4\rp7';
const handIn = (frame) => frame.split('\n').slice(15, 22).join('\n');

test('the hand groups itself, marks the new card, and keeps the cursor on it through a sort', async () => {
  const app = await openApp(chinchon(['Ana']));
  expect(app.frame).toMatch(/CPU normal[\s\S]*Stock 33[\s\S]*Loose points\n.* 48/);
  await app.type('m');
  expect(handIn(app.frame)).toMatch(/┏━new━┓[\s\S]*run +loose/);
  await app.type(`${RIGHT}${RIGHT}ss${LEFT}${RIGHT}\r`);
  expect(app.screen.record.moves).toEqual(['stock', 'discard 4d']);
});

test('a cut that is not allowed says why, and the turn goes on', async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { cutMax: 5 }));
  await app.type('c');
  expect(app.notice).toContain('Take a card first');
  await app.type('mc');
  expect(app.notice).toContain('whichever card you discard');
  await app.type('4\rpc');
  expect(app.notice).toContain('more than one would still be loose');
  await app.type('7c');
  expect([app.notice, app.screen.match.phase.name]).toEqual([
    expect.stringContaining('more than this table allows'),
    'discard',
  ]);
});

test('a cut is offered, opens both hands with their arithmetic, and goes on the sheet', async () => {
  const app = await openApp(chinchon(['Ana']));
  await app.type(TO_THE_CUT);
  expect(app.frame).toMatch(
    /CPU normal took from the stock and threw K♦[\s\S]*You can cut: press C on 8♥ or 8♦/,
  );
  await app.type('c');
  expect(app.frame).toMatch(
    /42\/100[\s\S]*1 \+ 1 \+ 5 \+ 6 \+ 9 \+ 9 \+ 11 = 42[\s\S]*Ana cuts[\s\S]*8\/100/,
  );
  await app.type('\t');
  expect(app.frame).toMatch(/1 +\+8 +8 +\+42 +42 +Ana/);
  await app.type(`${ESC}\r`);
  expect(app.frame).toMatch(/Hand 2[\s\S]*▸ Ana/);
});

test('going over the limit ends the match', async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { limit: 41 }));
  await app.type(`${TO_THE_CUT}c`);
  expect(app.frame).toMatch(/Ana wins![\s\S]*CPU normal is over 41, with 42[\s\S]*R rematch/);
});

test('between two people, no frame shows a hand before its owner opens the curtain', async () => {
  const app = await openApp(chinchon(['Ana', 'Bea']));
  const shownIn = (frames, seat) =>
    app.screen.match.hands[seat]
      .map(showCard)
      .filter((card) => frames.some((frame) => frame.includes(card)));
  await app.type('mhs1');
  expect([shownIn(app.frames, 0), shownIn(app.frames, 1)]).toEqual([[], []]);
  await app.type('\rm');
  const hidden = app.frames.length;
  await app.type(`\r\t${ESC}${ESC}\r`);
  expect(app.frame).toContain('Pass the keyboard to Bea');
  expect([shownIn(app.frames.slice(hidden), 0), shownIn(app.frames, 1)]).toEqual([[], []]);
  await app.type('\r');
  expect([shownIn(app.frames.slice(hidden), 0), shownIn([app.frame], 1).length]).toEqual([[], 7]);
});

test('a hint gives its reason, and A plays it', async () => {
  const app = await openApp(chinchon(['Ana']), { think: thinkers.working });
  await app.type('m4\rxh');
  expect(app.frame).toMatch(/Coach +Take K♦ from the pile: it goes straight into/);
  await app.type('aha');
  expect(app.screen.record).toMatchObject({
    marks: ['seed', 'hint'],
    moves: expect.arrayContaining(['pile', expect.stringMatching(/^cut 8/)]),
  });
});

test('the mouse takes and discards', async () => {
  const app = await openApp(chinchon(['Ana']));
  for (const text of ['Pile', 'K♥', 'K♥']) await app.click(text);
  expect(app.screen.record.moves).toEqual(['pile', 'discard Kh']);
});
