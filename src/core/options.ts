import { ownRulesIn, presetOf } from './own-rules.ts';

export type Value = string | number;

export type Options = Readonly<Record<string, Value>>;

/**
 * One option of a game. Its validation in a save, its command-line flag, its set-up row and its
 * stored setting are all derived from this.
 */
export interface Option<Choice extends Value = Value> {
  readonly flag?: string;
  /** The default, also for an old save that doesn't name the option. */
  readonly usual: Choice;
  /** What the set-up screen offers. */
  readonly choices: readonly Choice[];
  /** Besides the `choices`, any whole number in this range is allowed, ends included. */
  readonly range?: readonly [low: number, high: number];
  /** The value is a number of points to subtract, so `-10` is accepted for `10`. */
  readonly isMinus?: boolean;
  /**
   * Makes this option the game's preset: each of its choices sets other options, called its
   * switches, to these values. A switch doesn't apply under a choice that leaves it out. Besides
   * its `choices`, a preset accepts a family's own rules (see `own-rules.ts`).
   */
  readonly sets?: Readonly<Record<string, Options>>;
  /** True if the option applies only when there is one player. */
  readonly alone?: boolean;
  /** True for a display option that is stored for each person, and not just once for all. */
  readonly personal?: boolean;
  /** Its key in the settings file, if another game has an option of the same name. */
  readonly setting?: string;
}

export type OptionSpecs<Own extends Options = Options> = {
  readonly [Name in keyof Own]: Option<Own[Name]>;
};

export const presetIn = (specs: OptionSpecs): string | undefined =>
  Object.keys(specs).find((name) => specs[name].sets);

/** The preset's choices that set the option `name`. Empty if that option isn't a switch. */
export function choicesWith(specs: OptionSpecs, name: string): string[] {
  const sets = specs[presetIn(specs) ?? '']?.sets ?? {};
  return Object.keys(sets).filter((choice) => name in sets[choice]);
}

/** The value of each switch under `rules`: a preset's name, or a family's own rules. */
export function switchesOf(specs: OptionSpecs, rules: Value): Options {
  const preset = presetIn(specs) ?? '';
  const own = new Map(Object.entries(ownRulesIn(rules) ?? {}));
  const usual = Object.entries(specs[preset]?.sets?.[presetOf(rules)] ?? {});
  return Object.fromEntries(
    usual.flatMap(([name, value]) => (name === preset ? [] : [[name, own.get(name) ?? value]])),
  );
}

/** False for a switch that the chosen preset doesn't have. */
export function applies(specs: OptionSpecs, options: Options, name: string): boolean {
  const choices = choicesWith(specs, name);
  const preset = presetIn(specs);
  if (!preset || choices.length === 0) return true;
  return choices.includes(presetOf(options[preset] ?? specs[preset].usual));
}

/** The names of the options that set-up shows, given the `options` chosen so far. */
export const optionsToAsk = (specs: OptionSpecs, options: Options, isAlone: boolean): string[] =>
  Object.keys(specs).filter(
    (name) => applies(specs, options, name) && (isAlone || !specs[name].alone),
  );

/**
 * Applies changes to options. Choosing a preset resets every option that it covers, except those
 * that are also among the `changes`.
 */
export function withChanges<Own extends Options>(
  specs: OptionSpecs<Own>,
  options: Own,
  changes: Options,
): Own {
  const rules = changes[presetIn(specs) ?? ''];
  return { ...options, ...(rules !== undefined && switchesOf(specs, rules)), ...changes };
}

/** The options that were chosen, with the usual ones for the rest. */
export function filledIn<Own extends Options>(specs: OptionSpecs<Own>, chosen: Options): Own {
  const usual = Object.entries<Option>(specs).map(([name, option]) => [name, option.usual]);
  return withChanges(specs, Object.fromEntries(usual) as Own, chosen);
}

/** The switches that differ from what the chosen preset sets them to. */
export function changedSwitches(specs: OptionSpecs, options: Options): string[] {
  const usual = switchesOf(specs, options[presetIn(specs) ?? '']);
  return Object.keys(usual).filter((name) => options[name] !== usual[name]);
}
