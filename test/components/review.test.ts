import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { showCard } from '../../src/games/chinchon/rules/cards.ts';
import { readAsset } from '../../src/worker/assets.ts';
import { nameJobs } from '../../src/worker/jobs.ts';
import { GAME_JOBS } from '../../src/worker.ts';
import { chinchon, DOWN, dice, ESC, LEFT, openApp, RIGHT, thinkers } from '../support/app.tsx';
import { homeWith, saveText, TWO_YAHTZEES } from '../support/fixtures.ts';
import { run } from '../support/program.ts';

const think = thinkers.working;
const tutor = { think, settings: { coach: 'tutor', chances: 'off' } };
const reviewFileIn = (home) => join(home, 'analysis', 'wasteful.json');
const statusIn = (app) => app.frame.split('\n')[22].trim();

/** A solo game of Generala in which Ana throws away a served five alike, and writes every first roll. */
function wastefulHome() {
  const home = homeWith();
  const boxes =
    'ones twos threes fours fives sixes straight full-house four-of-a-kind generala double-generala';
  const record = {
    ...JSON.parse(saveText('dice-unfinished')),
    version: 2,
    players: ['Ana'],
    options: { rules: 'generala', target: 170 },
    seed: TWO_YAHTZEES,
    moves: boxes.split(' ').flatMap((box) => ['roll', `write ${box}`]),
  };
  writeFileSync(join(home, 'games', 'wasteful.json'), JSON.stringify(record));
  return home;
}

async function reviewing(home, options = {}) {
  const app = await openApp({ at: 'menu' }, { home, think, ...options });
  await app.type('5\ra');
  return app;
}

test('the tutor gives a verdict with the better move and why, and marks nothing', async () => {
  const app = await openApp(dice(['Ana'], TWO_YAHTZEES, { rules: 'generala', target: 170 }), tutor);
  await app.type('l');
  expect(statusIn(app)).toBe('');
  await app.type('\t1\r');
  expect(statusIn(app)).toMatch(/^‼ Blunder \(−\d+% to win\)\. Better: Generala, for a sure 50\.$/);
  expect(app.record.marks).toEqual(['seed']);
  await app.type('lha');
  expect(statusIn(app)).toMatch(/^✓ Best move/);
});

test('between people, a verdict on a discard waits for its own player', async () => {
  const app = await openApp(chinchon(['Ana', 'Bea']), tutor);
  await app.type('\rm');
  expect(statusIn(app)).toMatch(/Ana: /);
  await app.type('1');
  const before = app.frames.length;
  await app.type('\r\rm\r');
  expect(app.frames.slice(before).filter((frame) => /Ana: [✓?!‼]/.test(frame))).toEqual([]);
  await app.type('\r');
  expect(statusIn(app)).toMatch(/Better: discarding/);
});

test('a review opens at once, fills in, and Esc stops it', async () => {
  const asked = [];
  const app = await reviewing(wastefulHome(), {
    think: (_job, _input, signal) => asked.push(signal) && thinkers.slow(),
  });
  expect(app.frame).toContain('Judging: 0 of 11');
  await app.type(ESC);
  expect([app.screen.name, asked.map(({ aborted }) => aborted)]).toEqual(['dice', [true]]);
});

test('it charts the chance, tells luck from skill, and reads the same every time', async () => {
  const home = wastefulHome();
  const app = await reviewing(home);
  // The sum always adds up, since luck is what is left over. Its other two terms have to be right.
  const file = join(home, 'games', 'wasteful.json');
  const [{ decisions }] = run(['review', file, '--json']).json.players;
  const { chance } = run('advise dice --rules generala --target 170 --json').json;
  const [opening, lost] = [chance, sum(decisions.map(({ cost }) => cost))].map((share) =>
    (100 * share).toFixed(1),
  );
  expect(app.lineWith('To win')).toMatch(
    new RegExp(` ${opening}% at the start .* −${lost}% decisions += 0% `),
  );
  expect(app.frame).toMatch(
    /162\.5 at the start[\s\S]*Chance of winning[\s\S]*‼[\s\S]*Round +1 [\s\S]*▸ +1 +Ones +‼ Blunder/,
  );
  expect((await reviewing(home)).frame).toBe(app.frame);
});

