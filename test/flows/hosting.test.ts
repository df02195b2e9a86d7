// The built program at both ends, in real terminals, over loopback.

import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { newHome, PROGRAM } from '../../scripts/pty.ts';
import { rounds, stillHome } from '../support/fixtures.ts';
import { finish, host, LOOPBACK, run, start } from '../support/program.ts';

const guest = (address, name, first, home = stillHome()) =>
  start(`join ${address} --name ${name} --no-animation`, first, { home });

async function listening(server) {
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return server.address().port;
}

test('a whole game of dice, through a killed guest and a killed host, ends in the records', async () => {
  let table = await host('dice --players Ana', { env: { HACKAHTZEE_DEBUG: '1' } });
  const { address, home } = table;
  let bo = await guest(address, 'Bo', 'You are Bo');
  await table.type('\r', 'Your turn, Ana');
  for (let box = 1; box <= 13; box++) {
    await table.type(rounds(box, box), /Bo's turn/);
    await bo.until('Your turn, Bo');
    await bo.type('l', '2 rolls left');
    const position = bo.screen.split('\n').slice(0, 9).join('\n');
    if (box === 4) {
      await bo.close();
      await table.until('Bo is away');
      bo = await guest(address, 'Bo', position, bo.home);
    }
    if (box === 8) {
      await table.close();
      await bo.until('Trying again');
      table = await start('host resume --no-animation', 'Round 8', { home });
      await bo.until(() => bo.screen.includes(position) && !bo.screen.includes('Trying again'));
    }
    await bo.type(`\t${box}\r`, /Ana's turn|Final score/);
    await table.until(/Your turn, Ana|Final score/);
  }
  expect(bo.output).toContain('\x07');
  expect(run('stats --json', { home }).json.games).toMatchObject([
    { finished: true, players: [{ name: 'Ana' }, { name: 'Bo' }] },
  ]);
  expect(readFileSync(join(home, 'debug.log'), 'utf8')).not.toContain(address.split('/').at(-1));
  expect(readdirSync(bo.home).sort()).toEqual(['secrets', 'settings.json']);
  table.process.write('q');
  expect([(await bo.exited).exitCode, bo.screen.trim(), bo.terminal.buffer.active.type]).toEqual([
    0,
    'hackahtzee: The host has closed the table.',
    'normal',
  ]);
});

test('a whole match between two guests, with the host as the table', async () => {
  const table = await host('chinchon --limit 10 --seed a');
  const ana = await guest(table.address, 'Ana', 'You are Ana');
  const bo = await start(`join ${table.address} --lang es`, 'Escribe tu nombre');
  await bo.type('ana\r', 'Ya hay alguien');
  await bo.type('Bo\r', 'Eres Bo');
  table.process.write('\r');
  await ana.until('Your turn');
  await ana.type('m4\r', "Bo's turn");
  await bo.until('Te toca');
  await bo.type('m', 'tirar');
  const row = bo.lines.findLastIndex((line) => line.includes('K♦'));
  const click = `\x1b[<0;${bo.lines[row].indexOf('K♦') + 1};${row + 1}M`;
  await bo.type(click + click, 'Turno de Ana');
  await ana.until('Your turn');
  await ana.type('p7c', 'Ana wins');

  await bo.type('\r', 'Gana Ana');
  await table.until('Ana wins');
  bo.process.write('\x03');
  expect([(await bo.exited).exitCode, bo.screen.trim()]).toEqual([0, '']);
  await ana.type('a', 'Review');
});

test('a guest who finds another table at the address is asked for its code, and can type it', async () => {
  const first = await host('dice');
  const bo = await guest(first.address, 'Bo', 'You are Bo');
  await first.close();
  const next = await start(`host --listen ${new URL(first.address).host}`, 'Lobby');
  await bo.until('Another table is open here');
  await bo.type('qqq\r', 'That code is wrong');
  await bo.type(`${/http\S+/.exec(next.screen)[0].toLowerCase()}\r`, 'You are Bo');
});

test('a guest who is coming back shows no code, and after a while reads that the table may have closed', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const paths = [];
  server.on('connection', (socket, { url }) => {
    if (paths.push(url) === 1)
      for (const message of [
        { type: 'welcome', name: 'Bo' },
        { type: 'draw', bytes: 'Hello' },
      ])
        socket.send(JSON.stringify(message));
    socket.close();
  });
  const fastClock = join(newHome(), 'clock.cjs');
  writeFileSync(fastClock, 'const { now } = Date; Date.now = () => 100 * now();');
  await start(`join 127.0.0.1:${await listening(server)}/AAA`, 'may have closed', {
    command: [process.execPath, '-r', fastClock, PROGRAM],
  });
  expect(paths.slice(0, 2)).toEqual(['/AAA', '/-']);
});

test('a wrong code, no table, a bad address and a port in use each get one line', async () => {
  const table = await host('dice');
  const { host: place, port } = new URL(table.address);
  expect(
    await Promise.all([
      finish(`join ${place}/AAA-AAA-AAA`),
      finish(`join ${place}`),
      finish(`host dice --listen ${place}`),
    ]),
  ).toEqual([
    [1, 'hackahtzee: That code is wrong. Check the address on the host’s screen.'],
    [2, expect.stringMatching(/^hackahtzee: .* is not a table’s address.*$/)],
    [1, `hackahtzee: Port ${port} is in use. Choose another with --listen.`],
  ]);
  await table.close();
  expect(await finish(`join ${table.address}`)).toEqual([
    1,
    `hackahtzee: There is no table at http://${place}.`,
  ]);
});

test('an https address is spoken to in TLS', async () => {
  const server = createServer((socket) =>
    socket.once('data', (bytes) => server.emit('first', bytes[0]) && socket.destroy()),
  );
  const port = await listening(server.listen(0, '127.0.0.1'));
  const [[first], [exitCode]] = await Promise.all([
    once(server, 'first'),
    finish(`join https://127.0.0.1:${port}/AAA`),
  ]);
  expect([first, exitCode]).toEqual([0x16, 1]);
});

test('a host cannot drive a guest’s terminal, or keep it', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const bytes = '\x1b]0;owned\x07\x1b[6n\x1b[?1049l\x1b[?2004l\x1b[31mHello';
  server.on(
    'connection',
    (socket) => socket.send('[') ?? socket.send(JSON.stringify({ type: 'draw', bytes })),
  );
  const pty = await start(`join 127.0.0.1:${await listening(server)}/AAA`, 'Hello');
  expect([
    pty.output.includes('\x1b[31mHello'),
    /owned|6n|\?1049l|\?2004l/.test(pty.output),
  ]).toEqual([true, false]);
  pty.process.write('\x03');
  expect([
    (await pty.exited).exitCode,
    pty.terminal.buffer.active.type,
    pty.terminal.modes.mouseTrackingMode,
  ]).toEqual([0, 'normal', 'none']);
});

