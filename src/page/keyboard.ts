// A keyboard's keys, as the inputs that a terminal would make of them.

import type { GuestMessage } from '../hosting/net/messages.ts';

export type GuestInput = Extract<GuestMessage, { type: 'input' }>['input'];

const NAMED =
  /^(?:Arrow)?(Up|Down|Left|Right|Enter|Tab|Escape|Backspace|Delete|Home|End|PageUp|PageDown)$/;

/** The browser keeps its own chords, and Shift+Tab, which is the way to the buttons. */
export function inputFor(event: KeyboardEvent): GuestInput | undefined {
  const { key, shiftKey, target } = event;
  const isChord =
    (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  const worksButton = target instanceof HTMLButtonElement && ['Enter', ' ', 'Tab'].includes(key);
  if (isChord || worksButton || (shiftKey && key === 'Tab')) return undefined;
  const name = NAMED.exec(key)?.[1];
  if (name) return { type: 'key', name };
  return /^[^\p{C}]$/u.test(key) ? { type: 'text', text: key } : undefined;
}
