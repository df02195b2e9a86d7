import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAM } from '../../scripts/pty.ts';
import { chooseMove, randomFor } from '../../src/chinchon/computer.ts';
import { orderOf } from '../../src/chinchon/hand.ts';
import { DEFAULT_OPTIONS, play, start as startMatch, totalsOf } from '../../src/chinchon/rules.ts';
import { viewOf } from '../../src/chinchon/view.ts';
import { homeWith, rounds } from '../support/fixtures.ts';
import { run, start } from '../support/program.ts';

const gamesIn = (home) => run('stats --json', { home }).json.games;

test('a solo game, from the menu to the result, key by key', async () => {
  const pty = await start('', 'How to play');
  await pty.type('\r', 'New game');
  await pty.type('Ana\r\r\r', "Ana's turn");
  await pty.until(/Chance of beating it +≈ 1 in \d+/);
  for (let box = 1; box <= 13; box++) {
    await pty.until(`Round ${box} of 13`);
    await pty.type('l', '2 rolls left');
    await pty.type('1', 'FROZEN');
    await pty.type('ll', '0 rolls left');
    await pty.type(`${box}`, new RegExp(`▸ ?${box} `));
    pty.process.write('\r');
  }
  await pty.until('Ana loses.');
  const [{ players, target, finished }] = gamesIn(pty.home);
  expect([finished, target >= 500]).toEqual([true, true]);
  expect(pty.screen).toContain(`${players[0].score} is ${target - players[0].score} below`);
  await pty.type('a', 'Costliest decisions');
});

test('a two-player game in Spanish, typed in one burst', async () => {
  const pty = await start('dice --seed a --lang es', 'Nueva partida');
  await pty.type(`Ana\tLuis\r\r${rounds(1, 13, 2)}`, '¡Gana');
  const [{ players, winners }] = gamesIn(pty.home);
  expect(pty.screen).toMatch(
    new RegExp(`¡Gana ${winners[0]}![\\s\\S]*Total +${players[0].score} +${players[1].score}`),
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
    let match = startMatch({ ...DEFAULT_OPTIONS, limit: 40 }, 'b');
    let keys = '';
    while (match.phase.name !== 'over') {
      const move =
        match.phase.name === 'showdown'
          ? { type: 'deal' }
          : chooseMove(match.seat ? level : 'normal', viewOf(match), randomFor(match));
      if (move.type === 'deal') keys += 'x\r';
      else if (match.seat === 0 && move.type === 'take') keys += move.from === 'stock' ? 'm' : 'p';
      else if (match.seat === 0)
        keys += `${orderOf(match.hands[0], 'melds').indexOf(move.card) + 1}${move.type === 'cut' ? 'c' : '\r'}`;
      match = play(match, move);
    }
    const pty = await start(`chinchon --players Ana,cpu:${level} --limit 40 --seed b`, 'Hand 1');
    await pty.type(`${keys}x`, 'wins!');
    expect(match.sheet.length).toBeGreaterThan(1);
    expect(gamesIn(pty.home)[0].players.map(({ score }) => score)).toEqual(totalsOf(match.sheet));
  },
);

test('after kill -9, resume brings back the same table', async () => {
  const first = await start('dice --players Ana,Bea --no-animation', 'Round 1');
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

test('two copies on the same game lose nothing', async () => {
  const home = homeWith('dice-unfinished');
  const [first, second] = [
    await start('resume', 'Round 5', { home }),
    await start('resume', 'Round 5', { home }),
  ];
  await first.type('l', '1 roll left');
  await second.type('3', 'Yours goes on as a copy');
  await first.type('l', '0 rolls left');
  const lastMoves = readdirSync(join(home, 'games')).map((name) =>
    JSON.parse(readFileSync(join(home, 'games', name), 'utf8')).moves.slice(-2),
  );
  expect(lastMoves.sort()).toEqual([
    ['roll', 'freeze 123'],
    ['roll', 'roll'],
  ]);
});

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
  await pty.type(`\r${rounds(1, 13)}`, 'To share');
  pty.process.write('q');
  await pty.exited;
  expect(pty.screen.trim()).toMatch(/^Hackahtzee \d{4}-\d\d-\d\d\n\d+\/2\d\d ✗ \S{13}$/);
});
