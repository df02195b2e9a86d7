import { expect, test } from 'vitest';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { WRONG_CODE_PAUSE } from '../../src/hosting/net/door.ts';
import { everyone } from '../../src/hosting/table/guest-list.ts';
import { serve } from './sockets.ts';

const TELEVISION = { page: 'television' };

test('a television takes no seat, is sent no hand, and can change nothing', async () => {
  const host = await serve({ game: CHINCHON, players: ['Ana', 'Bo'] });
  const screen = await host.browse('Cy', TELEVISION);
  await screen.ask({ type: 'name', purpose: 'join', typed: 'Cy', isDone: true });
  await screen.ask({ type: 'start' });
  expect([everyone(host.table.list()), host.table.stage()]).toEqual([['Ana', 'Bo'], 'new']);
  await host.type('\r');
  await screen.play('stock');
  const { lobby, game } = screen.view();
  expect([lobby.address, game.table.view.hand, host.saved().record.moves]).toEqual([
    host.address(),
    [],
    [],
  ]);
  expect(screen.of('refused')).toEqual([]);
});

test('a full table still has room for a television', async () => {
  const host = await serve({ game: CHINCHON });
  for (const name of 'ABCDEFGHIJKL') await host.browse(name);
  const screen = await host.browse(undefined, TELEVISION);
  expect(screen.view().lobby.here).toHaveLength(12);
});

test('a new code is shown to no television that came by the old one, even a known guest’s', async () => {
  const host = await serve({ game: CHINCHON });
  const old = host.address();
  const [ana] = [await host.browse('Ana'), await host.browse('Bo')];
  const screen = await host.browse(undefined, TELEVISION);
  host.table.remove('Bo');
  const again = await host.knock(old);
  again.hello({ ...TELEVISION, secret: ana.secret });
  await again.catchUp();
  await host.elapse(WRONG_CODE_PAUSE);
  expect([await screen.farewell(), await again.farewell()]).toEqual(['wrongCode', 'wrongCode']);
  expect(JSON.stringify([screen.messages, again.messages])).not.toContain(host.table.code());
});
