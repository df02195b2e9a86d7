import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { stream } from '../../../../src/core/random.ts';
import { CHINCHON, CHINCHON_PAD } from '../../../../src/games/chinchon/game.ts';
import { possibleScores } from '../../../../src/games/chinchon/pad/hand.ts';
import { readCards, readPoints } from '../../../../src/games/chinchon/pad/parse-entry.ts';
import { arrange } from '../../../../src/games/chinchon/rules/arrange.ts';
import { formatCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { RULE_SETS } from '../../../../src/games/chinchon/rules/options.ts';
import { parseCards } from '../../../../src/games/chinchon/rules/parse-cards.ts';

const { original, spanish, argentine } = RULE_SETS;
const play = (pad, move) => CHINCHON_PAD.play(pad, CHINCHON_PAD.parseMove(move));
const after = (options, seats, ...moves) =>
  moves.reduce(play, CHINCHON_PAD.start({ options, seats }));

const CUTS_WITH_2 = 'cards 4h 5h 6h Ks Kh Kd 2c';
const CUTS_WITH_3 = 'cards 4s 5s 6s Qs Qh Qd 3c';
const LOOSE = 'cards 7h 8h Kc 2s 2d 2h Qs';
const RUN_OF_SEVEN = 'cards 3d 4d 5d 6d 7d 8d 9d';

test.each([
  [original, ['points 76'], 'noSuchScore'],
  [original, ['points -25'], 'noSuchScore'],
  [spanish, ['points -25'], 'noSuchScore'],
  [argentine, ['points -25', 'points -50'], 'twoCutters'],
  [original, ['points 3 cut', 'points -10'], 'twoCutters'],
  [original, ['points 0 cut'], 'noSuchCut'],
  [spanish, ['points 5 cut'], 'looseTooHigh'],
  [{ ...spanish, limit: 3 }, ['points 4 cut'], 'overLimit'],
  [original, [`${LOOSE} cut`], 'tooManyLoose'],
  [original, ['cards 4h 5h'], 'notSeven'],
  [spanish, [LOOSE], 'notInDeck'],
  [original, [CUTS_WITH_3, LOOSE], 'shownTwice'],
  [argentine, ['cards joker joker 2c 5c 9h Ks 7d', 'cards joker 3c 6c 9d Kh 7s As'], 'shownTwice'],
  [original, [LOOSE, 'cards As 3s 5d 7d 9c Jc Kh'], 'nobodyCuts'],
  [original, [CUTS_WITH_2, CUTS_WITH_3, 'points 3'], 'answerFirst'],
  [original, ['re-enter'], 'notAsked'],
  [original, ['chinchon 3'], 'seatOut'],
  [original, ['chinchon 2', 'points 3'], 'matchOver'],
])('refusal %#: %2$j', (options, moves, refusal) => {
  expect(after(options, 2, ...moves)).toBe(refusal);
});

test.each([
  [original, ['points 3', 'points 30'], [3, 30], 0],
  [original, ['points 3', 'points 4'], [3, 4], undefined],
  [original, ['points 3', 'points 4 cut'], [3, 4], 1],
  [original, ['points 3', 'points -10'], [3, -10], 1],
  [original, ['points 30', 'points 40'], [30, 40], undefined],
  [original, [CUTS_WITH_2, LOOSE], [2, 38], 0],
  [argentine, [CUTS_WITH_2, LOOSE], [2, 11], 0],
  [argentine, [LOOSE, CUTS_WITH_2], [11, 2], 1],
  [argentine, ['points 2', LOOSE], [2, 38], 0],
  [original, [CUTS_WITH_2, CUTS_WITH_3, 'cutter 2'], [2, 3], 1],
  [original, ['points 3 cut', RUN_OF_SEVEN], [3, 0], 0],
  [original, ['points 30', RUN_OF_SEVEN], [0, 0], 1],
])('hand %#: %2$j', (options, moves, scores, cutter) => {
  expect(after(options, 2, ...moves).sheet).toMatchObject([{ scores, cutter }]);
});

test('cuts, clean cuts and chinchones count for the records', () => {
  const pad = after(original, 2, 'points -10', 'points 5', 'points 20', 'points 2', 'chinchon 1');
  expect(CHINCHON_PAD.outcome(pad)).toMatchObject({
    winners: [0],
    feats: [
      { hands: 3, cuts: 2, minusTens: 1, chinchones: 1 },
      { hands: 3, cuts: 1, minusTens: 0, chinchones: 0 },
    ],
  });
});

test.each([
  [48, 'none', 'Ks Kh Qs Qh Jd Jc 9s'],
  [40, 'none', 'Ks Kh Qs Qh Jd Jc 7s'],
  [48, 'ace', 'Ad Ks Qh Jc 9s 8h 7c'],
  [40, 'ace', 'Ad Ks Qh Jc 7s 6h 5c'],
  [48, 'jokers', '* * Ks Qh Jd 9c 8s'],
  [40, 'jokers', '* * Ks Qh Jd 7c 6s'],
])('with %i cards and %s wild, the most is that of %s', (deck, wilds, worst) => {
  const options = { ...original, deck, wilds };
  expect(possibleScores(options, 1).at(-1)).toBe(
    arrange(parseCards(worst, options), options).points,
  );
});

test.each(range(12))('it scores match %i as the table did, from cards and from points', (seed) => {
  const random = stream(`pad ${seed}`, 'rules');
  const options = Object.fromEntries(
    Object.entries(CHINCHON.options).map(([name, { choices }]) => [
      name,
      name === 'limit' ? 50 : choices[random(0, choices.length - 1)],
    ]),
  );
  const terms = { options, seats: 2 + (seed % 3), seed: `pad ${seed}`, version: 2 };
  let match = CHINCHON.start(terms);
  let [byCards, byPoints] = [CHINCHON_PAD.start(terms), CHINCHON_PAD.start(terms)];
  while (!CHINCHON.outcome(match).finished) {
    const seat = CHINCHON.seatToMove(match);
    const move =
      seat === undefined
        ? CHINCHON.nextHand
        : CHINCHON.choose('normal', CHINCHON.view(match, seat));
    match = CHINCHON.play(match, move);
    if (move.type === 'reEntry')
      [byCards, byPoints] = [byCards, byPoints].map((pad) => CHINCHON_PAD.play(pad, move));
    if (move.type !== 'cut') continue;
    const { shown, scores, kind } = match.sheet.at(-1);
    for (const [each, hand] of shown.entries()) {
      if (!hand) continue;
      byCards = play(byCards, `cards ${hand.cards.map(formatCard).join(' ')}`);
      if (kind !== 'chinchon')
        byPoints = play(byPoints, `points ${scores[each]}${each === seat ? ' cut' : ''}`);
    }
    if (byCards.entries.some(Boolean)) byCards = play(byCards, `cutter ${seat + 1}`);
    if (kind === 'chinchon') byPoints = play(byPoints, `chinchon ${seat + 1}`);
  }
  expect(CHINCHON_PAD.outcome(byCards)).toMatchObject(CHINCHON.outcome(match));
  expect(CHINCHON_PAD.outcome(byPoints)).toMatchObject(CHINCHON.outcome(match));
});

test.each(['-10', '−10', '–10', '- 10', '10-', 'menos 10', 'minus 10', ' -10 '])(
  '“%s” is minus ten',
  (typed) => expect(readPoints(typed)).toBe(-10),
);

test('a bare c is copas among Spanish faces, unless the other cards are French', () => {
  const read = (typed, suits) => readCards(typed, original, suits).map(formatCard).join(' ');
  expect(read('1c2c kc', 'spanish')).toBe('Ah 2h Kh');
  expect(read('1c 2c', 'french')).toBe('Ac 2c');
  expect(read('1c jack of hearts', 'spanish')).toBe('Ac Jh');
});
