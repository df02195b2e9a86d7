import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/language.ts';
import { range } from '../../../src/core/lists.ts';
import { stream } from '../../../src/core/random.ts';
import { PlayOuts } from '../../../src/games/chinchon/coach/play-out.ts';
import { explain } from '../../../src/games/chinchon/coach/reasons.ts';
import { CHINCHON_PAD } from '../../../src/games/chinchon/game.ts';
import { possibleScores } from '../../../src/games/chinchon/pad/hand.ts';
import { cuttingHand } from '../../../src/games/chinchon/rules/cut.ts';
import { formatMove, parseMove } from '../../../src/games/chinchon/rules/match.ts';
import { rulePages, rulesInBrief } from '../../../src/games/chinchon/words/help.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { wordsIn } from '../../../src/words/words.ts';
import { chinchonPad } from '../../components/pads.ts';
import {
  ARGENTINE,
  after,
  cards,
  computer,
  dealt,
  holding,
  ORIGINAL,
  ownView,
  totals,
} from './support.ts';

const ALL_MELDED = 'Ac 2c 3c 7s 7h 7d 7c';
const ONE_WILD = '2h 3h 4h 5h 6h 7h *';
const TWO_WILDS = '2h 3h 4h 5h 6h * *';
const CHINCHON = '2h 3h 4h 5h 6h 7h 8h';

describe('the scoring', () => {
  test.each([
    [0, [0, -50, -25, 0]],
    [10, [-10, -50, -25, 0]],
    [30, [-30, -50, -30, 0]],
    [100, [-100, -100, -100, 0]],
  ])('under %i, melds, one wild, two wilds and a chinchón score %j', (cleanCut, scores) => {
    const cuts = [ALL_MELDED, ONE_WILD, TWO_WILDS, CHINCHON].map((hand) =>
      cuttingHand(cards(hand), { ...ARGENTINE, cleanCut }),
    );
    expect(cuts).toMatchObject(scores.map((score) => ({ score })));
  });

  test.each([
    [25, [-25, 34]],
    [0, [0, 34]],
  ])('under %i the others pay, and lay nothing off', (cleanCut, expected) => {
    const match = dealt([`${ALL_MELDED} Kh`, '4h 5h 6h Ks Qd 9s 2s'], { cleanCut, layOff: 'on' });
    expect(totals(after(match, 'cut Kh'))).toEqual(expected);
  });
});

describe('the coach', () => {
  // Any of three cards would meld the seventh, and the cut now would cost 1.
  const NEARLY = '4c 5c 6c 7s 7h 7d As Kh';

  test.each([
    [10, 'cut'],
    [100, 'discard'],
  ])('under %i, with four cards to hope for, hard chooses to %s', (cleanCut, type) => {
    expect(computer('hard')(holding('3c 4c 5c 7h 8h 9h Qs Kd', { cleanCut })).type).toBe(type);
  });

  test.each([
    [25, -25],
    [0, 0],
  ])('under %i, waiting is for all seven melded', (cleanCut, score) => {
    expect(explain(holding(NEARLY, { cleanCut }), parseMove('discard Kh'))).toMatchObject({
      type: 'waits',
      hope: { type: 'forAllMelded', score },
    });
  });

  test('under 0, a chinchón is not given up for a clean cut with the same score', () => {
    // With the 2♠ and the wild ace in a set, these cards would also make melds of three and four.
    const table = { wilds: 'ace', cleanCut: 0, top: '2s' } as const;
    const taken = after(dealt(['Ad 2d 3d 4d 5d 6d 7d', 'Ks Qd 9s 3s 4c 6h Jc'], table), 'pile');
    const move = formatMove(computer('hard')(ownView(taken)));
    expect(after(taken, move).phase).toEqual({ name: 'over', winner: 0 });
  });

  test('under 100, no price of a cut is mistaken for that of another round', () => {
    const seen = holding(NEARLY, { ...ARGENTINE, cleanCut: 100 });
    const [used, fresh] = range(2).map(() => new PlayOuts(seen, stream('a', 'b')).forecast);
    for (const points of range(100)) used.cutting(0, 'oneLoose', points + 1);
    expect(used.cutting(1, 'allMelded', 0)).toBe(fresh.cutting(1, 'allMelded', 0));
    expect(used.cutting(0, 'allMelded', 0)).toBeGreaterThan(used.cutting(0, 'oneLoose', 1));
  });
});

