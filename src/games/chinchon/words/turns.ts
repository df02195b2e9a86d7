// The sentences about a hand that is being played.

import type { TableView } from '../../../live/table-view.ts';
import { capitalized, nameOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import type { Card } from '../rules/cards.ts';
import type { Cut } from '../rules/cut.ts';
import { logRows, type SeenTurn, seenTurns, type View } from '../rules/view.ts';
import { type Naming, scoreName } from './cards.ts';
import { chinchonWords } from './words.ts';

/** Players say that a cut is made "with" the loose card that is kept, never with the one thrown. */
export function cutClause(text: Words, { threw, cut }: SeenTurn, named: Naming): string {
  if (threw === undefined || !cut) return '';
  return chinchonWords(text).turn.cut(
    named(threw),
    cut.loose === undefined ? undefined : named(cut.loose),
  );
}
export function turnSentence(text: Words, name: string, turn: SeenTurn, named: Naming): string {
  const { tookStock, tookPile, threw } = chinchonWords(text).turn;
  const took = turn.fromPile === undefined ? tookStock(name) : tookPile(name, named(turn.fromPile));
  if (turn.threw === undefined) return `${took}…`;
  return turn.cut ? `${took}, ${cutClause(text, turn, named)}.` : threw(took, named(turn.threw));
}

/** The latest turn as a sentence, or `undefined` at the start of a hand. */
export function latestTurn(
  text: Words,
  { view, players }: TableView<View>,
  named: Naming,
): string | undefined {
  const last = seenTurns(view).at(-1);
  return last && turnSentence(text, nameOf(text, players[last.seat]), last, named);
}

/** A turn in a few words, to go under a player's name: the fullest wording first. */
export function turnInBrief(text: Words, turn: SeenTurn, named: Naming): string[] {
  const { brief } = chinchonWords(text).turn;
  const took = turn.fromPile === undefined ? brief.stock : brief.pile(named(turn.fromPile));
  if (turn.threw === undefined) return [`${took}…`];
  const threw = brief.threw(named(turn.threw));
  return [`${took}, ${threw}`, capitalized(threw)];
}

export function prompt(text: Words, { phase, turns }: View): string {
  if (phase.name !== 'take') return chinchonWords(text).promptDiscard;
  return `${turns.at(-1)?.restocked ? `${chinchonWords(text).reshuffled} ` : ''}${chinchonWords(text).promptTake}`;
}

export const cutValue = ({ kind, score }: Cut): string =>
  kind === 'chinchon' ? 'chinchón' : scoreName(score);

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
