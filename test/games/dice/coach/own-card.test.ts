import { expect, test } from 'vitest';
import { memoryCache, playOut } from '../../../../bench/dice-games.ts';
import { solvePlainly } from '../../../../bench/plain-solver.ts';
import { randomCard } from '../../../../bench/random-cards.ts';
import { LANGUAGES } from '../../../../src/core/language.ts';
import { range } from '../../../../src/core/lists.ts';
import { LEVELS } from '../../../../src/core/players.ts';
import { shuffle, stream } from '../../../../src/core/random.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { choosePlay } from '../../../../src/games/dice/coach/computer.ts';
import { dealDrill } from '../../../../src/games/dice/coach/drills.ts';
import { judgePlay } from '../../../../src/games/dice/coach/judge.ts';
import { targetsOf } from '../../../../src/games/dice/coach/outlook.ts';
import { principlesFor } from '../../../../src/games/dice/coach/principles.ts';
import { summarizeCard } from '../../../../src/games/dice/coach/solver/card-summary.ts';
import { cardState, solveCurves } from '../../../../src/games/dice/coach/solver/curves.ts';
import { createKernel } from '../../../../src/games/dice/coach/solver/kernel.ts';
import { playWorth } from '../../../../src/games/dice/coach/solver/plan.ts';
import { createSolver } from '../../../../src/games/dice/coach/solver/solver.ts';
import { emptyBoard } from '../../../../src/games/dice/rules/play.ts';
import { legalPlays } from '../../../../src/games/dice/rules/position.ts';
import { boxesIn, RULE_SET_NAMES, rulesOf } from '../../../../src/games/dice/rules/rule-sets.ts';
import { cardTotal, possiblePoints } from '../../../../src/games/dice/rules/scorecard.ts';
import { DICE_LESSONS } from '../../../../src/games/dice/table/lessons.ts';
import { spellFaces } from '../../../../src/games/dice/words/boxes.ts';
import { guideTip } from '../../../../src/games/dice/words/guide.ts';
import { hintWords } from '../../../../src/games/dice/words/hint.ts';
import { verdictWords } from '../../../../src/games/dice/words/verdicts.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { keeping, ownCard, SHORT, WITH_A_BOOK } from '../../../support/cards.ts';
import { assets, beforeRolling, cases, faces, scorecard, solver } from '../support.ts';

const goOn = () => {};
const empty = (card) => scorecard({}, ownCard(card));
const solverKeeping = (files) => createSolver({ ...assets, cache: memoryCache(files) });

test.each(cases('own-cards'))(
  'best play on $card.name expects $expected',
  ({ card, expected }) => {
    expect(solver.expected(empty(card))).toBeCloseTo(expected, 5);
  },
  30_000,
);

test.each(range(24))('the kernel agrees with the plain solver on random card %i', (number) => {
  const rulesId = randomCard(`test ${number}`, 1 + ((number * 7) % 16));
  const random = stream(rulesId, 'late card');
  const card = scorecard({}, rulesId);
  for (const box of shuffle(boxesIn(rulesId), random).slice(3))
    card.boxes[box] = shuffle(possiblePoints(card, box), random)[0];
  const target = cardTotal(card) + random(10, 60);
  const chance = playWorth(
    solver.forWinning({ card, target }),
    { keep: [] },
    [],
    rulesOf(rulesId).rolls,
  );
  expect(solver.expected(card)).toBeCloseTo(solvePlainly(card), 9);
  expect(chance).toBeCloseTo(solvePlainly(card, target), 5);
});

test.each(RULE_SET_NAMES)(
  'a card that changes nothing of %s advises and plays as that does',
  (from) => {
    const same = ownCard({
      from,
      rolls: 3,
      boxes: { ones: { name: 'Aces' }, 'four-of-a-kind': {} },
    });
    const played = (rules, level) =>
      playOut({ ...emptyBoard(rules, 1), seed: 'same' }, (view) => choosePlay(level, view, assets))
        .moves;
    const advice = (rules) =>
      advise(solver, {
        card: scorecard({ twos: 4 }, rules),
        dice: faces('13346'),
        rollsLeft: 1,
        target: 200,
      });
    expect(advice(same)).toEqual(advice(from));
    for (const level of ['normal', 'pupil'])
      expect(played(same, level)).toEqual(played(from, level));
  },
);

