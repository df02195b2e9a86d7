import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unpainted } from '../../components/paint.ts';
import { columnChart, lineChart } from '../../components/review/chart.ts';
import { isMistake } from '../../src/core/verdict.ts';
import { showCard } from '../../src/games/chinchon/rules/cards.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { retryLine } from '../../src/words/verdicts.ts';
import { wordsIn } from '../../src/words/words.ts';
import { readAsset } from '../../src/worker/assets.ts';
import { nameJobs } from '../../src/worker/jobs.ts';
import { GAME_JOBS } from '../../src/worker.ts';
import { hostTable } from '../hosting/screens.ts';
import {
  besideTheCard,
  chinchon,
  DOWN,
  dice,
  ESC,
  LEFT,
  openApp,
  RIGHT,
  thinkers,
} from '../support/app.tsx';
import { assetsWith } from '../support/assets.ts';
import { homeWith, rounds, saveText, TWO_YAHTZEES } from '../support/fixtures.ts';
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
  await app.choose('history', '\ra');
  return app;
}

test('the tutor gives a verdict with the better move and why, and marks nothing', async () => {
  const app = await openApp(dice(['Ana'], TWO_YAHTZEES, { rules: 'generala', target: 170 }), tutor);
  await app.type('l');
  expect(statusIn(app)).toBe('');
  await app.type('\t1\r');
  expect(statusIn(app)).toMatch(
    /^‼ Blunder \(−\d+% to win\)\. Played: 0 in Ones\. Better: 50 in Generala\.$/,
  );
  expect(besideTheCard(app)).toContain('It was better to write 50 in Generala. Hard boxes: take');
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
  expect(statusIn(app)).toMatch(/Better: discard /);
});

test.each([
  ['has the tutor too', []],
  ['plays unaided', [{ name: 'Bo', coach: false }]],
])('a verdict goes at the first move of the next person, who %s', async (_, people) => {
  const app = await openApp(dice(['Ana', 'Bo'], 'a', { rules: 'generala' }), {
    think,
    settings: { ...tutor.settings, people },
  });
  await app.type('l\t10\r');
  expect(statusIn(app)).toMatch(/^Ana: [?!‼]/);
  await app.type('l');
  expect([statusIn(app), app.frame.includes('It was better')]).toEqual(['', false]);
});

test("on a guest's own screen too, though it stays through a computer's turn", async () => {
  const { host, join } = await hostTable({ game: DICE, options: { rules: 'generala' } });
  const [ana, bo] = [await join('Ana', tutor), await join('Bo')];
  await host.type(`\t${RIGHT}\x1b[5~\r\r`);
  await ana.type('l\t10\r');
  await host.tick();
  await host.type('x');
  expect([host.live.view().toMove, statusIn(ana)]).toEqual([2, expect.stringMatching(/^Ana: /)]);
  await bo.type('l');
  expect(statusIn(ana)).toBe('You are Ana.');
});

test('trying again starts on the move that was played, and not on the one that pays most', async () => {
  const dicePlayer = await openApp(dice(['Ana'], 'a', { rules: 'generala' }), { think });
  await dicePlayer.type(`lll10\r${rounds(1, 9)}${rounds(11, 11)}a\tt`);
  for (const _ of [1, 2]) await dicePlayer.type(`${ESC}${RIGHT}t`);
  expect(dicePlayer.screen).toMatchObject({ name: 'retry', cursor: { box: 'generala' } });

  const cardPlayer = await openApp(chinchon(['Ana'], 'a', { limit: 41 }), { think });
  await cardPlayer.type(`m4\rp7ca\t${RIGHT}t`);
  const { original, cursor } = cardPlayer.screen;
  expect([showCard(cursor.card), cursor.advice]).toEqual([showCard(original.move.card), undefined]);
});

test('a move that ties with the best is called as good, and the best itself is not', () => {
  const said = (played) =>
    retryLine(wordsIn('en'), { grade: 'best' }, { played, best: 'keep 5' }, false, 80);
  expect([said('keep 5'), said('keep 6')]).toEqual([
    '✓ Right: that is the best move.',
    '✓ Right: that is as good as the best move.',
  ]);
});

