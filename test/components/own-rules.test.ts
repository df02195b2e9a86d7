// Making, saving and playing a family's own rules, in a terminal.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { asSettings } from '../../src/core/settings.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE, DICE_PAD } from '../../src/games/dice/game.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { asInRuleFiles, createRuleFiles } from '../../src/storage/rule-files.ts';
import { bindings } from '../../src/store/screen-keys.ts';
import { hostTable } from '../hosting/screens.ts';
import { chinchon, DOWN, dice, ESC, LEFT, openApp, RIGHT, thinkers, UP } from '../support/app.tsx';
import { EXTREMES, keeping, LUCKY, ownCard, SHORT } from '../support/cards.ts';

const screenOf = ({ store }) => store.getState().shown.screen.name;

const DEL = '\x1b[3~';

function homeWithCards(...cards) {
  const home = newHome();
  for (const card of cards) createRuleFiles(home).save(DICE, ownCard(card));
  return home;
}

const savedIn = ({ home }, game = 'dice') =>
  readdirSync(join(home, 'rules', game)).map((name) =>
    JSON.parse(readFileSync(join(home, 'rules', game, name), 'utf8')),
  );

const clickEditor = (app) => app.click(/(card|hoja|propia)…/.exec(app.frame)[0]);

async function openEditor(given = {}, rules = 'yatzy') {
  const app = await openApp(dice(undefined, 'a', { rules }), given);
  await clickEditor(app);
  return app;
}

