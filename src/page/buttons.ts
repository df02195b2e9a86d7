// The buttons under the drawing: a row of main ones, a row of small ones, and the rest in a menu.

import type { Button } from '../store/buttons.ts';
import { element } from './element.ts';

/** How many small buttons are in view beside the menu's. */
const IN_VIEW = 4;

/** Two taps that are no further apart than this are a double tap. */
const DOUBLE_TAP = { pixels: 30, milliseconds: 500 };

/** Changes a row's buttons where they are, so that a screen reader doesn't lose its place. */
export function fill(
  row: HTMLElement,
  buttons: readonly (Partial<Button> & { name: string })[],
): void {
  while (row.children.length > buttons.length) row.lastChild?.remove();
  buttons.forEach(({ name, shown, isRefused }, place) => {
    const button = row.children[place] ?? row.appendChild(document.createElement('button'));
    if (button.textContent !== name) button.textContent = name;
    button.setAttribute('type', 'button');
    button.setAttribute('aria-disabled', String(Boolean(isRefused)));
    if (shown) button.setAttribute('data-key', shown);
    else button.removeAttribute('data-key');
  });
}

function showMenu(isOpen: boolean): void {
  element('others').hidden = !isOpen;
  element('more').ariaExpanded = String(isOpen);
}

export function showButtons(buttons: readonly Button[], menuName: string): void {
  const [main, small, unseen] = ['main', 'small', 'unseen'].map((kind) =>
    buttons.filter((button) => button.kind === kind),
  );
  const [row, game] = [element('small'), element('game')];
  const overflows = (): boolean =>
    row.scrollWidth > row.clientWidth || game.scrollHeight > game.clientHeight;
  fill(element('main'), main);
  let inView = IN_VIEW + 1;
  do {
    inView--;
    fill(row, small.slice(0, inView));
    element('more').hidden = small.length <= inView;
  } while (inView > 1 && overflows());
  fill(element('others'), small.slice(inView));
  fill(element('unseen'), unseen);
  element('more').ariaLabel = menuName;
  if (small.length <= inView) showMenu(false);
}

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  /** The name of the button that it landed on, if any. */
  readonly name: string | undefined;
}

/**
 * The first half of a double tap on a button may put something else under the finger, which the
 * second half isn't meant for. If it is the same button again, the host judges it as it would a key.
 */
const isStray = (first: Tap, second: Tap): boolean =>
  first.name !== undefined &&
  first.name !== second.name &&
  second.at - first.at <= DOUBLE_TAP.milliseconds &&
  Math.hypot(second.x - first.x, second.y - first.y) <= DOUBLE_TAP.pixels;

interface Listener {
  onButton(name: string, event: MouseEvent): void;
  onDrawing(event: MouseEvent): void;
}

export function listenForTaps({ onButton, onDrawing }: Listener): void {
  let last: Tap | undefined;
  // A button that kept the focus would take Enter and Space from the game.
  element('game').addEventListener('mousedown', (event) => event.preventDefault());
  element('game').addEventListener('click', (event) => {
    const { target, clientX: x, clientY: y, timeStamp: at } = event;
    const name = target instanceof HTMLButtonElement ? target.textContent : undefined;
    // A click that no pointer made, as by a screen reader, has no place.
    const tap = event.detail > 0 ? { x, y, at, name } : undefined;
    if (last && tap && isStray(last, tap)) return;
    last = tap;
    const wasOpen = !element('others').hidden;
    showMenu(target === element('more') && !wasOpen);
    if (target === element('more')) return;
    if (name !== undefined) onButton(name, event);
    else if (!wasOpen) onDrawing(event);
  });
}
