import type { Check } from '../../../core/game.ts';
import { type Drill, type DrillRequest, firstToApply } from '../../../core/principle.ts';
import { stream } from '../../../core/random.ts';
import { FORMAT_VERSION } from '../../../core/record.ts';
import { deckFor } from '../rules/deck.ts';
import { formatMove, type Match, type Move, PILE, STOCK } from '../rules/match.ts';
import { type ChinchonOptions, RULE_SETS } from '../rules/options.ts';
import { play, start } from '../rules/play.ts';
import { isInPlay, type OwnView, view } from '../rules/view.ts';
import { normalMove } from './computer.ts';
import { hardMove } from './hard.ts';
import { teachingFor } from './hint.ts';
import { roughCost } from './loss.ts';
import { looseCards, PRINCIPLES, pupilMove } from './principles.ts';
import { ownView } from './seat.ts';
import { arePartners } from './spare-card.ts';

/** A hand that lasts this many turns without giving a drill is dropped, and another is dealt. */
const MOST_TURNS = 30;
/**
 * The least chance of winning that the tempting move must cost, by `roughCost`. It is three times
 * the cost at which a move starts to count as a mistake.
 */
const CLEAR = 0.015;
/** A card worth this much or more is plainly a high one. */
const HIGH = 7;

/** The rival only has to fill the pile, so it saves time by throwing its highest card. */
function rivalsTurn(match: Match): Match {
  const taken = play(match, STOCK) as Match;
  const deck = deckFor(match.options);
  return play(taken, { type: 'discard', card: deck.highest(deck.set(taken.hands[1])) }) as Match;
}

/** What someone who didn't know the principle might well do instead of its `answer`. */
function temptingMove(seen: OwnView, id: string, answer: Move): Move | undefined {
  if (answer.type === 'cut') return { type: 'discard', card: answer.card };
  if (answer === PILE) return STOCK;
  if (answer === STOCK) {
    const top = seen.pile[seen.pile.length - 1];
    const deck = deckFor(seen.options);
    const makesPair = looseCards(seen).some(({ card }) => arePartners(deck, card, top));
    return makesPair && deck.worth(top) >= HIGH ? PILE : undefined;
  }
  if (id === 'high-pair' && 'card' in answer && deckFor(seen.options).worth(answer.card) < HIGH)
    return undefined;
  const others = PRINCIPLES.filter((each) => each.id !== id);
  return [normalMove(seen), pupilMove(seen, others)].find(
    (move) => teachingFor(seen, move).follows !== id,
  );
}

/** Whether the `answer` is the coach's move too, and the `tempting` one would be a mistake. */
const isClear = (seen: OwnView, answer: Move, tempting: Move): boolean =>
  roughCost(seen, answer, tempting) >= CLEAR && formatMove(hardMove(seen)) === formatMove(answer);

/**
 * Has `pupil` play the first hand of one match after another, until a position clearly calls for
 * the principle.
 */
export function dealDrill(asked: DrillRequest<ChinchonOptions>, check: Check): Drill<Move> {
  const { id, seed } = asked;
  // Under a very low limit one hand settles the match, and under a very high one nothing matters.
  const options = { ...asked.options, limit: RULE_SETS.original.limit };
  // Each drill rules out the stock or the pile as its answer, at random. Otherwise nearly every
  // drill about taking would have the same answer.
  const unwanted = stream(seed, 'drill')(0, 1) ? STOCK : PILE;
  for (let hands = 0; ; hands++) {
    check();
    let state = start({ options, seats: 2, seed: `${seed}/${hands}`, version: FORMAT_VERSION });
    while (isInPlay(state) && state.turns.length < MOST_TURNS) {
      const seen = ownView(view(state, 0));
      const { id: given, move = pupilMove(seen) } = firstToApply(PRINCIPLES, seen) ?? {};
      const tempting = given === id && move !== unwanted && temptingMove(seen, id, move);
      if (tempting && isClear(seen, move, tempting))
        return { state, moves: [move], decoy: tempting.type === 'take' ? undefined : tempting };
      state = play(state, move) as Match;
      if (move.type === 'discard') state = rivalsTurn(state);
    }
  }
}