test('it steps through the decisions on the table as it stood', async () => {
  const app = await reviewing(wastefulHome());
  await app.type('\r');
  expect(app.frame).toMatch(/Decision 1 of 11 +Round 1 of 11/);
  expect(statusIn(app)).toContain('Played: Ones. Better: Generala.');
  await app.type(LEFT);
  expect(app.frame).toContain('Round 11 of 11');
  await app.type(`${DOWN}${RIGHT}`);
  expect(app.frame).toContain('Decision 2 of 11');
});

test('a position is tried again without its answer, and no save changes', async () => {
  const home = wastefulHome();
  const saved = () => readFileSync(join(home, 'games', 'wasteful.json'), 'utf8');
  const before = saved();
  const app = await reviewing(home);
  await app.type('th');
  expect([app.frame.includes('Better'), app.notice]).toEqual([
    false,
    expect.stringContaining('does nothing'),
  ]);
  await app.type('12l');
  expect([statusIn(app), app.frame.includes('Better')]).toEqual([
    expect.stringContaining('There is a better move'),
    false,
  ]);
  await app.type('\r\t10\r');
  expect(statusIn(app)).toContain('as good as the best');
  await app.type(`\r${ESC}`);
  expect([app.frame.includes('Final score'), saved()]).toEqual([true, before]);
});

test('a match is reviewed for either seat, and the other hand turned over', async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { limit: 41 }), { think });
  await app.type('m4\rp7ca');
  expect(app.frame).toMatch(/Totals after each hand[\s\S]*Hand +1/);
  await app.type(`${RIGHT}\t`);
  const anasCards = app.screen.decisionsOf(1)[0].position.state.hands[0].map(showCard);
  const shown = () =>
    anasCards.filter((card) => app.frame.split('\n').slice(0, 6).join().includes(card));
  expect([app.frame.includes("CPU normal's turn"), shown()]).toEqual([true, []]);
  await app.type('o');
  expect(shown()).toEqual(anasCards);
  await app.type('tm');
  expect(statusIn(app)).toMatch(/as good as the best|There is a better move/);
});

test('records show the error rate and what costs most, and keep the verdicts', async () => {
  const home = wastefulHome();
  const details = async (think) => {
    const app = await openApp({ at: 'menu' }, { home, think });
    await app.type('5\t\r');
    return app.frame;
  };
  expect(await details(thinkers.slow)).toMatch(/Ones[\s\S]*0 of 1 games judged/);
  const judged = await details(think);
  expect(judged).toMatch(/Error rate[\s\S]*What costs most.*\n.*Which box to zero +\d+%/);
  expect(await details(thinkers.slow)).toBe(judged);
  writeFileSync(reviewFileIn(home), '{"updated": "20');
  expect(await details(think)).toBe(judged);
});

/** The row that Practise shows for Ana, with a coach that judges nothing more. */
async function practiceRow(home, options = {}) {
  const app = await openApp({ at: 'menu' }, { home, ...options });
  await app.type('8');
  return app.lineWith('Ana').match(/[\d/]+/g);
}

const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

test.each([
  ['by another judge', () => ({ judge: 'a newer judge' })],
  ['of other rules', (home) => edit(join(home, 'games', 'wasteful.json'), '170', '120')],
  [
    'with an edited kind',
    (home) => edit(reviewFileIn(home), /"kind":"\w+"/, '"kind":"constructor"'),
  ],
  ['with an edited cost', (home) => edit(reviewFileIn(home), '"zero":', '"constructor":')],
])('verdicts that were kept %s are not believed', async (_, spoil) => {
  const home = wastefulHome();
  await reviewing(home);
  expect(await practiceRow(home)).toContain('1/1');
  expect(await practiceRow(home, spoil(home))).toEqual(['0', '0', '0/1']);
});

