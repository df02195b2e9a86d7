import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../src/core/language.ts';
import { sum } from '../../../../src/core/lists.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { RULE_SET_NAMES, RULE_SETS } from '../../../../src/games/dice/rules/rule-sets.ts';
import { bonusPace } from '../../../../src/games/dice/rules/scorecard.ts';
import { boxTerms } from '../../../../src/games/dice/words/boxes.ts';
import { diceHelp } from '../../../../src/games/dice/words/help.ts';
import {
  hintSentence,
  loneChance,
  percentages,
  reasonSentences,
} from '../../../../src/games/dice/words/hint.ts';
import {
  caveat,
  courseChart,
  mistakesTable,
} from '../../../../src/games/dice/words/points-account.ts';
import { diceWords } from '../../../../src/games/dice/words/words.ts';
import { wrap } from '../../../../src/words/format.ts';
import { shortNames } from '../../../../src/words/names.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { faces, onlyOpen, scorecard, solver } from '../support.ts';

const [en, es] = ['en', 'es'].map(wordsIn);

function hint(position, text = en) {
  const advice = advise(solver, position);
  return `${hintSentence(text, position, advice)} ${reasonSentences(text, position, advice).join(' ')}`;
}

const lastRoll = { card: onlyOpen(['chance']), dice: faces('66644'), rollsLeft: 1 };

test('a hint says what it is going for, with the odds', () => {
  expect(hint({ card: onlyOpen(['large-straight']), dice: faces('23455'), rollsLeft: 2 })).toBe(
    'Freeze 2 3 4 5 and roll again, going for Large straight (56%). Expect to end on 22.2.',
  );
});

test('it plays for the target, and says so only when that differs from playing for points', () => {
  expect(hint({ ...lastRoll, target: 28 })).toMatch(
    /^Freeze 6 6 6 .* With 29 still to score, take a risk: 8% to win, against 0% playing for points\. For points: Chance\.$/,
  );
  for (const target of [25, 30])
    expect(hint({ ...lastRoll, target })).toBe('Write 26 in Chance. Expect to end on 26.0.');
});

test('behind, it names the box that is needed; ahead, it plays safe', () => {
  const card = onlyOpen(['yahtzee', 'large-straight']);
  const behind = {
    card,
    dice: faces('23444'),
    rollsLeft: 2,
    rivals: [onlyOpen([], { chance: 20, 'full-house': 25 })],
  };
  expect(hint(behind)).toMatch(/Behind by 45, you need Yahtzee: \d+% to win, against \d+% playing/);
  expect(hint(behind, es)).toContain('Pierdes por 45, necesitas Yahtzee');
  const ahead = {
    card: onlyOpen(['chance'], { 'full-house': 25 }),
    dice: faces('33333'),
    rollsLeft: 1,
    rivals: [onlyOpen([], { 'small-straight': 30, ones: 5, twos: 4 })],
  };
  expect(hint(ahead)).toMatch(/^Write 15 in Chance\. .*play safe: 100% to win, against \d\d% /);
});

test('chances are shown in figures that add up to 100, each within one of the truth', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 2, maxLength: 6 }),
      (weights) => {
        const chances = weights.map((weight) => weight / sum(weights));
        const figures = percentages(chances).map(
          (each) => ({ '<1%': 0, '>99%': 100 })[each] ?? parseInt(each, 10),
        );
        expect(sum(figures)).toBe(100);
        for (const [seat, figure] of figures.entries())
          expect(Math.abs(figure - chances[seat] * 100)).toBeLessThan(1);
      },
    ),
    { seed: 1 },
  );
});

test('only a certainty reads as one', () => {
  expect(percentages([0.999, 0.001, 0])).toEqual(['>99%', '<1%', '0%']);
  expect(percentages([1, 0])).toEqual(['100%', '0%']);
  expect([true, false].map((exact) => loneChance(en, 1, exact))).toEqual(['100%', '99%']);
  expect(loneChance(en, 0, false)).toBe('under 1 in a million');
});

test.each([
  [
    ['Begoña', 'Marta', 'Marcos'],
    ['Begoña', 'Marta', 'Marcos'],
  ],
  [
    ['Mariana', 'Mariano', 'Alejandro'],
    ['Mari…a', 'Mari…o', 'Aleja…'],
  ],
  [
    ['Maria', 'Mariana'],
    ['Maria', 'Mar…na'],
  ],
  [
    ['Ana', 'Ana Belén'],
    ['Ana', 'Ana B…'],
  ],
  [
    ['cpu:hard', 'cpu:hard 2', 'cpu:normal'],
    ['hard', 'hard 2', 'normal'],
  ],
  [
    ['田中さん太郎', '山田'],
    ['田中…', '山田'],
  ],
])('in six columns %j are %j', (players, short) => {
  expect(shortNames(en, players, 6)).toEqual(short);
});

test('a shortened name always fits', () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '田', '🎲', 'ñ'), minLength: 1 });
  fc.assert(
    fc.property(fc.array(name, { maxLength: 6 }), fc.integer({ min: 4, max: 12 }), (names, width) =>
      shortNames(en, names, width).every((each) => stringWidth(each) <= width),
    ),
    { seed: 2 },
  );
});

test('the pace counts only filled boxes, and ends when the bonus is earned or lost', () => {
  const cards = [
    {},
    { sixes: 24, ones: 1 },
    { sixes: 30, fives: 25, fours: 12 },
    { sixes: 0, fives: 0 },
  ];
  expect(cards.map((boxes) => bonusPace(scorecard(boxes)))).toEqual([0, 4, undefined, undefined]);
  expect(bonusPace(scorecard({}, 'generala'))).toBeUndefined();
});

test('a decision judged on points alone is starred and explained, and the chart has its rounds', () => {
  const mistake = {
    round: 1,
    dice: faces('55555'),
    played: { box: 'ones' },
    better: { box: 'yahtzee' },
    cost: 9,
  };
  const mistakes = [{ ...mistake, onPointsAlone: true }, mistake];
  expect(mistakesTable(en, 'official', mistakes).filter((row) => row.includes('*'))).toHaveLength(
    1,
  );
  expect([caveat(en, mistakes), caveat(en, [mistake])]).toEqual([
    expect.stringContaining('For points'),
    '',
  ]);
  expect(courseChart({ course: [160, 170, 150] }, 3).at(-1)).toMatch(/^ +0 +1 +2$/);
});

test.each(LANGUAGES)('in %s every box has its terms, and notices and help pages fit', (lang) => {
  const text = wordsIn(lang);
  const { refusals, notices, coach } = diceWords(text);
  const lines = [...Object.values({ ...refusals, ...notices, ...notices.chances }), coach.noBook];
  expect(lines.filter((line) => typeof line === 'string' && line.length > 77)).toEqual([]);
  for (const rules of RULE_SET_NAMES) {
    for (const box of RULE_SETS[rules].boxes)
      expect(boxTerms(text, box)).not.toContain('undefined');
    for (const page of diceHelp(text, rules))
      expect(page.lines.flatMap((line) => wrap(line, 76)).length).toBeLessThanOrEqual(18);
  }
});
