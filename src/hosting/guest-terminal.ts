// The terminal of a guest who has joined: its modes, its keys, and what a host may show on it.

import { clip, ESCAPE_SEQUENCE, LONGEST_TYPED, printable } from '../core/text.ts';
import { localDevice, type Modes, type Size } from '../terminal/device.ts';
import type { Input } from '../terminal/input.ts';
import { readKeyboard } from '../terminal/keyboard.ts';
import { guardTerminal } from '../terminal/signals.ts';
import { center, wrap } from '../words/format.ts';
import type { GuestMessage } from './net/messages.ts';
import { LIMITS } from './net/protocol.ts';

/** What a host may send: colour and weight, cursor moves, erasing, a new line and the bell. */
const FOR_A_SCREEN = /^(\x1b\[[\d;]{0,40}m|\x1b\[(\d{1,4}(;\d{1,4})?)?H|\x1b\[[012]?[JK]|\n|\x07)$/;
/** Screen reader mode prints among the shell's own output, so the host may not move or erase. */
const FOR_A_READER = /^[\n\x07]$/;

const CONTROL = new RegExp(`(${ESCAPE_SEQUENCE.source}|\n|\x07)`);

/**
 * What a host has sent, without anything else that a terminal would obey. No escape is let through
 * unless its whole sequence is, so none can be put together from two messages.
 */
export function harmless(bytes: string, screenReader: boolean): string {
  const allowed = screenReader ? FOR_A_READER : FOR_A_SCREEN;
  return bytes
    .split(CONTROL)
    .map((part, index) => (index % 2 === 0 ? printable(part) : allowed.test(part) ? part : ''))
    .join('');
}

export interface GuestTerminal {
  /** Shows what the host has sent. The first time, it takes the terminal. */
  draw(bytes: string): void;
  /** Says, until the next `draw`, why nothing is being drawn. Meanwhile Q leaves. */
  showTrouble(line: string): void;
  hasTrouble(): boolean;
  /** Says why, and reads a line after the `prompt`. Meanwhile Esc leaves. */
  ask(why: string, prompt: string): Promise<string>;
  isTaken(): boolean;
  size(): Size;
}

/** Of an answer, such as a whole address, only this many of the last characters are shown. */
const ANSWER_SHOWN = 18;

function withinLimit(input: Extract<GuestMessage, { type: 'input' }>['input']): typeof input {
  if (input.type !== 'text') return input;
  return {
    ...input,
    text: [...input.text.slice(0, LONGEST_TYPED)].slice(0, LIMITS.pasted).join(''),
  };
}

export function createGuestTerminal(
  modes: Modes,
  send: (message: GuestMessage) => void,
): GuestTerminal {
  const device = localDevice(process.stdin, process.stdout);
  let isTaken = false;
  let trouble = '';
  let question: { readonly prompt: string; typed: string; answer(typed: string): void } | undefined;

  /** Paints `trouble` and any question over the notice and the keys, at the foot of the screen. */
  function paintTrouble(): void {
    const { columns, rows } = device.size();
    const lines = [
      ...wrap(trouble, columns),
      question ? `${question.prompt} ${question.typed.slice(-ANSWER_SHOWN)}_` : '',
    ];
    const bars = lines.map(
      (line, row) =>
        `\x1b[${rows - lines.length + row + 1}H\x1b[m\x1b[K\x1b[7m${line && clip(center(line, columns), columns)}\x1b[m`,
    );
    device.write(modes.screenReader ? `${trouble} ${question?.prompt ?? ''}\n` : bars.join(''));
  }

  function leave(): never {
    send({ type: 'leave' });
    process.exit(0);
  }

  function typeAnswer(asked: NonNullable<typeof question>, input: Input): void {
    const key = input.type === 'key' ? input.name : '';
    if (key === 'Escape') leave();
    if (key === 'Enter' && asked.typed) {
      [question, trouble] = [undefined, ''];
      return asked.answer(asked.typed);
    }
    if (key === 'Backspace') asked.typed = asked.typed.slice(0, -1);
    if (input.type === 'text')
      asked.typed = (asked.typed + printable(input.text)).slice(0, LONGEST_TYPED);
    if (!modes.screenReader) paintTrouble();
  }

  function repaint(): void {
    device.setModes(modes);
    send({ type: 'size', size: device.size() });
    if (trouble) paintTrouble();
  }

  function take(): void {
    isTaken = true;
    const suspend = guardTerminal(
      { take: repaint, giveBack: () => device.setModes(undefined) },
      () => {},
    );
    device.setModes(modes);
    process.stdout.on('resize', repaint);
    readKeyboard(process.stdin, (input, arrival) => {
      const isQ = input.type === 'text' && /^q$/i.test(input.text);
      if (input.type === 'interrupt' || (isQ && trouble && !question)) leave();
      else if (input.type === 'suspend') suspend();
      else if (input.type === 'repaint') repaint();
      else if (question) typeAnswer(question, input);
      else send({ type: 'input', input: withinLimit(input), arrival });
    });
  }

  return {
    draw(bytes) {
      if (!isTaken) take();
      trouble = '';
      device.write(harmless(bytes, modes.screenReader));
    },
    showTrouble(line) {
      if (line === trouble) return;
      trouble = line;
      paintTrouble();
    },
    hasTrouble: () => trouble !== '',
    ask: (why, prompt) =>
      new Promise((answer) => {
        [trouble, question] = [why, { prompt, typed: '', answer }];
        // Clear the last frame, which shows a hosted table that this guest is no longer at.
        if (!modes.screenReader) device.write('\x1b[m\x1b[2J');
        paintTrouble();
      }),
    isTaken: () => isTaken,
    size: device.size,
  };
}