test('the menu opens a table where --listen says, and until then nothing of hosting is loaded', async () => {
  const home = newHome();
  const probe = join(home, 'probe.cjs');
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(__dirname + '/loaded', Object.keys(require.cache).join('\\n')))`,
  );
  async function loadsHosting(keys, expected) {
    const pty = await start(LOOPBACK, 'Host a table', {
      home,
      command: [process.execPath, '-r', probe, PROGRAM],
    });
    await pty.type(keys, expected);
    pty.process.write('\x03');
    await pty.exited;
    const code = readFileSync(join(home, 'loaded'), 'utf8')
      .split('\n')
      .map((file) => readFileSync(file, 'utf8'))
      .join();
    return ['Sec-WebSocket', 'guest settings', 'open seat'].map((sign) => code.includes(sign));
  }
  expect(await loadsHosting('61\r', ' http://127.0.0.1:')).toEqual([true, true, true]);
  expect(await loadsHosting('1\r\r\r', '3 rolls left')).toEqual([false, false, false]);
});

test('on a full disk, Ctrl+C says only that the game is not saved, and room saves the settings too', async () => {
  const table = await host('dice --players Ana');
  const locks = join(table.home, 'locks');
  const fillDisk = () => {
    rmSync(locks, { recursive: true });
    writeFileSync(locks, '');
  };
  await table.type('\r', 'Round 1');
  fillDisk();
  await table.type('li', /SIN GUARDAR[\s\S]*2 tiros/);
  rmSync(locks);
  await table.type('1', () => !table.screen.includes('SIN GUARDAR'));
  expect(JSON.parse(readFileSync(join(table.home, 'settings.json'), 'utf8')).lang).toBe('es');
  fillDisk();
  await table.type('2', 'SIN GUARDAR');
  table.process.write('\x03');
  await table.exited;
  expect(table.screen.trim()).toBe('No se han podido guardar las últimas jugadas.');
});
