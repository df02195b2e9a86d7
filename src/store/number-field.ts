import type { Binding } from './binding.ts';
import { notify, type ScreenContext } from './state.ts';

export interface NumberField {
  readonly value: number | undefined;
  readonly range: readonly [low: number, high: number];
  choose(value: number): void;
}

/** What a screen remembers for typing numbers. */
export interface Typing {
  /** The store's `presses` at the last digit. If the next key is a digit, it is appended. */
  readonly typedAt?: number;
}

/** A digit starts a new number or extends the one being typed. No Enter is needed. */
export function numberKeys(
  { store, text, local, set }: ScreenContext<Typing>,
  { value = 0, range: [low, high], choose }: NumberField,
): Binding[] {
  const isTyping = (): boolean => local.typedAt === store.getState().presses - 1;
  function type(number: number): void {
    const fits = number >= low && number <= high;
    if (fits) choose(number);
    else notify(store, text.ownRules.outOfRange(low, high));
    if (fits || (number > high && isTyping())) set({ typedAt: store.getState().presses });
  }
  return [
    {
      keys: [...'0123456789'],
      label: ['0-9', text.ownRules.keys.number],
      click: false,
      run: (digit) => type(isTyping() ? 10 * value + digit : digit),
    },
    { keys: ['Backspace'], run: () => value > 9 && type(Math.floor(value / 10)) },
    // Points that are taken off may be typed with their sign.
    { keys: ['-'], run() {} },
  ];
}
