import { EventEmitter } from 'node:events';
import { finishInputs, type Input, patienceFor, splitInputs } from './keys.ts';

/**
 * The stream that Ink reads in place of the real one. It gets one key at a time, with a turn of
 * the event loop between them for React to commit. All other input goes to `onOther`, in order.
 */
export function createKeyboard(
  stdin: NodeJS.ReadStream,
  onOther: (input: Exclude<Input, { type: 'key' }>) => void,
): NodeJS.ReadStream {
  const queue: Input[] = [];
  const unread: string[] = [];
  const ignore = (): void => {};
  const keyboard = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: () => unread.shift() ?? null,
    setEncoding: ignore,
    setRawMode: ignore,
    ref: ignore,
    unref: ignore,
  });

  let delivering = false;
  function deliver(): void {
    const input = queue.shift();
    delivering = input !== undefined;
    if (!input) return;
    if (input.type === 'key') {
      unread.push(input.text);
      keyboard.emit('readable');
    } else onOther(input);
    setImmediate(deliver);
  }

  function enqueue(inputs: readonly Input[]): void {
    for (const input of inputs) queue.push(input);
    if (!delivering) deliver();
  }

  let held = '';
  let timer: NodeJS.Timeout | undefined;
  function receive(chunk: string): void {
    clearTimeout(timer);
    const { inputs, rest } = splitInputs(held + chunk);
    held = rest;
    enqueue(inputs);
    if (!rest) return;
    timer = setTimeout(() => {
      held = '';
      enqueue(finishInputs(rest));
    }, patienceFor(rest));
  }

  // Keys typed before Ink listens wait in the real stream.
  keyboard.once('newListener', () => stdin.setEncoding('utf8').on('data', receive));
  return keyboard as unknown as NodeJS.ReadStream;
}
