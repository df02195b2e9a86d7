import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/language.ts';
import { range } from '../../src/core/lists.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { DOWN, ESC, openApp, RIGHT, thinkers } from '../support/app.tsx';
import { run } from '../support/program.ts';

const think = thinkers.working;
const lessons = (name, game = DICE, options = {}) => ({ at: 'lessons', name, game, options });
const statusIn = (app) => app.frame.split('\n')[22].trim();

/** The keys for the pupil's play in a drill at dice. */
function answerKeys({ screen: { position } }) {
  const view = DICE.view(position.state, 0);
  const move = DICE.choose('pupil', view);
  if (move.type === 'freeze') return `${move.slots.map((slot) => slot + 1).join('')}l`;
  return `${view.rollsLeft > 0 ? '\t' : ''}${boxesIn(view.rulesId).indexOf(move.box) + 1}\r`;
}

test('a lesson is an example and then drills, and three in a row pass it for that name alone', async () => {
  const app = await openApp({ at: 'menu' }, { think });
  await app.choose('lessons', 'Ana\r\r');
  expect(statusIn(app)).toMatch(/^An example of “Most alike”: keep \[/);
  await app.type('\r');
  await app.type(answerKeys(app));
  expect(statusIn(app)).toBe('✓ Right! That is 1 of 3 in a row.');
  await app.type('\rl');
  expect(statusIn(app)).toMatch(/^There was a better move \(−[\d.]+ points\)\.$/);
  expect(app.frame).toContain('It was better to keep');
  await app.type('l', 100);
  expect(statusIn(app)).toMatch(/There was a better move .* Enter goes on\.$/);
  const drills = new Set();
  for (const _ of range(3)) {
    await app.type('\r');
    drills.add(JSON.stringify(app.screen.position.state));
    await app.type(answerKeys(app));
  }
  expect([statusIn(app), drills.size]).toEqual([
    '✓ Three in a row! You have passed “Most alike”.',
    3,
  ]);
  await app.type('\r');
  expect([app.lineWith('Most alike'), app.lineWith('▸ ')]).toEqual([
    expect.stringContaining('✓'),
    expect.stringContaining('Hard boxes'),
  ]);
  const { home } = app;
  expect((await openApp(lessons('ANA'), { home })).frame).toContain('1 of 11 passed');
  expect((await openApp(lessons('Bo'), { home })).frame).toContain('0 of 11 passed');
  expect((await app.store.getState().world.saves.list()).games).toEqual([]);
});

test.each([
  [DICE, 2],
  [CHINCHON, 1],
])(
  'a hasty Enter passes no drill, since the cursor starts off the answer (%#)',
  async (game, row) => {
    const app = await openApp(lessons('Ana', game), { think });
    await app.type(`${DOWN.repeat(row)}\r\r\r`);
    expect(statusIn(app)).toMatch(/^There was a better move/);
  },
);

test.each(LANGUAGES)(
  'every lesson and its example fit, and are told whole, in %s',
  async (lang) => {
    const app = await openApp(lessons('Ana'), { think, settings: { lang } });
    for (const [tab, count] of [11, 9, 12, 6].entries()) {
      for (const _ of range(count)) {
        await app.type('\r');
        expect(app.screen.name).toBe('drills');
        expect(app.frame, `tab ${tab}`).toMatch(/ (Coach|Consejo) /);
        await app.type(`${ESC}${DOWN}`);
      }
      await app.type(RIGHT);
    }
  },
  30_000,
);

test('without its worker a lesson says so, and the list stays', async () => {
  const app = await openApp(lessons('Ana'), { think: thinkers.broken });
  await app.type('\r');
  expect([app.store.getState().shown.screen.name, app.notice]).toEqual([
    'lessons',
    expect.stringContaining('stopped working'),
  ]);
});

test('a screen reader hears the lesson, the drill and the verdict', async () => {
  const app = await openApp(lessons('Ana'), { think, settings: { screenReader: true } });
  await app.type('\r\rl');
  expect(app.said.join('\n')).toMatch(
    /Most alike: keep[\s\S]*An example[\s\S]*Your move[\s\S]*There was a better move/,
  );
});

test.each([
  ['learn --players Ana,Bo', 'one name'],
  ['learn dice --players cpu:hard', 'is a computer'],
  ['learn poker', 'Unexpected “poker”'],
])('%s is refused', (command, cause) => {
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
