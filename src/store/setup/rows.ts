import type { Game } from '../../core/game.ts';
import {
  changedSwitches,
  choicesWith,
  type Options,
  optionsToAsk,
  presetIn,
  type Value,
  withChanges,
} from '../../core/options.ts';
import { choiceName } from '../../words/format.ts';
import { type OptionField, offered, optionField } from '../option-field.ts';
import type { ScreenContext } from '../state.ts';
import { aboutSeat, type SeatList } from './seat-list.ts';

/** A game's rules, while they are being chosen. */
export interface RulesDraft {
  readonly game: Game;
  readonly options: Options;
  /** The options as they were when the screen opened. Unusual values among them stay on offer. */
  readonly given: Options;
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
      readonly kind: 'set';
      readonly field: OptionField;
      readonly index: number;
      readonly meaning: string;
    }
  | { readonly kind: 'seat' }
  | { readonly kind: 'add' | 'switches' | 'start' };

export function fieldFor(
  { store, text, local, set }: ScreenContext<RulesDraft>,
  name: string,
): OptionField {
  const { game, options, given } = local;
  const values = offered(game.options[name], given[name]);
  const choose = (value: Value): void =>
    set({ options: withChanges(game.options, options, { [name]: value }) });
  return {
    ...optionField(game.words(text).options[name], values, options[name], choose),
    notes: store.getState().tableFor(game).notes?.(text, name, values, options),
  };
}

function setRows(context: ScreenContext<SetupState>, name: string): SetupRow[] {
  const { game, options } = context.local;
  const { choices, sets = {} } = game.options[name];
  const words = game.words(context.text).options;
  const changes = changedSwitches(game.options, options).map(
    (key) => `${words[key].label}: ${choiceName(words[key], options[key])}`,
  );
  const plain = fieldFor(context, name);
  const field = { ...plain, about: changes.join(' · ') || context.text.common.setup.aboutSets };
  const rows = choices.map((choice, index): SetupRow => {
    const isChanged = index === field.chosen && changes.length > 0;
    const meaning = isChanged ? context.text.common.setup.changed : words[name].meanings?.[choice];
    return { kind: 'set', field, index, meaning: meaning ?? '' };
  });
  return Object.keys(sets[options[name]]).length > 0 ? [...rows, { kind: 'switches' }] : rows;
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
  if (switching) return [...fields, { kind: 'start' }];
  return [
    ...seats.map((): SetupRow => ({ kind: 'seat' })),
    ...(seats.length < game.seats.most ? [{ kind: 'add' } as const] : []),
    ...(preset ? setRows(context, preset) : []),
    ...fields,
    { kind: 'start' },
  ];
}

/** The line of explanation for a row. */
export function aboutRow(context: ScreenContext<SetupState>, row: SetupRow): string {
  const { text } = context;
  if (row.kind === 'seat') return aboutSeat(context);
  if (row.kind === 'switches') return text.common.setup.aboutSwitches;
  if (row.kind === 'set' && row.index !== row.field.chosen) return text.common.setup.aboutSets;
  return 'field' in row ? row.field.about : '';
}
