import { EventEmitter } from 'node:events';
import { StringDecoder } from 'node:string_decoder';
import type { Arrival } from '../store/binding.ts';
import { finishInputs, type Input, patienceFor, splitInputs } from './keys.ts';

export interface Keyboard {
  /** What Ink reads in place of the real stream. */
  readonly stream: NodeJS.ReadStream;
  /** When the input that is now being delivered arrived. */
  arrival(): Arrival;
}

/**
 * Gives Ink one key at a time, with a turn of the event loop between them for React to commit.
 * All other input goes to `onOther`, in order.
 */
export function createKeyboard(
  stdin: NodeJS.ReadStream,
  onOther: (input: Exclude<Input, { type: 'key' }>) => void,
): Keyboard {
  const queue: { input: Input; arrival: Arrival }[] = [];
  const unread: string[] = [];
  const ignore = (): void => {};
  const stream = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: () => unread.shift() ?? null,
    setEncoding: ignore,
    setRawMode: ignore,
    ref: ignore,
    unref: ignore,
  });

  let latest: Arrival = { at: 0, burst: false, repeated: false };
  let current = latest;
  let delivering = false;
  function deliver(): void {
    const next = queue.shift();
    delivering = next !== undefined;
    if (!next) return;
    current = next.arrival;
    if (next.input.type === 'key') {
      unread.push(next.input.text);
      stream.emit('readable');
    } else onOther(next.input);
    setImmediate(deliver);
  }

  function enqueue(inputs: readonly Input[]): void {
    for (const input of inputs) queue.push({ input, arrival: latest });
    if (!delivering) deliver();
  }

  let held = '';
  function release(): void {
    const inputs = finishInputs(held);
    held = '';
    enqueue(inputs);
  }

  const utf8 = new StringDecoder('utf8');

  /** An old-style mouse report ends in three bytes that are numbers, which UTF-8 would garble. */
  function decode(bytes: Buffer): string {
    const begun = /\x1b(\[(M.{0,2})?)?$/s.exec(held)?.[0] ?? '';
    return (begun + bytes.toString('latin1'))
      .split(/(\x1b\[M.{0,3})/s)
      .map((part, index) => (index % 2 === 1 ? part : utf8.write(Buffer.from(part, 'latin1'))))
      .join('')
      .slice(begun.length);
  }

  function receive(bytes: Buffer): void {
    const at = performance.now();
    const chunk = decode(bytes);
    // An Alt chord comes in one read, so this is Esc and then a quick finger.
    if (/^\x1b+$/.test(held) && !/^[[O]/.test(chunk)) release();
    const { inputs, rest } = splitInputs(held + chunk);
    const kinds = new Set(inputs.map((input) => JSON.stringify(input))).size;
    const arrival = {
      at,
      burst: inputs.length + Math.sign(rest.length) > 1,
      repeated: inputs.length > 1 && kinds === 1,
    };
    latest = arrival;
    held = rest;
    enqueue(inputs);
    if (!rest) return;
    // If this thread was busy meanwhile, the remainder may be waiting: it is read before an immediate.
    setTimeout(() => setImmediate(() => latest === arrival && release()), patienceFor(rest));
  }

  // Keys typed before Ink listens wait in the real stream.
  stream.once('newListener', () => stdin.on('data', receive));
  return { stream: stream as unknown as NodeJS.ReadStream, arrival: () => current };
}
