// Saving a family's own rules under a name, and deleting them.

import type { Game } from '../../core/game.ts';
import { changedSwitches, type Options, withChanges } from '../../core/options.ts';
import { NAME_OF_RULES, nameOfRules, ownRulesIn, presetOf } from '../../core/own-rules.ts';
import { cleanName } from '../../core/players.ts';
import { asSettings, savedOptions } from '../../core/settings.ts';
import { readOwnRules } from '../../storage/own-rules.ts';
import { isSameName } from '../../storage/shelf.ts';
import { optionValue } from '../../words/spelling.ts';
import type { Binding } from '../binding.ts';
import { saveSettings, tryDisk } from '../disk.ts';
import { goBack, openScreen } from '../screens.ts';
import {
  notify,
  type OwnRulesDraft,
  type Screen,
  type ScreenContext,
  type Store,
  wordsOf,
} from '../state.ts';
import { type Draft, draftOf, draftText, editKeys, type TextField } from '../text-field.ts';
import { type SetupState, setupRows } from './rows.ts';

/** The saved rules of a game. If a file among them can't be read, the player is told. */
export function savedRules(store: Store, game: Game): string[] {
  const { rules, problems } = store.getState().world.shelf.list(game);
  if (problems.length > 0) notify(store, problems[0].say(wordsOf(store)));
  return rules;
}

/** Those of some options' switches that differ from the preset that the rules start from. */
export function ownSwitches({ options: specs }: Game, options: Options): Options {
  const changed = changedSwitches(specs, { ...options, rules: presetOf(options.rules) });
  return Object.fromEntries(changed.map((name) => [name, options[name]]));
}

export function typedName(
  store: Store,
  draft: Draft,
  width: number,
  change: (draft: Draft) => void,
): TextField {
  return {
    draft,
    type(typed) {
      const before = cleanName(draft.before + typed, draft.after, width);
      if (before !== cleanName(draft.before + typed, '', Infinity))
        notify(store, wordsOf(store).common.setup.nameFull);
      change({ ...draft, before });
    },
  };
}

export interface Saving extends OwnRulesDraft {
  readonly name: Draft;
  /** The count of presses when the player was warned that other rules have this name. */
  readonly warnedAt?: number;
}

/** Saves the rules and goes back to set-up, or else says why not. */
export function saveOwnRules(
  { store, text, local, set }: ScreenContext<Saving>,
  fields: object,
): void {
  const { world, presses } = store.getState();
  const { game, options, warnedAt, onSaved } = local;
  const name = draftText(local.name).trim();
  const { noName, setsName, replaces, saved } = text.ownRules;
  if (!name) return notify(store, noName);
  if (optionValue(game, 'rules', game.options.rules, name)) return notify(store, setsName);
  const isAnothers = world.shelf.named(game, name) && !isSameName(name, nameOfRules(options.rules));
  if (isAnothers && warnedAt !== presses - 1) {
    set({ warnedAt: presses });
    return notify(store, replaces(name));
  }
  tryDisk(store, () => {
    const rules = readOwnRules(game, { ...fields, name });
    const file = world.shelf.save(game, rules);
    goBack(store);
    onSaved(rules);
    notify(store, saved(file));
  });
}

/** Asks for a name for a game's switches as they are set. */
export const NAME_RULES: Screen<Saving> = {
  name: 'name rules',
  wideOnly: true,
  textField: ({ store, local, set }) =>
    typedName(store, local.name, NAME_OF_RULES, (name) => set({ name })),
  keys(context) {
    const { text, local, set } = context;
    const { game, options } = local;
    const fields = { from: presetOf(options.rules), ...ownSwitches(game, options) };
    return [
      {
        keys: ['Enter'],
        label: ['Enter', text.ownRules.keys.save],
        final: local.warnedAt !== undefined,
        run: () => saveOwnRules(context, fields),
      },
      editKeys(local.name, (name) => set({ name })),
    ];
  },
};

export const firstName = ({ rules }: Options): Draft => draftOf(ownRulesIn(rules)?.name ?? '');

/** Lists the saved rules afresh, chooses some, and puts the cursor on them. */
function chooseAfterChange(context: ScreenContext<SetupState>, rules: string): void {
  const { store, local, set } = context;
  const { game } = local;
  const options = withChanges(game.options, local.options, { rules });
  const changes = { options, given: options, saved: savedRules(store, game), switching: false };
  const rows = setupRows({ ...context, local: { ...local, ...changes } });
  set({ ...changes, cursor: rows.findIndex((row) => row.kind === 'set' && row.rules === rules) });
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
  const { editor } = store.getState().tableFor(game);
  if (editor) editor.open(store, draft);
  else openScreen(store, NAME_RULES, { ...draft, name: firstName(options) });
}

export function deleteKey(context: ScreenContext<SetupState>, rules: string): Binding {
  const { store, text, local, set } = context;
  const { game, options, deletingAt } = local;
  const name = nameOfRules(rules);
  function run(): void {
    const { world, presses, settings } = store.getState();
    if (deletingAt !== presses - 1) {
      set({ deletingAt: presses });
      return notify(store, text.ownRules.deleting(name));
    }
    tryDisk(store, () => {
      world.shelf.remove(game, name);
      if (savedOptions(settings, game.options).rules === rules)
        remember(store, game, presetOf(rules));
      chooseAfterChange(context, options.rules === rules ? presetOf(rules) : String(options.rules));
      notify(store, text.ownRules.deleted(name));
    });
  }
  const label = [text.common.keyNames.delete, text.ownRules.keys.delete] as const;
  return { keys: ['Delete', 'Backspace'], label, final: true, run };
}
