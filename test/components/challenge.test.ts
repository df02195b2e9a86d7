import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { newRecord, playThrough } from '../../src/core/record.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { lineToShare } from '../../src/store/attempts.ts';
import { besideTheCard, DOWN, ESC, openApp, thinkers, UP } from '../support/app.tsx';
import { builtAssets } from '../support/assets.ts';
import { homeWith, rounds } from '../support/fixtures.ts';
import { run } from '../support/program.ts';

const CLEAR = '\x15';
const WHOLE_GAME = [...rounds(1, 13)].map((key) => ({ '\t': 'Tab', '\r': 'Enter' })[key] ?? key);

const challenge = (players, setting) => openApp({ at: 'challenge', players }, setting);
const fileOf = (app) => app.live.save().file;

/** A clock that a test can move on to the next day. */
function calendar() {
  let time = new Date(2026, 11, 26, 22).getTime();
  return { now: () => new Date(time++), nextMorning: () => (time += 10 * 3_600_000) };
}

test('each name in turn has one attempt on the same dice, and the household is ranked', async () => {
  const app = await openApp({ at: 'challenge', players: ['Ana', 'Bea'] });
  await app.type('l');
  const { dice: first } = app.state;
  await app.type(`\t1\r${rounds(2, 13)}\r`);
  expect(app.frame).toMatch(/1\. +Ana +\d+ +1 .*\n.*▸ \[2\] +Bea +yet to play/);
  await app.type('\rl');
  expect([app.record.players, app.state.dice]).toEqual([['Bea'], first]);
  await app.type(`\t13\r${rounds(1, 12)}\r`);
  expect(lineToShare(app.store)).toEqual([
    expect.stringMatching(/^Hackahtzee 2026-12-26, target 2\d\d: 1\. \w+ \d+ · [12]\. \w+ \d+$/),
  ]);
  await app.type('\tANA\r');
  expect(app.notice).toContain("Ana has had today's attempt");
  await app.type('\rr');
  expect([app.record.marks, app.record.challenge]).toEqual([['seed'], undefined]);
  await app.type(ESC);
  await app.choose('history', `${DOWN}d`);
  expect(app.notice).toContain("can't be deleted");
  expect(
    readdirSync(join(app.home, 'games')).filter((name) => name.startsWith('challenge')),
  ).toHaveLength(2);
});

test("a computer's name can't take the challenge, and an attempt can't change its name", async () => {
  const app = await openApp({ at: 'challenge' });
  await app.type('CPU:hard\r');
  expect([app.screen.name, app.notice]).toEqual([
    'challenge',
    expect.stringContaining('for a person'),
  ]);
  await app.type(`${CLEAR}Ana\rn`);
  expect([app.screen.name, app.notice]).toEqual([
    'dice',
    expect.stringContaining('stays under its name'),
  ]);
});

test('a ranking left open overnight turns to the new day by itself', async () => {
  const { now, nextMorning } = calendar();
  const app = await challenge(['Ana'], { now });
  await app.pressAll([...WHOLE_GAME, 'Enter']);
  await app.type('\tBe');
  nextMorning();
  await app.tick();
  expect(app.frame).toMatch(/2026-12-27[\s\S]*Ana +yet to play +1[\s\S]*Be[\s\S]*A new day/);
});

test.each([
  ['a name still to play', '\r', 'Bea'],
  ['a name that is typed', '\tAna\r', 'Ana'],
  ["yesterday's attempt, and again", `${UP}\r\r`, 'Ana'],
])("after sleeping through midnight, Enter on %s deals today's dice", async (_, keys, name) => {
  const { now, nextMorning } = calendar();
  const app = await challenge(['Ana', 'Bea'], { now });
  await app.type(`l${ESC}${DOWN}`);
  nextMorning();
  await app.type(keys);
  expect(app.record).toMatchObject({
    players: [name],
    challenge: '2026-12-27',
    seed: 'challenge 2026-12-27',
    moves: [],
  });
});

