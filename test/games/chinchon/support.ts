import fc from 'fast-check';
import { CHINCHON } from '../../../src/games/chinchon/game.ts';
import { rank } from '../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../src/games/chinchon/rules/deck.ts';
import { DEAL, formatMove, parseMove } from '../../../src/games/chinchon/rules/match.ts';
import { OPTIONS, RULE_SETS } from '../../../src/games/chinchon/rules/options.ts';
import { parseCardLists, parseCards } from '../../../src/games/chinchon/rules/parse-cards.ts';
import { play, start } from '../../../src/games/chinchon/rules/play.ts';
import { view } from '../../../src/games/chinchon/rules/view.ts';

export const { original: ORIGINAL, spanish: SPANISH, argentine: ARGENTINE } = RULE_SETS;

/** Every card there is belongs to the Argentine deck. */
export const cards = (text) => parseCards(text, ARGENTINE);
export const lists = (...texts) => parseCardLists(texts, ARGENTINE);

export const newMatch = (options = ORIGINAL, seats = 2, seed = 'seed') =>
  start({ options, seats, seed, version: 2 });

/** A match with these hands, in which seat 0 is to take a card, or to discard if it holds eight. */
export function dealt(texts, { totals = [], top = '', firstTurn = false, ...changes } = {}) {
  const options = { ...ORIGINAL, ...changes };
  const [turnedUp, ...hands] = lists(top, ...texts);
  const rest = deckFor(options).cards.filter((card) => ![turnedUp, ...hands].flat().includes(card));
  const pile = top ? turnedUp : rest.splice(0, 1);
  const match = newMatch(options, hands.length);
  const seats = match.standings.seats.map((seat, place) => ({
    ...seat,
    total: totals[place] ?? 0,
  }));
  return {
    ...match,
    standings: { ...match.standings, seats },
    phase:
      hands[0].length === 8 ? { name: 'discard', taken: hands[0][7], from: 'stock' } : match.phase,
    hands,
    pile,
    turnedUp: pile[0],
    stock: rest,
    turns: firstTurn || options.strictCut === 'off' ? [] : [{ seat: 0, threw: pile[0] }],
  };
}

/** The match after these moves, or the refusal of the last. */
export const after = (match, ...moves) =>
  moves.reduce((state, move) => play(state, parseMove(move)), match);

export const ownView = (match) => view(match, match.seat);
export const totals = (match) => CHINCHON.outcome(match).scores;
export const computer = (level) => (seen) => CHINCHON.choose(level, seen);

/** Yields each position and the move made in it, with a player for each seat, until the match ends. */
export function* playOn(first, players) {
  for (let match = first; ; ) {
    if (match.phase.name === 'over') return yield { match };
    const move = match.phase.name === 'showdown' ? DEAL : players[match.seat](ownView(match));
    yield { match, move };
    match = play(match, move);
    if (typeof match === 'string') throw new Error(`${formatMove(move)}: ${match}`);
  }
}

/** The first position that `isLast`, or else the end of the match. */
export function playUntil(first, players, isLast = (_) => false) {
  for (const { match, move } of playOn(first, players)) if (!move || isLast(match)) return match;
}

export const anyOptions = fc.record({
  ...Object.fromEntries(
    Object.entries(OPTIONS).map(([name, { choices }]) => [name, fc.constantFrom(...choices)]),
  ),
  limit: fc.constantFrom(10, 30, 50),
});

/** Cards from a few neighbouring ranks, where melds overlap, and the wilds. */
export function crowded(options, count) {
  const { cards, ranks, wilds } = deckFor(options);
  const fewest = Math.ceil(count / 4);
  return fc.tuple(fc.nat(11), fc.constantFrom(1, 2, 3, 5, 12)).chain(([lowest, more]) =>
    fc.shuffledSubarray(
      cards.filter(
        (card) =>
          wilds.includes(card) ||
          (ranks.indexOf(rank(card)) + lowest) % ranks.length < fewest + more,
      ),
      { minLength: count, maxLength: count },
    ),
  );
}

/** The view of seat 0, against one rival. Its cards are of no account, as they aren't in the view. */
export function holding(hand, table = {}) {
  const seen = ownView(dealt([hand, ''], table));
  return {
    ...seen,
    stockSize: seen.stockSize - 7,
    seats: seen.seats.with(1, { ...seen.seats[1], cards: 7 }),
  };
}
