import { setTimeout as pause } from 'node:timers/promises';
import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { median, quantile, type Row, timeKey } from './measure.ts';

const SUBJECTS = [
  ['dice --rules official', 11],
  ['dice --rules yatzy', 11],
  ['chinchon --rules original', 6],
  ['chinchon --rules argentine', 6],
] as const;

/** Between a frame and the next key, in milliseconds. It is just too slow to be taken for a slip. */
const PACE = 750;
const STARTS = 4;

const figures = (times: readonly number[]): string =>
  `${[median(times), quantile(times, 0.95), Math.max(...times)].map(Math.round).join(' / ')} ms`;

/** Opens every lesson, and then its first drill. */
export async function drills(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [subject, lessons] of SUBJECTS) {
    const [examples, firstDrills]: number[][] = [[], []];
    for (const _ of range(STARTS)) {
      const pty = new Pty(['learn', ...subject.split(' '), '--players', 'Ana']);
      await pty.until('passed');
      for (const _ of range(lessons)) {
        await pause(PACE);
        examples.push(await timeKey(pty, '\r', 'An example'));
        await pause(PACE);
        firstDrills.push(await timeKey(pty, '\r', 'Your move'));
        await pty.type('\x1b', 'passed');
        pty.process.write('\x1b[B');
      }
      await pty.close();
    }
    rows.push(
      [`\`learn ${subject}\`: an example, median / 95th / slowest`, figures(examples)],
      ['The drill after it', figures(firstDrills)],
    );
  }
  return rows;
}
