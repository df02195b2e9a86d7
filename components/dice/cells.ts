// What a scorecard shows for one seat. Every cell ends in a space or a closing bracket, so that the
// digits line up.

import type { BoxId } from '../../src/games/dice/rules/rules.ts';
import {
  bonusLacks,
  type Scorecard,
  upperBonus,
  upperTotal,
  yahtzeeBonus,
} from '../../src/games/dice/rules/scorecard.ts';
import type { View } from '../../src/games/dice/rules/view.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { ACCENT, block, bold, dim, GOOD, good, ice, plain, unpainted } from '../paint.ts';

/** What is marked on a card, beside its scores. */
export interface CardMarks {
  readonly table: TableView<View>;
  readonly chosen?: BoxId;
  readonly advised?: BoxId;
  /** The dice haven't come to rest, so the boxes preview nothing. */
  readonly tumbling?: boolean;
}

export function boxLabel({ chosen, advised }: CardMarks, box: BoxId, name: string): string {
  const label = (box === chosen ? '▸' : box === advised ? '✓' : ' ') + name;
  return box === advised ? good(label) : label;
}

/** Highlights the row of the box that the cursor is on. */
export const lit = ({ chosen, advised }: CardMarks, row: string): string =>
  block(chosen === advised ? GOOD : ACCENT)(unpainted(row));

/** With dice rolled, an open box previews its points, or shows × if they may not go there. */
export function boxCell(
  { table: { view }, tumbling }: CardMarks,
  owner: number,
  box: BoxId,
): string {
  const written = view.cards[owner].boxes[box];
  const last = view.turns.at(-1);
  const isLatest = last?.seat === owner && last.box === box;
  if (written !== undefined)
    return (!isLatest ? plain : written > 0 ? good.bold : bold)(`${written} `);
  const offers = owner === view.seat && !tumbling ? view.offers : [];
  const offer = offers.find((each) => each.box === box);
  if (!offer) return dim(offers.length > 0 ? '× ' : '· ');
  return offer.points > 0 ? ice.bold(`(${offer.points})`) : dim('(0)');
}

/** The bonus once it is earned or lost, and until then how far the upper boxes have come. */
export function upperBonusCell(card: Scorecard): string {
  if (upperBonus(card) > 0) return good.bold(`+${upperBonus(card)} `);
  const lacks = bonusLacks(card);
  return dim(lacks ? `${upperTotal(card)}/${upperTotal(card) + lacks} ` : '– ');
}

/** Shows a ✦ for each bonus if `column` is wide enough, and otherwise a single ✦. */
export function yahtzeeBonusCell(card: Scorecard, column = 0): string {
  if (card.yahtzeeBonuses === 0) return '';
  const marked = `${'✦'.repeat(card.yahtzeeBonuses)} ${yahtzeeBonus(card)} `;
  return good(marked.length < column - 1 ? marked : `✦${yahtzeeBonus(card)} `);
}
