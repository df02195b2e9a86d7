import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games.ts';
import { clearTempFiles } from '../../src/storage/lock.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { readSettings, writeSettings } from '../../src/storage/settings.ts';
import { homeWith, SAVES, saveText } from '../support/fixtures.ts';

const withMove = (save, move) => ({
  ...save,
  record: { ...save.record, moves: [...save.record.moves, move] },
});

test('bad files stay on disk, are named, and hide no other game', async () => {
  const saves = createSaves(homeWith(...SAVES), GAMES);
  writeFileSync(saves.pathOf('cut.json'), '{"version": 1, "ga');
  writeFileSync(saves.pathOf('huge.json'), ' '.repeat(2 * 1024 * 1024 + 1));
  mkdirSync(saves.pathOf('folder.json'));
  const { games, problems } = await saves.list();
  expect(games.map(({ file }) => basename(file, '.json'))).toEqual(SAVES.toReversed());
  expect(problems.map(({ message }) => message).sort()).toEqual([
    'cut.json: it is cut short, or is not JSON.',
    'folder.json: it is not a file.',
    'huge.json: it is over 2 MB.',
  ]);
  expect(readFileSync(saves.pathOf('cut.json'), 'utf8')).toBe('{"version": 1, "ga');
});

test('two copies on one game each keep their moves', () => {
  const home = homeWith('dice-unfinished');
  const [first, second] = [createSaves(home, GAMES), createSaves(home, GAMES)];
  const file = first.pathOf('dice-unfinished.json');
  const [mine, theirs] = [first.open(file), second.open(file)];
  const files = [
    first.write(withMove(mine, 'roll')),
    second.write(withMove(theirs, 'write chance')),
  ].map((save) => save.file);
  expect(files).toEqual([file, first.pathOf('dice-unfinished-copy1.json')]);
  expect(files.map((each) => first.open(each).record.moves.at(-1))).toEqual([
    'roll',
    'write chance',
  ]);
});

test('a copy that is writing right now is left alone, and a dead one is cleared away', () => {
  const home = homeWith('dice-unfinished');
  const saves = createSaves(home, GAMES);
  const save = saves.open(saves.pathOf('dice-unfinished.json'));
  const markBy = (pid) => writeFileSync(join(home, 'locks', `dice-unfinished.json.${pid}`), '');
  mkdirSync(join(home, 'locks'));
  markBy(99_999_999);
  writeFileSync(`${save.file}.99999999.tmp`, '{"ver');
  expect(saves.write(save).file).toBe(save.file);
  expect([...readdirSync(join(home, 'locks')), ...readdirSync(join(home, 'games'))]).toEqual([
    'dice-unfinished.json',
  ]);
  markBy(process.ppid);
  expect(saves.write(save).file).not.toBe(save.file);
});

/** Leaves a file as a process did an hour ago, whose id a running one has now. */
function leaveOld(file) {
  const then = new Date(Date.now() - 3_600_000);
  writeFileSync(file, '');
  utimesSync(file, then, then);
}

test('an old lock holds nothing up, though its process id is in use again', () => {
  const home = homeWith('dice-unfinished');
  const saves = createSaves(home, GAMES);
  const save = saves.open(saves.pathOf('dice-unfinished.json'));
  mkdirSync(join(home, 'locks'));
  for (const name of ['dice-unfinished.json', 'settings.json'])
    leaveOld(join(home, 'locks', `${name}.${process.ppid}`));
  writeSettings(home, GAMES, { coach: true });
  expect([saves.write(save).file, readSettings(home, GAMES).chosen]).toEqual([
    save.file,
    { coach: true },
  ]);
  expect(readdirSync(join(home, 'locks'))).toEqual([]);
});

test('the drafts of killed writes are cleared away, and nothing else is', () => {
  const home = homeWith();
  const folder = join(home, 'analysis');
  const kept = ['a.json', `b.json.${process.ppid}.tmp`, 'mine.7.tmp'];
  mkdirSync(folder);
  for (const name of [...kept, 'a.json.99999999.tmp']) writeFileSync(join(folder, name), '');
  leaveOld(join(folder, `c.json.${process.ppid}.tmp`));
  clearTempFiles(home);
  expect(readdirSync(folder).sort()).toEqual(kept);
});

test("a computer among a pad's remembered players is a bad setting", () => {
  const home = homeWith();
  writeFileSync(join(home, 'settings.json'), '{"dicePadPlayers": ["cpu:hard"]}');
  expect(readSettings(home, GAMES)).toEqual({ chosen: {}, fault: 'damaged' });
});

test('a second copy of a challenge is not a first attempt', () => {
  const home = homeWith('dice-finished');
  const file = join(home, 'games', 'dice-finished.json');
  const copy = createSaves(home, GAMES).write({
    ...createSaves(home, GAMES).open(file),
    seen: undefined,
  }).file;
  const { challenge, marks } = createSaves(home, GAMES).peek(copy);
  expect([challenge, marks]).toEqual([undefined, ['seed']]);
});

test('settings keep what is valid, and the damaged file is set aside before it is replaced', () => {
  const home = homeWith();
  expect(readSettings(home, GAMES)).toEqual({ chosen: {} });
  for (const content of [
    '{"lang',
    '[]',
    'null',
    Buffer.alloc(9),
    Buffer.from('{"á').subarray(0, 3),
  ]) {
    writeFileSync(join(home, 'settings.json'), content);
    expect(readSettings(home, GAMES)).toEqual({ chosen: {}, fault: 'damaged' });
  }
  writeFileSync(join(home, 'settings.json'), '\ufeff{"lang": "es", "rules": "mine"}');
  expect(readSettings(home, GAMES)).toEqual({ chosen: { lang: 'es' }, fault: 'damaged' });
  writeSettings(home, GAMES, { coach: true });
  expect(readSettings(home, GAMES)).toEqual({ chosen: { lang: 'es', coach: true } });
  expect(existsSync(join(home, 'settings.broken.json'))).toBe(true);
});

