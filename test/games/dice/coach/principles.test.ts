import { expect, test } from 'vitest';
import { playOut } from '../../../../bench/dice-games.ts';
import { LANGUAGES } from '../../../../src/core/language.ts';
import { firstToApply } from '../../../../src/core/principle.ts';
import { isMistake } from '../../../../src/core/verdict.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { choosePlay } from '../../../../src/games/dice/coach/computer.ts';
import { dealDrill } from '../../../../src/games/dice/coach/drills.ts';
import { judgePlay } from '../../../../src/games/dice/coach/judge.ts';
import { principlesFor } from '../../../../src/games/dice/coach/principles.ts';
import { play, start } from '../../../../src/games/dice/rules/play.ts';
import { legalPlays } from '../../../../src/games/dice/rules/position.ts';
import { ALL_RULE_OPTIONS, rulesIdFor } from '../../../../src/games/dice/rules/rule-sets.ts';
import { playMade, viewBoard } from '../../../../src/games/dice/rules/view.ts';
import { DICE_LESSONS } from '../../../../src/games/dice/table/lessons.ts';
import { spellFaces } from '../../../../src/games/dice/words/boxes.ts';
import {
  hintInFigures,
  hintWords,
  longShotSentence,
  otherPlayRemarks,
} from '../../../../src/games/dice/words/hint.ts';
import { verdictWords } from '../../../../src/games/dice/words/verdicts.ts';
import { inFull } from '../../../../src/words/principles.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { assets, faces, onlyOpen, scorecard, solver, withUsual } from '../support.ts';

const en = wordsIn('en');
const EMPTY = scorecard({});
const at = (card, dice, rollsLeft, target) => ({ card, dice: faces(dice), rollsLeft, target });
const playOf = (text) => (/^\d*$/.test(text) ? { keep: faces(text) } : { box: text });
const hint = (position) => hintWords(en, position, advise(solver, position), spellFaces);

test.each([
  ['three-first', at(EMPTY, '22255', 2), '222'],
  ['hard-box', at(EMPTY, '22255', 1), 'full-house'],
  ['hard-box', at(scorecard({ 'large-straight': 40 }), '23455', 2), 'small-straight'],
  ['three-of-each', at(scorecard({ yatzy: 50 }, 'yatzy'), '66666', 2), 'sixes'],
  ['most-alike', at(onlyOpen(['yahtzee', 'chance']), '11344', 2), '44'],
  ['open-box', at(onlyOpen(['twos']), '34566', 1), ''],
  ['four-in-a-row', at(EMPTY, '23455', 2), '2345'],
  ['two-pairs', at(scorecard({}, 'yatzy'), '55661', 1), '5566'],
  ['most-alike', at(EMPTY, '33551', 2), '55'],
  ['open-box', at(scorecard({ fours: 12 }), '44561', 2), '6'],
  ['no-pair', at(onlyOpen(['large-straight']), '13346', 2), '34'],
  ['high-dice', at(onlyOpen(['chance']), '12456', 2), '56'],
  ['high-dice', at(onlyOpen(['chance']), '12456', 1), '456'],
  ['three-of-each', at(EMPTY, '44456', 0), 'fours'],
  ['usual-score', at(scorecard({ sixes: 18 }, 'yatzy'), '66665', 0), 'four-of-a-kind'],
  ['late-zero', at(onlyOpen(['sixes', 'yahtzee']), '12345', 0), 'yahtzee'],
  ['bad-roll', at(scorecard({ chance: 22 }), '12456', 0), 'ones'],
])('%s applies to %o, and gives %s', (id, position, move) => {
  expect(firstToApply(principlesFor(position.card.rulesId), withUsual(position))).toEqual({
    id,
    move: playOf(move),
  });
});

test.each(ALL_RULE_OPTIONS)('under %o the pupil plays legally without the solver', (options) => {
  const noAssets = () => expect.unreachable();
  const { table } = playOut(start({ ...options, target: 0 }, 2, 'pupil'), (view) => {
    const chosen = choosePlay('pupil', view, noAssets);
    expect(legalPlays(view)).toContainEqual(chosen);
    return chosen;
  });
  expect(table.turns.length).toBeGreaterThan(19);
});

test('the principles follow the rules in play, and each has a lesson', () => {
  const said = (rules, lang = 'en') => JSON.stringify(DICE_LESSONS.list(wordsIn(lang), { rules }));
  expect(said('generala')).not.toMatch(/bonus|Chance|small straight/);
  expect(said('yatzy')).not.toMatch(/Joker|Yahtzee/);
  expect(
    [said('hackahtzee'), said('official')].map((each) => each.includes('one die more')),
  ).toEqual([true, false]);
  for (const options of ALL_RULE_OPTIONS)
    for (const lang of LANGUAGES) {
      const lessons = DICE_LESSONS.list(wordsIn(lang), options);
      const ids = principlesFor(rulesIdFor(options)).map(({ id }) => id);
      expect(lessons.map(({ id }) => id).sort()).toEqual(ids.sort());
      expect(ids.length).toBeLessThanOrEqual(12);
    }
});

