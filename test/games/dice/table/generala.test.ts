import { expect, test } from 'vitest';
import { dice, openApp, RIGHT } from '../../../support/app.tsx';
import { rounds, TWO_YAHTZEES } from '../../../support/fixtures.ts';

const generala = (players, seed = 'a') => dice(players, seed, { rules: 'generala' });

test('the card has eleven boxes and no bonus, and a game lasts eleven rounds', async () => {
  const app = await openApp(generala(['Ana']));
  expect(app.frame).toMatch(/GENERALA +Round 1 of 11[\s\S]*│11│ Double generala/);
  expect(app.frame).not.toMatch(/bonus|Yahtzee|│12│/i);
  await app.type('l\t12');
  expect([app.screen.box, app.frame.includes('1-11 box')]).toEqual(['twos', true]);
  await app.type(`\r${rounds(1, 1)}${rounds(3, 11)}`);
  expect(app.frame).toContain('Ana loses.');
});

test('a served roll previews its premium, which a second roll gives up', async () => {
  const app = await openApp(generala(['Ana'], TWO_YAHTZEES));
  await app.type('l');
  expect(app.frame).toMatch(/G E N E R A L A[\s\S]*Served! Written now, Poker pays 5 more/);
  expect(app.lineWith('│ Poker')).toContain('(45)');
  await app.type('1234l');
  expect([app.frame.includes('Served!'), app.lineWith('│ Poker')]).toEqual([
    false,
    expect.stringContaining('(40)'),
  ]);
});

test('a served generala wins a game of two on the spot, with the dice still on show', async () => {
  const app = await openApp(generala(['Ana', 'Bo'], TWO_YAHTZEES));
  await app.type('l');
  expect(app.frame).toMatch(/Ana wins![\s\S]*Five alike, served, win on the spot/);
  expect(app.frame.match(/● {3}●/g)).toHaveLength(10);
  await app.type('u');
  expect(app.record.moves).toEqual(['roll']);
});

test('a screen reader hears the served generala', async () => {
  const settings = { screenReader: true, lang: 'es' };
  const app = await openApp(generala(['Ana', 'Bo'], TWO_YAHTZEES), { settings });
  await app.type('lv');
  expect(app.said).toEqual(
    expect.arrayContaining([
      'Dados: 5 5 5 5 5.',
      'Cinco iguales servidos ganan en el acto.',
      '9. Póker: libre.',
    ]),
  );
});

test('the help teaches Generala', async () => {
  const app = await openApp(generala(['Ana']));
  await app.type('?');
  expect(app.frame).toContain('Fill the 11 boxes');
  await app.type(RIGHT);
  expect(app.frame).toMatch(/Poker +four alike: 40, served 45[\s\S]*win the game on the/);
  expect(app.frame).not.toMatch(/bonus|Joker/);
});
