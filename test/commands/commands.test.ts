import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { dateOf, daysBefore } from '../../src/words/format.ts';
import { homePlayedOn, homeWith, SAVES, savePath } from '../support/fixtures.ts';
import { run } from '../support/program.ts';

const LATE = 'ones=3,twos=8,threes=12,fours=12,sixes=0,7=18,8=0,9=25,10=0,11=40,12=50,13=21';

test.each([
  ['--colour', 'Unknown flag --colour'],
  ['poker', 'Unknown command “poker”'],
  ['constructor', 'Unknown command'],
  ['advise', 'Say which game'],
  ['dice --limit 5', "--limit doesn't go with “dice”"],
  ['dice --seed', '--seed needs a value'],
  ['dice --players --ascii', '--players needs a value'],
  ['stats --json=yes', '--json takes no value'],
  ['stats now', 'Unexpected “now”'],
  ['stats --since year', 'today, week, month or a date'],
  ['stats --since 2026-02-30', '--since must be'],
  ['host poker', 'Unexpected “poker”'],
  ['--lang fr', '--lang must be en or es'],
  ['dice --rules mine', '--rules must be'],
  ['dice --target -5', '--target must be'],
  ['dice --players a,b,c,d,e,f,g', '--players names 7'],
  ['chinchon --players Ana,cpu:god', '“cpu:god” is not'],
  ['chinchon --limit 0', 'from 1 to 9999'],
  ['review', 'needs the file'],
  ['advise dice 333456', 'five dice, not 6'],
  ['advise dice 33347', '“7” is not a die'],
  ['advise dice --card twos=7', 'No roll scores 7 in Twos'],
  [`advise dice --card ${LATE},fives=5`, 'The card is full'],
  ['advise chinchon 1s 2s 3s 4s 5s 6s 7x', '“7x” is not a card'],
  ['advise chinchon 1s 2s 3s 4s 5s 6s As', '“As” comes more often'],
  ['advise chinchon 1s 2s', 'seven or eight cards, not 2'],
  ['simulate dice --players cpu:easy --games 0', 'from 1 to 100000'],
  ['simulate dice --players Ana --games 1', '“Ana” is not'],
  ['simulate chinchon --players cpu:easy --games 1', 'needs 2 players'],
  ['challenge --players Ana,cpu:hard', '“cpu:hard” is a computer'],
  ['chinchon --players a,b,c,d,e', '--players names 5'],
  ['chinchon --players Ana,cpu:master', '“cpu:master” is not'],
  ['chinchon --deck 52', '--deck must be 48 or 40'],
  ['stats --suits german', '--suits must be'],
  ['--bad\x1b[2J --lang es', 'No existe la opción --bad.'],
])('%j is misuse: %s', (args, cause) => {
  const result = run(args);
  expect(result).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^hackahtzee: [^\n]+\n$/),
  });
  expect(result.stderr).toContain(cause);
});

test.each([
  ['dice', 'Playing needs a terminal. For scripts, see hackahtzee --help.'],
  ['resume', 'There is no unfinished game.'],
  ['review nowhere.json', 'nowhere.json: there is no such file.'],
])('%j fails: %s', (args, line) => {
  expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr: `hackahtzee: ${line}\n` });
});

