import { printable } from '../core/text.ts';

export type Input =
  /** One character, or one paste. */
  | { readonly type: 'text'; readonly text: string }
  /** Any other key, by the name that bindings use. */
  | { readonly type: 'key'; readonly name: string }
  | { readonly type: 'click'; readonly column: number; readonly row: number }
  | { readonly type: 'interrupt' }
  | { readonly type: 'suspend' }
  | { readonly type: 'repaint' };

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

const TOKENS = [
  /\x1b\[M.../, // A click in an older format. It is skipped whole, or its numbers would be keys
  /\x1b\[\[?[0-?]*[ -/]*[@-~]/, // A control sequence
  /\x1bO[ @-~]/, // A keypad key
  /\x1b\x1b(?!\[(?:[<M]|200~))(?:\[\[?[0-?]*[ -/]*[@-~]|O[ @-~])/, // Alt as an extra Esc before a key's sequence
  /\x1b[^\x1b\x03\x1a]/, // Alt with a character, other than Esc, Ctrl+C or Ctrl+Z
  /\r\n|./, // A line's end, or one character
];
const TOKEN = new RegExp(`^(?:${TOKENS.map(({ source }) => source).join('|')})`, 'su');
const UNFINISHED = /^\x1b{1,2}(?:O|\[M.{0,2}|\[\[?[0-?]*[ -/]*)?$/su;

const typed = (text: string): Input => ({ type: 'text', text });
const named = (name: string): Input => ({ type: 'key', name });

const ARROWS = { A: 'Up', B: 'Down', C: 'Right', D: 'Left' };

/**
 * In application mode the keypad sends ESC O and one of these. It means the character at the same
 * place in the next line.
 */
const KEYPAD_SENDS = 'pqrstuvwxyjklmnoX ';
const KEYPAD_MEANS = '0123456789*+,-./= ';

const CONTROLS: Record<string, Input> = {
  '\r': named('Enter'),
  '\n': named('Enter'),
  '\r\n': named('Enter'),
  '\t': named('Tab'),
  '\x1bOI': named('Tab'),
  '\x1bOM': named('Enter'),
  '\b': named('Backspace'),
  '\x7f': named('Backspace'),
  '\x1b': named('Escape'),
  '\x1b[5~': named('PageUp'),
  '\x1b[6~': named('PageDown'),
  '\x1b[H': named('Home'),
  '\x1bOH': named('Home'),
  '\x1b[1~': named('Home'),
  '\x1b[7~': named('Home'),
  '\x1b[F': named('End'),
  '\x1bOF': named('End'),
  '\x1b[4~': named('End'),
  '\x1b[8~': named('End'),
  '\x1b[3~': named('Delete'),
  '\x1b[P': named('Delete'),
  '\x15': named('Clear'),
  '\x17': named('Clear'),
  '\x03': { type: 'interrupt' },
  '\x1a': { type: 'suspend' },
  '\x0c': { type: 'repaint' },
  ...Object.fromEntries(
    [...KEYPAD_SENDS].map((sent, index) => [`\x1bO${sent}`, typed(KEYPAD_MEANS[index])]),
  ),
  ...Object.fromEntries(
    Object.entries(ARROWS).flatMap(([letter, name]) =>
      [`\x1b[${letter}`, `\x1bO${letter}`].map((sent) => [sent, named(name)]),
    ),
  ),
};

function mouse(button: number, column: number, row: number): Input | undefined {
  if (button === 64 || button === 65) return named(button === 64 ? 'WheelUp' : 'WheelDown');
  return button === 0 ? { type: 'click', column: column - 1, row: row - 1 } : undefined;
}

/**
 * Removes Shift and Ctrl from an arrow or an editing key, since they make no difference. Alt is
 * kept.
 */
const unmodified = (token: string): string =>
  token.replace(/^(\x1b\[)(?:1;[1256](?=[A-DHF])|(\d);[1256](?=~))/, '$1$2');

function readToken(sent: string): Input | undefined {
  const token = unmodified(sent);
  if (token in CONTROLS) return CONTROLS[token];
  const report = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(token);
  if (report)
    return report[4] === 'M'
      ? mouse(Number(report[1]), Number(report[2]), Number(report[3]))
      : undefined;
  if (token.startsWith('\x1b[M')) return undefined;
  return printable(token) === token ? typed(token) : named('Unknown');
}

/**
 * Splits what the terminal sent into inputs. `rest` is the start of a sequence whose end hasn't
 * arrived.
 */
export function splitInputs(received: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  let rest = received;
  while (rest && !UNFINISHED.test(rest)) {
    if (rest.startsWith(PASTE_START)) {
      const end = rest.indexOf(PASTE_END);
      if (end < 0) break;
      const pasted = printable(rest.slice(PASTE_START.length, end)).trim();
      if (pasted) inputs.push(typed(pasted));
      rest = rest.slice(end + PASTE_END.length);
      continue;
    }
    const [token] = TOKEN.exec(rest) as RegExpExecArray;
    const input = readToken(token);
    if (input) inputs.push(input);
    rest = rest.slice(token.length);
  }
  return { inputs, rest };
}

/**
 * Decides what an unfinished sequence was, once nothing more has come: Esc, an Alt chord, or
 * nothing.
 */
export function finishInputs(rest: string): Input[] {
  if (rest.startsWith(PASTE_START)) return splitInputs(rest + PASTE_END).inputs;
  if (rest === '\x1b') return [named('Escape')];
  if (rest.startsWith('\x1b\x1b')) return [named('Escape'), ...finishInputs(rest.slice(1))];
  return rest.length === 2 ? [named('Unknown')] : [];
}

/** How many milliseconds to wait for the end of an unfinished sequence. */
export const patienceFor = (rest: string): number => (rest.startsWith(PASTE_START) ? 1000 : 50);
