import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newHome } from '../../../../scripts/pty.ts';
import { readArguments } from '../../../../src/commands/arguments.ts';
import { adviseDice, parsePosition } from '../../../../src/games/dice/commands/advise.ts';
import { Problem, wordsIn } from '../../../../src/words/words.ts';
import { readAsset } from '../../../../src/worker/assets.ts';
import { assetsWith, builtAssets } from '../../../support/assets.ts';
import { savePath } from '../../../support/fixtures.ts';
import { CATALOG, run } from '../../../support/program.ts';

const LATE = 'ones=3,twos=8,threes=12,fours=12,sixes=0,7=18,8=0,9=25,10=0,11=40,12=50,13=21';

const read = (args) => readArguments(CATALOG, args.split(' '));
const cardOf = (card, rules) => parsePosition({ words: [], flags: { card, rules } }).card;

function advise(args, assets = builtAssets) {
  const warnings = [];
  const report = adviseDice(read(args), {
    assets,
    settings: { lang: 'en' },
    drawn: true,
    warn: (say) => warnings.push(say(wordsIn('en'))),
  });
  return {
    json: JSON.parse(JSON.stringify(report.json)),
    words: report.lines(wordsIn('en')).join('\n'),
    warnings,
  };
}

test.each([
  [['33345']],
  [['3 3 3 4 5']],
  [['3,3,3,4,5']],
  [['3,', '3,', '3', '4', '5']],
  [['3-3-3-4-5']],
])('%j are dice', (words) =>
  expect(parsePosition({ words, flags: {} }).dice).toEqual([3, 3, 3, 4, 5]),
);

test.each([
  'small-straight=30,three-of-a-kind=18',
  '10=30,7=18',
  'Small Straight = 30, 3 of a kind: 18,',
  'escalera pequena=30; 3 DE UNA CLASE=18',
  'Escalera pequeña=30 three_of_a_kind=18',
  'sm=30,three-of=18',
])('%j is a card', (typed) => {
  expect(cardOf(typed).boxes).toEqual({ 'small-straight': 30, 'three-of-a-kind': 18 });
});

test.each([
  'chance=0',
  'chance=31',
  'full-house=20',
  'ones=-1',
  'ones=1.0',
  'ones=1,unos=2',
  'ones',
  '14=0',
  'yahtzee=0,ones=5,yahtzee-bonus=100',
])('%j is not', (typed) => expect(() => cardOf(typed)).toThrow(Problem));

test('a card takes the start of a name, bonuses, and the boxes of its own rules', () => {
  expect(cardOf('full=25,yah=50').boxes).toEqual({ 'full-house': 25, yahtzee: 50 });
  expect(cardOf('yahtzee=50,ones=5,Bono de Yahtzee=100').yahtzeeBonuses).toBe(1);
  expect(cardOf('double=100,póker=45,generala=50,7=25', 'generala').boxes).toEqual({
    'double-generala': 100,
    'four-of-a-kind': 45,
    generala: 50,
    straight: 25,
  });
});

test.each([
  ['333456', 'five dice, not 6'],
  ['33347', '“7” is not a die'],
  ['--card twos=7', 'No roll scores 7 in Twos'],
  ['--card four=4', '“four” could be Fours or 4 of a kind'],
  [`--card ${LATE},fives=5`, 'The card is full'],
  ['--rules generala --card double=100', 'No roll scores 100 in Double generala'],
  ['--rules generala --card chance=20', 'no box called “chance”'],
  ['--rules generala --card yahtzee-bonus=0', 'no box called'],
  ['--rules generala --double off --card double-generala=0', 'no box called'],
  ['--rules yatzy --card one-pair=14', 'No roll scores 14 in One pair'],
  ['--rival ones', 'in --rival as BOX=POINTS'],
  ['--rival none --target 200', "doesn't go with --rival"],
  [Array(6).fill('--rival none').join(' '), '5 rivals at most'],
])('%j is refused: %s', (args, cause) => {
  expect(() => parsePosition(read(args))).toThrow(cause);
});

test('anything typed is either read or refused in one clean line', () => {
  const pieces = [
    'ones',
    'Unos',
    'f',
    '=',
    ',',
    '|',
    ' ',
    '-',
    '3',
    '12',
    '\x1b[2J',
    '\n',
    '__proto__',
  ];
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces) }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(typed, fc.constantFrom('dice', 'card', 'rival', 'target'), (text, flag) => {
      try {
        parsePosition(
          flag === 'dice' ? { words: [text], flags: {} } : { words: [], flags: { [flag]: text } },
        );
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        expect([error.exitCode, error.message]).toEqual([2, expect.stringMatching(/^\P{Cc}+$/u)]);
      }
    }),
    { seed: 8, numRuns: 1000 },
  );
});

test('advice for points has no chance in it', () => {
  const { json, words } = advise(`5 5 5 2 1 --rolls-left 1 --card ${LATE}`);
  const { expected, boxes, moves } = json;
  expect(Object.keys(json)).toEqual(['expected', 'boxes', 'moves', 'why', 'principle']);
  expect([boxes, moves[0]]).toEqual([{ fives: 15 }, { keep: [5, 5, 5], expected }]);
  expect(expected).toBeCloseTo(189 + 15 + 10 / 6 + 100 / 36, 5);
  expect(words).toMatch(/^Keep \[5]\[5]\[5] and roll\. Most alike: .* Going for Fives/);
});