test.each(range(10))(
  'on random card %i every computer plays, and every hint and verdict reads',
  (number) => {
    const rulesId = randomCard(`play ${number}`, 1 + (number % 6));
    const said = [];
    playOut({ ...emptyBoard(rulesId, LEVELS.length), seed: rulesId }, (view) => {
      const play = choosePlay(LEVELS[view.seat], view, assets);
      expect(legalPlays(view)).toContainEqual(play);
      const advice = advise(solver, view);
      const verdict = advice.choices.length > 1 && judgePlay(solver, view, play);
      for (const text of LANGUAGES.map(wordsIn)) {
        said.push(hintWords(text, view, advice, spellFaces), guideTip(text, view, 'keys') ?? '');
        if (verdict) said.push(verdictWords(text, view, verdict, spellFaces));
      }
      return play;
    });
    said.push(DICE_LESSONS.list(wordsIn('en'), { rulesId }));
    expect(JSON.stringify(said)).not.toMatch(/undefined|NaN/);
  },
);

test('the usual scores and the targets come from best play on the card', () => {
  const rules = ownCard({ from: 'yatzy', boxes: keeping('yatzy', ['chance']) });
  // Chance alone is worth 70 / 3, and Yatzy's easy range is 150 to 200 of 248.44.
  expect(solver.bestPlay(rules)).toMatchObject({
    usual: [23],
    targets: { easy: { low: 14, high: 19 } },
  });
  const odds = range(6).map((step) => solvePlainly(scorecard({}, rules), 14 + step));
  expect(targetsOf(solver, rules, goOn).easy.odds).toBeCloseTo(odds.reduce((a, b) => a + b) / 6, 5);
});

test('a card has only the principles that can apply to it, and a drill that it lacks is given up', () => {
  const ids = (card) => principlesFor(ownCard(card)).map(({ id }) => id);
  expect(ids({ from: 'yatzy', boxes: keeping('yatzy', ['chance']) })).toEqual(['high-dice']);
  expect(ids({ from: 'official', order: 'top-down' })).not.toContain('usual-score');
  expect(ids({ from: 'official', upperBonus: { at: 80 } })).not.toContain('three-of-each');
  const deal = (card, id) =>
    dealDrill(solver, { id, options: { rules: ownCard(card) }, seed: 'a' }, goOn);
  expect(deal(SHORT, 'usual-score').state.usual).toHaveLength(4);
  // Nobody can go wrong between two boxes that always pay the same.
  const same = { needs: 'anything', pays: 5 };
  const boxes = { ...keeping('yatzy', []), chance: same, yatzy: same };
  expect(deal({ from: 'yatzy', boxes }, 'bad-roll')).toBeUndefined();
});

test('the points are solved once, and then read back the same', () => {
  const files = new Map();
  const card = empty({ from: 'generala', rolls: 4 });
  const position = { card, dice: faces('13346'), rollsLeft: 3 };
  const rowsSolved = (fresh) => {
    let rows = 0;
    fresh.forPoints(card, () => rows++);
    return [rows, advise(fresh, position)];
  };
  const [[first, advice], [next, again]] = [1, 2].map(() => rowsSolved(solverKeeping(files)));
  expect([first > 3000, next, again]).toEqual([true, 0, advice]);
});

const BOOK_RULES = ownCard(WITH_A_BOOK);
const early = beforeRolling(scorecard({}, BOOK_RULES), 150);
function study(on) {
  const steps = [];
  while (steps.at(-1) !== 100) steps.push(on.study(BOOK_RULES, goOn));
  return steps;
}
const whole = new Map();

