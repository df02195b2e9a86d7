// The questions that the editor asks: about the whole card, and about the line that is open.

import { around, cycle } from '../../../core/lists.ts';
import { NAME_OF_RULES } from '../../../core/own-rules.ts';
import type { NumberField } from '../../../store/number-field.ts';
import { typedName } from '../../../store/setup/saving.ts';
import { type Draft, draftText, type TextField } from '../../../store/text-field.ts';
import { type Dice, everyHand, signature } from '../rules/dice.ts';
import { CARD_LIMITS, type Needs, patternFor, upperWith } from '../rules/own-card.ts';
import type { Pattern, Payout } from '../rules/patterns.ts';
import { boxesIn, RULE_SET_NAMES, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId, BoxRule } from '../rules/rules.ts';
import { boxRule } from '../rules/scorecard.ts';
import { boxName, patternWords, payoutWords } from '../words/boxes.ts';
import { diceWords } from '../words/words.ts';
import { change, changeBox, type EditorContext, type EditorState, rulesIdOf } from './draft.ts';
import { toggleLine } from './on-card.ts';

export interface EditorField {
  readonly label: string;
  readonly about: string;
  /** The value as shown. For a text field, it is the placeholder. */
  readonly value: string;
  /** Goes to the value before (−1) or after (1). */
  step?(by: number): void;
  readonly number?: NumberField;
  readonly text?: TextField & { edit(draft: Draft): void };
  typeDie?(face: number): void;
}

type Question = Pick<EditorField, 'label' | 'about'>;

function choice<T>(
  question: Question,
  values: readonly T[],
  chosen: T,
  nameOf: (value: T) => string,
  choose: (value: T) => void,
): EditorField {
  return { ...question, value: nameOf(chosen), step: (by) => choose(cycle(values, chosen, by)) };
}

/** A number field, whose arrows step to the next multiple of `stride`. */
function number(
  question: Question,
  field: NumberField & { value: number },
  stride: number,
): EditorField {
  const { value, range, choose } = field;
  function step(by: number): void {
    const next = stride * ((by > 0 ? Math.floor : Math.ceil)(value / stride) + by);
    choose(Math.min(Math.max(next, range[0]), range[1]));
  }
  return { ...question, value: String(value), number: field, step };
}

export function cardFields(context: EditorContext): EditorField[] {
  const { store, text, local, set } = context;
  const { editor, ruleSets } = diceWords(text);
  const { rolls = 3, order = 'free' } = local.changes;
  const edit = (name: Draft): void => set({ name });
  return [
    {
      label: text.ownRules.name,
      about: text.ownRules.aboutName,
      value: editor.unnamed,
      text: { ...typedName(store, local.name, NAME_OF_RULES, edit), edit },
    },
    choice(
      { label: editor.from, about: editor.aboutFrom },
      RULE_SET_NAMES,
      local.from,
      (from) => ruleSets[from].name,
      (from) => set({ from }),
    ),
    choice<number>(
      { label: editor.rolls, about: editor.aboutRolls },
      CARD_LIMITS.rolls,
      rolls,
      String,
      (to) => change(context, { rolls: to }),
    ),
    choice(
      { label: editor.order, about: editor.aboutOrders[order] },
      ['free', 'top-down'] as const,
      order,
      (each) => editor.orders[each],
      (to) => change(context, { order: to }),
    ),
  ];
}

const NEEDS: readonly Needs[] = [
  'anything',
  { alike: 2 },
  { alike: 2, pair: true },
  { alike: 3 },
  { alike: 3, pair: true },
  { alike: 4 },
  { alike: 5 },
  { inARow: 2 },
  { inARow: 3 },
  { inARow: 4 },
  { inARow: 5 },
  { exactly: [1, 2, 3, 4, 5] },
];

/** A key that is equal for patterns that differ only in the dice that they list. */
const kindOf = (pattern: Pattern): string =>
  `${pattern.type} ${'count' in pattern && pattern.count} ${'andPair' in pattern}`;

function diceField(context: EditorContext, box: BoxId, dice: Dice): EditorField {
  const { text, local, set } = context;
  const { editor } = diceWords(text);
  const open = local.open as NonNullable<EditorState['open']>;
  const hands = everyHand(5);
  const place = hands.findIndex((hand) => signature(hand) === signature(dice));
  const choose = (exactly: Dice): void => changeBox(context, box, { needs: { exactly } });
  return {
    label: editor.dice,
    about: editor.aboutDice,
    value: dice.map((face, slot) => (slot === open.die ? `[${face}]` : ` ${face} `)).join(''),
    step: (by) => choose(hands[around(place + by, hands.length)]),
    typeDie(face) {
      choose(dice.with(open.die, face));
      set({ open: { ...open, die: around(open.die + 1, dice.length) } });
    },
  };
}

/** What a box that is given a fixed score pays at first. */
const FIRST_POINTS = 25;

