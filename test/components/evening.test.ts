import { expect, test } from 'vitest';
import { chinchon, DOWN, dice, LEFT, openApp } from '../support/app.tsx';
import { homeWith, rounds } from '../support/fixtures.ts';

const CLEAR = '\x15';

const scoresIn = (app) => app.live.save().game.outcome(app.state).scores;

test('a rematch passes the opening on, and the series adds up across a restart', async () => {
  const first = await openApp(dice(['Ana', 'Bea']));
  await first.type(rounds(1, 13, 2));
  const [ana, bea] = scoresIn(first);
  await first.type('r');
  expect([first.record.players, first.notice]).toEqual([
    ['Bea', 'Ana'],
    'Game 2 of the series. Bea opens.',
  ]);
  const app = await openApp({ at: 'menu' }, { home: first.home });
  await app.type(`\r${rounds(1, 13, 2)}`);
  const [beaAgain, anaAgain] = scoresIn(app);
  const wins = Number(ana >= bea) + Number(anaAgain >= beaAgain);
  expect(app.frame).toMatch(new RegExp(`Series, 2 games[\\s\\S]*Ana +${wins} +${ana + anaAgain}`));
});

test('a rematch at Chinchón passes the opening on too', async () => {
  const app = await openApp({ at: 'menu' }, { home: homeWith('chinchon-minus-ten') });
  await app.choose('history', '\rr');
  expect(app.record).toMatchObject({
    version: 2,
    players: ['Luis', 'Ana'],
    series: { games: 1, wins: [0, 1], points: [15, 12] },
  });
});

test('a person is renamed or hands over their seat, and the save records it', async () => {
  const app = await openApp(dice(['Ana', 'Bea', 'Cai']));
  await app.type(`ln${CLEAR}${LEFT}${LEFT}${LEFT}${DOWN}cai\r`);
  const changes = [
    { after: 1, seat: 0, was: 'Ana' },
    { after: 1, seat: 1, was: 'Bea' },
  ];
  const next = await openApp({ at: 'save', file: app.live.save().file }, { home: app.home });
  expect(next.record).toMatchObject({ players: ['cpu:normal', 'cai 2', 'Cai'], changes });
  await app.type('x');
  expect(app.state.turns).toHaveLength(1);
});

test.each([
  [`Luis${DOWN}Ana`, ['Luis', 'Ana', 'Cai']],
  [`Luis${DOWN}Cai${DOWN}Ana`, ['Luis', 'Cai', 'Ana']],
  [`Luis${DOWN}${CLEAR}`, ['Luis 2', 'Luis', 'Cai']],
])('renaming Ana, Luis and Cai with %j seats %j', async (keys, players) => {
  const app = await openApp(dice(['Ana', 'Luis', 'Cai']));
  await app.type(`n${keys}\r`);
  expect(app.record.players).toEqual(players);
});

test('coming back from the names, a hand is behind the curtain', async () => {
  const app = await openApp(chinchon(['Ana', 'Bea']));
  await app.type('\rnEva\r');
  expect(app.frame).toContain('Pass the keyboard to Eva');
});
