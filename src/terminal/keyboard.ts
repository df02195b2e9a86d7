import type { Arrival } from '../store/binding.ts';
import { finishInputs, type Input, patienceFor, splitInputs } from './input.ts';

/**
 * Reads the terminal, and hands over one input at a time. A turn of the event loop comes between
 * two, so that React has drawn the first before the second, which may be a click, is read.
 */
export function readKeyboard(
  stdin: NodeJS.ReadStream,
  onInput: (input: Input, arrival: Arrival) => void,
): void {
  const queue: { input: Input; arrival: Arrival }[] = [];
  let latest: Arrival = { at: 0, burst: false, repeated: false };

  let delivering = false;
  function deliver(): void {
    const next = queue.shift();
    delivering = next !== undefined;
    if (!next) return;
    onInput(next.input, next.arrival);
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

  function receive(chunk: string): void {
    const at = performance.now();
    // An Alt chord arrives in one read. Esc followed by a key in another read is two quick keys.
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
    // The rest of a sequence may have arrived while this thread was busy. `setImmediate` lets it be
    // read before we give up on it.
    setTimeout(() => setImmediate(() => latest === arrival && release()), patienceFor(rest));
  }

  stdin.setEncoding('utf8').on('data', receive);
}
