import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { shuffle, stream } from '../../src/core/random.ts';
import { boxesIn, type RuleSetName } from '../../src/games/dice/rules/rule-sets.ts';
import { homeWith, type Row, SIX, SOLO, usageOf } from './measure.ts';

/** The number of the box for a turn, so that each seat fills its card in an order of its own. */
export function boxFor(game: number, turn: number, seats: number, boxes: number): number {
  const order = shuffle(range(boxes), stream('bench', `${game} ${turn % seats}`));
  return order[Math.floor(turn / seats)] + 1;
}

/** Plays games with a hint at every turn. */
async function peakAfter(
  args: string[],
  rules: RuleSetName,
  seats: number,
  games: number,
): Promise<string> {
  const boxes = boxesIn(rules).length;
  const pty = new Pty([...args, '--rules', rules, '--no-animation'], {
    home: homeWith({ 'settings.json': '{"coach": true}' }),
  });
  for (const game of range(games)) {
    for (const turn of range(boxes * seats)) {
      const box = boxFor(game, turn, seats, boxes);
      await pty.until('3 rolls left');
      await pty.type('l', /2 rolls left[\s\S]*A apply/);
      await pty.type(`\t${box}\r`, turn < boxes * seats - 1 ? '3 rolls left' : 'rematch');
    }
    pty.output = '';
    pty.process.write('r');
  }
  const { peak } = usageOf(pty);
  await pty.close();
  return `${peak.toFixed(0)} MB`;
}

export async function memory(): Promise<Row[]> {
  return [
    ['Peak memory over 30 games alone, with hints', await peakAfter(SOLO, 'hackahtzee', 1, 30)],
  ];
}

export async function sixSeatMemory(): Promise<Row[]> {
  return [
    ['Peak memory over 5 games of six seats, with hints', await peakAfter(SIX, 'hackahtzee', 6, 5)],
    ['The same at `yatzy`', await peakAfter(SIX, 'yatzy', 6, 5)],
  ];
}
