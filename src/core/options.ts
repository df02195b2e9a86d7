export type Value = string | number;

export type Options = Readonly<Record<string, Value>>;

/** One row of a game's option table, which gives a schema, a flag, a set-up row and a setting. */
export interface Option<Choice extends Value = Value> {
  readonly flag?: string;
  /** What it is when nobody has chosen, and in a save that doesn't name it. */
  readonly usual: Choice;
  /** What the set-up screen offers. */
  readonly choices: readonly Choice[];
  /** Any whole number in this range, ends included, will do as well. */
  readonly range?: readonly [low: number, high: number];
  /** Each choice is a named set of the other options. */
  readonly sets?: Readonly<Record<string, Options>>;
  /** It matters only to a player alone. */
  readonly alone?: boolean;
  /** Its key in the settings, where another game has an option of the same name. */
  readonly setting?: string;
}

export type OptionTable<Own extends Options = Options> = {
  readonly [Name in keyof Own]: Option<Own[Name]>;
};

function usualOptions<Own extends Options>(table: OptionTable<Own>): Own {
  const rows = Object.entries<Option>(table);
  return Object.fromEntries(rows.map(([name, { usual }]) => [name, usual])) as Own;
}

/** A named set among the changes sets every switch, and only a change beside it overrides that. */
export function withChanges<Own extends Options>(
  table: OptionTable<Own>,
  options: Own,
  changes: Options,
): Own {
  const sets = Object.entries<Option>(table).map(([name, { sets }]) => sets?.[changes[name]]);
  return Object.assign({}, options, ...sets, changes);
}

/** The options that were chosen, with the usual ones for the rest. */
export function filledIn<Own extends Options>(table: OptionTable<Own>, chosen: Options): Own {
  return withChanges(table, usualOptions(table), chosen);
}
