import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../../../../scripts/pty.ts';
import { range } from '../../../../src/core/lists.ts';
import { DICE } from '../../../../src/games/dice/game.ts';
import { createRuleFiles } from '../../../../src/storage/rule-files.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { fileWith, LUCKY, ownCard, SHORT } from '../../../support/cards.ts';
import { savePath } from '../../../support/fixtures.ts';
import { run, start } from '../../../support/program.ts';

const load = (content, name) => createRuleFiles(newHome()).load(DICE, fileWith(content, name));
const yatzy = (fields) => ({ from: 'yatzy', ...fields });
const withBox = (box, id = 'lucky') => yatzy({ boxes: { [id]: box } });

test.each([
  [yatzy({ upperBonsu: null }), 'no field “upperBonsu”, only name, from, upperBonus,'],
  [{ form: 'yatzy' }, 'no field “form”'],
  [{}, 'from is missing, and can be hackahtzee, official, generala or yatzy'],
  [[], 'one { … }'],
  [yatzy({ rolls: 5 }), 'rolls must be 3 or 4, not 5'],
  [yatzy({ rolls: 4, ROLLS: 3 }), 'ROLLS is there twice'],
  [yatzy({ order: 'up' }), 'order must be "free" or "top-down", not "up"'],
  [yatzy({ joker: 'free' }), 'no field “joker”'],
  [yatzy({ upperBonus: { at: null } }), 'upperBonus.at must be a whole number from 1 to 105'],
  [
    yatzy({ boxes: { fives: null, sixes: null } }),
    "upperBonus: the bonus at 63 can't be reached, since the upper boxes make 50",
  ],
  [
    yatzy({ yahtzeeBonus: 50, boxes: { yatzy: null } }),
    "yahtzeeBonus: the Yahtzee bonus can't be reached",
  ],
  [yatzy({ yahtzeeBonus: 50, order: 'top-down' }), "the Yahtzee bonus can't be reached"],
  [
    yatzy({ boxes: { a: LUCKY, b: LUCKY } }),
    'boxes: a card has 1 to 16 boxes, and this one has 17',
  ],
  [
    withBox({ ...LUCKY, needs: { alike: 6 } }),
    'boxes.lucky.needs.alike must be a whole number from 2 to 5, not 6',
  ],
  [withBox({ ...LUCKY, needs: { alike: 4, pair: true } }), 'alike must be 2 or 3, not 4'],
  [
    withBox({ ...LUCKY, needs: { alike: 2, inARow: 3 } }),
    'boxes.lucky.needs must be "anything", {"alike": 3}',
  ],
  [withBox({ ...LUCKY, needs: { exactly: [1, 2, 7, 4, 5] } }), 'five dice from 1 to 6'],
  [withBox({ ...LUCKY, pays: 201 }), '"all", "matching" or a whole number from 1 to 200, not 201'],
  [withBox({ ...LUCKY, name: undefined }), 'boxes.lucky.name is missing'],
  [withBox(false, 'chance'), 'or null to take it off, not false'],
  ['{"from": "yatzy",\n"rolls": 4,\n"rolls": 3}', 'line 3 repeats a field'],
  [withBox(null, 'chanse'), 'boxes.chanse is a new box'],
  [withBox({ pays: 3 }, 'ones'), "boxes.ones.pays can't be set"],
  [withBox(LUCKY, 'constructor'), 'needs another id'],
  ['{\r\n"from": "yatzy",\r\n"rolls": 4,\r\n\r\n}', 'line 3 has a comma too many'],
  ['{\n"from": "yatzy"\n"rolls": 4}', 'stops being JSON on line 3'],
])('%j is refused: %s', (content, why) => {
  let problem;
  try {
    load(content);
  } catch (error) {
    problem = error;
  }
  expect(problem.message).toContain(why);
  expect(problem.say(wordsIn('es'))).toMatch(/^No se puede usar ours\.json: .*\.$/);
});

