// Saving a family's own rules under a name.

import type { Game } from '../../core/game.ts';
import { changedSwitches, type Options } from '../../core/options.ts';
import { NAME_OF_RULES, nameOfRules, ownRulesIn, presetOf } from '../../core/own-rules.ts';
import { cleanName } from '../../core/players.ts';
import { readOwnRules } from '../../storage/own-rules.ts';
import { isSameName } from '../../storage/shelf.ts';
import { optionValue } from '../../words/spelling.ts';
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

export function whyNotThisName({
  text,
  local: { game, name },
}: ScreenContext<Saving>): string | undefined {
  const typed = draftText(name).trim();
  if (!typed) return text.ownRules.noName;
  return optionValue(game, 'rules', game.options.rules, typed) ? text.ownRules.setsName : undefined;
}

/** Saves the rules and goes back to set-up, or else says why not. */
export function saveOwnRules(context: ScreenContext<Saving>, fields: object): void {
  const { store, text, local, set } = context;
  const { world, presses } = store.getState();
  const { game, options, warnedAt, onSaved } = local;
  const name = draftText(local.name).trim();
  const { replaces, saved } = text.ownRules;
  const refusal = whyNotThisName(context);
  if (refusal) return notify(store, refusal);
  const opened = String(options.rules);
  const isOwnPlace =
    isSameName(name, nameOfRules(opened)) && world.shelf.list(game).rules.includes(opened);
  const replaced = isOwnPlace ? opened : world.shelf.named(game, name);
  if (replaced && !isOwnPlace && warnedAt !== presses - 1) {
    set({ warnedAt: presses });
    return notify(store, replaces(name));
  }
  tryDisk(store, () => {
    const rules = readOwnRules(game, { ...fields, name });
    const file = world.shelf.save(game, rules, replaced);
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
