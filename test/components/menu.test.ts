import { expect, test } from 'vitest';
import { DICE } from '../../src/games/dice/game.ts';
import { askForRules } from '../../src/store/setup/rules.ts';
import { ESC, openApp } from '../support/app.tsx';
import { homeWith } from '../support/fixtures.ts';

const menuWith = (...saves) => openApp({ at: 'menu' }, { home: homeWith(...saves) });

test('the menu is in three groups', async () => {
  const { frame } = await menuWith();
  expect(frame).toMatch(
    /Play +▸ Hackahtzee[\s\S]*Generala[\s\S]*Yatzy[\s\S]*Keep score +Dice pad[\s\S]*More +How to play[\s\S]*History/,
  );
});

test('Continue is there only while some game is unfinished', async () => {
  expect((await menuWith('dice-finished')).frame).not.toContain('Continue');
  const app = await menuWith('dice-finished', 'dice-unfinished');
  expect(app.frame).toMatch(/Continue.*\n.*▸ Hackahtzee/);
  await app.choose('history', `d\rd\r${ESC}`);
  expect(app.frame).not.toContain('Continue');
});

test('Generala has an entry, and Hackahtzee is still Hackahtzee after it', async () => {
  const app = await menuWith();
  await app.choose('dice generala', 'Ana\r\r\r');
  expect(app.record.options.rules).toBe('generala');
  await app.type(ESC);
  await app.choose('dice', '\r\r\r');
  expect(app.record.options.rules).toBe('hackahtzee');
});

test('on the entry of a rule set, ? teaches that set', async () => {
  const app = await openApp({ at: 'menu' }, { settings: { rules: 'generala' } });
  await app.type('?');
  expect(app.frame).toContain('13 boxes');
  await app.pressAll(['Escape', 'Down', 'Down', '?']);
  expect(app.frame).toContain('15 boxes');
});

test('hosting a game that has no options asks for no rules', async () => {
  const app = await openApp({ at: 'menu' });
  const accepted = [];
  const game = { ...DICE, options: {} };
  await app.settle(() =>
    askForRules(app.store, { game, options: {}, accept: (all) => accepted.push(all) }),
  );
  expect([accepted, app.screen.name]).toEqual([[{}], 'menu']);
});
