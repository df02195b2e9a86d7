import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { caretAt } from '../../components/regions.ts';
import { playerIn } from '../../src/store/setup/seat.ts';
import { draftText } from '../../src/store/text-field.ts';
import { chinchon, DOWN, dice, ESC, LEFT, openApp, RIGHT, UP } from '../support/app.tsx';
import { rounds } from '../support/fixtures.ts';

test('Enter all the way through starts a classic game, with its odds shown on the way', async () => {
  const app = await openApp({ at: 'menu' });
  await app.type('\r');
  expect(app.lineWith('Odds')).toMatch(/97% +73% +30% +1 in 400/);
  await app.type('\r\r\r');
  expect(app.frame).toContain("Player 1's turn");
  expect(app.frame).toMatch(/Target (5\d\d|600)/);
});

test('while a name is typed, letters are text', async () => {
  const app = await openApp(dice());
  await app.type('Quique h?i 1\r\r\r');
  expect([app.record.players, app.said]).toEqual([['Quique h?i 1'], []]);
});

test('a name is limited as it is typed, and erased a whole character at a time', async () => {
  const app = await openApp(dice());
  await app.type('Ana👨‍👩‍👧\x7fe\u0301🎲\x7f');
  expect(draftText(app.screen.seats[0].draft)).toBe('Anaé');
  await app.type(`${LEFT}${RIGHT}x田中田中田中`);
  expect([draftText(app.screen.seats[0].draft), app.notice]).toEqual([
    'Anaéx田中田中',
    'That is as long as a name can be.',
  ]);
  await app.type('\x7fz');
  expect(draftText(app.screen.seats[0].draft)).toBe('Anaéx田中田z');
});

test('Tab seats up to six, people or computers, and Backspace removes one', async () => {
  const app = await openApp(dice());
  await app.type(`Ana\tAna\t${LEFT}\t\t\t\t`);
  expect(app.notice).toContain('6 seats');
  await app.type('\x7f');
  expect(app.frame).not.toContain('Target');
  await app.type(`${DOWN}${DOWN}${RIGHT}\r`);
  expect(app.record).toMatchObject({
    players: ['Ana', 'Ana 2', 'cpu:master', 'Player 4', 'Player 5'],
    options: { rules: 'official' },
  });
});

test('wide names line up with the rest', async () => {
  const app = await openApp(dice(['田中さん', '🎲 Zoë', 'Ana']));
  await app.type(rounds(1, 1, 3));
  expect(
    new Set(
      app.frame
        .split('\n')
        .slice(1, 22)
        .map((line) => stringWidth(line)),
    ),
  ).toEqual(new Set([79]));
});

test('names, rules, target, house rules and language are remembered', async () => {
  const first = await openApp({ at: 'menu' });
  await first.type(
    `1Ana\r${RIGHT}\r${RIGHT}\r${ESC}5\r${RIGHT}${UP}${UP}${UP}\r${DOWN}${DOWN}${RIGHT}${DOWN}${RIGHT}\ri`,
  );
  const next = await openApp({ at: 'menu' }, { home: first.home });
  expect(next.frame).toContain('Continuar');
  await next.type('2\r\r\r');
  expect(next.record).toMatchObject({
    players: ['Ana'],
    options: { rules: 'official', target: 'easy' },
  });
  await next.type(`${ESC}5${UP}\r`);
  expect(next.record).toMatchObject({
    players: ['Ana', 'cpu:pupil'],
    options: { limit: 150, cutMax: 5 },
  });
});

test('the mouse works the menu, the set-up and the footer', async () => {
  const app = await openApp({ at: 'menu' });
  for (const text of [
    'Settings',
    'Español',
    'volver',
    'Chinchón',
    'CPU ▸',
    'reglas de la casa',
    '200',
    'Empezar',
  ])
    await app.click(text);
  expect(app.record).toMatchObject({
    players: ['Jugador 1', 'cpu:pupil'],
    options: { limit: 200 },
  });
});

const [HOME, END, DELETE, PAGE_UP] = ['\x1b[H', '\x1b[F', '\x1b[3~', '\x1b[5~'];

test('a name is edited anywhere, with the cursor of the terminal at the caret', async () => {
  const app = await openApp(dice());
  await app.type(`A🎲a${LEFT}${LEFT}${DELETE}n${HOME}M. ${END}!\x7f${LEFT}`);
  const row = app.frame.split('\n').findIndex((line) => line.includes('M. Ana'));
  expect(caretAt(app.regions)).toEqual({
    row,
    column: app.lineWith('M. Ana').indexOf('M. Ana') + 5,
  });
  await app.type('\r');
  expect(caretAt(app.regions)).toBeUndefined();
});

