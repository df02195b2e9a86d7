// The form that asks for a name, at the door or from the lobby.

import type { NameForm } from '../hosting/net/messages.ts';
import type { HostingWords } from '../hosting/words/en.ts';
import { fill } from './buttons.ts';
import { element } from './element.ts';
import { recall } from './memory.ts';

const field = element<HTMLInputElement>('name');

function showButton(id: string, name: string | undefined): void {
  element(id).hidden = !name;
  element(id).textContent = name ?? '';
}

/** The field starts afresh if the form `isNew`, and otherwise keeps what is being typed. */
export function showForm({ nameForm }: HostingWords, form: NameForm, isNew: boolean): void {
  const { game, request, isRefusal, label, usual, submit, back, emptySeats } = form;
  element('game-name').textContent = game;
  element('request').textContent = request;
  element('request').classList.toggle('refusal', isRefusal);
  element('name-label').textContent = label;
  element('name-label').hidden = field.hidden = !submit;
  showButton('join', submit);
  showButton('back', back);
  element('empty-seats-label').textContent = emptySeats.length > 0 ? nameForm.emptySeats : '';
  fill(
    element('empty-seats'),
    emptySeats.map((name) => ({ name })),
  );
  if (!isNew) return;
  field.value = usual ?? recall().name ?? '';
  field.focus();
}

interface Listener {
  onName(typed: string): void;
  onTyping(typed: string): void;
  onBack(name: string, event: Event): void;
}

export function listenForName({ onName, onTyping, onBack }: Listener): void {
  field.addEventListener('input', () => onTyping(field.value));
  element('entrance').addEventListener('submit', (event) => {
    event.preventDefault();
    onName(field.value);
  });
  element('back').addEventListener('click', (event) => onBack(element('back').textContent, event));
  element('empty-seats').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) onName(target.textContent);
  });
}
