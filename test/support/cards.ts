// Families' cards for the tests. Most are short, so that they are solved at once.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newHome } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { readOwnRules } from '../../src/storage/own-rules.ts';

/** The rules of a card, checked as a file's would be. */
export const ownCard = (card) => readOwnRules(DICE, card, 'Ours');

/** The `boxes` of a card that keeps only some of its rule set's. */
export const keeping = (from, kept) =>
  Object.fromEntries(boxesIn(from).flatMap((box) => (kept.includes(box) ? [] : [[box, null]])));

export const LUCKY = { name: 'Lucky', needs: { exactly: [1, 1, 6, 6, 6] }, pays: 40 };

export const SHORT = {
  name: 'Short',
  from: 'yatzy',
  rolls: 4,
  upperBonus: { at: 18, points: 20 },
  boxes: { ...keeping('yatzy', ['sixes', 'one-pair', 'chance']), lucky: LUCKY },
};

/** Its long curves need a book, which is made in a moment. */
export const WITH_A_BOOK = {
  from: 'hackahtzee',
  rolls: 4,
  yahtzeeBonus: 500,
  upperBonus: { at: 3, points: 20 },
  boxes: keeping('hackahtzee', ['ones', ...boxesIn('hackahtzee').slice(7)]),
};

const wide = (number) => ({
  name: `田中さん田中さ${10 + number}`,
  needs: { alike: 3, pair: true },
  pays: 'matching',
});
const added = (count) => Object.fromEntries(range(count).map((n) => [`box-${n}`, wide(n)]));
const LONGEST = { name: 'W'.repeat(24), rolls: 4, yahtzeeBonus: 500 };

/** Those that are hardest to fit on a screen. */
export const EXTREMES = {
  'every box and bonus': {
    ...LONGEST,
    from: 'official',
    upperBonus: { at: 105, points: 500 },
    boxes: {
      ones: { name: 'W'.repeat(16) },
      yahtzee: { name: 'M'.repeat(16), pays: 200 },
      ...added(3),
    },
  },
  'only lower boxes': {
    ...LONGEST,
    from: 'generala',
    boxes: { ...keeping('generala', boxesIn('generala').slice(6)), ...added(11) },
  },
  'one box': { from: 'yatzy', order: 'top-down', boxes: keeping('yatzy', ['chance']) },
};

export function fileWith(content, name = 'ours.json') {
  const file = join(newHome(), name);
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}
