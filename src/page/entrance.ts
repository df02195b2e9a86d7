// The form that asks for a name. It is the only place where a phone's keyboard rises.

import type { NameForm } from '../hosting/net/messages.ts';
import type { HostingWords } from '../hosting/words/en.ts';
import { fill } from './buttons.ts';
import { element } from './element.ts';
import { memory } from './memory.ts';

const field = element<HTMLInputElement>('name');

export function showForm({ entrance, keys }: HostingWords, form: NameForm): void {
  const { game, request, isRefusal, usual, freeSeats } = form;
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
  if (document.activeElement === field) return;
  field.value ||= usual || (memory.name ?? '');
  field.focus();
}

export function listenForName(onName: (typed: string) => void): void {
  element('entrance').addEventListener('submit', (event) => {
    event.preventDefault();
    onName(field.value);
  });
  element('free-seats').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) onName(target.textContent);
  });
}
