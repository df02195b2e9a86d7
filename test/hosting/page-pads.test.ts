// Who may write what on a pad, from a page that can send any move at all.

import { expect, test } from 'vitest';
import { CHINCHON_PAD } from '../../src/games/chinchon/game.ts';
import { DICE_PAD } from '../../src/games/dice/game.ts';
import { serve, until } from './sockets.ts';

/** Ana opens, and Bo leads. Di only watches. */
async function pad(game) {
  const host = await serve({ game });
  const quiet = { settings: { chances: 'off' } };
  const [ana, bo] = [await host.browse('Ana', quiet), await host.browse('Bo', quiet)];
  host.table.setList({ ...host.table.list(), leader: 'Bo' });
  await host.type('\r');
  const di = await host.browse('Di', quiet);
  return { host, ana, bo, di, moves: () => host.saved().record.moves };
}

test('a guest writes only on their own card in their own turn, and the leader on any', async () => {
  const { ana, bo, di, moves } = await pad(DICE_PAD);
  await bo.play('score ones 3 seat 2');
  for (const move of ['score twos 4 seat 2', 'mend ones 1 seat 2', 'erase ones seat 2'])
    await ana.play(move);
  await di.play('score twos 4');
  await ana.ask({ type: 'undo' });
  expect(moves()).toEqual(['score ones 3 seat 2']);
  await ana.play('score twos 4');
  for (const move of ['mend twos 6 seat 1', 'score chance 20']) await bo.play(move);
  await bo.ask({ type: 'undo' });
  expect(moves().slice(1)).toEqual(['score twos 4', 'mend twos 6 seat 1']);
});

test('a guest who is given the dice out of turn can’t write on the card that is due', async () => {
  const { host, ana, bo, moves } = await pad(DICE_PAD);
  await ana.play('score ones 3');
  await bo.play('dice 12345 roll 3 seat 1');
  for (const move of ['score chance 5', 'write chance']) await ana.play(move);
  expect([moves().at(-1), host.saved().state.cards[1].boxes]).toEqual(['write chance', {}]);
});

test.each([DICE_PAD, CHINCHON_PAD])(
  'no page adds or drops a seat on the $name pad',
  async (game) => {
    const { ana, bo, moves } = await pad(game);
    for (const page of [ana, bo]) for (const move of ['join', 'drop 1']) await page.play(move);
    expect(moves()).toEqual([]);
  },
);

test('only the leader mends a pad that is finished, and is called only for their own turn', async () => {
  const { ana, bo, moves } = await pad(CHINCHON_PAD);
  await bo.catchUp();
  expect([ana, bo].map((page) => page.view().lobby.isAwaited)).toEqual([true, false]);
  await ana.play('chinchon 2');
  await ana.play('chinchon 1');
  await ana.play('mend 1 1 points 3');
  expect([moves(), ana.view().lobby.stage]).toEqual([['chinchon 1'], 'finished']);
  await bo.play('mend 1 1 points 3');
  expect([moves().length, bo.view().lobby.stage]).toEqual([2, 'playing']);
});

test('other dice on a pad get another hint', async () => {
  const { ana } = await pad(DICE_PAD);
  const advised = [];
  for (const faces of ['12345', '66666']) {
    await ana.play(`dice ${faces} roll 3`);
    await ana.ask({ type: 'hint' });
    await until(() => ana.of('coaching').at(-1).coaching.hintId === ana.view().game.hintId);
    advised.push(ana.of('coaching').at(-1).coaching.hint.choices[0].play.box);
  }
  expect(advised).toEqual(['large-straight', 'yahtzee']);
});
