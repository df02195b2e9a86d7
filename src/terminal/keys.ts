import { printable } from '../core/names.ts';

export type Input =
  /** One key or one paste, in a form that Ink reads correctly. */
  | { readonly type: 'key'; readonly text: string }
  /** A key that Ink's text input would take for text, under the store's name for it. */
  | { readonly type: 'named'; readonly name: 'Clear' | 'Unknown' }
  | { readonly type: 'click'; readonly column: number; readonly row: number }
  | { readonly type: 'interrupt' | 'suspend' | 'repaint' };

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** An old-style mouse report, a control sequence, a keypad key, a line's end, or one character. */
const TOKEN = /^(?:\x1b\[M...|\x1b\[\[?[0-?]*[ -/]*[@-~]|\x1bO[@-~]|\r\n|.)/su;
const UNFINISHED = /^\x1b(?:O|\[M.{0,2}|\[\[?[0-?]*[ -/]*)?$/su;

const key = (text: string): Input => ({ type: 'key', text });

const CONTROLS: Record<string, Input> = {
  '\r': key('\r'),
  '\n': key('\r'),
  '\r\n': key('\r'),
  '\x1bOM': key('\r'),
  '\t': key('\t'),
  '\b': key('\x7f'),
  '\x7f': key('\x7f'),
  '\x1b[3~': key('\x7f'),
  '\x1b': key('\x1b'),
  '\x1b[5~': key('\x1b[5~'),
  '\x1b[6~': key('\x1b[6~'),
  '\x15': { type: 'named', name: 'Clear' },
  '\x17': { type: 'named', name: 'Clear' },
  '\x03': { type: 'interrupt' },
  '\x1a': { type: 'suspend' },
  '\x0c': { type: 'repaint' },
};

function mouse(button: number, column: number, row: number): Input | undefined {
  if (button === 64 || button === 65) return key(button === 64 ? '\x1b[A' : '\x1b[B');
  return button === 0 ? { type: 'click', column: column - 1, row: row - 1 } : undefined;
}

function inputOf(token: string): Input | undefined {
  if (token in CONTROLS) return CONTROLS[token];
  const arrow = /^\x1b(?:O|\[(?:1;\d+)?)([A-D])$/.exec(token);
  if (arrow) return key(`\x1b[${arrow[1]}`);
  const report = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(token);
  if (report)
    return report[4] === 'M'
      ? mouse(Number(report[1]), Number(report[2]), Number(report[3]))
      : undefined;
  if (token.startsWith('\x1b[M'))
    return mouse(token.charCodeAt(3) - 32, token.charCodeAt(4) - 32, token.charCodeAt(5) - 32);
  return printable(token) === token ? key(token) : { type: 'named', name: 'Unknown' };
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
    const input = inputOf(token);
    if (input) inputs.push(input);
    rest = rest.slice(token.length);
  }
  return { inputs, rest };
}

/** What an unfinished end comes to when nothing follows it: Esc, or nothing. */
export function finishInputs(rest: string): Input[] {
  if (rest.startsWith(PASTE_START)) return splitInputs(rest + PASTE_END).inputs;
  return rest === '\x1b' ? [key(rest)] : [];
}

/** How long to wait for the remainder, in milliseconds. */
export const patienceFor = (rest: string): number => (rest.startsWith(PASTE_START) ? 1000 : 50);
