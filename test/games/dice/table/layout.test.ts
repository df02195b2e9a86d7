import { expect, test } from 'vitest';
import { cardLayout } from '../../../../components/dice/layout.ts';
import { cardRows } from '../../../../components/dice/Scorecard.tsx';
import { range } from '../../../../src/core/lists.ts';
import { boxesIn, RULE_SET_NAMES } from '../../../../src/games/dice/rules/rule-sets.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { besideTheCard, DOWN, dice, ESC, openApp, quickThinker } from '../../../support/app.tsx';
import { rounds, TWO_YAHTZEES } from '../../../support/fixtures.ts';

const SIX = ['Begoña', 'Marta', 'Marcos', 'Luis', 'Eva', 'Fer'];
const LONG = [
  'Maximiliano Ra',
  '田中さん田中さ',
  '🎲🎲🎲🎲🎲🎲🎲',
  'Wenceslao Wwww',
  'W',
  'Maximiliano Ro',
];
const size = (columns, rows) => ({ window: { columns, rows } });
const turn = (box) => ['l', 'Tab', ...(box > 9 ? [] : [String(box)]), 'Enter'];

test.each([22, 21, 20, 19])('a card drops dividers to fit in %i lines', async (height) => {
  const app = await openApp(dice(SIX.slice(0, 2)));
  const table = app.live.view(0);
  const rows = cardRows(wordsIn('en'), {
    table,
    layout: cardLayout({ width: 36, height }, [0, 1]),
  });
  expect(rows.flatMap(({ lines }) => lines)).toHaveLength(height);
});

test("with two seats, a computer's level is not cut short", async () => {
  const app = await openApp(dice(['Begoña', 'cpu:master']), { settings: { lang: 'es' } });
  expect(app.frame).toMatch(/Begoña +maestra/);
});

test('four cards are in view under their whole names, and the leader has a star', async () => {
  const app = await openApp(dice(SIX.slice(0, 4)));
  await app.type(rounds(13, 13, 1));
  expect(app.frame).toMatch(/● ─+ ■ ─+ ▲ ─+ ◆ .*\n.*Begoña +Marta Marcos +Luis/);
  expect(app.frame).toContain("■ Marta's turn");
  expect(app.lineWith('│13│')).toMatch(/Chance +17 +· +· +·/);
  expect(app.lineWith('Total')).toMatch(/★ 17 +0 +0 +0/);
});

test('of six, the card in play is in view, every total shows, and T shows all', async () => {
  const app = await openApp(dice(SIX));
  await app.type(rounds(13, 13, 4));
  expect(app.frame).toMatch(/Marcos +Luis +Eva +Fer[\s\S]*Begoña +(★ )?17[\s\S]*Marta +(★ )?\d+/);
  await app.type('t');
  expect(app.frame).toMatch(/Begoña +Marta +Marcos +Luis +Eva +Fer/);
  await app.type('t');
  expect(app.screen.name).toBe('dice');
});

test('a larger window shows all six, larger dice and a longer log', async () => {
  const [small, large] = [
    await openApp(dice(SIX), size(120, 30)),
    await openApp(dice(SIX), size(160, 48)),
  ];
  const logged = ({ frame }) => frame.match(/\d in (Chance|Ones|Twos)/g).length;
  for (const app of [small, large]) {
    await app.pressAll([1, 2].flatMap((box) => SIX.flatMap(() => turn(box))));
    await app.type('l');
    expect(app.frame).toMatch(/Begoña +Marta +Marcos +Luis +Eva +Fer/);
  }
  expect([logged(small) < 12, logged(large)]).toEqual([true, 12]);
  expect([small, large].map(({ frame }) => frame.includes('▄'.repeat(12)))).toEqual([false, true]);
});

test('the cursor comes to the open box that pays most, which says what it needs and pays', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('l\t');
  expect([app.screen.box, app.frame.includes('anything: sum of all five')]).toEqual([
    'chance',
    true,
  ]);
  await app.type('9');
  expect(app.frame).toContain('three alike and a pair: 25');
  await app.type('13\rlll');
  const most = Math.max(...app.live.view().view.offers.map(({ points }) => points));
  await app.type('\r');
  expect([app.state.turns[1].points, most > 5]).toEqual([most, true]);
});

test('the chances say what they suppose of a weak computer, and only while they are shown', async () => {
  const open = (rival) =>
    openApp(dice(['Ana', rival], 'a', { rules: 'generala' }), { think: quickThinker });
  const [easy, master] = [await open('cpu:easy'), await open('cpu:master')];
  expect(besideTheCard(easy)).toContain('The chances suppose perfect play, even from CPU easy.');
  await easy.type('c');
  expect(easy.frame + master.frame).not.toContain('suppose');
});

test('the bonus row gives its worth, and how far the upper boxes have come', async () => {
  const app = await openApp(dice(['Ana'], TWO_YAHTZEES));
  await app.type('l\t5\r');
  expect(app.lineWith('Bonus')).toMatch(/Bonus 35 at 64 +25\/64/);
  await app.type('l\t6\rl\t2');
  expect(app.frame).toContain('The bonus of 35 needs 39 more');
});

test('in the last round each is told what they need, and the result shows the series', async () => {
  const app = await openApp(dice(['Ana', 'Luis']), size(120, 30));
  const playTo = (count) => app.pressAll(range(count).flatMap(() => ['l', 'Tab', 'Enter']));
  await playTo(24);
  expect(app.frame).toMatch(/Ana (needs \d+ to take the lead|leads into the last turn)/);
  await playTo(1);
  const [ana, luis] = app
    .lineWith('Total')
    .match(/\d+(?= )/g)
    .slice(-2)
    .map(Number);
  expect(app.frame).toContain(
    luis > ana ? 'Luis has enough to win.' : `Luis needs ${ana + 1 - luis} to win.`,
  );
  await playTo(1);
  await app.type('r');
  await playTo(26);
  expect(app.frame).toMatch(/Series, 2 games +Wins +Points.*\n.*● Ana +2 +265.*\n.*■ Luis +0 +186/);
});

test('set-up gives each target its range and odds, by the rules chosen', async () => {
  const app = await openApp(dice(undefined, 'a', { rules: 'generala' }));
  expect(app.frame).toMatch(/100–125 +135–160 +170–195 +280–330\n.*96% +68% +28% +1 in 58/);
});

// The harness checks every frame for text that overflows or overlaps.
test.each(
  RULE_SET_NAMES.flatMap((rules, place) => [
    [rules, 'es', 6, 80, 24],
    [
      rules,
      ['en', 'es'][place % 2],
      (place % 6) + 1,
      [80, 100, 200, 120][place % 4],
      [24, 40, 60, 30][place % 4],
    ],
  ]),
)('%s in %s with %i long names fits %i×%i to its result', async (rules, lang, seats, ...window) => {
  const app = await openApp(dice(LONG.slice(0, seats), 'b', { rules }), {
    ...size(...window),
    settings: { lang },
  });
  const boxes = boxesIn(rules).length;
  await app.type('l1\t');
  await app.pressAll(range(boxes).map(() => 'Down'));
  await app.pressAll(['Enter', ...range(boxes * seats - 2).flatMap(() => turn(10))]);
  await app.type(`l\t?${DOWN}${DOWN}${ESC}\r`);
  expect(app.state.turns).toHaveLength(boxes * seats);
});

test('a large window says what the lower boxes pay, and nothing under the upper six', async () => {
  const { frame } = await openApp(dice(['Ana']), size(160, 48));
  expect([frame.includes('three alike and a pair: 25'), frame.includes('each die')]).toEqual([
    true,
    false,
  ]);
});
