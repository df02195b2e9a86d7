import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { stream } from '../../../../src/core/random.ts';
import { DICE, DICE_PAD } from '../../../../src/games/dice/game.ts';
import { possibleScores } from '../../../../src/games/dice/pad/rules.ts';
import {
  ALL_RULE_OPTIONS,
  ALL_RULES_IDS,
  boxesIn,
  rulesIdFor,
} from '../../../../src/games/dice/rules/rule-sets.ts';
import { emptyCard, legalScores, write } from '../../../../src/games/dice/rules/scorecard.ts';
import { builtAssets } from '../../../support/assets.ts';

const OPTIONS = Object.fromEntries(
  ALL_RULE_OPTIONS.map((options) => [rulesIdFor(options), options]),
);

function after(rules, seats, ...moves) {
  return moves.reduce(
    (board, move) => DICE_PAD.play(board, DICE_PAD.parseMove(move)),
    DICE_PAD.start({ options: OPTIONS[rules], seats }),
  );
}

const YAHTZEE = 'score yahtzee 50';

test.each([
  ['hackahtzee', ['score fours 7'], 'noSuchPoints'],
  ['hackahtzee', ['score chance 0'], 'noSuchPoints'],
  ['hackahtzee', ['score chance 5', 'score chance 6'], 'boxTaken'],
  ['hackahtzee', ['write chance'], 'noDice'],
  ['hackahtzee', ['score fours 20 bonus'], 'noBonus'],
  ['hackahtzee', ['score yahtzee 0', 'score fours 20 bonus'], 'noBonus'],
  ['hackahtzee', [YAHTZEE, 'score fours 20'], 'bonusDue'],
  ['hackahtzee', [YAHTZEE, 'score full-house 25 bonus'], 'noBonus'],
  ['hackahtzee', [YAHTZEE, 'score full-house 0 bonus'], 150],
  ['hackahtzee', [YAHTZEE, 'dice 44444 roll 3', 'write chance'], 170],
  ['official', [YAHTZEE, 'dice 44444 roll 3', 'write chance'], 'joker'],
  ['official', [YAHTZEE, 'score chance 30 bonus'], 'joker'],
  ['official', [YAHTZEE, 'score twos 4', 'score large-straight 40 bonus'], 194],
  ['generala', ['dice 34561 roll 1', 'write straight'], 25],
  ['generala', ['dice 34561 roll 1', 'dice 34561 roll 2', 'write straight'], 20],
  ['generala', ['score four-of-a-kind 45'], 45],
  ['generala', ['score double-generala 100'], 'noSuchPoints'],
  ['generala', ['dice 66666 roll 1', 'write generala', 'score double-generala 100'], 150],
])('under %s, %j comes to %s', (rules, moves, expected) => {
  const board = after(rules, 1, ...moves);
  expect(typeof board === 'string' ? board : DICE_PAD.outcome(board).scores[0]).toBe(expected);
});

test('a served generala ends a game of two', () => {
  const board = after('generala', 2, 'score sixes 24', 'dice 22222 roll 1');
  expect(DICE_PAD.outcome(board)).toMatchObject({ finished: true, sudden: true, winners: [1] });
});

test.each(ALL_RULES_IDS)(
  'under %s it takes all that a table scores, as dice and as points',
  (rules) => {
    for (const seed of range(4)) {
      const terms = {
        options: { ...OPTIONS[rules], target: 'normal' },
        seats: 3,
        seed: `pad ${seed}`,
      };
      let table = DICE.start(terms);
      const [withDice, withPoints] = [[], []];
      while (DICE.seatToMove(table) !== undefined) {
        const { dice, rollsLeft } = table;
        const move = DICE.choose('normal', DICE.view(table), builtAssets);
        table = DICE.play(table, move);
        if (move.type !== 'write') continue;
        const { box, points, bonus } = table.turns.at(-1);
        withDice.push(`dice ${dice.join('')} roll ${3 - rollsLeft}`, `write ${box}`);
        withPoints.push(`score ${box} ${points}${bonus ? ' bonus' : ''}`);
      }
      expect(after(rules, 3, ...withDice).cards).toEqual(table.cards);
      expect(after(rules, 3, ...withPoints).cards).toEqual(table.cards);
    }
  },
);

test.each(['dice 3334 roll 1', 'dice 33347 roll 1', 'dice 33345 roll 5', 'score ones', 'roll'])(
  '“%s” is no move',
  (text) => expect(DICE_PAD.parseMove(text)).toBeUndefined(),
);

