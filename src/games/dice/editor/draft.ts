// A card while it is being made.

import { type Options, switchesOf } from '../../../core/options.ts';
import type { Typing } from '../../../store/number-field.ts';
import type { Saving } from '../../../store/setup/saving.ts';
import type { ScreenContext } from '../../../store/state.ts';
import type { Draft } from '../../../store/text-field.ts';
import { RULE_OPTIONS } from '../rules/options.ts';
import {
  type BoxChange,
  type CardChanges,
  type CardFault,
  faultIn,
  type OwnCard,
} from '../rules/own-card.ts';
import {
  baseRulesId,
  boxesIn,
  type RuleSetName,
  type RulesId,
  rulesOf,
} from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';

/** A line of the card that can be opened and changed. */
export type Line = BoxId | 'upper-bonus' | 'yahtzee-bonus';

export interface EditorState extends Saving, Typing {
  readonly from: RuleSetName;
  /**
   * Changes and switches that suit only another rule set are kept, in case `from` goes back to it.
   */
  readonly changes: CardChanges;
  readonly switches: Options;
  /** The changes that each removed box had, so that it can be put back as it was. */
  readonly takenOff: Readonly<Record<BoxId, BoxChange | undefined>>;
  readonly cursor: number;
  /** The open line, with the cursor among its fields, the box's name and the next die to type. */
  readonly open?: {
    readonly line: Line;
    readonly cursor: number;
    readonly name: Draft;
    readonly die: number;
  };
  readonly expected?: { readonly scoring: string; readonly points: number | 'failed' };
  /** The card as it was when the screen opened. */
  readonly first: RulesId;
}

export type EditorContext = ScreenContext<EditorState>;

type CardDraft = Pick<EditorState, 'from' | 'changes' | 'switches'>;

const isWhole = (box: BoxChange | null | undefined): boolean => Boolean(box?.needs && box.pays);

/** The card as its file will have it, but for its name. */
function cardIn({ from, changes, switches }: CardDraft): OwnCard {
  const boxes = Object.entries(changes.boxes ?? {}).filter(([id, change]) =>
    boxesIn(from).includes(id)
      ? change === null || Object.values(change).some(Boolean)
      : isWhole(change),
  );
  const own = Object.entries(switches).filter(([name]) => name in switchesOf(RULE_OPTIONS, from));
  return {
    name: '',
    from,
    ...changes,
    boxes: boxes.length > 0 ? Object.fromEntries(boxes) : undefined,
    ...Object.fromEntries(own),
  };
}

export const rulesIdOf = (draft: CardDraft): RulesId => JSON.stringify(cardIn(draft)) as RulesId;

export const faultOf = (draft: CardDraft): CardFault | undefined =>
  faultIn(rulesOf(draft.from), cardIn(draft));

/**
 * The rule set's boxes and then those that were added, on the card or not, with the two bonuses.
 */
export function linesIn(draft: EditorState): Line[] {
  const { boxes } = rulesOf(baseRulesId(cardIn(draft)));
  const upper = boxes.filter(({ face }) => face).map(({ id }) => id);
  const onCard = boxesIn(rulesIdOf(draft));
  const added = Object.keys(draft.changes.boxes ?? {}).filter(
    (box) =>
      onCard.includes(box) || (!boxesIn(draft.from).includes(box) && isWhole(draft.takenOff[box])),
  );
  return [
    ...new Set([...upper, 'upper-bonus', ...boxes.map(({ id }) => id), ...added, 'yahtzee-bonus']),
  ];
}

export const isBonus = (line: Line): boolean => line === 'upper-bonus' || line === 'yahtzee-bonus';

export function change({ local, set }: EditorContext, changes: CardChanges): void {
  set({ changes: { ...local.changes, ...changes } });
}

export function changeBox(context: EditorContext, box: BoxId, to: BoxChange | null): void {
  const { boxes } = context.local.changes;
  change(context, { boxes: { ...boxes, [box]: to && { ...boxes?.[box], ...to } } });
}

export function isOnCard(draft: CardDraft, line: Line): boolean {
  const { changes } = draft;
  const rules = rulesOf(rulesIdOf(draft));
  if (line === 'upper-bonus') return Boolean(changes.upperBonus ?? rules.upperBonus);
  if (line === 'yahtzee-bonus') return Boolean(changes.yahtzeeBonus ?? rules.yahtzeeBonus);
  return rules.boxes.some(({ id }) => id === line);
}
