import { readFileSync } from 'node:fs';
import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { dateOf, daysBefore } from '../../src/words/format.ts';
import {
  homeWith,
  median,
  type Row,
  seconds,
  TO_HISTORY,
  timeCommand,
  timeKey,
  timeStart,
} from './measure.ts';

function findDataFolder(fixture: string): string {
  const save = readFileSync(`test/fixtures/saves/v1/${fixture}.json`, 'utf8');
  return homeWith(
    Object.fromEntries(range(10_000).map((number) => [`games/${number}.json`, save])),
  );
}

/** Four people's attempts at the challenge, on each of the last 2,500 days. */
function challengeHome(): string {
  const save = JSON.parse(readFileSync('test/fixtures/saves/v1/dice-finished.json', 'utf8'));
  const today = dateOf(new Date());
  const files = range(2500).flatMap((back) =>
    ['Ana', 'Bo', 'Cy', 'Dan'].map((name) => {
      const challenge = daysBefore(today, back + 1);
      const attempt = {
        ...save,
        players: [name],
        challenge,
        updated: `${challenge}T00:00:00.000Z`,
      };
      return [`games/challenge-${challenge}-${name}.json`, JSON.stringify(attempt)];
    }),
  );
  return homeWith(Object.fromEntries(files));
}

async function timeRecords(home: string): Promise<number> {
  const pty = new Pty([], { home });
  await pty.until('Q quit');
  const time = await timeKey(pty, `${TO_HISTORY}\t`, 'Streak');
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
  ].map(findDataFolder);
  const attempts = challengeHome();
  const both = async (time: (home: string) => Promise<number> | number): Promise<string> =>
    `${await thrice(() => time(dice))} / ${await thrice(() => time(matches))}`;
  return [
    [
      '`stats` of 10,000 dice games / Chinchón matches',
      await both((home) => timeCommand(['stats'], home).time),
    ],
    ['The records screen, with the same', await both(timeRecords)],
    [
      "The challenge's screen, from the start, with 10,000 attempts / Chinchón matches",
      `${await thrice(() => timeStart(['challenge'], /yet to play +2500/, attempts))} / ${await thrice(() => timeStart(['challenge'], 'Your name', matches))}`,
    ],
    [
      '`resume` among 10,000 unfinished matches, with none remembered as the last',
      await thrice(() => timeStart(['resume'], 'Esc menu', unfinished)),
    ],
  ];
}
