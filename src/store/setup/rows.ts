import type { Game } from '../../core/game.ts';
import { type Options, type Value, withChanges } from '../../core/options.ts';
import { choiceName, gameWords } from '../../words/format.ts';
import { type OptionField, offered, optionField } from '../option-field.ts';
import type { ScreenContext } from '../state.ts';
import { tableFor } from '../state.ts';
import { aboutSeat, type SeatDraft } from './seat.ts';

export interface SetupState {
  readonly game: Game;
  readonly cursor: number;
  readonly seats: readonly SeatDraft[];
  readonly options: Options;
  /** The options that it opened with, which stay on offer even if they are unusual. */
  readonly given: Options;
  readonly seed: string | undefined;
  /** The switches of a named set are showing, in place of the seats and the sets. */
  readonly switching: boolean;
}

export type SetupRow =
  | { readonly kind: 'seat'; readonly seat: SeatDraft }
  | { readonly kind: 'field'; readonly field: OptionField }
  /** One named set of rules. They are the choices of one field, a row each. */
  | {
      readonly kind: 'set';
      readonly field: OptionField;
      readonly index: number;
      readonly meaning: string;
    }
  | { readonly kind: 'add' | 'switches' | 'start' };

function fieldFor(
  { store, text, local, set }: ScreenContext<SetupState>,
  name: string,
): OptionField {
  const { game, options, given } = local;
  const values = offered(game.options[name], given[name]);
  const choose = (value: Value): void =>
    set({ options: withChanges(game.options, options, { [name]: value }) });
  return {
    ...optionField(gameWords(text, game).options[name], values, options[name], choose),
    notes: tableFor(store, game).notes?.(text, name, values, options),
  };
}

function setRows(at: ScreenContext<SetupState>, name: string): SetupRow[] {
  const { game, options } = at.local;
  const { choices, sets = {} } = game.options[name];
  const words = gameWords(at.text, game).options;
  const changes = Object.entries(sets[options[name]])
    .filter(([key, value]) => options[key] !== value)
    .map(([key]) => `${words[key].label}: ${choiceName(words[key], options[key])}`);
  const plain = fieldFor(at, name);
  const field = { ...plain, about: changes.join(' · ') || at.text.common.setup.aboutSets };
  const rows = choices.map((choice, index): SetupRow => {
    const isChanged = index === field.chosen && changes.length > 0;
    const meaning = isChanged ? at.text.common.setup.changed : words[name].meanings?.[choice];
    return { kind: 'set', field, index, meaning: meaning ?? '' };
  });
  return [...rows, { kind: 'switches' }];
}

export function setupRows(at: ScreenContext<SetupState>): SetupRow[] {
  const { game, seats, switching } = at.local;
  const options = Object.entries(game.options).filter(
    ([, { alone }]) => !alone || seats.length === 1,
  );
  const [named] = options.find(([, { sets }]) => sets) ?? [];
  const fields = options
    .filter(([name]) => name !== named)
    .map(([name]): SetupRow => ({ kind: 'field', field: fieldFor(at, name) }));
  if (switching) return [...fields, { kind: 'start' }];
  return [
    ...seats.map((seat): SetupRow => ({ kind: 'seat', seat })),
    ...(seats.length < game.seats.most ? [{ kind: 'add' } as const] : []),
    ...(named ? setRows(at, named) : fields),
    { kind: 'start' },
  ];
}

/** What explains a row. */
export function aboutRow({ text, local }: ScreenContext<SetupState>, row: SetupRow): string {
  if (row.kind === 'seat') {
    const order = local.seats.length > 1 ? text.common.setup.reorder : '';
    return `${aboutSeat(text, row.seat, local.game.levels)} ${order}`.trim();
  }
  if (row.kind === 'switches') return text.common.setup.aboutSwitches;
  if (row.kind === 'set' && row.index !== row.field.chosen) return text.common.setup.aboutSets;
  return 'field' in row ? row.field.about : '';
}
