// The sentences about a hand that is being played.

import { listOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import type { Card } from '../rules/cards.ts';
import type { Cut } from '../rules/cut.ts';
import { cleanCut } from '../rules/hand.ts';
import { logRows, type SeenTurn, type View } from '../rules/view.ts';
import { type Naming, scoreName } from './cards.ts';
import { chinchonWords } from './words.ts';

export function turnSentence(text: Words, name: string, turn: SeenTurn, named: Naming): string {
  const { tookStock, tookPile, threw, cutWith } = chinchonWords(text).turn;
  const took = turn.fromPile === undefined ? tookStock(name) : tookPile(name, named(turn.fromPile));
  if (turn.threw === undefined) return `${took}…`;
  return `${took} ${(turn.cut ? cutWith : threw)(named(turn.threw))}.`;
}

/** A turn in a few words, to go under a player's name. */
export function turnInBrief(
  text: Words,
  turn: SeenTurn,
  named: Naming,
  stock = chinchonWords(text).turn.brief.stock,
): string {
  const { brief } = chinchonWords(text).turn;
  const took = turn.fromPile === undefined ? stock : brief.pile(named(turn.fromPile));
  if (turn.threw === undefined) return `${took}…`;
  return `${took}, ${(turn.cut ? brief.cutWith : brief.threw)(named(turn.threw))}`;
}

export function prompt(text: Words, { phase, turns }: View): string {
  if (phase.name !== 'take') return chinchonWords(text).promptDiscard;
  return `${turns.at(-1)?.restocked ? `${chinchonWords(text).reshuffled} ` : ''}${chinchonWords(text).promptTake}`;
}

const cutValue = ({ kind, score }: Cut): string =>
  kind === 'chinchon' ? 'chinchón' : scoreName(score);

/** Each way to cut, with what it would score. */
export function cutOffer(text: Words, { cuts }: View, named: Naming): string {
  const ways = cuts.map((cut) => `${named(cut.card)} (${cutValue(cut)})`);
  return cuts.length > 0
    ? chinchonWords(text).canCut(listOf([...new Set(ways)], text.common.or))
    : '';
}

/** The question that is asked before a discard that passes up a cut for −10 or better. */
export function cutQuestion(text: Words, view: View, named: Naming): string {
  const cut = cleanCut(view);
  return cut ? chinchonWords(text).passUpCut(cutValue(cut), named(cut.card)) : '';
}

export function cutWarning(text: Words, view: View, card: Card): string {
  const cut = view.cuts.find((each) => each.card === card);
  if (!cut || view.seat === undefined) return '';
  return chinchonWords(text).cutGoesOver(
    view.seats[view.seat].total + cut.score,
    view.options.limit,
  );
}

export function spokenLog(
  text: Words,
  names: readonly string[],
  view: View,
  named: Naming,
): string[] {
  const { log } = chinchonWords(text);
  return logRows(view).map((row) => {
    if (row === 'turnedUp') return `${log.turnedUp(named(view.turnedUp))}.`;
    if (row === 'restocked') return `${log.restocked}.`;
    return turnSentence(text, names[row.seat], row, named);
  });
}