test("a game's chart ends on its result", async () => {
  const app = await openApp(dice(['Ana', 'Bo'], 'a', { rules: 'generala' }), {
    think,
    settings: { screenReader: true },
  });
  await app.type(`${rounds(1, 11, 2)}av${RIGHT}v`);
  const ends = app.said.flatMap(
    (line) => /^Chance of winning after.* (\d+)%\.$/.exec(line)?.[1] ?? [],
  );
  const { winners } = app.live.view();
  expect(ends).toEqual([0, 1].map((seat) => (winners.includes(seat) ? '100' : '0')));
});

test('a chance of none has no bar', () => {
  const plot = { columns: [{ value: 0.01 }, { value: 0 }], low: 0, high: 1, label: String };
  const [, foot] = columnChart(plot, String, { width: 11, height: 2 });
  expect(foot).toBe('    0 ┤▁   ');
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

test('it opens on a verdict, luck, a chart and the mistakes, and reads the same every time', async () => {
  const home = wastefulHome();
  const app = await reviewing(home);
  const file = join(home, 'games', 'wasteful.json');
  const [{ decisions, luck }] = run(['review', file, '--json']).json.players;
  const verdict = `Ana lost, and made ${decisions.filter(isMistake).length} mistakes in 11 decisions.`;
  const lucky = `The dice were kind: luck added about ${Math.round(luck)} points.`;
  expect(app.frame).toContain(`${verdict}\n ${lucky}`);
  expect(app.frame).toMatch(
    /Chance of winning[\s\S]*Round +1 .*\n +‼[\s\S]*▸ ‼ Blunder +1 +5 5 5 5 5 +0 in Ones +50 in Generala/,
  );
  expect(run(['review', file]).stdout).toContain(`${verdict}\n${lucky}\n‼ Blunder`);
  expect((await reviewing(home)).frame).toBe(app.frame);
});

test('it steps through the decisions on the table as it stood', async () => {
  const app = await reviewing(wastefulHome());
  await app.type('\r');
  expect(app.frame).toMatch(/Decision 1 of 11 +Round 1 of 11/);
  expect(statusIn(app)).toContain('Played: 0 in Ones. Better: 50 in Generala.');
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
  expect(statusIn(app)).toContain('that is the best move');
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
  expect(statusIn(app)).toMatch(/the best move|There is a better move/);
});

test('records show the points lost and what costs most, and keep the verdicts', async () => {
  const home = wastefulHome();
  const details = async (think) => {
    const app = await openApp({ at: 'menu' }, { home, think });
    await app.choose('history', '\t\r');
    return app.frame;
  };
  expect(await details(thinkers.slow)).toMatch(/Ones[\s\S]*0 of 1 games judged/);
  const judged = await details(think);
  expect(judged).toMatch(
    /Points lost[\s\S]*principles that cost most.*\n.*Hard boxes +\d+%.*\n.*Most alike +\d+%/,
  );
  expect(await details(thinkers.slow)).toBe(judged);
  writeFileSync(reviewFileIn(home), '{"updated": "20');
  expect(await details(think)).toBe(judged);
});

test("from a player's page, L opens their lessons with the two costliest first", async () => {
  const app = await openApp({ at: 'menu' }, { home: wastefulHome(), think });
  await app.choose('history', '\t\rl');
  expect(app.frame).toMatch(
    /▸Generala[\s\S]*▸ Hard boxes +for you.*\n +Most alike +for you.*\n +Four in a row/,
  );
});

test("L opens the page's own game, even if its latest record is from a pad", async () => {
  const home = homeWith('chinchon-finished');
  const pad = {
    ...JSON.parse(saveText('chinchon-pad-finished', 2)),
    updated: '2030-01-01T00:00:00.000Z',
  };
  writeFileSync(join(home, 'games', 'pad.json'), JSON.stringify(pad));
  const app = await openApp({ at: 'menu' }, { home });
  await app.choose('history', '\t\rl');
  expect(app.frame).toContain('▸Chinchón');
});

/** The row that Practise shows for Ana, with a coach that judges nothing more. */
async function practiceRow(home, options = {}) {
  const app = await openApp({ at: 'menu' }, { home, ...options });
  await app.choose('practise');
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
  ['with an edited cost', (home) => edit(reviewFileIn(home), '"hard-box":', '"constructor":')],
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

test('with no book the review charts points, says why, and keeps nothing', async () => {
  const jobs = nameJobs(
    GAME_JOBS,
    assetsWith((name) => readAsset(name.replace('hackahtzee.br', 'lost.br'))),
  );
  const think = async (job, input) => jobs[job](input, () => {});
  const home = homeWith('dice-finished');
  const app = await reviewing(home, { think });
  expect(statusIn(app)).toContain("The early rounds' chances aren't known");
  expect(app.frame).toContain('Final score to expect');
  expect(existsSync(join(home, 'analysis'))).toBe(false);
});

test('when practice cannot be saved it says so, and deals no solved mistake again', async () => {
  const home = wastefulHome();
  writeFileSync(join(home, 'analysis'), '');
  const app = await openApp({ at: 'menu' }, { home, think });
  await app.choose('practise', '\r\t10\r');
  expect(app.notice).toBe(
    "Right, but practice isn't being saved: a file is in the way of its folder.",
  );
  await app.type(`${ESC}${ESC}`);
  await app.choose('practise');
  expect(app.frame).toMatch(/Ana +\d+ +1 +1\/1/);
  await app.type('\r');
  expect(app.frame).toMatch(/Round (?!1 )\d+ of/);
});

test('practice deals the worst mistake first, and again until it is put right', async () => {
  const home = wastefulHome();
  const app = await openApp({ at: 'menu' }, { home, think });
  await app.choose('practise');
  const left = Number(/Ana +(\d+) +0 +1\/1/.exec(app.frame)[1]);
  await app.type('\r\t1\r\t');
  expect([app.frame.includes('Round 1 of'), statusIn(app)]).toEqual([
    true,
    expect.stringContaining('Better: 50 in Generala'),
  ]);
  for (let others = 1; others < left; others++) await app.type('\rl\t');
  await app.type('\r\t10\r');
  expect(statusIn(app)).toContain('that is the best move');
  const next = await openApp({ at: 'menu' }, { home });
  await next.choose('practise');
  expect(next.frame).toMatch(/Ana +\d+ +[1-9]\d* +1\/1/);
  await next.type('\r');
  expect(next.frame).not.toContain('Round 1 of');
});

test('a screen reader hears the review, a decision and its verdict', async () => {
  const app = await reviewing(wastefulHome(), { settings: { screenReader: true } });
  await app.type('\r');
  expect(app.said).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Ana lost, and made \d+ mistakes in 11 decisions/),
      expect.stringMatching(
        /Round: 1\. Dice: 5 5 5 5 5\. Played: 0 in Ones\. Better: 50 in Generala/,
      ),
      'Decision 1 of 11',
      expect.stringContaining('Better: 50 in Generala'),
    ]),
  );
});

