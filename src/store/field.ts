import { type Binding, clicks, stepOf } from './binding.ts';

/** A question with a row of answers, on the set-up and settings screens. */
export interface Field {
  readonly label: string;
  readonly about: string;
  readonly options: readonly string[];
  readonly chosen: number;
  /** Lines under the options: a label, then a cell for each. */
  readonly notes: readonly (readonly string[])[];
  choose(index: number): void;
}

export function fieldOf<Value>(
  [label, about]: readonly string[],
  values: readonly Value[],
  value: Value,
  nameOf: (value: Value) => string,
  choose: (value: Value) => void,
): Field {
  return {
    label,
    about,
    options: values.map(nameOf),
    chosen: values.indexOf(value),
    notes: [],
    choose: (index) => choose(values[index]),
  };
}

export function changeKey({ options, chosen, choose }: Field): Binding {
  return {
    keys: ['Left', 'Right', ' '],
    label: ['←→', 'change'],
    run: (index) => choose((chosen + stepOf(Math.min(index, 1)) + options.length) % options.length),
  };
}

export function optionClicks(field: Field, row: number, moveTo: (row: number) => void): Binding {
  return {
    keys: clicks(`option ${row}`, field.options.length),
    run(index) {
      moveTo(row);
      field.choose(index);
    },
  };
}

/** Up and down a list of `length` rows, round the ends. */
export function chooseKey(cursor: number, length: number, moveTo: (row: number) => void): Binding {
  return {
    keys: ['Up', 'Down'],
    label: ['↑↓', 'choose'],
    run: (index) => moveTo((cursor + stepOf(index) + length) % length),
  };
}
