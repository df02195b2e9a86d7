import type { OptionWords } from '../core/language.ts';
import { around } from '../core/lists.ts';
import type { Option, Value } from '../core/options.ts';
import { choiceName } from '../words/format.ts';
import type { Words } from '../words/words.ts';
import { type Binding, clicks, stepOf } from './binding.ts';
import type { NumberField } from './number-field.ts';

/** A question with a row of answers, on the set-up and settings screens. */
export interface OptionField {
  readonly label: string;
  readonly about: string;
  readonly choices: readonly string[];
  readonly chosen: number;
  /** The setting can be stored for each person. */
  readonly personal?: boolean;
  /** Lines under the choices: a label, then a cell for each. */
  readonly notes?: readonly (readonly string[])[];
  /** Any number in a range can be typed as well. */
  readonly number?: NumberField;
  choose(index: number): void;
}

/** An option's choices, with any unusual value that came from a flag added to them. */
export const offered = ({ choices }: Option, ...given: Value[]): Value[] => [
  ...new Set([...choices, ...given]),
];

export function optionField(
  words: OptionWords,
  values: readonly Value[],
  value: Value,
  choose: (value: Value) => void,
): OptionField {
  return {
    label: words.label,
    about: words.meanings?.[value] ?? words.about,
    choices: values.map((each) => choiceName(words, each)),
    chosen: values.indexOf(value),
    choose: (index) => choose(values[index]),
  };
}

export function changeKey({ common }: Words, { choices, chosen, choose }: OptionField): Binding {
  return {
    keys: ['Left', 'Right', ' '],
    label: ['←→', common.keys.change],
    click: 'Right',
    run: (index) => choose(around(chosen + stepOf(Math.min(index, 1)), choices.length)),
  };
}

export function choiceClicks(
  field: OptionField,
  row: number,
  moveTo: (row: number) => void,
): Binding {
  return {
    keys: clicks(`option ${row}`, field.choices.length),
    run(index) {
      moveTo(row);
      field.choose(index);
    },
  };
}
