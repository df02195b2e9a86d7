// The buttons under the drawing: a row of main ones, a row of small ones, and the rest in a menu.

import type { Button } from '../store/buttons.ts';
import { element } from './element.ts';

/** How many small buttons are in view beside the menu's. */
const IN_VIEW = 4;

/** Two taps within this many pixels of each other are in the same place. */
const FINGER = 30;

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
  const row = element('small');
  let inView = IN_VIEW;
  do fill(row, small.slice(0, inView));
  while (row.scrollWidth > row.clientWidth && --inView > 1);
  fill(element('main'), main);
  fill(element('others'), small.slice(inView));
  fill(element('unseen'), unseen);
  element('more').hidden = small.length <= inView;
  element('more').ariaLabel = menuName;
  if (small.length <= inView) showMenu(false);
}

interface Listener {
  onButton(name: string, event: MouseEvent, samePlace: boolean): void;
  onDrawing(event: MouseEvent): void;
}

export function listenForTaps({ onButton, onDrawing }: Listener): void {
  let last: MouseEvent | undefined;
  // A button that kept the focus would take Enter and Space from the game.
  element('game').addEventListener('mousedown', (event) => event.preventDefault());
  element('game').addEventListener('click', (event) => {
    const { target, clientX, clientY, detail } = event;
    const wasOpen = !element('others').hidden;
    // A click that no pointer made, as by a screen reader, has no place.
    const samePlace =
      detail > 0 &&
      last !== undefined &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < FINGER;
    last = event;
    showMenu(target === element('more') && !wasOpen);
    if (target === element('more')) return;
    if (target instanceof HTMLButtonElement) onButton(target.textContent, event, samePlace);
    else if (!wasOpen) onDrawing(event);
  });
}
