import type { Words } from '../../../text/words.ts';
import { listOf } from '../../../words/format.ts';
import type { Card } from '../rules/cards.ts';
import type { Cut } from '../rules/cut.ts';
import { cleanCut } from '../rules/hand.ts';
import { logRows, type SeenTurn, type View } from '../rules/view.ts';
import { type Naming, scoreName } from './cards.ts';

// What there is to say while a hand is being played.

export function turnSentence(text: Words, name: string, turn: SeenTurn, named: Naming): string {
  const { tookStock, tookPile, threw, cutWith } = text.chinchon.turn;
  const took = turn.fromPile === undefined ? tookStock(name) : tookPile(name, named(turn.fromPile));
  if (turn.threw === undefined) return `${took}…`;
  return `${took} ${(turn.cut ? cutWith : threw)(named(turn.threw))}.`;
}

/** The same in a few words, to go under a player's name. */
export function turnInBrief(
  text: Words,
  turn: SeenTurn,
  named: Naming,
  stock = text.chinchon.turn.brief.stock,
): string {
  const { brief } = text.chinchon.turn;
  const took = turn.fromPile === undefined ? stock : brief.pile(named(turn.fromPile));
  if (turn.threw === undefined) return `${took}…`;
  return `${took}, ${(turn.cut ? brief.cutWith : brief.threw)(named(turn.threw))}`;
}

export function prompt({ chinchon }: Words, { phase, turns }: View): string {
  if (phase.name !== 'take') return chinchon.promptDiscard;
  return `${turns.at(-1)?.restocked ? `${chinchon.reshuffled} ` : ''}${chinchon.promptTake}`;
}

const cutValue = ({ kind, score }: Cut): string =>
  kind === 'chinchon' ? 'chinchón' : scoreName(score);

/** Each way to cut, with what it would score. */
export function cutOffer(text: Words, { cuts }: View, named: Naming): string {
  const ways = cuts.map((cut) => `${named(cut.card)} (${cutValue(cut)})`);
  return cuts.length > 0 ? text.chinchon.canCut(listOf([...new Set(ways)], text.common.or)) : '';
}

/** What a discard is met with, where it passes up a cut for −10 or better. */
export function cutQuestion({ chinchon }: Words, view: View, named: Naming): string {
  const cut = cleanCut(view);
  return cut ? chinchon.passUpCut(cutValue(cut), named(cut.card)) : '';
}

export function cutWarning({ chinchon }: Words, view: View, card: Card): string {
  const cut = view.cuts.find((each) => each.card === card);
  if (!cut || view.seat === undefined) return '';
  return chinchon.cutGoesOver(view.seats[view.seat].total + cut.score, view.options.limit);
}

export function spokenLog(
  text: Words,
  names: readonly string[],
  view: View,
  named: Naming,
): string[] {
  const { log } = text.chinchon;
  return logRows(view).map((row) => {
    if (row === 'turnedUp') return `${log.turnedUp(named(view.turnedUp))}.`;
    if (row === 'restocked') return `${log.restocked}.`;
    return turnSentence(text, names[row.seat], row, named);
  });
}