describe('the editor', () => {
  test('makes the file that --rules reads, by keys alone, and the game is then played by it', async () => {
    const app = await openEditor();
    expect(app.frame).toContain('Best play expects 248.4');
    await app.type(`Quinta${DOWN}${DOWN}${RIGHT}\t`);
    await app.type(`\rAces\r${DOWN.repeat(6)}\r${DOWN}40${DOWN}${LEFT}\r`);
    await app.type(`${DOWN.repeat(7)}\r${DOWN}${DOWN}${LEFT}\r${DOWN}${DEL}`);
    await app.type(`\t${LEFT}\rLucky${DOWN}${LEFT}${LEFT}${DOWN}61616${DOWN}${RIGHT}${DOWN}40\r`);
    expect(app.frame).toMatch(
      /Chance +not on the card[\s\S]*15│▸Lucky +exactly 6 1 6 1 6: 40 points/,
    );
    await app.type('\t\r');
    expect(savedIn(app)).toEqual([
      {
        name: 'Quinta',
        from: 'yatzy',
        rolls: 4,
        upperBonus: { at: 62, points: 40 },
        boxes: { ones: { name: 'Aces' }, 'full-house': { pays: 25 }, chance: null, 'box-1': LUCKY },
      },
    ]);
    expect(app.frame).toMatch(/○ Yatzy.*\n.*● Quinta +Your own, from Yatzy/);
    await app.click('Add a player');
    await app.click('Start');
    expect(app.frame).toMatch(/QUINTA[\s\S]*4 rolls left[\s\S]*Lucky/);
  });

  test('works out what best play expects, and then the ranges and odds at set-up', async () => {
    const app = await openEditor({ think: thinkers.working }, ownCard(SHORT));
    const expected = () => Number(/expects (\S+)/.exec(app.frame)[1]);
    const before = expected();
    await app.click('4 ▸');
    expect(expected()).toBeLessThan(before - 3);
    await app.click('Save');
    expect(app.frame).toMatch(/Score to beat +\d+–\d+.*\n.*Odds to win +85%/);
  });

  test('saves no card that can’t be played, has no name, or takes another’s unasked', async () => {
    const app = await openEditor({ home: homeWithCards(SHORT) });
    await app.type(`\t${DOWN.repeat(4)}${DEL}${DOWN}${DEL}\t\r`);
    expect(app.notice).toContain("The bonus at 63 can't be reached");
    expect(app.frame).toContain('▸Upper bonus');
    await app.click('Sixes');
    await app.type(`${RIGHT}\r\t\r`);
    expect(app.notice).toBe('Type a name first.');
    await app.type('yatzy\t\t\r');
    expect(app.notice).toContain('A set of rules has that name');
    await app.type('\x15short\t\t\r');
    expect([app.notice, savedIn(app)]).toEqual([expect.stringContaining('saved already'), [SHORT]]);
    await app.type('\r');
    expect(savedIn(app)).toEqual([{ name: 'short', from: 'yatzy', boxes: { fives: null } }]);
  });

  test.each([ESC, 'q'])(
    'asks before %j drops the changes, even if it is pressed twice by a slip',
    async (key) => {
      const app = await openEditor();
      await app.type(`\t${DEL}${key}`);
      await app.type(key, 100);
      expect([screenOf(app), app.said]).toEqual(['card editor', []]);
      await app.type(key + key);
      expect(screenOf(app) === 'setup' || app.said.includes('(quit)')).toBe(true);
    },
  );

  test.each([
    ['es', 'every box and bonus'],
    ['en', 'only lower boxes'],
    ['es', 'one box'],
  ])(
    'in %s, on a card with %s, random keys never crash and every frame fits',
    async (lang, name) => {
      const random = stream(name, lang);
      const pick = (items) => items[random(0, items.length - 1)];
      const app = await openEditor({ settings: { lang } }, ownCard(EXTREMES[name]));
      for (const _ of range(250)) {
        if (screenOf(app) === 'setup') await clickEditor(app);
        const keys = bindings(app.store).filter(
          (row) => !row.keys.includes('q') && !row.keys.includes('i'),
        );
        await app.press(random(0, 9) ? pick(pick(keys).keys) : '田');
        if (screenOf(app) === 'help') await app.type(ESC);
      }
      expect(['card editor', 'setup', 'help']).toContain(screenOf(app));
    },
  );

  test('a box that was added can be put back, and the next still goes at the foot', async () => {
    const app = await openEditor({}, 'generala');
    await app.type(`\t\t${LEFT}\rFirst\r\t${LEFT}\rSecond\r${UP}${DEL}\t${LEFT}\rThird\r`);
    expect(app.frame).toMatch(/First +not on the card.*\n.*12│ Second.*\n.*13│▸Third/);
    await app.type(`${UP}${UP}${DEL}`);
    expect(app.frame).toMatch(/12│▸First +two alike/);
  });

  test('Del takes a bonus off and puts it back, and no two boxes share a name', async () => {
    const app = await openEditor();
    await app.type(`Ours\t${DEL}${DOWN.repeat(6)}${DEL}`);
    expect(app.frame).toMatch(/Upper bonus +none/);
    await app.type(`${DEL}${DOWN}\rchance\r\t\r`);
    expect(app.frame).toMatch(/Upper bonus +50 if the upper boxes make 60/);
    expect(app.notice).toBe('Two boxes are called “Chance”. Rename one.');
  });

  test('is read out, field by field', async () => {
    const app = await openApp(dice(), { settings: { screenReader: true } });
    await app.type(`${UP.repeat(3)}\r\t${DOWN.repeat(9)}\r${DOWN.repeat(3)}${RIGHT}`);
    expect(app.said.slice(-4).join(' ')).toContain(
      'Full house: three alike and a pair: 30 points. Points: 30.',
    );
  });
});

