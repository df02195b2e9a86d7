import { expect, test } from 'vitest';
import { playOut } from '../../../../bench/dice-games.ts';
import { coachLines } from '../../../../components/paint.ts';
import { LANGUAGES } from '../../../../src/core/language.ts';
import { range, sum } from '../../../../src/core/lists.ts';
import { memoize } from '../../../../src/core/memo.ts';
import { stream } from '../../../../src/core/random.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { findChoice } from '../../../../src/games/dice/coach/choices.ts';
import { choosePlay } from '../../../../src/games/dice/coach/computer.ts';
import { judgePlay } from '../../../../src/games/dice/coach/judge.ts';
import { pupilPlay } from '../../../../src/games/dice/coach/principles.ts';
import { everyHand, FACES } from '../../../../src/games/dice/rules/dice.ts';
import { pointsFor } from '../../../../src/games/dice/rules/patterns.ts';
import { start } from '../../../../src/games/dice/rules/play.ts';
import { offers } from '../../../../src/games/dice/rules/position.ts';
import {
  ALL_RULE_OPTIONS,
  RULE_SET_NAMES,
  rulesOf,
  usualIn,
} from '../../../../src/games/dice/rules/rule-sets.ts';
import {
  bonusLacks,
  boxRule,
  cardTotal,
  legalScores,
  openBoxes,
  possiblePoints,
  upperTotal,
  write,
} from '../../../../src/games/dice/rules/scorecard.ts';
import { drawFaces } from '../../../../src/games/dice/words/boxes.ts';
import { hintWords, otherPlayRemarks } from '../../../../src/games/dice/words/hint.ts';
import { reasonClause } from '../../../../src/games/dice/words/principles.ts';
import { verdictWords } from '../../../../src/games/dice/words/verdicts.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { assets, faces, onlyOpen, scorecard, solver, withUsual } from '../support.ts';

const hint = (position, lang = 'en') =>
  hintWords(wordsIn(lang), position, advise(solver, position), drawFaces).why;
const reasonFor = (position) =>
  reasonClause(wordsIn('en'), position.card.rulesId, advise(solver, position).explained.reason);
const at = (card, dice, rollsLeft, contest = {}) => ({
  card,
  dice: faces(dice),
  rollsLeft,
  ...contest,
});
const EMPTY = scorecard({});
const NEAR_BONUS = onlyOpen(['threes', 'yahtzee'], {
  ones: 3,
  twos: 6,
  fours: 12,
  fives: 18,
  sixes: 18,
});
const LAST = onlyOpen(['chance']);
const rivalWith = (boxes) => ({ rivals: [onlyOpen([], boxes)] });

test.each([
  [at(EMPTY, '66325', 1), 'going for Sixes, you get three or more 42% of the time'],
  [at(EMPTY, '66662', 1), 'Yahtzee comes 17% of the time; if not, take 24 in Sixes'],
  [at(NEAR_BONUS, '31245', 0), '3 in Threes would make 60, and the bonus needs 64'],
  [at(NEAR_BONUS, '33345', 0), 'that earns the bonus of 35'],
  [at(EMPTY, '32434', 0), 'Chance usually pays 22, not 16'],
  [at(EMPTY, '55555', 2), 'no open box can pay more, so there is no need to roll'],
  [at(LAST, '66644', 1, { target: 28 }), 'you need 29 points to win, and get there 8% of the time'],
  [at(EMPTY, '12456', 0), 'you lose little there, and Chance usually pays 22, not 18'],
  [
    at(scorecard({ fives: 15, 'small-straight': 30, fours: 12, 'four-of-a-kind': 24 }), '12355', 1),
    '3 of a kind comes 44% of the time',
  ],
  [
    at(onlyOpen(['fives', 'sixes', 'large-straight'], {}, 'official'), '22224', 1),
    'five alike are a Joker, and come 17% of the time',
  ],
  [
    at(onlyOpen(['ones', 'large-straight'], { yahtzee: 50 }), '44446', 2),
    'five alike earn a bonus of 100, and come 31% of the time, against 1% keeping 4',
  ],
  [
    at(scorecard({}, 'yatzy'), '66551', 1),
    'Full house comes 33% of the time; if not, take 22 in Two pairs',
  ],
  [at(scorecard({}, 'yatzy'), '22346', 0), 'Chance usually pays 23, not 17'],
  [
    at(onlyOpen(['twos', 'sixes', 'large-straight'], {}, 'official_joker-free'), '22224', 1),
    'going for Twos, you get all five 17% of the time',
  ],
  [
    at(onlyOpen(['fives', 'sixes', 'large-straight'], {}, 'official_joker-free'), '22224', 1),
    'five alike are a Joker, and come 17% of the time',
  ],
  [at(scorecard({}, 'yatzy'), '23456', 2), 'that saves Chance for a bad roll'],
  [at(LAST, '66644', 1, { target: 25 }), 'that is enough to win'],
  [at(LAST, '66644', 0), 'no other box can take these dice'],
  [
    at(
      onlyOpen(['yahtzee', 'large-straight']),
      '23444',
      2,
      rivalWith({ chance: 20, 'full-house': 25 }),
    ),
    'to win you must take a risk, and go for Yahtzee',
  ],
])('%#: the reason is: $1', (position, sentence) => {
  expect(reasonFor(position)).toBe(sentence);
});

