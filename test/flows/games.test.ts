import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROGRAM } from '../../scripts/pty.ts';
import { newRecord, playThrough, replay } from '../../src/core/record.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { sortHand } from '../../src/games/chinchon/table/order.ts';
import { homeWith, rounds, stillHome } from '../support/fixtures.ts';
import { run, start } from '../support/program.ts';

const gamesIn = (home) => run('stats --json', { home }).json.games;

test('a solo game, from the menu to the result, key by key', async () => {
  const pty = await start('', 'How to play');
  await pty.type('\r', 'New game');
  await pty.type('Ana\r\r\r', "Ana's turn");
  await pty.until(/1 in \d+/);
  for (let box = 1; box <= 13; box++) {
    await pty.until(`Round ${box} of 13`);
    await pty.type('l', '2 rolls left');
    await pty.type('1', 'FROZEN');
    await pty.type('ll', 'No rolls left');
    await pty.type(`${box}`, new RegExp(`${box}│▸`));
    pty.process.write('\r');
  }
  await pty.until('Ana loses.');
  const [{ players, target, finished }] = gamesIn(pty.home);
  expect([finished, target >= 500]).toEqual([true, true]);
  expect(pty.screen).toContain(`${players[0].score} is ${target - players[0].score} below`);
  await pty.type('a', 'Ana lost, and made');
});

test('a two-player game in Spanish, typed in one burst', async () => {
  const pty = await start('dice --seed a --lang es', 'Nueva partida');
  await pty.type(`Ana\tLuis\r\r${rounds(1, 13, 2)}`, '¡Gana');
  const [{ players, winners }] = gamesIn(pty.home);
  expect(pty.screen).toMatch(
    new RegExp(
      `¡Gana ${winners[0]}![\\s\\S]*Total[ ★]+${players[0].score}[ ★]+${players[1].score}`,
    ),
  );
  expect(players.map(({ name }) => name)).toEqual(['Ana', 'Luis']);
});

test('a game against the hard computer, typed in one burst', async () => {
  const pty = await start('dice --players Ana,cpu:hard --seed a', 'Round 1');
  await pty.type(`${rounds(1, 13)}x`, 'CPU hard wins!');
  expect(gamesIn(pty.home)[0].players[1].score).toBeGreaterThan(150);
});

test.each(['normal', 'hard'])(
  'a whole Chinchón match against the %s computer, typed in one burst',
  async (level) => {
    const deal = { players: ['cpu:normal', `cpu:${level}`], options: { limit: 40 }, seed: 'b' };
    const { record, state: match } = playThrough(CHINCHON, newRecord(CHINCHON, deal, ''));
    let keys = '';
    replay(CHINCHON, record, ({ seat, hands, options }, move) => {
      const place = sortHand(hands[0], 'melds', options).indexOf(move.card) + 1;
      const own = {
        take: move.from === 'stock' ? 'm' : 'p',
        discard: `${place}\r`,
        cut: `${place}c`,
      };
      // One key skips the computer's turn, and one the sight of its cut.
      if (move.type === 'deal') keys += 'xx\r';
      else if (seat === 0) keys += own[move.type];
    });
    const pty = await start(`chinchon --players Ana,cpu:${level} --limit 40 --seed b`, 'Hand 1');
    await pty.type(`${keys}xx`, 'wins!');
    expect(match.sheet.length).toBeGreaterThan(1);
    expect(gamesIn(pty.home)[0].players.map(({ score }) => score)).toEqual(
      CHINCHON.outcome(match).scores,
    );
  },
);

test('every game gets a seed of its own, which is too long to guess', async () => {
  const home = stillHome();
  for (const game of ['dice', 'chinchon'])
    await start(`${game} --players Ana`, 'Esc menu', { home });
  const seeds = gamesIn(home).map(({ file }) => JSON.parse(readFileSync(file, 'utf8')).seed);
  expect([...new Set(seeds)]).toEqual(Array(2).fill(expect.stringMatching(/^[\da-f-]{36}$/)));
});

test.each([
  ['Ana Luis cpu:master', 'Seated: Ana, Luis and CPU master.'],
  ['Ana Luis', '“Ana Luis” is one player.'],
])('--players %j says whom it has seated', async (players, said) => {
  const pty = await start(['dice', '--players', players], 'Esc menu');
  expect(pty.screen).toContain(said);
});

test('after kill -9, resume brings back the same table', async () => {
  const first = await start('dice --players Ana,Bea --no-animation', 'Round 1', {
    home: stillHome(),
  });
  await first.type(`${rounds(1, 2, 2)}l24`, /Round 3[\s\S]*FROZEN +FROZEN/);
  await first.close();
  const next = await start('resume', first.lines[23], { home: first.home });
  expect(next.screen).toBe(first.screen);
});

test.each(['Twos', 'Fives', 'Full house'])(
  'kill -9 in the middle of a burst, at %s, leaves a whole save',
  async (box) => {
    const pty = await start('dice --players Ana,Bea,Cai', 'Round 1');
    await pty.type(rounds(1, 13, 3), () => pty.output.includes(`in ${box}`));
    await pty.close();
    expect(run('stats --json', { home: pty.home })).toMatchObject({
      stderr: '',
      json: { games: [{ game: 'dice' }] },
    });
  },
);

test.skipIf(process.platform === 'win32')(
  'with no room to write, the game plays on and the old save stays whole',
  async () => {
    const home = homeWith('dice-unfinished');
    const pty = await start('resume', 'Round 5', {
      home,
      command: ['sh', '-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, PROGRAM],
    });
    await pty.type('l', /NOT SAVED[\s\S]*1 roll left[\s\S]*the disk is full/);
    expect(run('stats --json', { home })).toMatchObject({
      stderr: '',
      json: { games: [{ finished: false }] },
    });
  },
);

test("a challenge's result is left on the terminal, to copy", async () => {
  const pty = await start('challenge', 'Player 1');
  await pty.type(`\r${rounds(1, 13)}\r`, 'To share');
  pty.process.write('q');
  await pty.exited;
  expect(pty.screen.trim()).toMatch(/^Hackahtzee \d{4}-\d\d-\d\d, target 2\d\d: 1\. Player 1 \d+$/);
});
