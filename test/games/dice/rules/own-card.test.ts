import { expect, test } from 'vitest';
import { filledIn } from '../../../../src/core/options.ts';
import { DICE, DICE_PAD } from '../../../../src/games/dice/game.ts';
import { boxesIn, rulesIdFor, rulesOf } from '../../../../src/games/dice/rules/rule-sets.ts';
import { legalScores } from '../../../../src/games/dice/rules/scorecard.ts';
import { diceHelp } from '../../../../src/games/dice/words/help.ts';
import { termIn } from '../../../../src/words/help.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { keeping, LUCKY, ownCard, SHORT } from '../../../support/cards.ts';
import { faces, scorecard } from '../support.ts';

const pays = (rules, boxes, dice, served = false) =>
  Object.fromEntries(
    legalScores(scorecard(boxes, rules), faces(dice), served).map((each) => [
      each.box,
      each.points + each.bonus,
    ]),
  );

/** The state after some moves, or the first refusal. */
function after(game, card, moves, seats = 2, more = {}) {
  const options = filledIn(game.options, { rules: ownCard(card), ...more });
  return moves.reduce(
    (state, move) => (typeof state === 'string' ? state : game.play(state, game.parseMove(move))),
    game.start({ options, seats, seed: 'a', version: 2 }),
  );
}

test('a box changes only in the fields given, and a new one comes last', () => {
  const rules = ownCard({
    from: 'generala',
    boxes: { lucky: LUCKY, 'full-house': { pays: 'all' }, straight: { name: 'Ladder' } },
  });
  expect(boxesIn(rules).at(-1)).toBe('lucky');
  expect(pays(rules, {}, '16166')).toMatchObject({ lucky: 40, 'full-house': 20 });
  expect(pays(rules, {}, '16166', true)).toMatchObject({ lucky: 40, 'full-house': 25 });
  expect(pays(rules, {}, '34561').straight).toBe(20);
});

test('a rule that hangs on a box goes with it', () => {
  const gone = { joker: undefined, yahtzeeBonus: undefined, upperBonus: undefined };
  const bare = ownCard({ from: 'official', boxes: keeping('official', ['chance', 'full-house']) });
  expect(rulesOf(bare)).toMatchObject(gone);
  const generala = ownCard({ from: 'generala', boxes: { generala: null } });
  expect([boxesIn(generala).length, rulesOf(generala).servedWins]).toEqual([9, undefined]);
});

test('a Yahtzee bonus hangs on whichever box takes five alike', () => {
  const rules = ownCard({ from: 'yatzy', yahtzeeBonus: 75 });
  expect([{ yatzy: 50 }, { yatzy: 0 }].map((card) => pays(rules, card, '22222').twos)).toEqual([
    85, 10,
  ]);
});

test('a Joker fits a full house that adds up, and needs no upper box that the card lacks', () => {
  const card = {
    from: 'official',
    yahtzeeBonus: 0,
    boxes: { ones: null, 'full-house': { pays: 'all' } },
  };
  for (const joker of ['forced', 'free'])
    expect(
      pays(rulesIdFor({ rules: ownCard(card), joker }), { yahtzee: 0 }, '11111'),
    ).toMatchObject({
      'full-house': 5,
      'large-straight': 40,
    });
});

test('four rolls allow a fourth and no fifth, and only the first is served', () => {
  const card = { from: 'generala', rolls: 4 };
  const rolls = (count) => after(DICE, card, Array(count).fill('roll'));
  expect([1, 2, 4].map((count) => DICE.view(rolls(count)).served)).toEqual([true, false, false]);
  expect(rolls(5)).toBe('noRollsLeft');
  const onPad = (roll) => after(DICE_PAD, card, [`dice 22233 roll ${roll}`, 'write full-house']);
  expect([1, 2, 4].map((roll) => onPad(roll).turns[0].points)).toEqual([35, 30, 30]);
  expect(after(DICE_PAD, { from: 'generala' }, ['dice 22233 roll 4'])).toBe('noSuchRoll');
});

