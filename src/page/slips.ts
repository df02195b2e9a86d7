// Keeps a double tap, a doubled key and a held key from doing anything twice.

import { SLIP } from '../store/binding.ts';

/** Two taps that are no further apart than this many pixels may be one double tap. */
const REACH = 30;

/** A tap on a control that only chooses, such as a die, leaves everything where it was. */
const CHANGES_THE_SCREEN =
  ':is(button, input, dialog):not([aria-disabled=true], [data-only-chooses])';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly control: Element;
  /** Two controls that have the same `data-repeatable` may be tapped in quick succession. */
  readonly kind: string | null;
}

/** A second tap nearby counts even on another control, which the first may have put there. */
function isSecondHalf(first: Tap, second: Tap): boolean {
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) <= REACH;
  const mayRepeat = first.kind !== null && first.kind === second.kind;
  return second.at - first.at <= SLIP && (isNear || first.control === second.control) && !mayRepeat;
}

const slippedKeys = new WeakSet<Event>();

/** Whether a key is held down, or has come again too soon to be meant. */
export const hasSlipped = (event: KeyboardEvent): boolean => slippedKeys.has(event);

export function guardAgainstSlips(): void {
  let lastTap: Tap | undefined;
  let lastKey: KeyboardEvent | undefined;

  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    const control = target.closest('button, input, dialog') ?? target;
    // A click made by a key or a screen reader has no coordinates.
    const [x, y] = event.detail > 0 ? [event.clientX, event.clientY] : [Number.NaN, Number.NaN];
    const tap = {
      x,
      y,
      at: event.timeStamp,
      control,
      kind: control.getAttribute('data-repeatable'),
    };
    if (lastTap && isSecondHalf(lastTap, tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      // Repeated taps on one button extend the guard, so that together they count as one press.
      if (control === lastTap.control) lastTap = tap;
    } else lastTap = control.matches(CHANGES_THE_SCREEN) ? tap : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isAgain = event.key === lastKey?.key && event.timeStamp - lastKey.timeStamp <= SLIP;
    lastKey = event;
    if (!isAgain && !event.repeat) return;
    slippedKeys.add(event);
    // The browser would press the button that has the focus.
    if (
      event.key === 'Enter' &&
      (event.target as Element).matches('button:not([data-only-chooses])')
    )
      event.preventDefault();
  }

  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
  // A button that kept the focus would take Enter and Space from the game. And the second half of a
  // double tap mustn't take the focus from a field that the first has opened.
  addEventListener('mousedown', (event) => {
    const target = event.target as Element;
    if (
      target.closest('button, [data-only-chooses]') ||
      (event.detail > 1 && !target.matches('input, .address'))
    )
      event.preventDefault();
  });
}
