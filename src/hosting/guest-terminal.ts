// The terminal of a guest who has joined: its modes, its keys, and what a host may show on it.

import { clip, LONGEST_TYPED } from '../core/text.ts';
import { localDevice, type Modes, type Size } from '../terminal/device.ts';
import { readKeyboard } from '../terminal/keyboard.ts';
import { guardTerminal } from '../terminal/signals.ts';
import { center } from '../words/format.ts';
import { harmless } from './net/filter.ts';
import type { GuestMessage } from './net/messages.ts';
import { LIMITS } from './net/protocol.ts';

export interface GuestTerminal {
  /** Shows what the host has sent. The first time, it takes the terminal. */
  draw(bytes: string): void;
  /** Says, until the next `draw`, why nothing is being drawn. Meanwhile Q leaves. */
  showTrouble(line: string): void;
  isTaken(): boolean;
  size(): Size;
}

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

  function paintTrouble(): void {
    const { columns, rows } = device.size();
    const line = clip(center(trouble, columns), columns);
    // It takes the place of the notice and the keys, which are the last two rows.
    device.write(
      modes.screenReader ? `${trouble}\n` : `\x1b[${rows - 1}H\x1b[m\x1b[J\x1b[7m${line}\x1b[m`,
    );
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
      if (
        input.type === 'interrupt' ||
        (trouble && input.type === 'text' && /^q$/i.test(input.text))
      ) {
        send({ type: 'leave' });
        process.exit(0);
      }
      if (input.type === 'suspend') suspend();
      else if (input.type === 'repaint') repaint();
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
      if (trouble) return;
      trouble = line;
      paintTrouble();
    },
    isTaken: () => isTaken,
    size: device.size,
  };
}
