import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newHome } from '../../../../scripts/pty.ts';
import { readArguments, readInvocation } from '../../../../src/commands/arguments.ts';
import { newRecord, replay } from '../../../../src/core/record.ts';
import { adviseChinchon } from '../../../../src/games/chinchon/commands/advise.ts';
import { reportMatch } from '../../../../src/games/chinchon/commands/report.ts';
import { CHINCHON } from '../../../../src/games/chinchon/game.ts';
import { formatCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { GAMES } from '../../../../src/games.ts';
import { createSaves } from '../../../../src/storage/saves.ts';
import { Problem, wordsIn } from '../../../../src/words/words.ts';
import { cases, savePath, saveText } from '../../../support/fixtures.ts';
import { CATALOG, run } from '../../../support/program.ts';
import { ARGENTINE, after, dealt } from '../support.ts';

function advise(cards, ...args) {
  const { words, flags } = readArguments(CATALOG, ['advise', 'chinchon', cards, ...args]);
  return adviseChinchon(readInvocation(CATALOG, words, flags), { settings: { lang: 'en' } });
}

const ARGENTINA = ['--rules', 'argentine'];
const SEVEN = '7h 8h Kc 2s 2d 2c Qs';
const saved = (name) => createSaves(newHome(), GAMES).open(savePath(name));

test.each([
  [['1s 2s 3s 4s 5s 6s 7x'], '“7x” is not a card'],
  [['1s 2s 3s 4s 5s 6s As'], '“As” comes more often than the deck holds it'],
  [['1s 2s'], 'seven or eight cards, not 2'],
  [['1o 2o 3o 4h 5e 6e 7e'], '“1o” is a Spanish card and “4h” a French one'],
  [[SEVEN, '--deck', '40'], '“8h” is not in the deck of 40'],
  [['joker 2s 3s 4s 5s 6s 7s', '--rules', 'spanish'], 'Add --wilds jokers'],
  [['* * * 4s 5s 6s 7s', ...ARGENTINA], '“*” comes more often'],
  [[SEVEN, '--onto', '4h 5h 6s'], '“4h 5h 6s” in --onto is not a meld'],
  [[SEVEN, '--onto', '4h 5h'], 'is not a meld'],
  [[SEVEN, '--onto', '5h 6h 7h'], '“7h” comes more often'],
  [[SEVEN, '--onto', ' / '], '--onto needs a value'],
  [[`${SEVEN} As`, '--onto', '4h 5h 6h'], 'seven cards, not 8'],
  [[SEVEN, '--onto', '4h 5h 6h', '--lay-off', 'off'], "doesn't go with --lay-off off"],
  [[SEVEN, '--wilds', 'two'], '--wilds must be none, ace or jokers'],
])('%j is misuse: %s', (args, cause) => {
  expect(() => advise(...args)).toThrow(cause);
});

test('seven cards are scored, and from eight one is discarded', () => {
  expect(advise('6♦ 7D 8d,9d,10d 8s 8h').json).toMatchObject({
    points: 16,
    loose: ['8s', '8h'],
    canCut: false,
    cutScore: null,
  });
  expect(run('advise chinchon 1c 2c 3c 4c 5c 6c 7c Ks --json').json).toEqual({
    hint: { discard: 'Ks', cut: true, why: expect.stringContaining('chinchón'), principle: null },
    discard: 'Ks',
    melds: [['Ac', '2c', '3c', '4c', '5c', '6c', '7c']],
    loose: [],
    points: 0,
    canCut: true,
    chinchon: true,
    cutScore: 0,
  });
});

test.each([
  [['6b 7b 10b 2c 2e 2b 4e', '--rules', 'spanish'], { points: 4, cutScore: 4 }],
  [['6b 7b 10b 2c 2e 2b 5e', '--rules', 'spanish'], { points: 5, canCut: false, cutScore: null }],
  [['Ad 2h 3h 4h 5h 6h 7h', '--rules', 'spanish'], { chinchon: false, cutScore: -50 }],
  [['comodín * 4h 5h 6h 8h Jh', ...ARGENTINA], { cutScore: -25 }],
  [['As Ac joker 2h 3h 4h 6h', ...ARGENTINA, '--cut-max', '12'], { points: 2, cutScore: 6 }],
  [['Ac 2c 3c 7s 7h 7d 7c'], { cutScore: -10 }],
  [
    [SEVEN, ...ARGENTINA, '--onto', '4h 5h 6h / Ks Kh Kd'],
    { laidOff: ['7h', '8h', 'Kc'], loose: ['Qs'], points: 11 },
  ],
])('%j gives %j', (args, json) => expect(advise(...args).json).toMatchObject(json));

test('every case of the house rules gets its answer', () => {
  for (const { rules, hand, onto, ...answer } of cases('chinchon-house-rules')) {
    const args = ['--rules', rules, ...(onto ? ['--onto', onto] : [])];
    expect(advise(hand, ...args).json, hand).toMatchObject(answer);
  }
});

test('from eight cards the answer leads with the coach and its principle', () => {
  const { json, lines } = advise('4h 5h 6h 7h 8h 9h Ks 2c');
  expect(json.hint).toMatchObject({ discard: 'Ks', cut: true, principle: 'cut-at-once' });
  expect(lines(wordsIn('en'))[0]).toBe(json.hint.why);
  // The fewest points would split the kings.
  expect(advise('Ac 2c 3c Ks Kh 8d 5s 5h').json).toMatchObject({
    discard: expect.stringMatching(/^K/),
    hint: { discard: '8d', cut: false, principle: 'lonely-card' },
  });
});

test('the words name cards as they were typed, or as --suits asks', () => {
  expect(advise('rey de bastos, 12o, 12e, 1c 2c 3c 5o 7e').lines(wordsIn('es'))).toEqual([
    expect.stringMatching(/^Tira el 7 de espadas y corta\. Corta pronto: /),
    '',
    'Sin el 7 de espadas, la mano suma lo mínimo:',
    'Juegos: rey de espadas, rey de oros, rey de bastos  |  as de copas, 2 de copas, 3 de copas',
    'Puntos sin ligar: 5 (5 de oros)',
    'Con esta mano se puede cortar. Anota 5.',
  ]);
  expect(run(`advise chinchon ${SEVEN} --suits spanish`).stdout).toContain('king of clubs');
  expect(run(`advise chinchon ${SEVEN} --rules argentine --suits french`).stdout).toContain('K♣');
});

test('anything typed is either read or refused in one clean line', () => {
  const pieces = ['7h', 'K♠', '12b', ' ', ',', '/', '*', 'rey', 'de', '\x1b[2J', '\n', '__proto__'];
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces) }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(typed, fc.boolean(), (text, isOnto) => {
      const [words, flags] = isOnto ? [[SEVEN], { onto: text }] : [[text], {}];
      try {
        adviseChinchon({ words, flags }, { settings: {} });
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        expect([error.exitCode, error.message]).toEqual([2, expect.stringMatching(/^\P{Cc}+$/u)]);
      }
    }),
    { seed: 8, numRuns: 1000 },
  );
});

