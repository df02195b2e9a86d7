import type { Words } from '../text/text.ts';

/** Tells how a run is going once it has taken a second: in place on a terminal, and seldom in a log. */
export function createProgress(
  { cli }: Words,
  stream: NodeJS.WriteStream,
  inPlace: boolean,
): (done: number, of: number) => void {
  let due = performance.now() + 1000;
  let shown = '';
  return (done, of) => {
    if (done === of) {
      if (inPlace && shown) stream.write(`\r${' '.repeat(shown.length)}\r`);
    } else if (performance.now() >= due) {
      shown = cli.progress(done, of);
      due = performance.now() + (inPlace ? 200 : 5000);
      stream.write(inPlace ? `\r${shown}` : `${shown}\n`);
    }
  };
}
