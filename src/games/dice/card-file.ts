// Checks the fields of a family's own card, as its file has them.

import type { Game } from '../../core/game.ts';
import type { Field, Fields } from '../../core/own-rules.ts';
import {
  entriesOf,
  fieldsOf,
  ifGiven,
  isObject,
  nameAt,
  orElse,
  spelt,
  typedIn,
  wholeAt,
  wrong,
} from '../../storage/fields.ts';
import { listOf } from '../../words/format.ts';
import { folded, wholeIn } from '../../words/spelling.ts';
import { Problem, type Words } from '../../words/words.ts';
import {
  type BoxChange,
  CARD_LIMITS,
  type CardChanges,
  faultIn,
  type Needs,
} from './rules/own-card.ts';
import type { Payout } from './rules/patterns.ts';
import { boxesIn, RULE_SET_NAMES, ruleSetName, rulesOf } from './rules/rule-sets.ts';
import { type BoxId, MAX_BOXES, type Rules } from './rules/rules.ts';
import type { DiceWords } from './words/en.ts';
import { faultSentence } from './words/own-card.ts';
import { diceWords } from './words/words.ts';

const said = (text: Words): DiceWords['cardFile'] => diceWords(text).cardFile;

/**
 * Ids that a box can't have. The records use the first two for the bonuses, and every object
 * inherits `constructor`, so a box with that id would always look filled.
 */
const TAKEN_IDS = ['upper-bonus', 'yahtzee-bonus', 'constructor'];

const knownIds = (): BoxId[] => RULE_SET_NAMES.flatMap(boxesIn);

function idFor(key: string, { path }: Field): BoxId {
  const id = spelt(key, knownIds()) ?? folded(key).replace(/[\s_]+/g, '-');
  if (/^[a-z][a-z\d-]{0,23}$/.test(id) && !TAKEN_IDS.includes(id)) return id;
  throw new Problem((text) => said(text).badId(path));
}

function diceAt(field: Field): number[] {
  const { path, value } = field;
  const items: unknown[] = Array.isArray(value) ? value : [...typedIn(field).replace(/[\s,]/g, '')];
  const dice = items.slice(0, 6).map((item) => wholeIn(typedIn({ path, value: item }), 1, 6) ?? 0);
  if (dice.length === 5 && !dice.includes(0)) return dice.sort();
  throw wrong(field, (text) => said(text).fiveDice);
}

function hasPairAt(field: Field): boolean {
  const word = spelt(typeof field.value === 'boolean' ? `${field.value}` : field.value, [
    'true',
    'false',
  ]);
  if (word) return word === 'true';
  throw wrong(field, ({ common }) => `true ${common.or('false')}`);
}

function needsAt(field: Field): Needs {
  if (spelt(field.value, ['anything'])) return 'anything';
  const notNeeds = wrong(field, (text) => said(text).needs);
  if (!isObject(field.value)) throw notNeeds;
  const { alike, pair, inARow, exactly } = fieldsOf(field, ['alike', 'pair', 'inARow', 'exactly']);
  const hasPair = ifGiven(pair, hasPairAt);
  const [kind, second] = [alike, inARow, exactly].filter(({ value }) => value !== undefined);
  if (!kind || second || (hasPair && kind !== alike)) throw notNeeds;
  if (kind === exactly) return { exactly: diceAt(exactly) };
  if (kind === inARow) return { inARow: wholeAt(inARow, CARD_LIMITS.inARow) };
  return hasPair
    ? { alike: wholeAt(alike, CARD_LIMITS.alikeWithPair), pair: true }
    : { alike: wholeAt(alike, CARD_LIMITS.alike) };
}

function paysAt(field: Field): Payout {
  const [low, high] = CARD_LIMITS.pays;
  const pays = spelt(field.value, ['all', 'matching']) ?? wholeIn(typedIn(field), low, high);
  if (pays) return pays;
  throw wrong(field, (text) => said(text).pays(text.cli.wholeNumber(low, high)));
}

function boxAt(field: Field, id: BoxId, from: Rules): BoxChange | null {
  const box = from.boxes.find((each) => each.id === id);
  const lacks = new Problem((text) => {
    const ids = from.boxes.map((each) => each.id);
    return said(text).notOnCard(field.path, listOf(ids, text.common.or));
  });
  if (field.value === null && !box) throw lacks;
  if (field.value === null) return null;
  if (!isObject(field.value)) throw wrong(field, (text) => said(text).aBox);
  const { name, needs, pays } = fieldsOf(field, ['name', 'needs', 'pays']);
  const [given, other] = [needs, pays].filter(({ value }) => value !== undefined);
  if (box?.face && given) throw new Problem((text) => said(text).upperBox(given.path));
  if (!box && !other) throw lacks;
  const readName = (): string => nameAt(name, CARD_LIMITS.name);
  return {
    name: knownIds().includes(id) ? ifGiven(name, readName) : readName(),
    needs: ifGiven(needs, needsAt),
    pays: ifGiven(pays, paysAt),
  };
}

function boxesAt(field: Field, from: Rules): CardChanges['boxes'] {
  if (!isObject(field.value)) throw wrong(field, (text) => said(text).boxes);
  const count = Object.keys(field.value).length;
  // Even if it took off every box of its rule set, this card would have too many.
  if (count > MAX_BOXES + from.boxes.length)
    throw new Problem((text) => `boxes: ${faultSentence(text, { field: 'boxes', count })}`);
  const entries = [...entriesOf(field, idFor)];
  return Object.fromEntries(entries.map(([id, at]) => [id, boxAt(at, id, from)]));
}

function upperBonusAt(field: Field, { upperBonus }: Rules): CardChanges['upperBonus'] {
  if (field.value === null) return null;
  const { at, points } = fieldsOf(field, ['at', 'points']);
  return {
    at: wholeAt(orElse(at, upperBonus?.at), CARD_LIMITS.bonusAt),
    points: wholeAt(orElse(points, upperBonus?.points), CARD_LIMITS.upperBonus),
  };
}

function orderAt(field: Field): CardChanges['order'] {
  const order = spelt(field.value, ['free', 'top-down']);
  if (order) return order;
  throw wrong(field, ({ common }) => `"free" ${common.or('"top-down"')}`);
}

function readCard(fields: Fields, fromName: string): CardChanges {
  const from = rulesOf(ruleSetName(fromName));
  const card = {
    upperBonus: ifGiven(fields.upperBonus, (field) => upperBonusAt(field, from)),
    yahtzeeBonus: ifGiven(fields.yahtzeeBonus, (field) =>
      field.value === null ? 0 : wholeAt(field, CARD_LIMITS.yahtzeeBonus),
    ),
    rolls: ifGiven(fields.rolls, (field) => wholeAt(field, CARD_LIMITS.rolls)),
    order: ifGiven(fields.order, orderAt),
    boxes: ifGiven(fields.boxes, (field) => boxesAt(field, from)),
  };
  const fault = faultIn(from, card);
  if (fault) throw new Problem((text) => `${fault.field}: ${faultSentence(text, fault)}`);
  return card;
}

export const CARD_FIELDS: Game['ownFields'] = {
  names: ['upperBonus', 'yahtzeeBonus', 'rolls', 'order', 'boxes'],
  read: readCard,
};
