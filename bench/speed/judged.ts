import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { homeWith, median, type Row, seconds, TO_HISTORY, timeKey, usageOf } from './measure.ts';

const GAMES = 10_000;

const TO_PRACTICE = `\x1b[A${TO_HISTORY}`;

/** The program judges one game, and that game and its verdicts are then copied. */
async function judgedHome(fixture: string): Promise<string> {
  const save = readFileSync(`test/fixtures/saves/${fixture}.json`, 'utf8');
  const home = homeWith({ 'games/0.json': save });
  const pty = new Pty([], { home });
  await pty.until('Q quit');
  pty.process.write(TO_PRACTICE);
  await pty.until('1/1', 120_000);
  await pty.close();
  const verdicts = readFileSync(join(home, 'analysis/0.json'));
  for (const number of range(GAMES)) {
    writeFileSync(join(home, `games/${number}.json`), save);
    writeFileSync(join(home, `analysis/${number}.json`), verdicts);
  }
  return home;
}

/** Times a key, on the screen that `arrive` leads to from the menu. */
async function measure(
  home: string,
  arrive: [keys: string, shown: string],
  key: string,
  shown: string,
): Promise<string> {
  const runs = [];
  for (const _ of range(3)) {
    const pty = new Pty([], { home });
    await pty.until('Q quit');
    await pty.type(...arrive);
    const before = usageOf(pty).cpu;
    const time = await timeKey(pty, key, shown);
    const { cpu, peak } = usageOf(pty);
    runs.push({ time, cpu: cpu - before, peak });
    await pty.close();
  }
  const [time, cpu] = [runs.map(({ time }) => time), runs.map(({ cpu }) => cpu)].map(median);
  const peak = Math.max(...runs.map((run) => run.peak));
  return `${seconds(time)} / ${seconds(cpu)} / ${peak.toFixed(0)} MB`;
}

export async function judged(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [games, fixture] of [
    ['dice games', 'v1/dice-finished'],
    ['Chinchón matches', 'v1/chinchon-finished'],
  ]) {
    const home = await judgedHome(fixture);
    rows.push(
      [
        `A player's page with 10,000 judged ${games}: time / CPU / peak memory`,
        await measure(home, [`${TO_HISTORY}\t`, 'Streak'], '\r', `Over ${GAMES} games`),
      ],
      [
        'Practise, with the same',
        await measure(home, ['', 'Practise'], TO_PRACTICE, `${GAMES}/${GAMES}`),
      ],
    );
  }
  return rows;
}