test("yesterday's attempt resumes under its own date, and finishing it late is no streak", async () => {
  const { now, nextMorning } = calendar();
  const { home } = await challenge(['Ana'], { now });
  nextMorning();
  const app = await openApp({ at: 'menu' }, { home, now });
  await app.type('\r');
  expect(app.frame).toMatch(/CHALLENGE OF 2026-12-26[\s\S]*no longer counts in a streak/);
  await app.pressAll(WHOLE_GAME);
  await app.type(ESC);
  await app.choose('challenge', '\r');
  expect(app.frame).toContain("TODAY'S CHALLENGE");
  await app.pressAll([...WHOLE_GAME, 'Enter']);
  expect(app.frame).toMatch(/1\. +Ana +\d+ +1 /);
});

test('two people who start in two windows while the disk refuses both count', async () => {
  const home = homeWith();
  writeFileSync(join(home, 'locks'), '');
  const apps = [await challenge(['Ana'], { home }), await challenge(['Bea'], { home })];
  rmSync(join(home, 'locks'));
  for (const app of apps) await app.press('l');
  expect(apps.map(({ record }) => [record.challenge, record.marks])).toEqual([
    ['2026-12-26', []],
    ['2026-12-26', []],
  ]);
});

test('a player whose file is damaged has an attempt that counts, and the file stays', async () => {
  const first = await challenge(['Ana']);
  writeFileSync(fileOf(first), '{"vers');
  const app = await challenge(['Ana'], { home: first.home });
  expect([app.record.challenge, app.record.marks]).toEqual(['2026-12-26', []]);
  expect(readFileSync(fileOf(first), 'utf8')).toBe('{"vers');
});

test('copies of a file are ranked once, as the one that was finished', async () => {
  const app = await challenge(['Ana']);
  const copy = (name) => copyFileSync(fileOf(app), fileOf(app).replace('.json', `${name}.json`));
  copy(' (early)');
  await app.pressAll(WHOLE_GAME);
  copy(' - Copy');
  await app.type('\r');
  expect(app.screen.rows).toMatchObject([{ attempt: { finished: true } }]);
});

test('the line to share has a result that was finished a moment ago, even from Continue', async () => {
  const { home } = await challenge(['Ana']);
  const app = await openApp({ at: 'menu' }, { home });
  await app.type('\r');
  await app.pressAll(WHOLE_GAME);
  expect(lineToShare(app.store)).toEqual([expect.stringMatching(/: 1\. Ana \d+$/)]);
});

test('an Enter held on the result starts nobody else’s attempt', async () => {
  const app = await challenge(['Ana', 'Bea']);
  await app.pressAll([...WHOLE_GAME, 'x', 'Enter']);
  await app.type('\r', 660);
  expect([app.screen.name, app.screen.rows[1].attempt]).toEqual(['challenge', undefined]);
});

test.each(['en', 'es'])(
  'in %s twelve long names all show, and a longer list says so',
  async (lang) => {
    const first = await challenge(['Ana']);
    await first.pressAll(WHOLE_GAME);
    const save = readFileSync(fileOf(first), 'utf8');
    async function ranked(count) {
      const home = homeWith();
      for (const number of range(count)) {
        const name = JSON.stringify(`Wenceslao W ${number}`);
        writeFileSync(join(home, 'games', `challenge-${number}.json`), save.replace('"Ana"', name));
      }
      const { frame } = await challenge(undefined, { home, settings: { lang } });
      return [frame.match(/1\. {2}Wenceslao W \d+ {2,}\d+/g).length, /↓ \d+ m/.exec(frame)?.[0]];
    }
    expect(await ranked(12)).toEqual([12, undefined]);
    expect(await ranked(30)).toEqual([11, '↓ 19 m']);
  },
);

const CHANCE_FIRST = [...`l\t13\r${rounds(1, 12)}`].map(
  (key) => ({ '\t': 'Tab', '\r': 'Enter' })[key] ?? key,
);

/** Ana and Bea play one evening, and Cai is asked to but doesn't. It is then the next morning. */
async function nextMorningAtHome(setting = {}) {
  const { now, nextMorning } = calendar();
  const first = await challenge(['Ana', 'Bea', 'Cai'], { now });
  await first.pressAll([...WHOLE_GAME, 'Enter', '2', ...CHANCE_FIRST, 'Enter']);
  nextMorning();
  const app = await challenge(undefined, { home: first.home, now, ...setting });
  const [winner, second] = first.screen.rows.map(({ attempt }) => attempt?.players[0]);
  return { app, winner, second };
}

