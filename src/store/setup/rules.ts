// The rules of a hosted table's next game, on one page. Its seats are filled in the lobby.

import { type Options, optionsToAsk } from '../../core/options.ts';
import type { Words } from '../../words/words.ts';
import { chooseKey, clicks } from '../binding.ts';
import { choiceClicks, type OptionField } from '../option-field.ts';
import { openScreen } from '../screens.ts';
import { newGameTopic, type Screen, type ScreenContext, type Store } from '../state.ts';
import { fieldFor, fieldKeys, notesChores, type RulesDraft } from './rows.ts';

export interface RulesState extends RulesDraft {
  readonly cursor: number;
  /** There is one player, so options such as the target apply. */
  readonly isAlone: boolean;
  acceptKey(text: Words): readonly string[];
  accept(options: Options): void;
}

export function ruleFields(context: ScreenContext<RulesState>): OptionField[] {
  const { game, options, isAlone } = context.local;
  return optionsToAsk(game.options, options, isAlone).map((name) => fieldFor(context, name));
}

export const RULES: Screen<RulesState> = {
  name: 'rules',
  chores: notesChores,
  helpTopic: ({ local: { game, options } }) => newGameTopic(game, options),
  keys(context) {
    const { text, local, set } = context;
    const { cursor, options, acceptKey, accept } = local;
    const fields = ruleFields(context);
    const moveTo = (row: number): void => set({ cursor: row });
    return [
      {
        keys: ['Enter'],
        label: ['Enter', acceptKey(text)],
        run: () => accept(options),
      },
      chooseKey(text, cursor, fields.length, moveTo),
      ...fieldKeys(context, fields[cursor]),
      { keys: clicks('row', fields.length), run: moveTo },
      ...fields.map((field, row) => choiceClicks(field, row, moveTo)),
    ];
  },
};

/** A game that has no options is accepted at once. */
export function askForRules(store: Store, state: RulesState): void {
  const { game, options, isAlone, accept } = state;
  if (optionsToAsk(game.options, options, isAlone).length > 0) openScreen(store, RULES, state);
  else accept(options);
}