test('a target has its chance in any round, and it is exact only when solved', () => {
  expect(advise(`--card ${LATE} --target 207`).json).toEqual({
    expected: expect.any(Number),
    chance: expect.closeTo(0.118307, 5),
    exact: true,
  });
  const { chance, exact, moves } = advise('33345 --target 250').json;
  expect([exact, Math.max(...moves.map((move) => move.chance))]).toEqual([
    false,
    expect.closeTo(chance, 5),
  ]);
});

test('against rivals, the best move wins most often while the moves stay in order of points', () => {
  const closed = 'ones=0,twos=0,3=0,4=0,5=0,6=0,7=0,8=0,9=0,10=0,11=0,12=0';
  const { json, words } = advise(
    `66644 --rolls-left 1 --card ${closed} --rival ${closed},13=28 --rival ${closed},13=9`,
  );
  expect(json).toMatchObject({ best: { keep: [6, 6, 6] }, exact: true });
  expect(json.moves[0]).toEqual({ box: 'chance', expected: 26, chance: 0 });
  expect(json.chance).toBeCloseTo(3 / 36 + 3 / 36 / 2, 5);
  expect(words).toMatch(/you need 29 points[\s\S]*Chance of winning: 1[23]%/);
  expect(advise('--rival none --rival nada').json.chance).toBeCloseTo(1 / 3, 1);
});

test('a damaged book gets one line, and the advice is for points', () => {
  const damaged = assetsWith((name) =>
    name.endsWith('hackahtzee.br') ? new Uint8Array(9) : readAsset(name),
  );
  const { json, warnings } = advise('33345 --target 250', damaged);
  expect(warnings).toEqual([expect.stringContaining('book is missing or damaged')]);
  const { expected, ...forPoints } = json.moves[0];
  expect([json.chance, json.exact, json.best]).toEqual([undefined, false, forPoints]);
});

test('the program advises, and its review splits a score into luck and decisions', () => {
  expect(run('advise dice 12345 --rules generala --json').json.boxes.straight).toBe(25);
  const [{ score, luck, lost }] = run(['review', savePath('dice-finished'), '--json']).json.players;
  expect(252.105175 + luck - lost).toBeCloseTo(score, 4);
});

test('a served generala against a rival has already won', () => {
  const args = 'advise dice 55555 --rules generala --rival none';
  expect(run(`${args} --json`).json).toMatchObject({ chance: 1, exact: true });
  expect(run(args).stdout).toMatch(/win the game at once[\s\S]*Chance of winning: 100%/);
});

test.each([
  [
    'en',
    'Keep [6][6] and roll. Most alike: keep the face you have most of, the higher on a tie. Going for Sixes, you get three or more 42% of the time.',
  ],
  [
    'es',
    'Fija [6][6] y lanza. Lo más repetido: fija el número que más se repite; si empatan, el mayor. Buscando Seises, sacas tres o más el 42% de las veces.',
  ],
])('in %s, why is the sentence that the plain answer begins with', (lang, why) => {
  const asked = `advise dice 66325 --rolls-left 1 --lang ${lang}`;
  expect([run(`${asked} --json`).json.why, run(asked).stdout.split('\n')[0]]).toEqual([why, why]);
});

test.each([
  ['advise dice --joker free', '--joker goes only with --rules official.'],
  ['dice --rules yatzy --double on', '--double goes only with --rules generala.'],
  ['pad dice --rules official --served-wins off', '--served-wins goes only with --rules generala.'],
  [
    'host dice --ace-straight off --listen 127.0.0.1:0',
    '--ace-straight goes only with --rules generala.',
  ],
  [
    'simulate dice --players cpu:easy --games 1 --rules generala --joker forced',
    '--joker goes only with --rules official.',
  ],
])('%s is a usage error', (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: `hackahtzee: ${cause}\n` });
});

test('a switch may go with the rules that are remembered, which advise never reads', () => {
  const home = newHome();
  writeFileSync(join(home, 'settings.json'), '{"rules": "official"}');
  expect(run('dice --joker free', { home }).stderr).toContain('terminal');
  expect(run('advise dice --joker free', { home }).status).toBe(2);
});

test('advise plays by the switches', () => {
  const straight = (flag) =>
    advise(`34561 --rules generala --ace-straight ${flag}`).json.boxes.straight;
  expect(['on', 'off'].map(straight)).toEqual([25, 0]);
});

test('best stays the long shot while why plays for points, and a mistake names its principle', () => {
  expect(run('advise dice 22345 --json').json.principle).toBe('four-in-a-row');
  expect(run('advise dice 11345 --target 560 --json').json).toMatchObject({
    best: { keep: [1, 1] },
    why: expect.stringMatching(/^Keep \[3]\[4]\[5]/),
    principle: 'no-pair',
  });
  const { decisions } = run(`review ${savePath('dice-finished')} --json`).json.players[0];
  const named = decisions.filter(({ principle }) => principle !== null);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter(({ grade }) => ['best', 'fine'].includes(grade))).toEqual([]);
});
