import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { filledIn } from '../../src/core/options.ts';
import { shuffle, stream } from '../../src/core/random.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { stackTheDeck } from '../games/chinchon/table/support.ts';
import { serve } from './sockets.ts';

const TURNS = 9;

/** The `normal` computer's moves for some turns, short of any cut, and the cards that they show Ana. */
function playOn(start) {
  const moves = [];
  let match = start;
  const seen = new Set([...match.hands[0], ...match.pile]);
  while (moves.length < 2 * TURNS) {
    const move = CHINCHON.choose('normal', CHINCHON.view(match, match.seat));
    if (move.type === 'cut') break;
    moves.push([match.seat, move]);
    match = CHINCHON.play(match, move);
    for (const card of [...match.hands[0], ...match.pile]) seen.add(card);
  }
  return { moves, seen };
}

/** The same deal, but with every card that Ana never sees in another's place. */
function reshuffled(match, seen, seed) {
  const hidden = [...match.hands.flat(), ...match.stock].filter((card) => !seen.has(card));
  const others = shuffle(hidden, stream(seed, 'hidden'));
  const swap = (cards) => cards.map((card) => others[hidden.indexOf(card)] ?? card);
  return { ...match, seed: 'another', hands: match.hands.map(swap), stock: swap(match.stock) };
}

/** All that is sent to Ana, to a watcher, to a screen reader and to the host's own screen. */
async function bytesFor(match, moves) {
  stackTheDeck(match);
  const host = await serve({ game: CHINCHON, options: match.options });
  const ana = await host.join('Ana', {
    settings: { coach: 'tutor' },
    size: { columns: 160, rows: 48 },
  });
  const [bo] = [await host.join('Bo'), await host.join('Cy')];
  await host.type('\r');
  const watchers = [
    await host.join('Di'),
    await host.join('Ed', { settings: { screenReader: true } }),
  ];
  const lobby = host.bytes().length;
  for (const [seat, move] of moves) {
    // Ana looks at everything that she can, and Bo moves his cards about.
    await ana.type(`${seat === 0 ? 'hh' : ''}s\t\tl\r??nn`);
    await bo.type('\x1b[A \x1b[C\x1b[B');
    expect(host.table.live().act(seat, { type: 'move', move })).toBeUndefined();
    for (const watcher of watchers) await watcher.type('v');
  }
  return [
    ...[ana, ...watchers].map((guest) => guest.bytes()),
    host.bytes().slice(lobby),
    bo.bytes(),
  ];
}

test.each(['original', 'spanish'])(
  'under the %s rules, no byte depends on a card that is hidden from its screen',
  async (rules) => {
    const options = filledIn(CHINCHON.options, { rules });
    const match = CHINCHON.start({ options, seats: 3, seed: rules, version: 2 });
    const { moves, seen } = playOn(match);
    expect(moves.length).toBeGreaterThan(10);
    const first = await bytesFor(match, moves);
    const second = await bytesFor(reshuffled(match, seen, rules), moves);
    // Bo's own cards differ, which shows that the comparison can fail.
    expect(range(5).map((screen) => first[screen] === second[screen])).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(first[0]).toContain('Coach');
  },
);