test('no chance is shown until the book is made, and then it is right', () => {
  const fresh = solverKeeping(whole);
  expect(advise(fresh, early)).toMatchObject({ chance: undefined, noBook: true });
  expect(study(fresh)).toEqual([50, 100]);
  const { chance, noBook } = advise(fresh, early);
  const kernel = createKernel(new WebAssembly.Module(assets.read('kernel.wasm')), Float32Array);
  const start = summarizeCard(early.card);
  const exact = solveCurves(kernel, start.stages).atLeast(cardState(start), 151)[151];
  expect([Math.abs(chance - exact) < 0.002, noBook]).toEqual([true, false]);
  expect(advise(solverKeeping(whole), early).chance).toBe(chance);
}, 30_000);

test('a book that is cut off, or damaged, is taken up again and comes out the same', () => {
  const files = new Map(whole);
  const last = [...files.keys()].find((name) => name.endsWith('curves-1'));
  files.set(last, files.get(last).with(40, files.get(last)[40] ^ 1));
  const fresh = solverKeeping(files);
  expect(advise(fresh, early).chance).toBeUndefined();
  let rows = 0;
  const stop = () => expect(rows++).toBeLessThan(50);
  expect(() => fresh.study(BOOK_RULES, stop)).toThrow();
  expect(study(fresh)).toEqual([100]);
  expect(Buffer.compare(files.get(last), whole.get(last))).toBe(0);
  expect(advise(fresh, early).chance).toBeGreaterThan(0);
}, 30_000);

test('with no disk the study says so, and the hints still come', () => {
  const fresh = createSolver({ ...assets, cache: { ...memoryCache(), write: () => false } });
  expect(fresh.study(BOOK_RULES, goOn)).toBe('notKept');
  expect(advise(fresh, early).expected).toBeGreaterThan(100);
});

test('a study finds a part that is damaged or gone, though no hint has asked for it', () => {
  const files = new Map(whole);
  const last = [...files.keys()].find((name) => name.endsWith('curves-1'));
  files.set(last, files.get(last).slice(0, 10));
  const fresh = solverKeeping(files);
  for (const spoil of [goOn, () => files.delete(last)]) {
    spoil();
    study(fresh);
    expect(Buffer.compare(files.get(last), whole.get(last))).toBe(0);
  }
}, 30_000);

test('a card that needs no book is never said to lack one', () => {
  const card = empty({ from: 'generala', boxes: { 'full-house': { pays: 35 } } });
  expect(advise(solver, { ...beforeRolling(card), rivals: [card] }).noBook).toBe(false);
});

const hintOn = (card, boxes, dice, more = {}) => {
  const rules = ownCard(card);
  const rollsLeft = rulesOf(rules).rolls - 1;
  const position = { card: scorecard(boxes, rules), dice: faces(dice), rollsLeft, ...more };
  return hintWords(wordsIn('en'), position, advise(solver, position), spellFaces).why;
};

test('a box with a fixed score is never said to pay more for higher dice', () => {
  const kept = ['fours', 'fives', 'three-of-a-kind', 'small-straight', 'yahtzee'];
  const boxes = { ...keeping('hackahtzee', kept), 'three-of-a-kind': { pays: 25 } };
  const card = { from: 'hackahtzee', rolls: 4, upperBonus: { at: 27 }, boxes };
  expect(hintOn(card, {}, '43321', { target: 266 })).toContain('come back to Small straight');
});

test('from the top down a hint names the box that is next, and an easy box is not called hard', () => {
  expect(hintOn({ from: 'official', order: 'top-down' }, { ones: 2, twos: 4 }, '66663')).toBe(
    "Keep 3 and roll. This turn's face: keep only the dice for the box that is next.",
  );
  const pair = { needs: { alike: 2 }, pays: 10 };
  const card = { from: 'yatzy', boxes: { ...keeping('yatzy', ['chance']), 'one-pair': pair } };
  expect(hintOn(card, {}, '11234', { rollsLeft: 0 })).toMatch(/^Write 10 in One pair\. (?!Hard)/);
});