test.each([
  [
    at(scorecard({ sixes: 18 }, 'yatzy'), '66665', 0),
    'Write 24 in 4 of a kind. Beat the usual: pick the box where you beat its usual score by most. 4 of a kind usually pays 14. That saves Chance for a bad roll.',
  ],
  [
    at(scorecard({}, 'official'), '55566', 0),
    /^Write 25 in Full house\. Hard boxes: .* That keeps 3 of a kind open, which is easier to make\.$/,
  ],
  [
    at(scorecard({ ones: 3, twos: 6, threes: 9, fours: 12, sixes: 18 }), '55521', 0),
    'Write 18 in 3 of a kind. Here “Bad roll” beats “Three of each”: 15 in Fives would make 63, and the bonus needs 64.',
  ],
  [at(EMPTY, '11345', 2), /^Keep 3 4 5 and roll\. Here “No good pair” beats “Open boxes”: /],
  [at(EMPTY, '22255', 2), /^Keep 2 2 2 and roll\. Three first: .* beat a full house\./],
  [at(EMPTY, '11144', 2), /^Keep 1 1 1 and roll\. Three first: .* beat a full house\./],
  [
    at(scorecard({}, 'yatzy'), '66633', 1),
    /^Keep 6 6 6 and roll\. Here “Most alike” beats “Hard boxes”: Full house can wait/,
  ],
])('%#: the hint says $1', (position, said) => {
  expect(inFull(hint(position))).toMatch(said);
});

test('a hint keeps its figures for the second H', () => {
  const position = at(EMPTY, '66325', 1);
  expect(hint(position).why).toBe(
    'Keep 6 6 and roll. Most alike: keep the face you have most of, the higher on a tie.',
  );
  expect(hintInFigures(en, position, advise(solver, position), spellFaces)).toBe(
    'Keep 6 6 and roll: going for Sixes, you get three or more 42% of the time.',
  );
});

test('a mistake names the principle that it broke, but not if it followed one', () => {
  expect(judgePlay(solver, at(EMPTY, '66325', 1), playOf('chance')).principle).toBe('most-alike');
  expect(judgePlay(solver, at(EMPTY, '66325', 1), playOf('66')).principle).toBeUndefined();
  const position = at(scorecard({ ones: 3, twos: 6, threes: 9, fours: 12, sixes: 18 }), '55521', 0);
  const obedient = judgePlay(solver, position, playOf('fives'));
  expect([obedient.grade, obedient.principle]).toEqual(['doubtful', undefined]);
  expect(verdictWords(en, position, obedient, spellFaces).why).toContain('beats “Three of each”');
});

test('against a long shot the hint plays for points, master plays to win, and neither is a mistake', () => {
  const position = at(EMPTY, '11345', 2, 560);
  const advice = advise(solver, position);
  const [forPoints, toWin] = [playOf('345'), playOf('11')];
  expect([advice.choices[0].play, advice.longShot.play]).toEqual([forPoints, toWin]);
  expect(choosePlay('master', position, assets)).toEqual(toWin);
  expect(
    [forPoints, toWin, playOf('ones')].map((each) => isMistake(judgePlay(solver, position, each))),
  ).toEqual([false, false, true]);
  expect(otherPlayRemarks(en, position, advice, spellFaces)).toContainEqual({
    words: 'The long shot: keep 1 1, to win 1 in 800.',
  });
});

test('a long shot that is the hint itself is not named, even on a page, which gets a copy', () => {
  const position = at(EMPTY, '32462', 2, 561);
  const advice = JSON.parse(JSON.stringify(advise(solver, position)));
  expect(advice.longShot.play).toEqual(advice.choices[0].play);
  expect(longShotSentence(en, position, advice, spellFaces)).toBeUndefined();
});

test('with three boxes left the hint plays to win, however long the odds', () => {
  const advice = advise(
    solver,
    at(onlyOpen(['yahtzee', 'chance', 'large-straight']), '23455', 2, 119),
  );
  expect([advice.chance < 0.01, advice.chance > 0, advice.longShot]).toEqual([
    true,
    true,
    undefined,
  ]);
});

test.each(['official', 'generala', 'yatzy'])(
  'each drill of %s has the coach agree with its principle, and a decoy that is a mistake',
  (rules) => {
    for (const { id } of principlesFor(rules)) {
      const deal = (seed) =>
        dealDrill(solver, { id, options: { rules, target: 0 }, seed }, () => {});
      const { state, moves, decoy } = deal('a');
      const [ready, view] = [moves.slice(0, -1).reduce(play, state), viewBoard(state)];
      const answer = playMade(viewBoard(ready), moves.at(-1));
      expect(firstToApply(principlesFor(rules), view)).toEqual({ id, move: answer });
      expect(judgePlay(solver, view, answer).grade).toBe('best');
      const tempted = decoy.type === 'freeze' ? viewBoard(play(state, decoy)) : view;
      expect(isMistake(judgePlay(solver, view, playMade(tempted, decoy))), id).toBe(true);
      expect(deal('b').state).not.toEqual(state);
    }
  },
);
