import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { homeWith, type Row, SIX, SOLO, usageOf } from './measure.ts';

/** Plays games with a hint at every turn, each player filling the card in an order of their own. */
async function peakAfter(args: string[], seats: number, games: number): Promise<string> {
  const pty = new Pty([...args, '--no-animation'], {
    home: homeWith({ 'settings.json': '{"coach": true}' }),
  });
  for (const game of range(games)) {
    for (const turn of range(13 * seats)) {
      const box = ((Math.floor(turn / seats) * (1 + ((game + (turn % seats)) % 12))) % 13) + 1;
      await pty.until('3 rolls left');
      await pty.type('l', /2 rolls left[\s\S]*A apply/);
      await pty.type(`\t${box}\r`, turn < 13 * seats - 1 ? '3 rolls left' : 'rematch');
    }
    pty.output = '';
    pty.process.write('r');
  }
  const { peak } = usageOf(pty);
  await pty.close();
  return `${peak.toFixed(0)} MB`;
}

export async function memory(): Promise<Row[]> {
  return [['Peak memory over 30 games alone, with hints', await peakAfter(SOLO, 1, 30)]];
}

export async function sixSeatMemory(): Promise<Row[]> {
  return [['Peak memory over 5 games of six seats, with hints', await peakAfter(SIX, 6, 5)]];
}