test('help and version, in the language of the locale or the flag', () => {
  expect(run('dice --version').stdout).toBe(
    `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
  );
  expect(run('--help', { env: { LANG: 'es_AR.UTF-8' } }).stdout).toMatch(
    /^Uso: [\s\S]*simulate chinchon/,
  );
  expect(run('simulate dice --help --lang en', { env: { LANG: 'es_AR.UTF-8' } }).stdout).toMatch(
    /^Usage: [\s\S]*--games N .*100000/,
  );
});

test('advise dice answers in JSON and in words', () => {
  const { expected, boxes, moves } = run(
    `advise dice 5 5 5 2 1 --rolls-left 1 --card ${LATE} --json`,
  ).json;
  expect([boxes, moves[0]]).toEqual([{ fives: 15 }, { keep: [5, 5, 5], expected }]);
  expect(expected).toBeCloseTo(189 + 15 + 10 / 6 + 100 / 36, 5);
  expect(run(`advise dice --card ${LATE} --target 207 --json`).json).toEqual({
    expected: expect.any(Number),
    chance: expect.closeTo(0.118307, 5),
    exact: true,
  });
  expect(run(`advise dice 55521 --card ${LATE}`).stdout).toMatch(
    /^Keep \[5]\[5]\[5] and roll\. Most alike: .* Going for Fives, you get four or more 52% of the time\.\n/,
  );
});

test.each(['dice', 'chinchon'])(
  'simulate %s follows its seed, and keeps the players in order',
  (game) => {
    const simulate = (seed) =>
      run(`simulate ${game} --players cpu:normal,cpu:easy --games 30 --seed ${seed} --json`).json;
    const { games, players } = simulate('a');
    expect([games, players.map(({ name }) => name)]).toEqual([30, ['cpu:normal', 'cpu:easy']]);
    expect(players[0].wins).toBeGreaterThan(players[1].wins);
    expect(simulate('a').players).toEqual(players);
    expect(simulate('b').players).not.toEqual(players);
  },
);

test('stats lists every game newest first, past a bad file and broken settings', () => {
  const home = homeWith(...SAVES);
  writeFileSync(join(home, 'games', 'bad.json'), '\0');
  writeFileSync(join(home, 'settings.json'), '{');
  const { status, json, stderr } = run('stats --json', { home });
  expect([status, stderr.split('\n').length]).toEqual([0, 3]);
  expect(json.games.map(({ file }) => file)).toEqual(
    SAVES.toReversed().map((name) => join(home, 'games', `${name}.json`)),
  );
  expect(json.games[3]).toMatchObject({
    game: 'dice',
    finished: true,
    players: [{ name: 'Ana', score: 184 }],
    winners: [],
    target: 247,
  });
  expect(run('stats --ascii', { home }).stdout).toMatch(/^[\n -~\p{L}]+$/u);
});

test('stats --since counts today, the last 7 or 30 days, or from a local date', () => {
  const home = homePlayedOn(new Date(), [0, 1, 6, 7, 29, 30]);
  const since = (when, ...more) => run(['stats', '--since', when, ...more], { home });
  const counted = (when) => {
    const { games, records } = since(when, '--json').json;
    return [games.length, records[0].games];
  };
  const yesterday = daysBefore(dateOf(new Date()), 1);
  expect(['today', yesterday, 'Semana', 'month'].map(counted)).toEqual(
    [1, 2, 3, 5].map((count) => [count, count]),
  );
  expect(since('2999-01-01', '--player', 'Ana')).toMatchObject({
    status: 0,
    stdout: 'No games since 2999-01-01.\n',
  });
});

test.each(['dice', 'chinchon'])('simulate %s --save writes ordinary saves of format 2', (game) => {
  const home = homeWith();
  const folder = join(home, 'games');
  const args = [
    'simulate',
    game,
    '--players',
    'cpu:normal,cpu:easy',
    '--games',
    '3',
    '--seed',
    'a',
  ];
  const { players } = run([...args, '--save', folder, '--json']).json;
  const versions = readdirSync(folder).map(
    (name) => JSON.parse(readFileSync(join(folder, name))).version,
  );
  expect(versions).toEqual([2, 2, 2]);
  expect(run('stats --json', { home }).json.headToHead).toEqual([
    { game, names: ['cpu:easy', 'cpu:normal'], wins: [players[1].wins, players[0].wins], ties: 0 },
  ]);
  expect(run([...args, '--save', savePath('dice-finished')])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^hackahtzee: Can't save in .*a file is in the way.*\n$/),
  });
});

test("stats adds a player's figures in detail when asked", () => {
  const home = homeWith('dice-finished');
  expect(run('stats --player ana --json', { home }).json.records[0].feats['upper-bonus']).toEqual({
    games: 1,
    hits: 0,
    total: 0,
  });
  expect(run('stats --player Bo', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('“Bo”'),
  });
});

test.each([
  ['dice-finished', { played: { keep: expect.any(Array) }, best: expect.any(Object) }],
  ['chinchon-minus-ten', { played: 'stock', best: expect.stringMatching(/^(stock|pile)$/) }],
])('review of %s grades every decision of each person', (name, first) => {
  for (const { decisions, errorRate } of run(['review', savePath(name), '--json']).json.players) {
    const costs = decisions.map(({ cost }) => cost);
    expect(decisions[0]).toMatchObject({ round: 1, grade: expect.any(String), ...first });
    expect(errorRate).toBeCloseTo(sum(costs) / costs.length, 5);
    expect([Math.min(...costs), Math.max(...costs) > 0, Math.max(...costs) <= 1]).toEqual([
      0,
      true,
      true,
    ]);
  }
});

test("a game's --help leaves out the flags of other games, which it still takes", () => {
  const helpFor = (command) => run(`${command} --help`).stdout;
  expect(helpFor('simulate dice')).toContain('Play computers against each other at Hackahtzee.');
  expect(helpFor('simulate dice')).not.toContain('--suits');
  for (const command of ['simulate chinchon', 'stats'])
    expect(helpFor(command)).toContain('--suits');
  expect(run('advise dice --suits spanish').status).toBe(0);
});
