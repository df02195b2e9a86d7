import type { View } from '../../src/games/dice/rules/view.ts';
import { scoreWords } from '../../src/games/dice/words/boxes.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import type { Words } from '../../src/text/words.ts';
import { dim, type Line, lineWidth, spread } from './Lines.tsx';
import type { Room } from './layout.ts';
import { nameTags } from './standings.ts';

/** The latest turns, the newest last. A narrow log leaves out the rounds, and then the names. */
export function logLines(text: Words, sight: TableView<View>, { width, height }: Room): Line[] {
  const { turns, rules, cards } = sight.view;
  if (height < 1 || turns.length === 0) return [];
  const tags = nameTags(text, sight, Math.max(6, width - 36));
  const heading = height > 4 ? [spread([dim(`${text.dice.log} `)], [], width, dim('─'))] : [];
  const first = Math.max(0, turns.length + heading.length - height);
  const rows = turns.slice(first).map((turn, row) => {
    const place = first + row;
    const round = place % cards.length === 0 ? String(place / cards.length + 1) : '';
    const [mark, name] = tags[turn.seat];
    const words = { text: scoreWords(text, rules, turn), dimColor: place < turns.length - 1 };
    const numbered = width > 44 && heading.length > 0 ? [dim(`${round.padStart(2)} `)] : [];
    const line = [...numbered, mark, name, words];
    return lineWidth(line) <= width ? line : [mark, { text: ' ' }, words];
  });
  return [...heading, ...rows];
}