test.each([
  [['score ones 3 seat 2'], 0],
  [['score ones 3 seat 2', 'score ones 1'], 2],
  [['score ones 1', 'score ones 1', 'score ones 1', 'score twos 2', 'join', 'score ones 1'], 1],
  [['score ones 1', 'drop 2'], 2],
  [['score ones 1', 'drop 2', 'score ones 1', 'return 2'], 1],
  [['dice 12345 roll 3 seat 3', 'join', 'score ones 1'], 2],
  [['score ones 1', 'score ones 1', 'erase ones seat 1'], 0],
  [
    [
      ...boxesIn('hackahtzee').map((box) => `score ${box} ${box === 'chance' ? 5 : 0} seat 1`),
      'erase ones seat 1',
      'dice 12345 roll 3 seat 1',
      'mend ones 1 seat 1',
    ],
    1,
  ],
  [['drop 1', 'score ones 1 seat 1'], 'notPlaying'],
  [['drop 1', 'drop 2', 'drop 3'], 'lastPlayer'],
  [['score ones 1 seat 4'], 'notPlaying'],
  [['mend ones 2 seat 1'], 'boxOpen'],
  [['score ones 1', 'mend ones 7 seat 1'], 'noSuchPoints'],
  [['score ones 1', ...Array(201).fill('mend ones 2 seat 1')], 'tooManyChanges'],
])('among three, the turn or the refusal after case %# is right', (moves, expected) => {
  const pad = after('hackahtzee', 3, ...moves);
  expect(typeof pad === 'string' ? pad : DICE_PAD.seatToMove(pad)).toBe(expected);
});

test.each([
  ['hackahtzee', [YAHTZEE, 'score chance 20 bonus', 'mend yahtzee 0 seat 1'], 20],
  [
    'hackahtzee',
    [YAHTZEE, 'score chance 20 bonus', 'mend yahtzee 0 seat 1', 'mend yahtzee 50 seat 1'],
    170,
  ],
  ['hackahtzee', ['score yahtzee 0', 'score fours 20', 'mend yahtzee 50 seat 1'], 170],
  ['hackahtzee', ['score fours 8', YAHTZEE, 'mend fours 20 seat 1'], 70],
  [
    'official',
    [YAHTZEE, 'score fours 4', 'dice 44444 roll 3', 'write full-house', 'erase fours seat 1'],
    50,
  ],
  ['generala', ['score generala 50', 'score double-generala 100', 'mend generala 0 seat 1'], 0],
])('under %s, the mends in %j leave %i', (rules, moves, total) => {
  expect(DICE_PAD.outcome(after(rules, 1, ...moves)).scores).toEqual([total]);
});

/** A whole game's turns with random dice, which are often five alike, and what each scores. */
function randomTurns(rules, seats, random) {
  const cards = range(seats).map(() => emptyCard(rules));
  return range(seats * boxesIn(rules).length).map((turn) => {
    const seat = turn % seats;
    const dice = random(0, 2) ? range(5).map(() => random(1, 6)) : Array(5).fill(random(1, 6));
    const offered = legalScores(cards[seat], dice, false);
    const entry = offered[random(0, offered.length - 1)];
    cards[seat] = write(cards[seat], entry);
    return { seat, dice, entry, card: cards[seat] };
  });
}

const pointsOf = ({ box, points, bonus }) => `${box} ${points}${bonus ? ' bonus' : ''}`;

test.each(ALL_RULES_IDS)(
  'under %s a mended pad, with a latecomer, equals one typed rightly',
  (rules) => {
    let mended = 0;
    for (const seed of range(12)) {
      const random = stream(`mend ${seed}`, rules);
      const seats = random(2, 4);
      const turns = randomTurns(rules, seats, random);
      const asDice = ({ dice, entry }, whose = '') => [
        `dice ${dice.join('')} roll 3${whose}`,
        `write ${entry.box}`,
      ];
      const right = after(rules, seats, ...turns.flatMap((turn) => asDice(turn)));

      // The last seat joins late, and some boxes get the wrong points, which are mended at the end.
      const late = random(0, turns.length - seats - 1);
      const early = turns.slice(0, late).filter(({ seat }) => seat < seats - 1);
      let pad = after(rules, seats - 1);
      const mends = [];
      function play(text) {
        pad = DICE_PAD.play(pad, DICE_PAD.parseMove(text));
        expect(pad, text).toBeTypeOf('object');
      }
      for (const turn of [...early, 'join', ...turns.filter((each) => !early.includes(each))]) {
        const whose = ` seat ${turn.seat + 1}`;
        if (turn === 'join') play(turn);
        else if (random(0, 3) > 0) asDice(turn, whose).forEach(play);
        else {
          const wrong = possibleScores(pad.cards[turn.seat], turn.entry.box);
          play(`score ${pointsOf(wrong[random(0, wrong.length - 1)])}${whose}`);
          mends.push(turn);
        }
      }
      mended += Number(!isDeepStrictEqual(pad.cards, right.cards));
      // A box that an earlier mend has made impossible is open, and is typed again.
      for (const { seat, entry } of mends)
        play(
          `${entry.box in pad.cards[seat].boxes ? 'mend' : 'score'} ${pointsOf(entry)} seat ${seat + 1}`,
        );
      expect(pad.cards).toEqual(turns.slice(-seats).map(({ card }) => card));
      expect(DICE_PAD.outcome(pad)).toEqual(DICE_PAD.outcome(right));
    }
    expect(mended).toBeGreaterThan(9);
  },
);