test("the next morning it shows the household, yesterday's winner and the week", async () => {
  const { app, winner, second } = await nextMorningAtHome();
  expect(winner.score).toBeGreaterThan(second.score);
  expect(app.frame).toContain(`${winner.name} won yesterday, with ${winner.score}.`);
  expect(app.lineWith('[1]')).toMatch(
    new RegExp(`Ana +yet to play +1 +${winner.name} +1 +1 +${winner.score}`),
  );
  expect(app.lineWith('[2]')).toMatch(
    new RegExp(`Bea +yet to play +1 +${second.name} +1 +0 +${second.score}`),
  );
  expect(app.lineWith('[3]')).toMatch(/Cai +yet to play +0 *$/);
  await app.type('3');
  expect(app.record).toMatchObject({ players: ['Cai'], challenge: '2026-12-27' });
});

test('after an attempt a player sees their place and what the coach scores, and never loses', async () => {
  const think = (job, ...rest) =>
    job === 'dice.coachScore' ? Promise.resolve(254) : thinkers.slow(...rest);
  const { app } = await nextMorningAtHome({ think });
  await app.pressAll(['1', ...WHOLE_GAME]);
  expect(besideTheCard(app)).toContain(
    'That is the first score of the day. Bea and Cai are still to play.',
  );
  await app.pressAll(['Enter', '2', ...WHOLE_GAME]);
  expect(besideTheCard(app)).toMatch(
    /Bea scores \d+[\s\S]*1st of 2\. Cai is still[\s\S]*The coach scores 254 on the same/,
  );
  expect(app.frame + run(['review', fileOf(app)]).stdout).not.toMatch(/loses|lost/);
});

test("the coach's score is what the master computer makes of the same dice", async () => {
  const setup = {
    players: ['cpu:master'],
    options: { rules: 'generala', target: 'normal' },
    seed: 'day',
  };
  const { state } = playThrough(DICE, newRecord(DICE, setup, ''), builtAssets);
  expect(await thinkers.working('dice.coachScore', setup, new AbortController().signal)).toBe(
    DICE.outcome(state).scores[0],
  );
});

test('nothing opens the dice of the day while anyone is still to play', async () => {
  const app = await challenge(['Ana', 'Bea']);
  const tries = [];
  async function look(keys) {
    await app.type(keys);
    tries.push(app.notice);
  }
  await app.pressAll(WHOLE_GAME);
  await look('r');
  await look(`\r${UP}\r`);
  await app.type(ESC);
  await app.choose('history');
  await look('\r');
  expect(tries).toEqual(
    Array(3).fill("Today's dice stay hidden until Bea has played, or tomorrow."),
  );
  await app.type(ESC);
  await app.choose('practise');
  expect(app.screen.players).toEqual([]);
  await app.type(ESC);
  await app.choose('challenge');
  await app.pressAll(['2', ...WHOLE_GAME, 'Enter', 'x', 'Enter']);
  expect([app.screen.name, app.record.players]).toEqual(['dice', ['Ana']]);
});

test('before anyone has played it, the household is whoever was last seated', async () => {
  const app = await challenge(undefined, {
    settings: { chinchonPlayers: ['Bo', 'cpu:easy', 'Ana'] },
  });
  expect(app.screen.rows.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
});

test('Delete takes a name off the list until they play again, and the dice are then open', async () => {
  const app = await challenge(['Ana', 'Bae']);
  await app.pressAll([...WHOLE_GAME, 'Enter', '2', 'Escape', 'Delete', 'Enter']);
  expect([app.screen.name, app.record.players]).toEqual(['dice', ['Ana']]);
  const next = await challenge(undefined, { home: app.home });
  expect(next.screen.rows.map(({ name }) => name)).toEqual(['Ana']);
  await next.type(`\tbae\r${ESC}`);
  expect(next.screen.rows.map(({ name }) => name)).toEqual(['Ana', 'Bae']);
});

test("a printed review keeps today's dice from those who are still to play", async () => {
  const app = await challenge(['Ana', 'Bea'], { now: () => new Date() });
  await app.pressAll(WHOLE_GAME);
  const printed = (...flags) => run(['review', fileOf(app), ...flags], { home: app.home });
  expect(printed().stdout).toMatch(
    /^.*Ana \d+.*\nToday's dice stay hidden until Bea has played.*\n$/,
  );
  expect(printed('--json').json.players[0].decisions).not.toEqual([]);
});
