import type { Game } from '../../core/game.ts';
import {
  changedSwitches,
  choicesWith,
  type Options,
  optionsToAsk,
  presetIn,
  switchesOf,
  type Value,
  withChanges,
} from '../../core/options.ts';
import { areOwn } from '../../core/own-rules.ts';
import { choiceName, rulesMeaning } from '../../words/format.ts';
import { type Binding, type Chore, failed } from '../binding.ts';
import { numberKeys, type Typing } from '../number-field.ts';
import { changeKey, type OptionField, offered, optionField } from '../option-field.ts';
import type { ScreenContext } from '../state.ts';
import { aboutSeat, type SeatList } from './seat-list.ts';

/** A game's rules, while they are being chosen. */
export interface RulesDraft extends Typing {
  readonly game: Game;
  readonly options: Options;
  /** The options as they were when the screen opened. Unusual values among them stay on offer. */
  readonly given: Options;
  /** The family's own rules that are saved under a name. */
  readonly savedRules: readonly string[];
  /** The answer from the table's `findFigures`, and the `figuresId` of the rules it is for. */
  readonly figures?: { readonly id: string; readonly answer: unknown };
}

export interface SetupState extends SeatList, RulesDraft {
  readonly seed: string | undefined;
  /** The page of single house rules is showing, in place of the seats and the presets. */
  readonly switching: boolean;
}

export type SetupRow =
  | { readonly kind: 'field'; readonly field: OptionField }
  /** One preset of the rules. The presets are the choices of one field, shown a row each. */
  | {
      readonly kind: 'preset';
      readonly field: OptionField;
      readonly index: number;
      readonly rules: Value;
      readonly meaning: string;
    }
  | { readonly kind: 'seat' }
  | { readonly kind: Button };

/** The `own` button makes a family's own rules. */
export type Button = 'add' | 'switches' | 'own' | 'start';

function valuesFor({ game, given, savedRules }: RulesDraft, name: string): Value[] {
  const option = game.options[name];
  return offered(option, ...(option.sets ? savedRules : []), given[name]);
}

/** A key for the chosen options, leaving out solo ones such as the target. */
const figuresId = ({ game, options }: RulesDraft): string =>
  optionsToAsk(game.options, options, false)
    .map((name) => options[name])
    .join();

export function notesChores({ store, local, set }: ScreenContext<RulesDraft>): Chore[] {
  const { world, gameTableFor } = store.getState();
  const { game, options, figures } = local;
  const { findFigures } = gameTableFor(game);
  const id = figuresId(local);
  if (!findFigures || !areOwn(options.rules) || figures?.id === id) return [];
  const run = async (signal: AbortSignal): Promise<void> =>
    set({ figures: { id, answer: await findFigures(world.think, options, signal).catch(failed) } });
  return [{ id: `findFigures ${id}`, run }];
}

export function fieldFor(
  { store, text, local, set }: ScreenContext<RulesDraft>,
  name: string,
): OptionField {
  const { game, options, given, figures } = local;
  const { range } = game.options[name];
  const value = options[name];
  const values = valuesFor(local, name);
  const choose = (value: Value): void =>
    set({ options: withChanges(game.options, options, { [name]: value }) });
  const type = (number: number): void =>
    set({ options: { ...options, [name]: number }, given: { ...given, [name]: number } });
  const answer = figures?.id === figuresId(local) ? figures.answer : undefined;
  const field = optionField(game.words(text).options[name], values, value, choose);
  return {
    ...field,
    about: areOwn(value) ? rulesMeaning(text, game, value) : field.about,
    notes: store.getState().gameTableFor(game).notes?.(text, name, values, options, answer),
    number: range && { value: typeof value === 'number' ? value : undefined, range, choose: type },
  };
}

function presetRows(context: ScreenContext<SetupState>, name: string): SetupRow[] {
  const { store, text, local } = context;
  const { game, options } = local;
  const words = game.words(text).options;
  const changes = changedSwitches(game.options, options).map(
    (key) => `${words[key].label}: ${choiceName(words[key], options[key])}`,
  );
  const plain = fieldFor(context, name);
  const field = { ...plain, about: changes.join(' · ') || text.common.setup.aboutSets };
  const rows = valuesFor(local, name).map((rules, index): SetupRow => {
    const isChanged = index === field.chosen && changes.length > 0;
    const meaning = isChanged ? text.common.setup.changed : rulesMeaning(text, game, rules);
    return { kind: 'preset', field, index, rules, meaning };
  });
  const hasSwitches = Object.keys(switchesOf(game.options, options[name])).length > 0;
  return [
    ...rows,
    ...(hasSwitches ? [{ kind: 'switches' } as const] : []),
    ...(store.getState().gameTableFor(game).editor ? [{ kind: 'own' } as const] : []),
  ];
}

export function ownRulesWords({
  store,
  text,
  local,
}: ScreenContext<SetupState>): readonly string[] {
  const { editor } = store.getState().gameTableFor(local.game);
  return editor?.words(text, local.options) ?? [text.ownRules.save, text.ownRules.aboutSave];
}

export function setupRows(context: ScreenContext<SetupState>): SetupRow[] {
  const { game, options, seats, switching } = context.local;
  const specs = game.options;
  const preset = presetIn(specs);
  const isSwitch = (name: string): boolean => choicesWith(specs, name).length > 0;
  // The other options stay beside the switches, which can change what they mean.
  const isOnThisPage = (name: string): boolean => name !== preset && (switching || !isSwitch(name));
  const fields = optionsToAsk(specs, options, seats.length === 1)
    .filter(isOnThisPage)
    .map((name): SetupRow => ({ kind: 'field', field: fieldFor(context, name) }));
  const naming = context.store.getState().gameTableFor(game).editor
    ? []
    : [{ kind: 'own' } as const];
  if (switching) return [...fields, ...naming, { kind: 'start' }];
  return [
    ...seats.map((): SetupRow => ({ kind: 'seat' })),
    ...(seats.length < game.seats.most ? [{ kind: 'add' } as const] : []),
    ...(preset ? presetRows(context, preset) : []),
    ...fields,
    { kind: 'start' },
  ];
}

/** The line of explanation for a row. */
export function aboutRow(context: ScreenContext<SetupState>, row: SetupRow): string {
  const { text } = context;
  if (row.kind === 'seat') return aboutSeat(context);
  if (row.kind === 'own') return ownRulesWords(context)[1];
  if (row.kind === 'switches') return text.common.setup.aboutSwitches;
  if (row.kind === 'preset' && row.index !== row.field.chosen) return text.common.setup.aboutSets;
  return 'field' in row ? row.field.about : '';
}

export const fieldKeys = (context: ScreenContext<RulesDraft>, field: OptionField): Binding[] => [
  changeKey(context.text, field),
  ...(field.number ? numberKeys(context, field.number) : []),
];
