// Taking a box or a bonus off the card, and putting it back.

import { notify } from '../../../store/state.ts';
import { upperWith } from '../rules/own-card.ts';
import { boxesIn, rulesOf } from '../rules/rule-sets.ts';
import { type BoxId, MAX_BOXES } from '../rules/rules.ts';
import { boxName } from '../words/boxes.ts';
import { diceWords } from '../words/words.ts';
import { change, changeBox, type EditorContext, isOnCard, type Line, rulesIdOf } from './draft.ts';

/** A box comes back as it was. */
function toggleBox(context: EditorContext, box: BoxId): void {
  const { store, text, local, set } = context;
  const { editor } = diceWords(text);
  const rulesId = rulesIdOf(local);
  const { boxes = {} } = local.changes;
  if (boxesIn(rulesId).includes(box)) {
    set({ takenOff: { ...local.takenOff, [box]: boxes[box] ?? undefined } });
    return changeBox(context, box, null);
  }
  const after = rulesOf(local.from).boxes.find(({ id }) => id === box)?.after;
  if (after && boxes[after] === null)
    return notify(store, editor.goesWith(boxName(text, rulesId, after)));
  if (boxesIn(rulesId).length >= MAX_BOXES) return notify(store, editor.full(MAX_BOXES));
  changeBox(context, box, local.takenOff[box] ?? {});
}

/** The bonuses that a card is given if its rule set has none. */
const FIRST_BONUSES = { upper: 35, yahtzee: 100 };

export function toggleLine(context: EditorContext, line: Line): void {
  const { local } = context;
  const isOn = isOnCard(local, line);
  if (line === 'yahtzee-bonus')
    return change(context, { yahtzeeBonus: isOn ? 0 : FIRST_BONUSES.yahtzee });
  if (line !== 'upper-bonus') return toggleBox(context, line);
  const threes = upperWith(rulesOf(rulesIdOf(local)), 3);
  const { at = threes, points = FIRST_BONUSES.upper } = rulesOf(local.from).upperBonus ?? {};
  // If some upper boxes were taken off, the threshold is three dice in each that remains.
  const hasAllUppers = threes === upperWith(rulesOf(local.from), 3);
  change(context, {
    upperBonus: isOn ? null : { at: hasAllUppers ? at : Math.max(threes, 1), points },
  });
}