test('ids and words work in any case, numbers as text, and the file gives the name', () => {
  const typed =
    '\ufeff{"FROM": "Yatzy", "Order": "Top Down", "rolls": "4", "boxes": {"Full_House": {"PAYS": "25"}, "Lucky": {"name": "Lucky", "needs": {"Exactly": "66611"}, "pays": 40}}}';
  const boxes = { 'full-house': { pays: 25 }, lucky: LUCKY };
  expect(load(typed, 'Ours.JSON')).toBe(ownCard(yatzy({ rolls: 4, order: 'top-down', boxes })));
});

test('a name is only text, and is cut to fit', () => {
  const nameFor = (name) => JSON.parse(load(withBox({ ...LUCKY, name }))).boxes.lucky.name;
  expect(nameFor('\x1b[2JRed\u202e\nbox')).toBe('Red box');
  expect(nameFor('x'.repeat(100_000))).toBe(`${'x'.repeat(15)}…`);
  // What is read must read the same again, since a save holds it.
  for (const name of ['x'.repeat(40), 'e\u0301\u0302\u0303'.repeat(20), '👩‍🚀'.repeat(9)])
    expect(nameFor(nameFor(name))).toBe(nameFor(name));
});

test('a bad or huge file is wrong usage, in one line', () => {
  const file = fileWith('{}');
  truncateSync(file, 100e6);
  expect(run(['advise', 'dice', '--rules', file])).toMatchObject({
    status: 2,
    stderr: "hackahtzee: Can't use ours.json: it is over 2 MB.\n",
  });
  expect(run(['dice', '--rules', fileWith('{"from": "yatzy",}')]).stderr).toContain(
    'line 1 has a comma',
  );
});

test('advise takes a file or a saved name, its boxes by name, and the fourth roll', () => {
  const home = newHome();
  createRuleFiles(home).save(DICE, ownCard(SHORT));
  const args = ['advise', 'dice', '11662', '--card', 'one pair=12', '--target', '70', '--json'];
  const { json } = run([...args, '--rules', 'SHORT'], { home });
  expect(json).toMatchObject({ exact: true, boxes: { lucky: 0 } });
  expect(run([...args, '--rolls-left', '3', '--rules', fileWith(SHORT)]).json).toEqual(json);
  expect(run('advise dice --rules Long', { home }).stderr).toContain(
    'yatzy, “Short” or a .json file',
  );
});

test('saves hold their card, and the records keep apart two that score differently', () => {
  const home = newHome();
  const file = fileWith(SHORT);
  const cards = [
    SHORT,
    { ...SHORT, boxes: { ...SHORT.boxes, chance: { name: 'Any' } } },
    { ...SHORT, rolls: 3 },
  ];
  for (const card of cards) {
    writeFileSync(file, JSON.stringify(card));
    const players = [
      '--players',
      'cpu:master,cpu:pupil',
      '--games',
      '1',
      '--save',
      join(home, 'games'),
    ];
    expect(run(['simulate', 'dice', '--rules', file, ...players], { home }).status).toBe(0);
  }
  rmSync(file);
  rmSync(join(home, 'cache'), { recursive: true });
  const { games, headToHead } = run('stats --json', { home }).json;
  expect(games.map(({ rules }) => rules)).toEqual(range(3).map(() => 'Short'));
  const counted = headToHead.map(({ rules, wins, ties }) => [rules, wins[0] + wins[1] + ties]);
  expect(run('stats', { home }).stdout).toMatch(/Short \(2\) +CPU/);
  expect(counted.sort()).toEqual([
    ['Short', 1],
    ['Short', 2],
  ]);
});

test('a saved game alone on a family’s card opens with its target and its score', () => {
  const { json } = run(['review', savePath('dice-own-card', 2), '--json']);
  expect(json).toMatchObject({ rules: 'Short', target: 79, players: [{ score: 70 }] });
});

test('the built program remembers a card that is made at set-up, and waits once for its target', async () => {
  const home = newHome();
  const making = await start(['dice', '--rules', fileWith(SHORT)], 'Change or copy', { home });
  await making.type('\x1b[A\x1b[A\x1b[A\r', /Best play expects 85\.\d/);
  await making.type('\t\t\r', 'Saved as');
  await making.close();
  const playing = await start('dice --players Ana', /Target \d+/, { home });
  expect(playing.screen).toMatch(/SHORT[\s\S]*Lucky/);
});
