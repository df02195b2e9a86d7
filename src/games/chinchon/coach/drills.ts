import type { Check } from '../../../core/game.ts';
import { type Drill, type DrillRequest, firstToApply } from '../../../core/principle.ts';
import { stream } from '../../../core/random.ts';
import { FORMAT_VERSION } from '../../../core/record.ts';
import { isWorse } from '../../../core/verdict.ts';
import { deckFor } from '../rules/deck.ts';
import { formatMove, type Match, type Move, PILE, STOCK } from '../rules/match.ts';
import { type ChinchonOptions, OPTIONS } from '../rules/options.ts';
import { play, start } from '../rules/play.ts';
import { isInPlay, type OwnView, view } from '../rules/view.ts';
import { normalMove } from './computer.ts';
import { hardMove } from './hard.ts';
import { teachingFor } from './hint.ts';
import { gradeOf } from './judge.ts';
import { lossAgainst } from './loss.ts';
import { looseCards, PRINCIPLES, pupilMove } from './principles.ts';
import { ownView } from './seat.ts';
import { arePartners } from './spare-card.ts';

/** A longer hand is given up for another. */
const MOST_TURNS = 30;

/** The first seat's positions in the first hands of matches, in which it plays as the pupil. */
function* positions(options: ChinchonOptions, seed: string): Generator<[Match, OwnView]> {
  for (let hands = 0; ; hands++) {
    let match = start({ options, seats: 2, seed: `${seed}/${hands}`, version: FORMAT_VERSION });
    while (isInPlay(match) && match.turns.length < MOST_TURNS) {
      const seen = ownView(view(match, match.seat));
      if (match.seat === 0) yield [match, seen];
      match = play(match, match.seat === 0 ? pupilMove(seen) : normalMove(seen)) as Match;
    }
  }
}

/** What someone who didn't know the principle might well do instead of its `answer`. */
function temptingMove(seen: OwnView, id: string, answer: Move): Move | undefined {
  if (answer.type === 'cut') return { type: 'discard', card: answer.card };
  if (answer === PILE) return STOCK;
  if (answer === STOCK) {
    const top = seen.pile[seen.pile.length - 1];
    const makesPair = looseCards(seen).some(({ card }) =>
      arePartners(deckFor(seen.options), card, top),
    );
    return makesPair ? PILE : undefined;
  }
  const others = PRINCIPLES.filter((each) => each.id !== id);
  return [normalMove(seen), pupilMove(seen, others)].find(
    (move) => teachingFor(seen, move).follows !== id,
  );
}

/** Plays until the principle gives the coach's move, and the tempting one would be a mistake. */
export function dealDrill(asked: DrillRequest<ChinchonOptions>, check: Check): Drill<Move> {
  const { id, seed } = asked;
  // Under a very low limit the first hand settles the match, and the principles don't hold.
  const options = {
    ...asked.options,
    limit: Math.max(asked.options.limit, Number(OPTIONS.limit.usual)),
  };
  // Left to chance, nearly every answer about taking would be the same one.
  const unwanted = stream(seed, 'drill')(0, 1) ? STOCK : PILE;
  for (const [state, seen] of positions(options, seed)) {
    check();
    const first = firstToApply(PRINCIPLES, seen);
    if (first?.id !== id || first.move === unwanted) continue;
    const tempting = temptingMove(seen, id, first.move);
    if (!tempting || formatMove(hardMove(seen)) !== formatMove(first.move)) continue;
    if (isWorse(gradeOf(lossAgainst(seen, first.move, tempting)), 'fine'))
      return { state, moves: [first.move] };
  }
  throw new Error('The positions never end');
}