test('from the top down only the first open box will do, and there is no Joker', () => {
  const card = { from: 'official', order: 'top-down' };
  expect(after(DICE, card, ['roll', 'write twos'])).toBe('topDown');
  expect(after(DICE, card, ['roll', 'write ones']).turns).toHaveLength(1);
  expect(after(DICE_PAD, card, ['score twos 4'])).toBe('topDown');
  expect(rulesOf(ownCard(card)).joker).toBeUndefined();
});

test('emptying a box of a pad that goes from the top down leaves those below it', () => {
  const card = { from: 'yatzy', order: 'top-down' };
  const moves = ['score ones 3', 'dice 22345 roll 1', 'write twos', 'erase ones seat 1'];
  expect(after(DICE_PAD, card, moves, 1).cards[0].boxes).toEqual({ twos: 4 });
  expect(after(DICE_PAD, card, [...moves, 'mend fours 4 seat 1'], 1)).toBe('topDown');
});

test('alone, a game on a new card waits for its ranges, and draws its target from them', () => {
  const ranges = 'targets 10-10 20-20 30-30 40-40';
  expect(after(DICE, SHORT, ['roll'], 1)).toBe('notSetUp');
  expect(after(DICE, SHORT, [ranges, 'roll'], 1, { target: 'hard' }).target).toBe(30);
  expect(after(DICE, SHORT, [ranges, ranges], 1)).toBe('rollFirst');
  expect(after(DICE, SHORT, ['roll'], 1, { target: 55 }).target).toBe(55);
  expect(after(DICE, { from: 'yatzy' }, [], 1).target).toBeGreaterThanOrEqual(300);
  expect(DICE.parseMove('targets 20-10 20-20 30-30 40-40')).toBeUndefined();
});

test('the help tells of this card’s bonuses, Joker, rolls and order', () => {
  const help = (card) =>
    diceHelp(wordsIn('en'), ownCard(card))
      .flatMap(({ lines }) => lines)
      .join('\n');
  const own = help({
    from: 'official',
    rolls: 4,
    yahtzeeBonus: 40,
    upperBonus: { at: 50, points: 20 },
    boxes: { ones: null, yahtzee: { name: 'Bingo', pays: 60 }, 'small-straight': null },
  });
  for (const sentence of [
    'three more times',
    '20 if the upper boxes make 50; three of each make 60',
    '40 for each five alike once Bingo holds 60',
    'Once the Bingo box is filled',
    'pay in full in Full house and Large straight',
  ])
    expect(own).toContain(sentence);
  expect(own).not.toMatch(/Ones|Small straight/);
  expect(help({ from: 'official', order: 'top-down' })).toMatch(
    /^(?![\s\S]*Joker)[\s\S]*from the top down/,
  );
});

test('a name is never taken for the marks of a help line', () => {
  const rules = ownCard({ from: 'yatzy', boxes: { chance: { name: '# a|b' } } });
  const terms = diceHelp(wordsIn('en'), rules)[1].lines.map(termIn);
  expect(terms).toContainEqual({ term: '#a/b', meaning: 'anything: sum of all five' });
});

test('another box for five alike takes over the Yahtzee bonus, and no other rule', () => {
  const needs = { alike: 5 };
  const official = ownCard({ from: 'official', boxes: { yahtzee: null, chance: { needs } } });
  expect(rulesOf(official)).toMatchObject({ joker: undefined, yahtzeeBonus: { box: 'chance' } });
  const generala = ownCard({ from: 'generala', boxes: { generala: null, straight: { needs } } });
  expect(rulesOf(generala).servedWins).toBeUndefined();
});

test('a box that is switched off stays off, however it is changed', () => {
  const boxes = { 'double-generala': { needs: 'anything', pays: 5 } };
  expect(boxesIn(ownCard({ from: 'generala', double: 'off', boxes }))).toHaveLength(10);
});