function termsFields(context: EditorContext, { id, needs, pays }: BoxRule): EditorField[] {
  if (!needs) return [];
  const words = diceWords(context.text);
  const { editor } = words;
  const base = rulesOf(context.local.from).boxes.find((box) => box.id === id);
  const fixedPoints = [pays, base?.pays].find((each) => typeof each === 'number') ?? FIRST_POINTS;
  const isBaseKind = (each: Needs): boolean =>
    base?.needs !== undefined && kindOf(base.needs) === kindOf(patternFor(each));
  const pay = (to: Payout): void =>
    changeBox(context, id, { pays: to === base?.pays ? undefined : to });
  return [
    choice(
      { label: editor.needs, about: editor.aboutNeeds },
      NEEDS,
      NEEDS.find((each) => kindOf(patternFor(each)) === kindOf(needs)) ?? NEEDS[0],
      () => (needs.type === 'exactly' ? editor.exactly : patternWords(words, needs)),
      (to) => changeBox(context, id, { needs: isBaseKind(to) ? undefined : to }),
    ),
    ...(needs.type === 'exactly' ? [diceField(context, id, needs.dice)] : []),
    choice<Payout>(
      { label: editor.pays, about: editor.aboutPays },
      [fixedPoints, 'all', 'matching'],
      pays,
      (each) => (typeof each === 'number' ? editor.fixed : payoutWords(words, needs, each)),
      pay,
    ),
    ...(typeof pays === 'number'
      ? [
          number(
            { label: editor.points, about: editor.aboutNumber },
            { value: pays, range: CARD_LIMITS.pays, choose: pay },
            5,
          ),
        ]
      : []),
  ];
}

function onCardField({ text }: EditorContext, isOn: boolean, toggle: () => void): EditorField {
  const { onCard, aboutOnCard, yes, no } = diceWords(text).editor;
  return { label: onCard, about: aboutOnCard, value: isOn ? yes : no, step: toggle };
}

function boxFields(context: EditorContext, open: NonNullable<EditorState['open']>): EditorField[] {
  const { store, text, local, set } = context;
  const { editor, boxes: usualNames } = diceWords(text);
  const { line: box } = open;
  const rulesId = rulesIdOf(local);
  const isOn = boxesIn(rulesId).includes(box);
  function toggle(): void {
    toggleLine(context, box);
    set({ open: { ...open, cursor: 0 } });
  }
  if (!isOn) return [onCardField(context, false, toggle)];
  const usual = box in usualNames ? boxName(text, local.from, box) : undefined;
  const unnamed = usual ?? editor.newBox(Number(box.replace(/\D/g, '')) || 1);
  function edit(name: Draft): void {
    changeBox(context, box, { name: draftText(name).trim() || (usual ? undefined : unnamed) });
    set({ open: { ...open, name } });
  }
  return [
    {
      label: text.ownRules.name,
      about: editor.aboutBoxName,
      value: unnamed,
      text: { ...typedName(store, open.name, CARD_LIMITS.name, edit), edit },
    },
    ...termsFields(context, boxRule(rulesId, box)),
    onCardField(context, true, toggle),
  ];
}

function upperBonusFields(context: EditorContext): EditorField[] {
  const { text, local } = context;
  const { editor } = diceWords(text);
  const threes = upperWith(rulesOf(rulesIdOf(local)), 3);
  const { upperBonus: bonus = rulesOf(rulesIdOf(local)).upperBonus } = local.changes;
  const toggle = (): void => toggleLine(context, 'upper-bonus');
  const onCard = { ...onCardField(context, Boolean(bonus), toggle), about: '' };
  if (!bonus) return [onCard];
  const choose =
    (part: 'at' | 'points') =>
    (value: number): void =>
      change(context, { upperBonus: { ...bonus, [part]: value } });
  return [
    onCard,
    number(
      { label: editor.points, about: editor.aboutNumber },
      { value: bonus.points, range: CARD_LIMITS.upperBonus, choose: choose('points') },
      5,
    ),
    number(
      { label: editor.at, about: editor.aboutAt(threes) },
      { value: bonus.at, range: CARD_LIMITS.bonusAt, choose: choose('at') },
      1,
    ),
  ];
}

function yahtzeeBonusFields(context: EditorContext): EditorField[] {
  const { text, local } = context;
  const { editor } = diceWords(text);
  const value = local.changes.yahtzeeBonus ?? rulesOf(rulesIdOf(local)).yahtzeeBonus?.points ?? 0;
  const choose = (yahtzeeBonus: number): void => change(context, { yahtzeeBonus });
  return [
    number(
      { label: editor.points, about: editor.aboutYahtzeeBonus },
      { value, range: CARD_LIMITS.yahtzeeBonus, choose },
      25,
    ),
  ];
}

export function openFields(context: EditorContext): EditorField[] {
  const { open } = context.local;
  if (!open) return [];
  if (open.line === 'upper-bonus') return upperBonusFields(context);
  return open.line === 'yahtzee-bonus' ? yahtzeeBonusFields(context) : boxFields(context, open);
}