describe('the pad', () => {
  const written = (cleanCut, ...moves) =>
    moves.reduce(
      (pad, move) => CHINCHON_PAD.play(pad, CHINCHON_PAD.parseMove(move)),
      CHINCHON_PAD.start({ options: { ...ARGENTINE, cleanCut }, seats: 2 }),
    );

  test.each([
    [0, [-50, -25, 0, 1]],
    [25, [-50, -25, 0, 1]],
    [30, [-50, -30, 0, 1]],
    [60, [-60, 0, 1]],
  ])('under %i the lowest scores are %j', (cleanCut, lowest) => {
    const scores = possibleScores({ ...ARGENTINE, cleanCut }, 1);
    expect(scores.filter((score) => score <= 1)).toEqual(lowest);
  });

  test.each([
    [25, ['points -25', 'points 3'], 0, 'allMelded'],
    [25, ['points -50', 'points 3'], 0, 'oneWild'],
    [50, ['points -50', 'points 3'], 0, 'allMelded'],
    [50, ['cards 2h 3h 4h 5h 6h 7h joker', 'points 30'], 0, 'oneWild'],
    [0, ['points 30', 'points 0'], 1, 'allMelded'],
    [0, ['points 3', 'points 0 cut'], 1, 'allMelded'],
    [0, ['points 3 cut', 'points 0'], 0, 'oneLoose'],
    [0, ['points 3', 'points 0'], undefined, undefined],
  ])('under %i, %j is a cut by seat %s, of the kind %s', (cleanCut, moves, cutter, kind) => {
    expect(written(cleanCut, ...moves).sheet).toMatchObject([{ cutter, kind }]);
  });

  test.each([
    [25, 'such as 12, −25 or', 'Below zero, a hand can only score −25.'],
    [0, 'such as 12, 0 or', 'At this table, no hand scores below zero.'],
  ])('under %i it gives its own example, and refuses −10', async (cleanCut, example, notice) => {
    const app = await chinchonPad(['Ana', 'Luis'], { cleanCut });
    expect(app.frame).toContain(example);
    await app.type('-10\r');
    expect([app.record.moves, app.notice]).toEqual([[], notice]);
  });
});

test.each([
  [80, 24, 8],
  [40, 30, 8],
])('at %i×%i a pad of %i fits cuts for −100, and their total', async (columns, rows, seats) => {
  const names = range(seats).map((seat) => `Jugador ${seat + 1}`);
  const setting = { window: { columns, rows }, settings: { lang: 'es' } };
  const app = await chinchonPad(names, { cleanCut: 100 }, setting);
  const hand = `-100\r${'1\r'.repeat(seats - 1)}`;
  await app.type(`${hand.repeat(10)}-100\r`);
  expect(app.frame).toContain('−1100');
});

describe('the words', () => {
  test.each(LANGUAGES)('in %s the help gives what each cut scores at this table', (lang) => {
    const pages = rulePages(wordsIn(lang), { options: { ...ARGENTINE, cleanCut: 30 } }, 'french');
    const help = pages.flatMap(({ lines }) => lines).join('\n');
    expect(help.match(/−\d+/g)).toEqual(['−30', '−50', '−30']);
  });

  test('the rules in brief name it only if it is unusual', () => {
    const text = wordsIn('en');
    expect(rulesInBrief(text, { ...ORIGINAL, cleanCut: 25 })).toContain('Clean cut: −25');
    expect(rulesInBrief(text, ORIGINAL).join()).not.toContain('Clean cut');
  });

  test('the guide says what comes off, if anything', () => {
    const { cleanCuts } = chinchonWords(wordsIn('en')).guide;
    expect(cleanCuts(25)).toContain('25 comes off your total');
    expect(cleanCuts(0)).toContain('you add nothing to your total');
  });
});