describe('set-up', () => {
  const many = range(9).map((number) => ({ ...SHORT, name: `${number}${'W'.repeat(23)}` }));

  test.each([1, 2, 5, 6])('with %i seats, it scrolls through many saved cards', async (seats) => {
    const settings = { lang: 'es', dicePlayers: [...'ABCDEF'].slice(0, seats), rules: 'generala' };
    const app = await openApp(dice(), { home: homeWithCards(...many), settings });
    for (const _ of range(seats + 13)) await app.type(DOWN);
    await app.type(`${UP} `);
    expect(app.frame).toMatch(/● [78]W+ +Propias/);
  });

  test('deletes a card at the second Del, and tells of a file that it can’t read', async () => {
    const home = homeWithCards(SHORT);
    writeFileSync(join(home, 'rules', 'dice', 'broken.json'), '{');
    const app = await openApp(dice(), { home, settings: { rules: ownCard(SHORT) } });
    expect(app.notice).toContain("Can't use broken.json");
    await app.click('Short');
    await app.type(DEL);
    expect(readdirSync(join(home, 'rules', 'dice'))).toHaveLength(2);
    await app.type(DEL);
    expect(readdirSync(join(home, 'rules', 'dice'))).toEqual(['broken.json']);
    expect([app.frame.includes('● Yatzy'), app.store.getState().settings.rules]).toEqual([
      true,
      'yatzy',
    ]);
  });

  test('of two cards with one name, it changes and deletes only the one that is chosen', async () => {
    const cousins = { ...SHORT, rolls: 3 };
    const home = homeWithCards(SHORT, cousins);
    const app = await openEditor({ home }, ownCard(cousins));
    await app.type(`${DOWN.repeat(3)}${RIGHT}\t\t\r`);
    expect(savedIn(app)).toEqual(
      expect.arrayContaining([SHORT, { ...cousins, order: 'top-down' }]),
    );
    await app.type(DEL + DEL);
    expect(savedIn(app)).toEqual([SHORT]);
    const fromAFile = await openEditor({ home }, ownCard(cousins));
    await fromAFile.click('Save');
    expect([fromAFile.notice, savedIn(app)]).toEqual([expect.stringContaining('already'), [SHORT]]);
  });

  test('the card that was played last follows its file', () => {
    const home = homeWithCards({ ...SHORT, rolls: 3 });
    const remembered = asSettings(DICE.options, { rules: ownCard(SHORT) });
    expect(asInRuleFiles(createRuleFiles(home), DICE, remembered).rules).toBe(
      ownCard({ ...SHORT, rolls: 3 }),
    );
  });

  test('at Chinchón it takes any limit, and saves the switches under a name', async () => {
    const app = await openApp(chinchon(undefined, 'a', { rules: 'spanish' }));
    await app.click('house rules');
    await app.click('Limit');
    await app.type(`709\x7f${DOWN}${DOWN}-25`);
    await app.type('0');
    expect(app.notice).toBe('It can be from 0 to 100.');
    await app.click('under a name');
    await app.type('Abuela\r');
    expect(savedIn(app, 'chinchon')).toEqual([
      { name: 'Abuela', from: 'spanish', limit: 70, cleanCut: 25 },
    ]);
    await app.click('Original');
    await app.click('Abuela');
    await app.click('Start');
    expect(app.state.options).toMatchObject({ deck: 40, limit: 70, cleanCut: 25 });
  });
});

