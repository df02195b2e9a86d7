// What the dice benchmarks and tests share. The kernel comes from a build.
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import type { Assets, Cache } from '../src/core/game.ts';
import { sum } from '../src/core/lists.ts';
import { isOver, type Move, play, type SeededBoard } from '../src/games/dice/rules/play.ts';
import type { Play } from '../src/games/dice/rules/position.ts';
import { ALL_RULES_IDS, type RulesId } from '../src/games/dice/rules/rule-sets.ts';
import { moveFor, type View, viewBoard } from '../src/games/dice/rules/view.ts';

const read = (path: string): Buffer<ArrayBuffer> =>
  readFileSync(new URL(`../${path}`, import.meta.url));

/** It keeps its files for as long as the process lasts. */
export function memoryCache(files = new Map<string, Uint8Array>()): Cache {
  return {
    list: (subject) =>
      [...files.keys()].flatMap((key) =>
        key.startsWith(`${subject}/`) ? key.slice(subject.length + 1) : [],
      ),
    read(subject, name) {
      const bytes = files.get(`${subject}/${name}`);
      if (!bytes) throw new Error(`${name} is not kept`);
      return bytes;
    },
    write: (subject, name, bytes) => Boolean(files.set(`${subject}/${name}`, bytes)),
  };
}

export const assets: Assets = {
  read: (name) => (name.endsWith('.br') ? brotliDecompressSync(read(name)) : read(`dist/${name}`)),
  cache: memoryCache(),
};

/** The rules named on the command line, or else all. */
export function rulesAskedFor(): RulesId[] {
  const asked = ALL_RULES_IDS.filter((rules) => rules === (process.argv[2] ?? rules));
  if (asked.length === 0) throw new Error(`The rules must be one of ${ALL_RULES_IDS.join(', ')}`);
  return asked;
}

/** Plays to the end, asking for a play whenever there are dice on the table. */
export function playOut(
  from: SeededBoard,
  choose: (view: View) => Play,
): { table: SeededBoard; moves: Move[] } {
  const moves: Move[] = [];
  let table = from;
  while (!isOver(table)) {
    const move = moveFor(table.dice.length > 0 ? choose(viewBoard(table)) : { keep: [] }, table);
    for (const each of move.type === 'freeze' ? [move, { type: 'roll' } as const] : [move]) {
      moves.push(each);
      table = play(table, each) as SeededBoard;
    }
  }
  return { table, moves };
}

/** A mean with its standard error. */
export function estimate(samples: readonly number[], digits: number): string {
  const mean = sum(samples) / samples.length;
  const error = Math.sqrt(sum(samples.map((sample) => (sample - mean) ** 2))) / samples.length;
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}
