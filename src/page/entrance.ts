// The form that asks for a name. It is the only place where a phone's keyboard rises.

import type { NameForm } from '../hosting/net/messages.ts';
import type { HostingWords } from '../hosting/words/en.ts';
import { fill } from './buttons.ts';
import { element } from './element.ts';
import { recall } from './memory.ts';

const field = element<HTMLInputElement>('name');

export function showForm({ entrance, keys }: HostingWords, form: NameForm): void {
  const { game, request, isRefusal, usual, longest, freeSeats } = form;
  element('game-name').textContent = game;
  element('request').textContent = request;
  element('request').classList.toggle('refusal', isRefusal);
  element('name-label').textContent = entrance.name;
  element('join').textContent = keys.join[0];
  element('free-seats-label').textContent = freeSeats.length > 0 ? entrance.freeSeats : '';
  fill(
    element('free-seats'),
    freeSeats.map((name) => ({ name })),
  );
  field.maxLength = longest;
  if (document.activeElement === field) return;
  field.value ||= usual || (recall().name ?? '');
  field.focus();
}

export function listenForName(onName: (typed: string) => void, onTyping: () => void): void {
  field.addEventListener('input', onTyping);
  element('entrance').addEventListener('submit', (event) => {
    event.preventDefault();
    onName(field.value);
  });
  element('free-seats').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) onName(target.textContent);
  });
}