test('review shows a match hand by hand', () => {
  // Judging all 32 hands would take long, so computers are said to have played all but the last.
  const saved = JSON.parse(saveText('chinchon-finished'));
  const after = saved.moves.lastIndexOf('deal');
  const changes = [0, 1].map((seat) => ({ after, seat, was: 'cpu:easy' }));
  const file = join(newHome(), 'match.json');
  writeFileSync(file, JSON.stringify({ ...saved, changes }));
  expect(run(['review', file]).stdout).toMatch(/Luis wins![\s\S]*\n +32 .* 121 .* 74\n +↑ out/);
});

test('review leaves out the hand in progress, whose cards are still hidden', () => {
  const deal = { players: ['Ana', 'Bo'], options: { rules: 'argentine' }, seed: 'asado' };
  const record = { ...newRecord(CHINCHON, deal, '2026-12-25T12:00:00.000Z'), moves: ['stock'] };
  const { hand } = CHINCHON.view(replay(CHINCHON, record).state, 0);
  record.moves.push(`discard ${formatCard(hand[0])}`);
  const { json, lines } = reportMatch(replay(CHINCHON, record), { settings: {} });
  expect(json.players.map(({ decisions }) => decisions)).toEqual([[], []]);
  expect(lines(wordsIn('en')).slice(1).filter(Boolean)).toEqual([
    'No hand has been scored yet.',
    'The hand in progress is left out, since its cards are still hidden.',
  ]);
});

test('review of an unfinished match judges every hand that is scored', () => {
  const { hands, players } = run([
    'review',
    savePath('chinchon-spanish-unfinished', 2),
    '--json',
  ]).json;
  const rounds = players.flatMap(({ decisions = [] }) => decisions.map(({ round }) => round));
  expect(new Set(rounds)).toEqual(new Set(hands.map((_, hand) => hand + 1)));
});

test("review's JSON has each hand's opener, totals and cards, with null for a seat that is out", () => {
  const hands = ['4h 5h 6h Ks Kh Kd 2c 9s', '7h 8h Kc 2s 2d 2h Qs', 'As 3s 5s 7d 9d Jc Qh'];
  const match = dealt(hands, ARGENTINE);
  const { standings } = match;
  const seats = standings.seats.with(2, { total: 120, outIn: 1 });
  const state = { ...match, hands: match.hands.with(2, []), standings: { ...standings, seats } };
  const save = saved('chinchon-unfinished');
  const record = { ...save.record, players: ['Ana', 'Bea', 'Cruz'], moves: [] };
  expect(reportMatch({ ...save, record, state: after(state, 'cut 9s') }, {}).json.hands).toEqual([
    {
      cutter: 'Ana',
      opener: 'Ana',
      scores: [2, 11, null],
      totals: [2, 11, 120],
      shown: [
        expect.objectContaining({ laidOff: [], loose: ['2c'] }),
        {
          cards: ['2s', 'Qs', '2h', '7h', '8h', '2d', 'Kc'],
          melds: [['2s', '2h', '2d']],
          laidOff: expect.arrayContaining(['7h', '8h', 'Kc']),
          loose: ['Qs'],
        },
        null,
      ],
    },
  ]);
});

test.each(['original', 'argentine'])(
  'with repeated re-entry, %s matches between computers end',
  (rules) => {
    const players = 'cpu:easy,cpu:normal,cpu:normal,cpu:normal';
    const folder = newHome();
    const flags = `--rules ${rules} --re-entry always --limit 40 --games 40 --seed a --json`;
    const { json } = run(`simulate chinchon --players ${players} ${flags} --save ${folder}`);
    expect(json.players.reduce((total, { wins }) => total + wins, 0)).toBe(40);
    const returns = readdirSync(folder).map(
      (name) => readFileSync(join(folder, name), 'utf8').split('"re-enter"').length - 1,
    );
    // More returns than there are seats, so someone came back twice.
    expect(Math.max(...returns)).toBeGreaterThan(4);
  },
);
