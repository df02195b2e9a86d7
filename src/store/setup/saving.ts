// Saving a family's own rules under a name.

import type { Game } from '../../core/game.ts';
import { changedSwitches, type Options } from '../../core/options.ts';
import { NAME_OF_RULES, nameOfRules, ownRulesIn, presetOf } from '../../core/own-rules.ts';
import { cleanName } from '../../core/players.ts';
import { readOwnRules } from '../../storage/own-rules.ts';
import { isSameName } from '../../storage/rule-files.ts';
import { optionValue } from '../../words/spelling.ts';
import type { Binding } from '../binding.ts';
import { tryDisk } from '../disk.ts';
import { goBack } from '../screens.ts';
import {
  notify,
  type OwnRulesDraft,
  type Screen,
  type ScreenContext,
  type Store,
  wordsOf,
} from '../state.ts';
import { type Draft, draftOf, draftText, editKeys, type TextField } from '../text-field.ts';

/** The switches in `options` that differ from the preset that the rules are based on. */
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
}

export function whyNotThisName({
  text,
  local: { game, name },
}: ScreenContext<Saving>): string | undefined {
  const typed = draftText(name).trim();
  if (!typed) return text.ownRules.noName;
  return optionValue(game, 'rules', game.options.rules, typed) ? text.ownRules.setsName : undefined;
}

/** Saves the rules and goes back to set-up, or else says why not. */
function saveOwnRules(context: ScreenContext<Saving>, fields: object, mayReplace: boolean): void {
  const { store, text, local } = context;
  const { world } = store.getState();
  const { game, options, onSaved } = local;
  const name = draftText(local.name).trim();
  const { replaces, saved } = text.ownRules;
  const refusal = whyNotThisName(context);
  if (refusal) return notify(store, refusal);
  const opened = String(options.rules);
  const isOwnPlace =
    isSameName(name, nameOfRules(opened)) && world.ruleFiles.list(game).rules.includes(opened);
  const replaced = isOwnPlace ? opened : world.ruleFiles.named(game, name);
  if (replaced && !isOwnPlace && !mayReplace) {
    store.setState({ warned: `replace ${draftText(local.name)}` });
    return notify(store, replaces(name));
  }
  tryDisk(store, () => {
    const rules = readOwnRules(game, { ...fields, name });
    const file = world.ruleFiles.save(game, rules, replaced);
    goBack(store);
    onSaved(rules);
    notify(store, saved(file));
  });
}

/** Enter saves. To replace other rules of the same name, it has to be pressed twice. */
export function saveKey(context: ScreenContext<Saving>, fields: object): Binding {
  const { store, text, local } = context;
  const isWarned = store.getState().warned === `replace ${draftText(local.name)}`;
  return {
    keys: ['Enter'],
    label: ['Enter', text.ownRules.keys.save],
    final: isWarned,
    run: () => saveOwnRules(context, fields, isWarned),
  };
}

/** Asks for a name for a game's switches as they are set. */
export const NAME_RULES: Screen<Saving> = {
  name: 'name rules',
  wideOnly: true,
  textField: ({ store, local, set }) =>
    typedName(store, local.name, NAME_OF_RULES, (name) => set({ name })),
  keys(context) {
    const { local, set } = context;
    const { game, options } = local;
    const fields = { from: presetOf(options.rules), ...ownSwitches(game, options) };
    return [saveKey(context, fields), editKeys(local.name, (name) => set({ name }))];
  },
};

export const firstName = ({ rules }: Options): Draft => draftOf(ownRulesIn(rules)?.name ?? '');