test('settings that are not UTF-8 are neither read nor replaced', () => {
  const home = homeWith();
  const bytes = Buffer.from('\ufeff{"lang": "es"}', 'utf16le');
  writeFileSync(join(home, 'settings.json'), bytes);
  expect(readSettings(home, GAMES)).toEqual({ chosen: {}, fault: 'notUtf8' });
  expect(() => writeSettings(home, GAMES, { coach: true })).toThrow('save it as UTF-8');
  expect(readFileSync(join(home, 'settings.json'))).toEqual(bytes);
});

test('looking at another game does not fork the one in hand', () => {
  const saves = createSaves(homeWith(...SAVES), GAMES);
  const mine = saves.open(saves.pathOf('dice-unfinished.json'));
  saves.open(saves.pathOf('chinchon-finished.json'));
  expect(saves.write(withMove(mine, 'roll')).file).toBe(mine.file);
});

test('the latest unfinished game is found without replaying the older ones', () => {
  const saves = createSaves(homeWith(...SAVES), GAMES);
  const record = JSON.parse(saveText('dice-unfinished'));
  const write = (name, changes) =>
    writeFileSync(saves.pathOf(name), JSON.stringify({ ...record, ...changes }));
  write('older.json', { updated: '2001-01-01T00:00:00.000Z', moves: ['cheat'] });
  write('newer.json', { updated: '2099-01-01T00:00:00.000Z', moves: ['cheat'] });
  const { file, problems } = saves.latest();
  expect([basename(file), problems.map(({ message }) => message)]).toEqual([
    'chinchon-unfinished.json',
    ['newer.json: its move 1 is illegal.'],
  ]);
});

test('a very long name is not repeated whole', () => {
  const saves = createSaves(homeWith(), GAMES);
  expect(() => saves.open(saves.pathOf('x'.repeat(10_000)))).toThrow(
    /^x{59}…: its name is too long\.$/,
  );
});

test('settings wait their turn behind another copy, and are never written over it', () => {
  const home = homeWith();
  writeSettings(home, GAMES, { lang: 'es' });
  writeFileSync(join(home, 'locks', `settings.json.${process.ppid}`), '');
  const waits = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  expect(() => writeSettings(home, GAMES, { coach: true })).toThrow('another program is using it');
  waits.mockImplementation(() => {
    writeFileSync(join(home, 'settings.json'), '{"lang": "es", "ascii": true}');
    rmSync(join(home, 'locks'), { recursive: true });
  });
  writeSettings(home, GAMES, { coach: true });
  waits.mockRestore();
  expect(readSettings(home, GAMES).chosen).toEqual({ lang: 'es', ascii: true, coach: true });
});

test("the released settings keep their meaning, and the two games' rules stay apart", () => {
  const home = homeWith();
  const released = {
    rules: 'official',
    target: 300,
    limit: 150,
    cutMax: 5,
    sort: 'rank',
    dicePlayers: ['Ana'],
  };
  writeFileSync(join(home, 'settings.json'), JSON.stringify(released));
  writeSettings(home, GAMES, { chinchonRules: 'spanish' });
  expect(readSettings(home, GAMES)).toEqual({
    chosen: { ...released, chinchonRules: 'spanish' },
  });
});

describe.skipIf(process.platform === 'win32')('files that are not plain', () => {
  test('a pipe in place of the settings is left alone, unopened', () => {
    const home = homeWith();
    execFileSync('mkfifo', [join(home, 'settings.json')]);
    expect(readSettings(home, GAMES)).toEqual({ chosen: {}, fault: 'damaged' });
    expect(() => writeSettings(home, GAMES, { coach: true })).toThrow('it is not a file');
  });

  test.each([true, false])('linked settings stay linked (the target exists: %s)', (exists) => {
    const home = homeWith();
    const target = join(home, 'games', 'dotfile');
    if (exists) writeFileSync(target, '{"lang": "es"}');
    symlinkSync('games/dotfile', join(home, 'settings.json'));
    writeSettings(home, GAMES, { coach: true });
    expect(lstatSync(join(home, 'settings.json')).isSymbolicLink()).toBe(true);
    expect(JSON.parse(readFileSync(target, 'utf8'))).toEqual({
      coach: true,
      ...(exists && { lang: 'es' }),
    });
  });

  test.each([0o600, 0o666, 0o444])('a save of mode %d keeps it after a move', (mode) => {
    const saves = createSaves(homeWith('dice-unfinished'), GAMES);
    const file = saves.pathOf('dice-unfinished.json');
    chmodSync(file, mode);
    saves.write(withMove(saves.open(file), 'roll'));
    expect([statSync(file).mode & 0o777, saves.open(file).record.moves.at(-1)]).toEqual([
      mode,
      'roll',
    ]);
  });

  test('a loop of links is named as one', () => {
    const home = homeWith();
    symlinkSync('settings.json', join(home, 'settings.json'));
    expect(() => createSaves(home, GAMES).open(join(home, 'settings.json'))).toThrow(
      'go round in a loop',
    );
    expect(() => writeSettings(home, GAMES, { coach: true })).toThrow('go round in a loop');
  });
});