test('Backspace edits a remembered name, and held down it stops short of the player', async () => {
  const app = await openApp(dice(), { settings: { dicePlayers: ['Anna', 'Bea'] } });
  await app.type('\x7f\x7fa');
  expect(app.lineWith('Player 1')).toContain('Ana');
  await app.type('\x7f'.repeat(9), 30);
  expect(app.screen.seats).toHaveLength(2);
  await app.type('\x7f');
  expect(app.screen.seats).toMatchObject([{ usual: 'Bea' }]);
});

test('? on an empty name opens the help, for the rules being chosen', async () => {
  const app = await openApp(chinchon(undefined, 'a', { limit: 77 }));
  await app.type('?');
  expect([app.screen.name, app.frame]).toEqual(['help', expect.stringContaining('77')]);
  await app.type(`${ESC}\r\r\r`);
  expect(app.record.players).toEqual(['Player 1', 'cpu:normal']);
});

test('seats are reordered', async () => {
  const app = await openApp(dice());
  await app.type(`Ana\tBea\tCai${PAGE_UP}${PAGE_UP}`);
  await app.click('↓ ');
  await app.click('Start');
  expect(app.record.players).toEqual(['Ana', 'Cai', 'Bea']);
});

test('a set of rules sets every switch, and the switches are one key further', async () => {
  const app = await openApp(chinchon(), { settings: { limit: 150 } });
  expect(app.frame).toMatch(
    /Original +with your changes\n.*Spanish +40 cards.*\n.*Argentine +48 cards/,
  );
  await app.type(`\r\r${DOWN}\r${DOWN}${DOWN}\r`);
  expect(app.frame).toMatch(/● 40 cards[\s\S]*● One ace[\s\S]*● 100/);
  await app.type(`${LEFT}${ESC}\r`);
  expect(app.record.options).toMatchObject({
    rules: 'spanish',
    deck: 48,
    limit: 100,
    layOff: 'on',
  });
  const next = await openApp(chinchon(['Ana']), { home: app.home });
  expect(next.record.options).toEqual(app.record.options);
  const flagged = await openApp(chinchon(['Ana'], 'a', { rules: 'spanish', limit: 50 }), {
    home: app.home,
  });
  expect(flagged.record.options).toMatchObject({ deck: 40, limit: 50 });
});

test("the dice offer only the chosen set's switches, and the odds follow them", async () => {
  const app = await openApp(dice());
  await app.type('\r');
  expect(app.frame).not.toContain('house rules');
  await app.type(`${RIGHT}${DOWN}${DOWN}${DOWN}\r`);
  expect(app.frame).toMatch(/Joker +● Forced +○ Free/);
  expect(app.frame).not.toMatch(/Double/);
  await app.type(ESC);
  await app.click('Generala');
  await app.click('house rules');
  expect(app.frame).toMatch(/Double generala[\s\S]*Ace straight[\s\S]*Served wins/);
  await app.type(RIGHT);
  expect(app.frame).toMatch(/Served wins[\s\S]*90–115/);
  await app.type(ESC);
  expect(app.frame).toMatch(/with your changes[\s\S]*205–225\n.*96% +75% +28% +1 in 57/);
  await app.type('\r');
  expect(app.frame).toContain('Round 1 of 10');
  expect(app.record.options).toEqual({
    rules: 'generala',
    double: 'off',
    aceStraight: 'on',
    servedWins: 'on',
    target: 'classic',
  });
});

test('the menu keeps the switches of a set through other games, and its flag resets them', async () => {
  const settings = { rules: 'yatzy', double: 'off' };
  const app = await openApp({ at: 'menu' }, { settings });
  await app.choose('dice generala', 'Ana\r\r\r');
  expect(app.record.options).toMatchObject({ rules: 'generala', double: 'off' });
  const flagged = await openApp(dice(['Ana'], 'a', { rules: 'generala' }), { settings });
  expect(flagged.record.options.double).toBe('on');
});

test.each(['en', 'es'])(
  'in %s each set of dice rules takes one line beside six seats',
  async (lang) => {
    const app = await openApp(dice(), { settings: { lang, dicePlayers: [...'ABCDEF'] } });
    expect(app.frame).toMatch(/● Hackahtzee.*\n.*○ Of.*\n.*○ Generala.*\n.*○ Yatzy.*\n *\n.*…\n/);
  },
);

test('a game that is new to the family offers the largest group from another game', async () => {
  const settings = { dicePadPlayers: ['ana', 'Di'] };
  const app = await openApp(dice(['Ana', 'Bo', 'cpu:easy', 'Cy']), { settings });
  await app.type(ESC);
  await app.choose('chinchon');
  expect(app.screen.seats.map(playerIn)).toEqual(['Ana', 'Bo', 'Cy']);
});
