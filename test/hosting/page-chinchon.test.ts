// A page's match of Chinchón and its review, as the host has them.

import { expect, test } from 'vitest';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { formatCard } from '../../src/games/chinchon/rules/cards.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { slotsFor } from '../../src/games/dice/rules/view.ts';
import { finishGame } from './screens.ts';
import { serve, until } from './sockets.ts';

async function match(given) {
  const host = await serve({ game: CHINCHON, seed: 'a' }, given);
  const [ana, bo] = [await host.browse('Ana'), await host.browse('Bo')];
  await host.type('\r');
  await ana.catchUp();
  return { host, ana, bo, moves: () => host.saved().record.moves };
}

function playToTheCut({ table }) {
  const live = table.live();
  for (let seat = 0; seat !== undefined; seat = live.view().toMove)
    live.act(seat, { type: 'move', move: CHINCHON.choose('normal', live.view(seat).view) });
}

const handOf = (page) => page.view().game.table.view.hand;

test('cards can be put in order in anyone’s turn, which makes no move stale', async () => {
  const { host, ana, bo, moves } = await match();
  const { positionId } = ana.view().game;
  await bo.catchUp();
  const order = handOf(bo).toReversed();
  await bo.ask({ type: 'arrange', order });
  await ana.ask({ type: 'move', move: 'stock', positionId });
  expect([moves(), host.saved().record.orders, ana.view().game.table.order]).toEqual([
    ['stock'],
    [[], order],
    [],
  ]);
  bo.send({ type: 'arrange', order: [1e300] });
  expect(await bo.farewell()).toBe('nonsense');
});

test('a phone that two share is sent no hand, and takes no move, until the curtain is lifted', async () => {
  const host = await serve({ game: CHINCHON, seed: 'a' });
  const phone = await host.browse('Ana', { settings: { coach: true } });
  await phone.ask({ type: 'name', purpose: 'share', typed: 'Bo', isDone: true });
  await host.type('\r');
  await phone.play('stock');
  expect([handOf(phone), host.saved().record.moves]).toEqual([[], []]);
  expect(phone.of('coaching').filter(({ coaching }) => coaching.hint)).toEqual([]);
  await phone.ask({ type: 'liftCurtain' });
  await phone.play('stock');
  expect(handOf(phone)).toHaveLength(8);
  await phone.play(`discard ${formatCard(handOf(phone)[0])}`);
  expect(handOf(phone)).toEqual([]);
  await phone.ask({ type: 'undo' });
  expect([handOf(phone), host.saved().record.moves]).toEqual([[], ['stock']]);
});

test('on a shared phone, a verdict and an undo wait behind the curtain with their hand', async () => {
  const think = async () => ({ grade: 'best' });
  const host = await serve({ game: CHINCHON, seed: 'a' }, { think });
  const phone = await host.browse('Ana', { settings: { coach: 'tutor' } });
  await phone.ask({ type: 'name', purpose: 'share', typed: 'Bo', isDone: true });
  await host.type('\r');
  const verdict = () => phone.of('coaching').at(-1).coaching.tutor;
  async function playATurn() {
    await phone.play('stock');
    await phone.play(`discard ${formatCard(handOf(phone)[0])}`);
    await phone.catchUp();
    expect(verdict()).toBeUndefined();
    await phone.ask({ type: 'liftCurtain' });
  }
  await phone.ask({ type: 'liftCurtain' });
  await playATurn();
  await phone.ask({ type: 'undo' });
  expect([verdict(), host.saved().record.moves.length]).toEqual([undefined, 2]);
  await playATurn();
  expect(verdict()).toMatchObject({ view: { seat: 0 }, move: { type: 'discard' } });
});

test('the last Ready deals, and a leader’s second Ready deals for nobody', async () => {
  const { host, ana, bo, moves } = await match();
  host.table.setList({ ...host.table.list(), leader: 'Ana' });
  await ana.ask({ type: 'ready' });
  playToTheCut(host);
  for (const _ of [1, 2]) await ana.ask({ type: 'ready' });
  expect([ana.view().game.waitsFor, moves().includes('deal')]).toEqual([[1], false]);
  await bo.ask({ type: 'ready' });
  expect(moves().at(-1)).toBe('deal');
});

test('a review is of the page’s own play, and only of what is over', async () => {
  const { host, ana } = await match({ think: () => new Promise(() => {}) });
  const reviewOf = async (seat) => {
    await ana.ask({ type: 'review', seat });
    return ana.of('review').at(-1).review;
  };
  expect(await reviewOf(0)).toBeUndefined();
  playToTheCut(host);
  expect([await reviewOf(1), await reviewOf(0)]).toMatchObject([undefined, { seat: 0, judged: 0 }]);
  await ana.ask({ type: 'mistake', place: 0, stage: 'played' });
  expect(ana.of('mistake')).toEqual([]);
});

test('a mistake is tried again with its answer held back, and no try changes the save', async () => {
  const host = await serve({ game: DICE, seed: 'a' });
  const ana = await host.browse('Ana', { settings: { chances: 'off' } });
  await host.type('\r');
  finishGame(host.table);
  const { moves } = host.saved().record;
  await ana.ask({ type: 'review', seat: 0 });
  await until(() => ana.of('review').at(-1).review.sentences.length === 2);
  const [{ place }] = ana.of('review').at(-1).review.mistakes;
  const shown = () => ana.of('exercise').at(-1).exercise;
  const goTo = (stage) => ana.ask({ type: 'mistake', place, stage });
  async function tryMoves(...tried) {
    await goTo('trying');
    expect([shown().stage, shown().says]).toEqual(['trying', {}]);
    const { positionId } = shown().game;
    for (const move of tried) await ana.ask({ type: 'move', move, positionId });
    await until(() => shown().stage !== 'judging');
  }
  await goTo('played');
  const { move, verdict, game } = shown();
  await tryMoves(move);
  expect([shown().stage, shown().verdict]).toEqual(['wrong', undefined]);
  await goTo('answered');
  expect(shown().verdict.best).toEqual(verdict.best);
  const { play } = verdict.best;
  const slots = play.keep && slotsFor(play.keep, game.table.view);
  await tryMoves(
    ...(slots ? [DICE.formatMove({ type: 'freeze', slots }), 'roll'] : [`write ${play.box}`]),
  );
  expect([shown().says, host.saved().record.moves]).toEqual([
    { grade: '✓ Right: that is the best move.' },
    moves,
  ]);
});

test('a review whose coach fails says so', async () => {
  const { host, ana } = await match({ think: () => Promise.reject(new Error('stopped')) });
  playToTheCut(host);
  await ana.ask({ type: 'review', seat: 0 });
  expect(ana.of('review').at(-1).review.sentences).toEqual([expect.stringContaining('stopped')]);
});
