import { setTimeout as pause } from 'node:timers/promises';
import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { type GameRecord, replay } from '../../src/core/record.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { type Move, type SeededBoard, SLOTS } from '../../src/games/dice/rules/play.ts';
import { boxesIn, type RuleSetName } from '../../src/games/dice/rules/rule-sets.ts';
import {
  againstNode,
  homeWith,
  median,
  playedByPeople,
  quantile,
  type Row,
  SIX,
  seconds,
  TO_HISTORY,
  timeCommand,
  timeKey,
  timeStart,
} from './measure.ts';

/** Each card's boxes, the lower ones first: open upper boxes make the most work. */
const BOXES = {
  hackahtzee: '12=50,13=20,9=25,10=30,11=40,7=20,8=20,1=3,2=6,3=9,4=12,5=15',
  yatzy: '7=12,8=18,9=15,10=0,11=0,1=3,12=20,13=22,14=20,15=0,2=6,3=9,4=12,5=15',
};

function slowestRound(rules: keyof typeof BOXES, target: number): Row {
  const boxes = BOXES[rules].split(',');
  const flags = ['--rules', rules, '--target', String(target)];
  const timeWith = (card: string): number =>
    median(
      range(3).map(() => timeCommand(['advise', 'dice', '33345', '--card', card, ...flags]).time),
    );
  const times = range(boxes.length + 1).map((filled) => timeWith(boxes.slice(0, filled).join()));
  return [`\`advise dice ${flags.join(' ')}\`, in the slowest round`, seconds(Math.max(...times))];
}

export async function advice(): Promise<Row[]> {
  return [
    [
      '`advise dice` from an empty card, against `node -e 0`',
      await againstNode(() => timeCommand(['advise', 'dice']).time),
    ],
    slowestRound('hackahtzee', 550),
    slowestRound('yatzy', 330),
  ];
}

/** Between a frame and the next key, in milliseconds. A person is slower still. */
const PACE = 500;

/** The `x` makes each roll arrive with another key, so that it is never taken for a slip. */
function keysFor({ frozen, rollsLeft, cards }: SeededBoard, move: Move): string {
  if (move.type === 'roll') return 'xl';
  if (move.type === 'write')
    return `${rollsLeft > 0 ? '\t' : ''}${boxesIn(cards[0].rulesId).indexOf(move.box) + 1}\r`;
  if (move.type === 'targets') return '';
  const toggled = SLOTS.filter((slot) => frozen.includes(slot) !== move.slots.includes(slot));
  return toggled.map((slot) => slot + 1).join('');
}

/** A screen reader is told each chance once, as it comes, so its arrival can be timed. */
async function timeChances(rules: RuleSetName): Promise<number[]> {
  const pty = new Pty([...SIX, '--rules', rules, '--screen-reader', '--seed', 'bench']);
  const times: number[] = [];
  await pty.until('%');
  const record = playedByPeople(DICE, SIX[2].split(','), { rules });
  const steps: { keys: string; isRoll: boolean }[] = [];
  replay(DICE, { ...record, moves: record.moves.slice(0, -1) }, (table, move) =>
    steps.push({ keys: keysFor(table, move), isRoll: move.type === 'roll' }),
  );
  for (const { keys, isRoll } of steps) {
    const before = pty.output.length;
    if (isRoll) times.push(await timeKey(pty, keys, () => /win.*%/.test(pty.output.slice(before))));
    else pty.process.write(keys);
    await pause(PACE);
  }
  await pty.close();
  return times;
}

async function chanceRows(rules: RuleSetName): Promise<Row[]> {
  const firsts: number[] = [];
  for (const _ of range(7)) firsts.push(await timeStart([...SIX, '--rules', rules], /\d%/));
  const times = await timeChances(rules);
  const figures = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(0));
  return [
    [`The first chance with six seats at \`${rules}\`, from the start`, seconds(median(firsts))],
    [
      `Each later chance, from its roll: median / 95th / slowest of ${times.length}`,
      `${figures.join(' / ')} ms`,
    ],
  ];
}

export const chances = async (): Promise<Row[]> => [
  ...(await chanceRows('hackahtzee')),
  ...(await chanceRows('yatzy')),
];

/** From the key that opens it to its last figure, in a program that has just started. */
async function timeReview(record: GameRecord): Promise<number> {
  const pty = new Pty([], { home: homeWith({ 'games/game.json': JSON.stringify(record) }) });
  await pty.type(`${TO_HISTORY}\r`, 'A review');
  const time = await timeKey(pty, 'a', /The dice were|Luck \w+|The decisions cost/);
  await pty.close();
  return time;
}

export async function reviews(): Promise<Row[]> {
  const seeds = range(200).map(String);
  const matches = seeds.map((seed) => playedByPeople(CHINCHON, ['Ana', 'Luis'], {}, seed));
  const games = (names: string[]): GameRecord[] =>
    seeds.slice(0, 3).map((seed) => playedByPeople(DICE, names, { target: 'normal' }, seed));
  const kinds = {
    'a dice game alone': games(['Ana']),
    'the first of two seats at dice': games(['Ana', 'Luis']),
    'a seat in a match of ten hands': matches
      .filter((record) => replay(CHINCHON, record).state.sheet.length === 10)
      .slice(0, 3),
  };
  const rows: Row[] = [];
  for (const [kind, records] of Object.entries(kinds)) {
    const times: number[] = [];
    for (const record of records) times.push(await timeReview(record));
    rows.push([`The review of ${kind}, slowest of ${times.length}`, seconds(Math.max(...times))]);
  }
  return rows;
}
