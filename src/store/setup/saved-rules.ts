// A family's saved rules at set-up: listing, making and deleting them.

import type { Game } from '../../core/game.ts';
import { withChanges } from '../../core/options.ts';
import { nameOfRules, presetOf } from '../../core/own-rules.ts';
import { asSettings, savedOptions } from '../../core/settings.ts';
import type { Binding } from '../binding.ts';
import { saveSettings, tryDisk } from '../disk.ts';
import { openScreen } from '../screens.ts';
import { notify, type ScreenContext, type Store, wordsOf } from '../state.ts';
import { type SetupState, setupRows } from './rows.ts';

import { firstName, NAME_RULES } from './saving.ts';

/** The saved rules of a game. If a file among them can't be read, the player is told. */
export function savedRulesFor(store: Store, game: Game): string[] {
  const { rules, problems } = store.getState().world.ruleFiles.list(game);
  if (problems.length > 0) notify(store, problems[0].say(wordsOf(store)));
  return rules;
}

/** Lists the saved rules afresh, selects `rules`, and puts the cursor on their row. */
function chooseAfterChange(context: ScreenContext<SetupState>, rules: string): void {
  const { store, local, set } = context;
  const { game } = local;
  const options = withChanges(game.options, local.options, { rules });
  const changes = {
    options,
    given: options,
    savedRules: savedRulesFor(store, game),
    switching: false,
  };
  const rows = setupRows({ ...context, local: { ...local, ...changes } });
  set({
    ...changes,
    cursor: rows.findIndex((row) => row.kind === 'preset' && row.rules === rules),
  });
}

function remember(store: Store, { options: specs }: Game, rules: string): void {
  const remembered = savedOptions(store.getState().settings, specs);
  saveSettings(store, asSettings(specs, withChanges(specs, remembered, { rules })));
}

export function openOwnRules(context: ScreenContext<SetupState>): void {
  const { store, local } = context;
  const { game, options } = local;
  function onSaved(rules: string): void {
    remember(store, game, rules);
    chooseAfterChange(context, rules);
  }
  const draft = { game, options, onSaved };
  const { editor } = store.getState().gameTableFor(game);
  if (editor) editor.open(store, draft);
  else openScreen(store, NAME_RULES, { ...draft, name: firstName(options) });
}

export function deleteKey(context: ScreenContext<SetupState>, rules: string): Binding {
  const { store, text, local } = context;
  const { game, options } = local;
  const isWarned = store.getState().warned === 'deleteRules';
  const name = nameOfRules(rules);
  function run(): void {
    const { world, settings } = store.getState();
    if (!isWarned) {
      store.setState({ warned: 'deleteRules' });
      return notify(store, text.ownRules.deleting(name));
    }
    tryDisk(store, () => {
      world.ruleFiles.remove(game, rules);
      if (savedOptions(settings, game.options).rules === rules)
        remember(store, game, presetOf(rules));
      chooseAfterChange(context, options.rules === rules ? presetOf(rules) : String(options.rules));
      notify(store, text.ownRules.deleted(name));
    });
  }
  const label = [text.common.keyNames.delete, text.ownRules.keys.delete] as const;
  return { keys: ['Delete', 'Backspace'], label, final: true, run };
}
