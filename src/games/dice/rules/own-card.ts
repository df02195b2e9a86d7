// A family's own card: a rule set, and what differs from it, as in the card's file.

import { sum } from '../../../core/lists.ts';
import type { OwnRules } from '../../../core/own-rules.ts';
import type { Dice } from './dice.ts';
import { needsFiveAlike, type Pattern, type Payout } from './patterns.ts';
import { type BoxId, type BoxRule, MAX_BOXES, type Rules } from './rules.ts';

export type Needs =
  | 'anything'
  | { readonly alike: number; readonly pair?: true }
  | { readonly inARow: number }
  | { readonly exactly: Dice };

/** A box that the rule set lacks is added, if it has `needs` and `pays`. */
export interface BoxChange {
  readonly name?: string;
  readonly needs?: Needs;
  readonly pays?: Payout;
}

export interface CardChanges {
  readonly upperBonus?: { readonly at: number; readonly points: number } | null;
  readonly yahtzeeBonus?: number;
  readonly rolls?: number;
  readonly order?: 'free' | 'top-down';
  /** `null` takes a box off the card. */
  readonly boxes?: Readonly<Record<BoxId, BoxChange | null>>;
}

export type OwnCard = OwnRules & CardChanges;

/** The widest that a box's name may be, and the inclusive range of each number on a card. */
export const CARD_LIMITS = {
  name: 16,
  rolls: [3, 4],
  alike: [2, 5],
  alikeWithPair: [2, 3],
  inARow: [2, 5],
  pays: [1, 200],
  bonusAt: [1, 105],
  upperBonus: [1, 500],
  yahtzeeBonus: [0, 500],
} as const;

export function patternFor(needs: Needs): Pattern {
  if (needs === 'anything') return { type: needs };
  if ('exactly' in needs) return { type: 'exactly', dice: needs.exactly };
  if ('inARow' in needs) return { type: 'inARow', count: needs.inARow };
  return { type: 'alike', count: needs.alike, ...(needs.pair && { andPair: true }) };
}

function changedBox(box: BoxRule, { name, needs, pays }: BoxChange = {}): BoxRule {
  if (!box.needs) return { ...box, name };
  return { ...box, name, needs: needs ? patternFor(needs) : box.needs, pays: pays ?? box.pays };
}

function boxesOn(from: Rules, { boxes = {} }: CardChanges): BoxRule[] {
  const kept = from.boxes
    .filter(({ id, after = id }) => boxes[id] !== null && boxes[after] !== null)
    .map((box) => changedBox(box, boxes[box.id] ?? undefined));
  const added = Object.entries(boxes).flatMap(([id, change]): BoxRule | [] => {
    const { name, needs, pays } = change ?? {};
    const isNew = !from.boxes.some((box) => box.id === id);
    return isNew && needs && pays ? { id, name, needs: patternFor(needs), pays } : [];
  });
  return [...kept, ...added];
}

/** Applies a card's changes. A bonus, Joker or served win is dropped with the box that it needs. */
export function withCard(from: Rules, card: CardChanges): Rules {
  const { upperBonus = from.upperBonus, yahtzeeBonus = from.yahtzeeBonus?.points } = card;
  const boxes = boxesOn(from, card);
  const isTopDown = card.order === 'top-down' || undefined;
  const baseFiveAlike = from.boxes.find(needsFiveAlike)?.id;
  const keepsItsBox = boxes.some(({ id }) => id === baseFiveAlike);
  const box = keepsItsBox ? baseFiveAlike : boxes.find(needsFiveAlike)?.id;
  return {
    boxes,
    rolls: card.rolls ?? from.rolls,
    isTopDown,
    upperBonus: (boxes.some(({ face }) => face) && upperBonus) || undefined,
    yahtzeeBonus: box && yahtzeeBonus ? { box, points: yahtzeeBonus } : undefined,
    joker: keepsItsBox && !isTopDown ? from.joker : undefined,
    servedWins: keepsItsBox ? from.servedWins : undefined,
  };
}

/** The upper total if every upper box were scored with `dice` dice of its face. */
export const upperWith = ({ boxes }: Rules, dice: number): number =>
  dice * sum(boxes.map(({ face = 0 }) => face));

export type CardFault =
  | { readonly field: 'boxes'; readonly count: number }
  | { readonly field: 'upperBonus'; readonly at: number; readonly most: number }
  | { readonly field: 'yahtzeeBonus' };

/** Why a card can't be played, though each of its fields is right by itself. */
export function faultIn(from: Rules, card: CardChanges): CardFault | undefined {
  const rules = withCard(from, card);
  const { boxes, isTopDown, yahtzeeBonus } = rules;
  if (boxes.length < 1 || boxes.length > MAX_BOXES) return { field: 'boxes', count: boxes.length };
  const { at = 0 } = card.upperBonus ?? rules.upperBonus ?? {};
  const most = upperWith(rules, 5);
  if (at > most) return { field: 'upperBonus', at, most };
  const isAlwaysLast = (isTopDown || boxes.length === 1) && boxes.at(-1)?.id === yahtzeeBonus?.box;
  return card.yahtzeeBonus && (!yahtzeeBonus || isAlwaysLast)
    ? { field: 'yahtzeeBonus' }
    : undefined;
}