describe('a game', () => {
  test('alone says that it waits for its target, and a roll waits with it', async () => {
    let answer;
    const think = (job, input, signal) =>
      new Promise((resolve) => {
        if (job === 'dice.move') answer = () => resolve(thinkers.working(job, input, signal));
      });
    const app = await openApp(dice(['Ana'], 'a', { rules: ownCard(SHORT), target: 'easy' }), {
      think,
    });
    await app.type('l');
    expect([app.frame.includes('Working out the target'), app.record.moves]).toEqual([true, []]);
    const forged = { type: 'move', move: DICE.parseMove('targets 1-1 1-1 1-1 1-1') };
    expect(app.live.act(0, forged)).toBe('notSetUp');
    await app.settle(() => answer());
    expect(app.record.moves).toEqual([expect.stringMatching(/^targets /), 'roll']);
    expect(app.frame).toMatch(/Target \d\d /);
  });

  test('shows how far the chances have got, and then the chances', async () => {
    let [report, isDone] = [undefined, false];
    function think(job, input, signal) {
      if (job === 'dice.study') return new Promise((resolve) => (report = resolve));
      return isDone ? thinkers.working(job, input, signal) : Promise.resolve({ noBook: true });
    }
    const app = await openApp(dice(['Ana', 'Bo'], 'a', { rules: ownCard(SHORT) }), { think });
    await app.settle(() => report(34));
    expect(app.frame).toMatch(/^(?![\s\S]*To win)[\s\S]*Chances: 34% worked out/);
    isDone = true;
    await app.settle(() => report(100));
    expect(app.frame).toMatch(/^(?![\s\S]*% worked out)[\s\S]*To win.*\d%/);
  });

  const WINDOWS = [
    { columns: 80, rows: 24 },
    { columns: 40, rows: 30 },
  ];
  test.each(Object.keys(EXTREMES).flatMap((name) => WINDOWS.map((window) => [name, window])))(
    'on a card with %s fits %j, with its help, its pad and its records',
    async (name, window) => {
      const rules = ownCard(EXTREMES[name]);
      const boxes = boxesIn(rules);
      const given = { window, home: newHome(), settings: { lang: 'es', rules } };
      const players = ['Maximiliano Ra', '田中さん田中さ', 'C', 'D'];
      const app = await openApp(dice(players, 'a', { rules }), given);
      await app.type(`l\t?${RIGHT.repeat(5)}${ESC}`);
      for (const [turn, box] of boxes.flatMap((box) => players.map(() => box)).entries())
        await app.settle(() => {
          for (const move of ['roll', `write ${box}`])
            app.live.act(turn % 4, { type: 'move', move: DICE.parseMove(move) });
        });
      expect(app.live.view().finished).toBe(true);
      const pad = await openApp({ ...dice(players, 'a', { rules }), game: DICE_PAD }, given);
      await pad.type('66666\r\r');
      if (window.columns < 80) return;
      const menu = await openApp({ at: 'menu' }, given);
      await menu.choose('history', `\t\r${ESC}\t\t${ESC}`);
      await menu.choose('lessons', `\r${RIGHT.repeat(3)}`);
    },
  );
});

test('a table lists the saved cards among its games, also for a guest who leads', async () => {
  const home = homeWithCards(
    SHORT,
    ...range(5).map((number) => ({ ...SHORT, name: `W${number}`.repeat(12) })),
  );
  const { host, table, join: seat } = await hostTable({ game: CHINCHON, players: ['Ana'], home });
  const bo = await seat('Bo', { window: { columns: 40, rows: 30 } });
  await host.type(`gh\r${RIGHT.repeat(9)}${ESC}${ESC}`);
  await host.settle(() => table.setList({ ...table.list(), leader: 'Bo' }));
  await bo.type('gs\r\r\r');
  expect(table.live().save().record.options.rules).toBe(ownCard(SHORT));
  expect(bo.frame).toContain('Lucky');
});

test('a card that no principle applies to has no tab among the lessons', async () => {
  const boxes = { ...keeping('yatzy', []), chance: { pays: 5 } };
  const options = { rules: ownCard({ from: 'yatzy', boxes }) };
  const app = await openApp({ at: 'lessons', game: DICE, options, name: 'Ana' });
  expect(app.frame).toMatch(/▸Hackahtzee +Generala +Yatzy +Chinchón/);
});

test('a number past the last box of a short card says which boxes there are', async () => {
  const rules = ownCard(SHORT);
  const app = await openApp(dice(['Ana', 'Bo'], 'a', { rules }));
  await app.type('l\t1');
  const { box } = app.screen;
  await app.type('9', 2000);
  expect([app.notice, app.screen.box]).toEqual([
    `The boxes go from 1 to ${boxesIn(rules).length}.`,
    box,
  ]);
});
