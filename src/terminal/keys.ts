import { printable } from '../core/text.ts';

type Name = 'Home' | 'End' | 'Delete' | 'Clear' | 'WheelUp' | 'WheelDown' | 'Unknown';

export type Input =
  /** One key or one paste, in a form that Ink reads correctly. */
  | { readonly type: 'key'; readonly text: string }
  /** A key that Ink would misread, under the store's name for it. */
  | { readonly type: 'named'; readonly name: Name }
  | { readonly type: 'click'; readonly column: number; readonly row: number }
  | { readonly type: 'interrupt' | 'suspend' | 'repaint' };

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

const TOKENS = [
  /\x1b\[M.../, // An old-style mouse report
  /\x1b\[\[?[0-?]*[ -/]*[@-~]/, // A control sequence
  /\x1bO[ @-~]/, // A keypad key
  /\x1b\x1b(?!\[(?:[<M]|200~))(?:\[\[?[0-?]*[ -/]*[@-~]|O[ @-~])/, // Alt as an extra Esc before a key's sequence
  /\x1b[^\x1b\x03\x1a]/, // Alt with a character, other than Esc, Ctrl+C or Ctrl+Z
  /\r\n|./, // A line's end, or one character
];
const TOKEN = new RegExp(`^(?:${TOKENS.map(({ source }) => source).join('|')})`, 'su');
const UNFINISHED = /^\x1b{1,2}(?:O|\[M.{0,2}|\[\[?[0-?]*[ -/]*)?$/su;

const key = (text: string): Input => ({ type: 'key', text });
const named = (name: Name): Input => ({ type: 'named', name });

/** In application mode the keypad sends ESC O and one of these, for the character below it. */
const KEYPAD_SENDS = 'pqrstuvwxyjklmnoXMI ';
const KEYPAD_MEANS = '0123456789*+,-./=\r\t ';

const CONTROLS: Record<string, Input> = {
  '\r': key('\r'),
  '\n': key('\r'),
  '\r\n': key('\r'),
  '\t': key('\t'),
  '\b': key('\x7f'),
  '\x7f': key('\x7f'),
  '\x1b': key('\x1b'),
  '\x1b[5~': key('\x1b[5~'),
  '\x1b[6~': key('\x1b[6~'),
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
    [...KEYPAD_SENDS].map((sent, index) => [`\x1bO${sent}`, key(KEYPAD_MEANS[index])]),
  ),
};

function mouse(button: number, column: number, row: number): Input | undefined {
  if (button === 64 || button === 65) return named(button === 64 ? 'WheelUp' : 'WheelDown');
  return button === 0 ? { type: 'click', column: column - 1, row: row - 1 } : undefined;
}

/** Shift and Ctrl make no difference to an arrow or an editing key. Alt does. */
const unmodified = (token: string): string =>
  token.replace(/^(\x1b\[)(?:1;[1256](?=[A-DHF])|(\d);[1256](?=~))/, '$1$2');

function readToken(sent: string): Input | undefined {
  const token = unmodified(sent);
  if (token in CONTROLS) return CONTROLS[token];
  const arrow = /^\x1b[O[]([A-D])$/.exec(token);
  if (arrow) return key(`\x1b[${arrow[1]}`);
  const report = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(token);
  if (report)
    return report[4] === 'M'
      ? mouse(Number(report[1]), Number(report[2]), Number(report[3]))
      : undefined;
  if (token.startsWith('\x1b[M'))
    return mouse(token.charCodeAt(3) - 32, token.charCodeAt(4) - 32, token.charCodeAt(5) - 32);
  return printable(token) === token ? key(token) : named('Unknown');
}

/** Splits what the terminal sent into inputs, and gives back an end that may be unfinished. */
export function splitInputs(received: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  let rest = received;
  while (rest && !UNFINISHED.test(rest)) {
    if (rest.startsWith(PASTE_START)) {
      const end = rest.indexOf(PASTE_END);
      if (end < 0) break;
      const pasted = printable(rest.slice(PASTE_START.length, end)).trim();
      if (pasted) inputs.push(key(pasted));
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

/** What an unfinished end comes to when nothing follows it: Esc, an Alt chord, or nothing. */
export function finishInputs(rest: string): Input[] {
  if (rest.startsWith(PASTE_START)) return splitInputs(rest + PASTE_END).inputs;
  if (rest === '\x1b') return [key(rest)];
  if (rest.startsWith('\x1b\x1b')) return [key('\x1b'), ...finishInputs(rest.slice(1))];
  return rest.length === 2 ? [named('Unknown')] : [];
}

/** How long to wait for the remainder, in milliseconds. */
export const patienceFor = (rest: string): number => (rest.startsWith(PASTE_START) ? 1000 : 50);
