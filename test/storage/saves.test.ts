import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { createSaves } from '../../src/storage/saves.ts';
import { readSettings, rememberSettings } from '../../src/storage/settings.ts';
import { homeWith, SAVES } from '../support/fixtures.ts';

const withMove = (save, move) => ({
  ...save,
  record: { ...save.record, moves: [...save.record.moves, move] },
});

test('bad files stay on disk, are named, and hide no other game', async () => {
  const saves = createSaves(homeWith(...SAVES));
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
  const [first, second] = [createSaves(home), createSaves(home)];
  const file = first.pathOf('dice-unfinished.json');
  const [mine, theirs] = [first.open(file), second.open(file)];
  const files = [
    first.write(withMove(mine, 'roll')),
    second.write(withMove(theirs, 'write chance')),
  ];
  expect(files).toEqual([file, first.pathOf('dice-unfinished-copy1.json')]);
  expect(files.map((each) => first.open(each).record.moves.at(-1))).toEqual([
    'roll',
    'write chance',
  ]);
});

test('a copy that is writing right now is left alone, and a dead one is cleared away', () => {
  const home = homeWith('dice-unfinished');
  const saves = createSaves(home);
  const save = saves.open(saves.pathOf('dice-unfinished.json'));
  const markBy = (pid) => writeFileSync(join(home, 'locks', `dice-unfinished.json.${pid}`), '');
  mkdirSync(join(home, 'locks'));
  markBy(99_999_999);
  writeFileSync(`${save.file}.99999999.tmp`, '{"ver');
  expect(saves.write(save)).toBe(save.file);
  expect([...readdirSync(join(home, 'locks')), ...readdirSync(join(home, 'games'))]).toEqual([
    'dice-unfinished.json',
  ]);
  markBy(process.ppid);
  expect(saves.write(save)).not.toBe(save.file);
});

test('a second copy of a challenge is not a first attempt', () => {
  const home = homeWith('dice-finished');
  const file = join(home, 'games', 'dice-finished.json');
  const copy = createSaves(home).write(createSaves(home).open(file));
  const { challenge, marks } = createSaves(home).peek(copy);
  expect([challenge, marks]).toEqual([undefined, ['seed']]);
});

test('settings keep what is valid, and the damaged file is set aside before it is replaced', () => {
  const home = homeWith();
  expect(readSettings(home)).toEqual({ chosen: {}, broken: false });
  for (const content of ['{"lang', '[]', 'null']) {
    writeFileSync(join(home, 'settings.json'), content);
    expect(readSettings(home)).toEqual({ chosen: {}, broken: true });
  }
  writeFileSync(join(home, 'settings.json'), '\ufeff{"lang": "es", "rules": "mine"}');
  expect(readSettings(home)).toEqual({ chosen: { lang: 'es' }, broken: true });
  rememberSettings(home, { coach: true });
  expect(readSettings(home)).toEqual({ chosen: { lang: 'es', coach: true }, broken: false });
  expect(existsSync(join(home, 'settings.broken.json'))).toBe(true);
});