test('the tutor says that one six wastes Sixes', () => {
  const position = at(scorecard({ chance: 22 }), '61245', 0);
  const verdict = judgePlay(solver, position, { box: 'sixes' });
  expect(verdictWords(wordsIn('en'), position, verdict, drawFaces)).toMatchObject({
    why: 'It was better to write 1 in Ones. Bad roll: put it where you lose least. Ones usually pays 2.',
    detail: 'A single six would waste Sixes, a box to save for three or more.',
  });
});

test.each([0, 550])('against a target of %i the other moves are told in points', (target) => {
  const position = at(EMPTY, '32462', 2, { target });
  const rows = otherPlayRemarks(wordsIn('en'), position, advise(solver, position), drawFaces);
  expect(
    rows.filter(({ figure }) => figure).map(({ unit, figure }) => `${figure} ${unit}`),
  ).toEqual(Array(3).fill(expect.stringMatching(/^(as good|−\d\.\d) points$/)));
});

test('a move that gives up the last chance is not listed as being as good', () => {
  const position = at(LAST, '66644', 1, { target: 29 });
  const rows = otherPlayRemarks(wordsIn('en'), position, advise(solver, position), drawFaces);
  const first = rows.find(({ figure }) => figure);
  expect([first.words, first.figure]).toEqual(['26 in Chance', "won't win"]);
});

// The figures are worked out again here by trying every roll, with none of the solver's tables.

/** The mean of a measure of the final dice, for a player who goes for nothing else. */
function goingFor(measure) {
  const rolled = memoize((key) => {
    const [rolls, ...kept] = faces(key);
    if (kept.length < 5)
      return sum(FACES.map((face) => rolled(`${rolls}${[...kept, face].sort().join('')}`))) / 6;
    if (rolls === 1) return measure(kept);
    const keeps = range(32).map((bits) => kept.filter((_, die) => (bits >> die) & 1));
    return Math.max(...keeps.map((keep) => rolled(`${rolls - 1}${keep.join('')}`)));
  });
  return (keep, rollsLeft) => rolled(`${rollsLeft}${keep.join('')}`);
}

const paysIn =
  ({ rulesId }, box) =>
  (dice) =>
    pointsFor(boxRule(rulesId, box), dice);

const solved = new Map();

function checkGoal({ goal, against }, position, keep, others) {
  const { face } = boxRule(position.card.rulesId, goal.box);
  const pays = paysIn(position.card, goal.box);
  const measure = {
    face: (dice) => Number(dice.filter((die) => die === face).length >= goal.count),
    pattern: (dice) => Number(pays(dice) > 0),
    fiveAlike: (dice) => Number(new Set(dice).size === 1),
    sum: pays,
  }[goal.type];
  const key = `${position.card.rulesId} ${goal.box} ${goal.type} ${goal.count}`;
  if (!solved.has(key)) solved.set(key, goingFor(measure));
  const value = solved.get(key);
  expect(goal.value).toBeCloseTo(value(keep, position.rollsLeft), 9);
  const rivals = others.flatMap(({ play }) =>
    play.keep ? value(play.keep, position.rollsLeft) : [],
  );
  expect(Math.max(0, ...rivals)).toBeLessThan(goal.value + 1e-9);
  if (against !== undefined)
    expect([against.value]).toEqual(rivals.map((each) => expect.closeTo(each, 9)));
  if (!goal.fallback) return;
  const misses = everyHand(5 - keep.length)
    .map((rest) => [...keep, ...rest])
    .filter((dice) => !measure(dice));
  for (const dice of misses) {
    const paid = paysIn(position.card, goal.fallback.box)(dice);
    expect(paid > 0 && paid === (goal.fallback.points ?? paid)).toBe(true);
  }
}

/** These have no figure, and claim only that the play is the better one. */
const JUDGEMENTS = 'goodTry keepToWin surePoints moreUse goodEnough bestOnAverage'.split(' ');

