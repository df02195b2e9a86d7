import { readFileSync } from 'node:fs';
import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { homeWith, median, type Row, seconds, timeCommand, timeKey, timeStart } from './measure.ts';

function homeOf(fixture: string): string {
  const save = readFileSync(`test/fixtures/saves/v1/${fixture}.json`, 'utf8');
  return homeWith(
    Object.fromEntries(range(10_000).map((number) => [`games/${number}.json`, save])),
  );
}

async function timeRecords(home: string): Promise<number> {
  const pty = new Pty([], { home });
  await pty.until('Q quit');
  const time = await timeKey(pty, '9\t', 'Streak');
  await pty.close();
  return time;
}

async function thrice(time: () => Promise<number> | number): Promise<string> {
  return seconds(median([await time(), await time(), await time()]));
}

export async function savedGames(): Promise<Row[]> {
  const [dice, matches, unfinished] = [
    'dice-finished',
    'chinchon-finished',
    'chinchon-unfinished',
  ].map(homeOf);
  const both = async (time: (home: string) => Promise<number> | number): Promise<string> =>
    `${await thrice(() => time(dice))} / ${await thrice(() => time(matches))}`;
  return [
    [
      '`stats` of 10,000 dice games / Chinchón matches',
      await both((home) => timeCommand(['stats'], home).time),
    ],
    ['The records screen, with the same', await both(timeRecords)],
    [
      '`resume` among 10,000 unfinished matches, with none remembered as the last',
      await thrice(() => timeStart(['resume'], 'Esc menu', unfinished)),
    ],
  ];
}