test.each(['en', 'es'])('in %s the review of a game won on its first roll fits', async (lang) => {
  const start = dice(['Ana', 'Bo'], TWO_YAHTZEES, { rules: 'generala' });
  const app = await openApp(start, { think, settings: { lang } });
  await app.type('la');
  expect(app.frame).toContain(wordsIn(lang).review.verdict.noChoice('Ana'));
});

test('the hand just played is reviewed from its showdown, and the match then goes on', async () => {
  const app = await openApp(chinchon(['Ana']), { think });
  await app.type('m4\rp7c');
  await app.type('a');
  expect(app.frame).toMatch(
    /Ana made .*[\s\S]*Hand 1: loose points after each turn[\s\S]*Turn +1 +2 *\n/,
  );
  expect([app.screen.decisionsOf(0).length, existsSync(join(app.home, 'analysis'))]).toEqual([
    4,
    false,
  ]);
  await app.type(`${ESC}\r`);
  expect([app.record.moves.at(-1), app.record.marks]).toEqual(['deal', ['seed']]);
  await app.type('a');
  expect(app.screen.name).toBe('chinchon');
});

test('a match is charted as a line for each seat', () => {
  const columns = [
    [10, 50],
    [100, 50],
  ].map((seats) => ({ seats }));
  const plot = { columns, low: 0, high: 100, label: String };
  expect(lineChart(plot, [0, 1], 0, { width: 17, height: 3 }).map(unpainted)).toEqual([
    '  100 ┤     ●    ',
    '      │ ■───│■   ',
    '    0 ┤●━━━━╯    ',
  ]);
});
