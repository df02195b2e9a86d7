// The solver works on many cards at once. Cards that differ in only one number, such as the upper
// total, are solved together as a "row". Each value of that number is a "lane" of the row. A row is
// worked out from the rows that its turn can end in, back from the full card.

import type { Check } from '../../../../core/game.ts';
import { type CardState, stateStage } from './card-summary.ts';
import { type Ending, openEndings } from './endings.ts';
import type { Floats, Kernel } from './kernel.ts';
import type { Stages } from './stages.ts';

/**
 * What is to be solved for every card, such as its expected score. A card is given by a state,
 * which picks the row, and a lane.
 */
export interface Question {
  readonly stages: Stages;
  next(state: CardState, ending: Ending): CardState;
  /** How far an ending moves the lane. */
  shift(state: CardState, ending: Ending): number;
  reward(ending: Ending): number;
  /**
   * The lanes that need solving. Any outside them has the same answer as the nearest one, or is
   * never asked for.
   */
  window(state: CardState): readonly [first: number, last: number];
  /** The answer on a full card. */
  final(lane: number): number;
  /** A row that was solved earlier, from the first lane of its window on. */
  kept?(state: CardState): Floats | undefined;
}

/**
 * Where one state's row lies in the kernel's memory. It is padded on both sides with copies of its
 * end lanes, so the kernel can read past them.
 */
interface Row {
  readonly first: number;
  readonly length: number;
  readonly at: number;
  /** The last lane that it can answer for. */
  readonly upTo: number;
}

/** The answers to a question. A row is solved when first wanted, and always comes out the same. */
export interface Rows {
  /**
   * A state's answers, from lane `first` on. They are valid until the next call, and lanes past
   * `upTo` may be left out.
   */
  read(state: CardState, upTo: number, check?: Check): { first: number; values: Floats };
  states(): Iterable<CardState>;
  /** True if solving another row would first drop all those solved so far. */
  isFull(): boolean;
  /** Drops every row, so that their memory is used again. */
  clear(): void;
}

/** Takes over the kernel's memory, and starts afresh whenever its rows pass `maxCells`. */
export function createRows(kernel: Kernel, question: Question, maxCells = Infinity): Rows {
  const { stages } = question;
  const block = kernel.lanesPerBlock;
  const rows = new Map<CardState, Row>();
  let free = kernel.start;

  function solved(state: CardState, upTo: number): Row | undefined {
    const row = rows.get(state);
    return row && row.upTo >= upTo ? row : undefined;
  }

  /** Gives a row its place in the memory, where `write` is to put its lanes. */
  function add(
    state: CardState,
    lanes: number,
    upTo: number,
    write: (cells: Floats, row: Row) => void,
  ): Row {
    const [first, last] = question.window(state);
    const length = Math.ceil(lanes / block) * block;
    const row = { first, length, at: free + block, upTo: last <= upTo ? Infinity : upTo };
    const end = row.at + length;
    const cells = kernel.cells(end + block);
    write(cells, row);
    cells.fill(cells[row.at], free, row.at).fill(cells[end - 1], end, end + block);
    free = end + block;
    rows.set(state, row);
    return row;
  }

  const load = (state: CardState, kept: Floats): Row =>
    add(state, kept.length, Infinity, (cells, { at, length }) => {
      cells.fill(kept[kept.length - 1], at, at + length).set(kept, at);
    });

  function solve(state: CardState, upTo: number, check?: Check): Row {
    const kept = question.kept?.(state);
    if (kept) return load(state, kept);
    const stage = stateStage(state);
    const endings = openEndings(stages, stage);
    const nextRows = endings.map((ending) => {
      const next = question.next(state, ending);
      return solved(next, upTo) ?? solve(next, upTo, check);
    });
    check?.();

    const [first, last] = question.window(state);
    return add(state, Math.min(last, upTo) - first + 1, upTo, (cells, { at, length }) => {
      if (endings.length === 0) {
        for (let lane = 0; lane < length; lane++) cells[at + lane] = question.final(first + lane);
        return;
      }
      kernel.enterStage(stages, stage);
      endings.forEach((ending, place) => {
        const next = nextRows[place];
        const shift = first + question.shift(state, ending) - next.first;
        kernel.addEnding(ending.id, next.at, next.length, shift, question.reward(ending));
      });
      kernel.solveRow(at, length);
    });
  }

  const isFull = (): boolean => free > maxCells;
  function clear(): void {
    rows.clear();
    free = kernel.start;
  }

  return {
    states: () => rows.keys(),
    isFull,
    clear,
    read(state, upTo, check) {
      if (isFull() && !solved(state, upTo)) clear();
      const { first, at, length } = solved(state, upTo) ?? solve(state, upTo, check);
      return { first, values: kernel.cells(free).subarray(at, at + length) };
    },
  };
}