test("a released version's verdicts are made afresh, and what was put right stays so", async () => {
  const home = wastefulHome();
  const { updated } = JSON.parse(saveText('dice-unfinished'));
  const seats = { 0: [{ move: 1, cost: 0, grade: 'blunder', kind: 'zero', solved: true }] };
  mkdirSync(join(home, 'analysis'));
  writeFileSync(reviewFileIn(home), JSON.stringify({ method: 1, updated, seats }));
  expect(await practiceRow(home)).toEqual(['0', '0', '0/1']);
  expect((await practiceRow(home, { think })).slice(1)).toEqual(['1', '1/1']);
  expect((await practiceRow(home)).slice(1)).toEqual(['1', '1/1']);
});

test('with no book the review charts no early chance, says why, and keeps nothing', async () => {
  const jobs = nameJobs(GAME_JOBS, (name) => readAsset(name.replace('hackahtzee.br', 'lost.br')));
  const think = async (job, input) => jobs[job](input, () => {});
  const home = homeWith('dice-finished');
  const app = await reviewing(home, { think });
  expect(statusIn(app)).toContain("Without the coach's book");
  expect(app.lineWith('Round  ')).toMatch(/^ Round +6 /);
  expect(app.frame).not.toContain('To win');
  expect(existsSync(join(home, 'analysis'))).toBe(false);
});

test('when practice cannot be saved it says so, and deals no solved mistake again', async () => {
  const home = wastefulHome();
  writeFileSync(join(home, 'analysis'), '');
  const app = await openApp({ at: 'menu' }, { home, think });
  await app.type('8\r\t10\r');
  expect(app.notice).toBe(
    "Right, but practice isn't being saved: a file is in the way of its folder.",
  );
  await app.type(`${ESC}${ESC}8`);
  expect(app.frame).toMatch(/Ana +\d+ +1 +1\/1/);
  await app.type('\r');
  expect(app.frame).toMatch(/Round (?!1 )\d+ of/);
});

test('practice deals the worst mistake first, and again until it is put right', async () => {
  const home = wastefulHome();
  const app = await openApp({ at: 'menu' }, { home, think });
  await app.type('8');
  const left = Number(/Ana +(\d+) +0 +1\/1/.exec(app.frame)[1]);
  await app.type('\r\t1\r\t');
  expect([app.frame.includes('Round 1 of'), statusIn(app)]).toEqual([
    true,
    expect.stringContaining('Better: Generala'),
  ]);
  for (let others = 1; others < left; others++) await app.type('\rl\t');
  await app.type('\r\t10\r');
  expect(statusIn(app)).toContain('as good as the best');
  const next = await openApp({ at: 'menu' }, { home });
  await next.type('8');
  expect(next.frame).toMatch(/Ana +\d+ +[1-9]\d* +1\/1/);
  await next.type('\r');
  expect(next.frame).not.toContain('Round 1 of');
});

test('a screen reader hears the review, a decision and its verdict', async () => {
  const app = await reviewing(wastefulHome(), { settings: { screenReader: true } });
  await app.type('\r');
  expect(app.said).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^To win: .* luck, .* decisions/),
      expect.stringMatching(/^Round: 1\. Played: Ones\./),
      'Decision 1 of 11',
      expect.stringContaining('Better: Generala'),
    ]),
  );
});

test.each(['en', 'es'])('in %s the review of a game won on its first roll fits', async (lang) => {
  const start = dice(['Ana', 'Bo'], TWO_YAHTZEES, { rules: 'generala' });
  const app = await openApp(start, { think, settings: { lang } });
  await app.type('la');
  expect(app.frame).toMatch(/162[.,]5 .* = 2\d\d[.,]\d /);
});
