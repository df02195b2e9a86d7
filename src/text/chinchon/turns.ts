// What there is to say while a hand is being played.
import type { Card } from '../../chinchon/cards.ts';
import type { Cut } from '../../chinchon/cut.ts';
import { cleanCut } from '../../chinchon/hand.ts';
import type { View } from '../../chinchon/view.ts';
import { listOf } from '../format.ts';
import type { Words } from '../text.ts';
import { type Naming, scoreName } from './cards.ts';

/** A turn as everybody sees it. One that is under way has thrown nothing yet. */
export interface SeenTurn {
  readonly seat: number;
  readonly fromPile: Card | undefined;
  readonly threw?: Card;
  readonly cut?: boolean;
  readonly restocked?: boolean;
}

export const isInPlay = ({ phase }: Pick<View, 'phase'>): boolean =>
  phase.name === 'take' || phase.name === 'discard';

export const handNumber = (view: View): number => view.sheet.length + Number(isInPlay(view));

export function seenTurns(view: View): readonly SeenTurn[] {
  const { turns, phase, toMove } = view;
  if (!isInPlay(view))
    return turns.map((turn, place) => ({ ...turn, cut: place === turns.length - 1 }));
  if (phase.name !== 'discard' || toMove === undefined) return turns;
  return [...turns, { seat: toMove, fromPile: phase.from === 'pile' ? phase.taken : undefined }];
}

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

/** The seats with the lowest total of those still in, unless all are level. */
export function leaders(seats: View['seats']): number[] {
  const playing = [...seats.keys()].filter((seat) => seats[seat].outIn === undefined);
  const lowest = Math.min(...playing.map((seat) => seats[seat].total));
  const leading = playing.filter((seat) => seats[seat].total === lowest);
  return leading.length < playing.length ? leading : [];
}
