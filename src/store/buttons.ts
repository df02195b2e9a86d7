// A screen's key table, as the buttons of a guest's browser.

import { capitalized } from '../words/format.ts';
import type { Binding } from './binding.ts';
import { bindings } from './keys.ts';
import type { Store } from './state.ts';

export interface Button {
  readonly name: string;
  /** An `unseen` one is for a screen reader, and stands for a die, a box or a card. */
  readonly kind: 'main' | 'small' | 'unseen';
  readonly presses: string;
  /** The key that does the same, as the footer writes it. */
  readonly shown?: string;
  readonly isRefused: boolean;
}

/** The footer has one entry for a pair of arrows, but fingers need a button for each way. */
const ARROWS = { '←→': ['Left', 'Right'], '↑↓': ['Up', 'Down'] };

function buttonsFor(row: Binding): Button[] {
  const { keys, label, button, buttonName, click = keys[0], refusal, nameOf } = row;
  const isRefused = Boolean(refusal);
  if (button === 'none' || (isRefused && button !== 'main')) return [];
  if (nameOf)
    return keys.map((presses, index) => ({
      name: nameOf(index),
      kind: 'unseen',
      presses,
      isRefused,
    }));
  const [shown, words] = label ?? [];
  const name = buttonName ?? words?.[0];
  if (!name || !click) return [];
  const alike = { kind: button ?? 'small', isRefused } as const;
  const arrows = Object.entries(ARROWS).find(([pair]) => shown?.startsWith(pair));
  if (!arrows) return [{ ...alike, name: capitalized(name), presses: click, shown }];
  const [[before, after], [back, forward]] = arrows;
  return [
    { ...alike, name: `${before} ${capitalized(name)}`, presses: back },
    { ...alike, name: `${capitalized(name)} ${after}`, presses: forward },
  ];
}

/** Only the first few small buttons are in view, so Back comes first and Quit last. */
export function buttonsOf(store: Store): Button[] {
  const canGoBack = store.getState().under.length > 0;
  const rank = ({ presses }: Button): number =>
    Number(presses === 'q') - Number(presses === 'Escape' && canGoBack);
  return bindings(store)
    .flatMap(buttonsFor)
    .toSorted((first, second) => rank(first) - rank(second));
}