/** Checks every figure and claim of a reason for `better` over the `others`. */
function check(reason, position, better, others) {
  const { card, dice, rollsLeft, target } = position;
  const paid = Object.fromEntries(offers(position).map(({ box, points }) => [box, points]));
  const written = (box, rolled = dice) =>
    write(
      card,
      legalScores(card, rolled, rolled === dice && rollsLeft === 2).find(
        (each) => each.box === box,
      ),
    );

  const { keep, box } = better.play;
  const count = dice.filter((die) => die === reason.face).length;
  const checks = {
    goal: () => checkGoal(reason, position, keep, others),
    needs() {
      const wins = goingFor((rolled) =>
        Number(cardTotal(written(openBoxes(card)[0], rolled)) > target),
      );
      expect(reason.points).toBe(target + 1 - cardTotal(card));
      expect(reason.chance).toBeCloseTo(wins(keep, rollsLeft), 9);
    },
    saves() {
      expect([reason.pays, reason.usual]).toEqual([
        paid[reason.box],
        usualIn(card.rulesId, solver.bestPlay(card.rulesId), reason.box),
      ]);
      expect(reason.pays).toBeLessThan(reason.usual);
    },
    shortOfBonus() {
      const { at } = rulesOf(card.rulesId).upperBonus;
      const after = written(reason.box);
      expect(reason).toMatchObject({ pays: paid[reason.box], total: upperTotal(after), at });
      expect([bonusLacks(after), reason.total < at]).toEqual([undefined, true]);
    },
    canWait() {
      expect(paid[reason.box]).toBeGreaterThan(0);
      check(reason.hope, position, better, others);
    },
    couldPayMore: () =>
      expect(paid[reason.box]).toBeLessThan(Math.max(...possiblePoints(card, reason.box))),
    isFilled() {
      expect(openBoxes(card)).not.toContain(reason.box);
      check(reason.hope, position, better, others);
    },
    savesForBonus: () =>
      expect(reason.lacks).toBe(rulesOf(card.rulesId).upperBonus.at - upperTotal(written(box))),
    earnsBonus: () =>
      expect(cardTotal(written(box)) - cardTotal(card) - paid[box]).toBe(reason.points),
    towardBonus: () =>
      expect([reason.count, count >= 3, paid[box]]).toEqual([count, true, count * reason.face]),
    wastes: () =>
      expect([reason.count, count < 3, paid[reason.box]]).toEqual([
        count,
        true,
        count * reason.face,
      ]),
    risk: () => expect(better.chance).toBeLessThan(0.5),
    safe: () => expect(better.chance).toBeGreaterThanOrEqual(0.5),
    neededForBonus: () =>
      expect([box, reason.box].map((each) => bonusLacks(written(each)) > 0)).toEqual([true, false]),
    setsBack() {
      const [own, other] = [box, reason.box].map(
        (each) => paid[each] - 3 * boxRule(card.rulesId, each).face,
      );
      expect(other).toBeLessThan(own);
    },
    forBadRoll: () => expect([reason.box, paid[box] <= paid.chance]).toEqual(['chance', true]),
    easier() {
      const [own, other] = [box, reason.box].map((each) =>
        goingFor((rolled) => Number(paysIn(card, each)(rolled) > 0))([], 3),
      );
      expect(other).toBeGreaterThan(own);
    },
    cantImprove: () =>
      expect(
        Math.max(...openBoxes(card).flatMap((each) => possiblePoints(card, each))),
      ).toBeLessThanOrEqual(cardTotal(written(box)) - cardTotal(card)),
    hopeless: () =>
      expect(others.map(({ expected }) => expected)).toEqual(
        others.map(() => expect.closeTo(better.expected, 6)),
      ),
    wins: () => expect(cardTotal(written(box))).toBeGreaterThan(target),
    paysMost: () =>
      expect(Object.values(paid).filter((points) => points >= paid[box])).toHaveLength(1),
    paysMore: () =>
      expect([reason.points > 0, paid[box] - paid[reason.box]]).toEqual([true, reason.points]),
    cheapestZero: () => expect(Math.max(...Object.values(paid))).toBe(0),
    onlyBox: () => expect(Object.keys(paid)).toEqual([box]),
  };
  if (!JUDGEMENTS.includes(reason.type)) checks[reason.type]();
}

test('in hundreds of positions every figure is right, favours the move, and fits eight lines', () => {
  const types = new Set();
  let positions = 0;
  const usual = RULE_SET_NAMES.flatMap((rules) => Array(4).fill({ rules }));
  for (const [game, options] of [...usual, ...ALL_RULE_OPTIONS].entries()) {
    const random = stream('reasons', String(game));
    playOut(start({ ...options, target: 0 }, 1, `reasons ${game}`), (seen) => {
      // Chances of winning are slow to solve early on, so only the last rounds have a target.
      const isLate = openBoxes(seen.card).length <= 4;
      const target = isLate ? Math.round(solver.expected(seen.card)) + random(-10, 20) : undefined;
      const view = { ...seen, target };
      const { choices, explained } = advise(solver, view);
      const { reason, breaks } = explained;
      const [better, ...others] = choices;
      check(
        reason,
        view,
        better,
        breaks ? [findChoice(choices, pupilPlay(withUsual(view)))] : others,
      );
      types.add(reason.type);
      // Beside four cards, the coach has 29 columns.
      for (const lang of LANGUAGES)
        expect(
          coachLines(wordsIn(lang), hint(view, lang), 29).length,
          hint(view, lang),
        ).toBeLessThanOrEqual(8);
      const verdict =
        others.length > 0 && judgePlay(solver, view, others[positions % others.length].play);
      if (verdict.explained) check(verdict.explained.reason, view, better, [verdict.played]);
      types.add(verdict.explained?.reason.type);
      positions++;
      return game % 2 ? choosePlay('normal', view, assets) : better.play;
    });
  }
  expect(positions).toBeGreaterThan(300);
  expect([...types]).toEqual(
    expect.arrayContaining(
      'goal needs saves savesForBonus earnsBonus towardBonus wastes wins paysMost paysMore'.split(
        ' ',
      ),
    ),
  );
});
