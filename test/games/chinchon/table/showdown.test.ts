import { expect, test } from 'vitest';
import { showCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../../src/games/chinchon/rules/deck.ts';
import { afterAdding } from '../../../../src/games/chinchon/rules/melds.ts';
import { view } from '../../../../src/games/chinchon/rules/view.ts';
import { handOutcome } from '../../../../src/games/chinchon/words/showdown.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { ARGENTINE, after, cards, dealt, lists, SPANISH } from '../support.ts';
import { openAt } from './support.ts';

test.each([
  ['4h * 6h', '5h 8h', '4♥ 6♥ =7♥', ARGENTINE],
  ['4h 5h *', '6h', '4♥ 5♥ =7♥', ARGENTINE],
  ['5h 6h *', '3h', '=4♥ 5♥ 6♥', ARGENTINE],
  ['4h 5h *', '7h', '4♥ 5♥ *', ARGENTINE],
  ['4h 5h *', '* 8h', '4♥ 5♥ *', ARGENTINE],
  ['4h 4s *', '4d', '4♥ 4♠ *', ARGENTINE],
  ['6c 7c Ad', 'Jc', '6♣ 7♣ =Q♣', SPANISH],
  ['Ad 2d 3d', '5d', '2♦ 3♦ =4♦', SPANISH],
])('%s, with %s laid off on it, lies as %s', (meld, added, expected, options) => {
  const deck = deckFor(options);
  const drawn = afterAdding(deck, ...lists(meld, added)).map(({ card, standsFor }) =>
    standsFor === undefined
      ? deck.isWild(card)
        ? '*'
        : showCard(card)
      : `=${showCard(standsFor)}`,
  );
  expect(drawn.join(' ')).toBe(expected);
});

test('a wild that has moved is drawn in its new place, and is read out so', async () => {
  const match = dealt(['4h * 6h 9s 9h 9d 2c Qc', '5h 7h Kc 2s 2d 3c Qs'], ARGENTINE);
  const frames = [];
  for (const screenReader of [false, true]) {
    const app = await openAt(['Ana', 'cpu:easy'], match, {
      settings: { suits: 'french', screenReader },
    });
    await app.settle(() =>
      app.live.act(0, { type: 'move', move: { type: 'cut', card: cards('Qc')[0] } }),
    );
    frames.push(screenReader ? app.said.join() : app.frame);
  }
  expect(frames).toEqual([
    expect.stringMatching(/│4♥ +│ │6♥ +│ │JOKER│[\s\S]*wild=8/),
    expect.stringContaining('The wild moves, to stand for the 8 of hearts.'),
  ]);
});

const HANDS = ['As 2s 3s 7h 7d 7c 7s 2d', '4h 5d 6c Ks Qd 9c 2h', '3h 4d 5c Kh Qs 9d Jc'];

test.each([
  ['on', [0, 99], undefined, 'Re-entry needs two players within the limit.'],
  ['always', [0, 99, 99], undefined, 'Re-entry needs two players within the limit.'],
  ['on', [0, 99, 0], 0, 'Bo has already come back once.'],
  ['off', [0, 99], undefined, undefined],
])(
  'with re-entry %s and totals of %j, the result says why nobody is asked',
  (reEntry, totals, backIn, why) => {
    const match = dealt(HANDS.slice(0, totals.length), { reEntry, totals });
    match.standings.seats[1].backIn = backIn;
    const said = handOutcome(wordsIn('en'), ['Ana', 'Bo', 'Cy'], view(after(match, 'cut 2d')));
    expect(
      said.slice(1).filter((sentence) => sentence && !sentence.includes('is over 100')),
    ).toEqual(why ? [why] : []);
  },
);
