import { expect, test } from 'vitest';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { STOCK } from '../../src/games/chinchon/rules/match.ts';
import { CHINCHON_TABLE } from '../../src/games/chinchon/table/table.ts';
import { createLiveGame } from '../../src/live/live-game.ts';
import { saveNewGame } from '../../src/live/new-game.ts';
import { cards } from '../games/chinchon/support.ts';
import { shownIn } from '../games/chinchon/table/support.ts';
import { ESC, openApp } from '../support/app.tsx';

/** Ana's screen and Bo's, in other languages and sizes, at one match with a computer in the third seat. */
async function shareMatch(players = ['Ana', 'Bo', 'cpu:normal'], options = {}) {
  let live;
  const sitAt = (seat) => (store) => {
    const { world } = store.getState();
    live ??= createLiveGame(
      world,
      CHINCHON,
      saveNewGame(world, CHINCHON, { players, options, seed: 'a' }),
    );
    store.setState({ shown: CHINCHON_TABLE.join(live, [seat]) });
  };
  const ana = await openApp(sitAt(0));
  const bo = await openApp(sitAt(1), {
    settings: { lang: 'es' },
    window: { columns: 120, rows: 40 },
  });
  // The live game runs on the clock of the screen that started it.
  return { live, ana, bo, tick: ana.tick };
}

test('each screen shows its own hand, all the time, with no curtain', async () => {
  const { ana, bo } = await shareMatch();
  const cardsShown = (app, frames) => [0, 1, 2].map((seat) => shownIn(app, frames, seat).length);
  expect([ana.frame.includes('Hand 1'), bo.frame.includes('Mano 1')]).toEqual([true, true]);
  expect([ana, bo].map(({ frame }) => frame.split('\n').length)).toEqual([24, 40]);
  await ana.type('m');
  expect([cardsShown(ana, ana.frames), cardsShown(bo, bo.frames)]).toEqual([
    [8, 0, 0],
    [0, 7, 0],
  ]);
  await ana.type('\r');
  await bo.type('m');
  expect([cardsShown(ana, [ana.frame]), cardsShown(bo, [bo.frame])]).toEqual([
    [7, 0, 0],
    [0, 8, 0],
  ]);
  expect([...ana.frames, ...bo.frames].join()).not.toContain('╔');
});

test('a click on one screen never reaches the other', async () => {
  const { ana, bo } = await shareMatch();
  const keysOn = (app) => new Set(app.regions.clickables.values());
  expect([keysOn(ana).has('m'), keysOn(bo).has('m')]).toEqual([true, false]);
  await bo.click('Tab');
  expect([ana.screen.name, bo.screen.name]).toEqual(['chinchon', 'sheet']);
  await ana.click('Stock');
  await ana.click('3♣');
  expect([ana.record.moves, ana.screen.card, bo.screen.name]).toEqual([
    ['stock'],
    cards('3c')[0],
    'sheet',
  ]);
  await bo.type(ESC);
  expect([bo.screen.card, bo.store.getState().presses]).toEqual([undefined, 2]);
});

test('a move out of turn is refused, by the screen and by the game', async () => {
  const { live, bo } = await shareMatch();
  await bo.type('m');
  expect(bo.notice).toBe('No es tu turno.');
  for (const seat of [1, 2, undefined])
    expect(live.act(seat, { type: 'move', move: STOCK })).toBe('notYourTurn');
  expect(bo.record.moves).toEqual([]);
});

test('only its own seat takes a move back, and both screens follow', async () => {
  const { live, ana, bo } = await shareMatch();
  await ana.type('m\r');
  await bo.type('u');
  expect([live.act(1, { type: 'undo' }), bo.record.moves.length]).toEqual(['nothingToUndo', 2]);
  expect(bo.frame).toContain('M mazo');
  await ana.type('u');
  expect([bo.record.moves, bo.frame.includes('M mazo')]).toEqual([['stock'], false]);
});

test('a computer moves once, however many screens watch', async () => {
  const { live, ana, bo, tick } = await shareMatch();
  await ana.type('m\r');
  await bo.type('m\r');
  const moves = () => live.save().record.moves.length;
  await bo.tick();
  expect(moves()).toBe(4);
  await tick();
  expect(moves()).toBe(5);
  await tick();
  await tick();
  expect([moves(), live.view().toMove]).toEqual([6, 0]);
  expect([ana.frame.includes('M stock'), bo.frame.includes('M mazo')]).toEqual([true, false]);
  expect(ana.store.getState().world.saves.open(live.save().file).record.moves).toHaveLength(6);
});

test('a rematch takes both screens along, each to its own new seat', async () => {
  const { live, ana, bo } = await shareMatch(['Ana', 'Bo'], { limit: 10 });
  expect(live.act(0, { type: 'rematch' })).toBe('notFinished');
  await ana.type('m4\r');
  await bo.type('m');
  await bo.click('K♦');
  await bo.click('K♦');
  await ana.type('p7c');
  await bo.type('r');
  expect([live.view().players, ana.screen.seats, bo.screen.seats]).toEqual([
    ['Bo', 'Ana'],
    [1],
    [0],
  ]);
  expect([shownIn(ana, [ana.frame], 1).length, shownIn(ana, [ana.frame], 0)]).toEqual([7, []]);
});
