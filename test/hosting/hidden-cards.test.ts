// One match is hosted several times, with other cards in the places that one seat can't see. That
// seat's screen must get the same bytes every time, and so must those that have no seat.

import { expect, test, vi } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { filledIn, withChanges } from '../../src/core/options.ts';
import { shuffle, stream } from '../../src/core/random.ts';
import { newRecord, playThrough } from '../../src/core/record.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { heldFromPile } from '../../src/games/chinchon/rules/match.ts';
import { isInPlay } from '../../src/games/chinchon/rules/view.ts';
import { CUT_ON_SHOW } from '../../src/games/chinchon/table/table.ts';
import { serve } from './sockets.ts';

/** The same position, but with the cards that `seat` can't see in each other's places. */
function disguised(match, seat) {
  const seen = isInPlay(match)
    ? match.hands.flatMap((hand, each) => (each === seat ? hand : heldFromPile(match, each)))
    : match.hands.flat();
  const hidden = [...match.hands.flat(), ...match.stock].filter((card) => !seen.includes(card));
  const others = shuffle(hidden, stream(String(seat), 'hidden'));
  const swap = (card) => others[hidden.indexOf(card)] ?? card;
  const { hands, stock, phase } = match;
  return {
    ...match,
    seed: 'another',
    hands: hands.map((hand) => hand.map(swap)),
    stock: stock.map(swap),
    phase: 'taken' in phase ? { ...phase, taken: swap(phase.taken) } : phase,
  };
}

/** Has the rules play on the true cards, while the rest of the program gets only the disguise. */
function disguiseFor(seat) {
  const { start, play } = CHINCHON;
  const truths = new WeakMap();
  function hide(match) {
    if (typeof match === 'string') return match;
    const shown = disguised(match, seat);
    truths.set(shown, match);
    return shown;
  }
  vi.spyOn(CHINCHON, 'start').mockImplementation((config) => hide(start(config)));
  vi.spyOn(CHINCHON, 'play').mockImplementation((match, move) =>
    hide(play(truths.get(match), move)),
  );
}

/** A coach that takes no time. Its figures follow from the whole question, so a leak there shows. */
async function think(job, input) {
  const view = input.view ?? input;
  const cost = stream(JSON.stringify(input), job)(10, 99) / 100;
  const move = CHINCHON.choose('normal', view);
  const reason = { type: 'playedOut' };
  return {
    'chinchon.advice': { move, reason },
    'chinchon.otherMoves': [{ move, cost }],
    'chinchon.verdict': {
      best: move,
      explained: { reason },
      cost,
      grade: 'bad',
      kind: 'discarding',
    },
  }[job];
}

/** The review's summary, the next player's, a decision, the other hands, and the next decision. */
async function review(guest) {
  await guest.type('a\x1b[C\to\x1b[C');
  for (const _ of range(2)) await guest.type('Escape');
}

/** The same by a page's messages, with a try and its answer. It asks for another seat's first. */
async function reviewOnPage(page) {
  for (const seat of [0, 1]) await page.ask({ type: 'review', seat });
  for (const stage of ['played', 'trying']) await page.ask({ type: 'mistake', place: 0, stage });
  const { positionId } = page.of('exercise').at(-1).exercise.game;
  await page.ask({ type: 'move', move: 'stock', positionId });
  await page.ask({ type: 'mistake', place: 0, stage: 'answered' });
}

/** All that is sent to each seat's screen, of which Bo's is a page, and to those that have no seat. */
async function bytesOf({ players, options, seed, moves }) {
  const host = await serve({ game: CHINCHON, options, seed }, { think });
  const guests = [
    await host.join('Ana', {
      size: { columns: 160, rows: 48 },
      settings: { animation: false, coach: 'tutor' },
    }),
  ];
  guests.push(await host.browse('Bo'));
  if (players.length > 2) guests.push(await host.join('Cy'));
  await host.type('\r');
  const lobby = host.bytes().length;
  const watcher = await host.join('Di');
  const reader = await host.join('Ed', { settings: { screenReader: true } });
  const television = await host.browse(undefined, { page: 'television' });
  const live = host.table.live();
  const seeTheHands = async () => {
    await host.elapse(CUT_ON_SHOW);
    for (const guest of guests) await (guest.view ? reviewOnPage : review)(guest);
  };
  for (const [index, move] of moves.entries()) {
    const seat = live.view().toMove;
    if (move === 'deal') await seeTheHands();
    // Now and then the mover asks for a hint, and the next moves cards and looks at all there is.
    if (seat !== undefined && (index < 4 || index % 5 === 0)) {
      const [mover, next] = [guests[seat], guests[(seat + 1) % guests.length]];
      await (mover.view ? mover.ask({ type: 'otherMoves' }) : mover.type('hh'));
      await (next.view ? next.ask({ type: 'hint' }) : next.type('\x1b[A \x1b[C\x1b[Bs\t\tl\r??nn'));
    }
    expect(live.act(seat, { type: 'move', move: CHINCHON.parseMove(move) })).toBeUndefined();
    await reader.type('v');
  }
  await seeTheHands();
  return {
    seats: guests.map(({ messages }) => JSON.stringify(messages)),
    onlookers: [
      host.bytes().slice(lobby),
      watcher.bytes(),
      reader.bytes(),
      JSON.stringify(television.messages).replaceAll(host.address(), ''),
    ],
  };
}

test.each([
  ['original', 2, '41'],
  ['spanish', 3, '16'],
])(
  'in a whole %s match of %i, no byte depends on a card that is hidden from its screen',
  async (rules, seats, seed) => {
    const usual = filledIn(CHINCHON.options, {});
    const options = withChanges(CHINCHON.options, usual, { rules, limit: 20 });
    const players = Array(seats).fill('cpu:normal');
    const { record } = playThrough(CHINCHON, newRecord(CHINCHON, { players, options, seed }, ''));
    expect(record.moves).toEqual(expect.arrayContaining(['stock', 'pile', 'deal']));
    const truth = await bytesOf(record);
    const [ana, bo] = truth.seats;
    for (const part of [/Coach/, /Decision/]) expect(ana).toMatch(part);
    for (const part of [/"otherMoves":\[/, /"stage":"answered"/]) expect(bo).toMatch(part);
    for (const part of [/% to win/, /loose points after/, /(won|lost), /])
      expect(truth.seats).toEqual(Array(seats).fill(expect.stringMatching(part)));
    for (const seat of range(seats)) {
      disguiseFor(seat);
      const other = await bytesOf(record);
      vi.restoreAllMocks();
      // The other seats hold other cards, which shows that the comparison can fail.
      expect(other.seats.map((bytes, each) => bytes === truth.seats[each])).toEqual(
        range(seats).map((each) => each === seat),
      );
      expect(other.onlookers).toEqual(truth.onlookers);
    }
  },
);
