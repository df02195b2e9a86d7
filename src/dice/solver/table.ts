import type { RuleSet } from '../scorecard.ts';
import { type Ending, endingsAt, isOpenAt } from './endings.ts';
import type { Kernel } from './kernel.ts';
import { OPEN_BOXES, STAGE } from './tally.ts';

/**
 * A question about every card still to come. A card is a state, whose low bits are its stage,
 * and a lane: one number, such as its total, in which the cards of a state differ.
 */
export interface Question {
  readonly rules: RuleSet;
  readonly start: { readonly state: number; readonly lowest: number; readonly highest: number };
  next(state: number, ending: Ending): number;
  /** How far an ending moves the lane. */
  shift(ending: Ending): number;
  reward(ending: Ending): number;
  /** The answer is the same for all lanes up to the first, and for all from the second on. */
  window(state: number): readonly [number, number];
  /** On a full card, the window is a single step, from nothing up to this. */
  readonly prize: number;
}

export interface Table {
  covers(state: number, lane: number): boolean;
  valueAt(state: number, lane: number): number;
}

/** The lanes of one state. In memory a block of copies of each end lane lies on either side. */
interface Row {
  readonly state: number;
  /** The lanes that play can reach. */
  lowest: number;
  highest: number;
  /** The lanes that are solved, and where they lie. */
  first: number;
  length: number;
  at: number;
}

const NO_LANE = 1e6;

const newRow = (state: number, lowest: number, highest: number): Row => ({
  state,
  lowest,
  highest,
  first: 0,
  length: 0,
  at: 0,
});

/** Visits each way that a row's turn can end, with the row that it leads to, which may be new. */
function followEndings(
  question: Question,
  rows: Map<number, Row>,
  row: Row,
  visit: (row: Row, ending: Ending, next: Row) => void,
): void {
  let next = row;
  for (const ending of endingsAt(question.rules, row.state).all) {
    if (!isOpenAt(row.state, ending)) continue;
    const state = question.next(row.state, ending);
    // A box's endings come together, and mostly lead to one row.
    if (state !== next.state) {
      if (!rows.has(state)) rows.set(state, newRow(state, NO_LANE, -NO_LANE));
      next = rows.get(state) as Row;
    }
    visit(row, ending, next);
  }
}

/** The rows that the start can reach, in the order of play. It stops on passing `maxBlocks`. */
export function reach(
  { lanesPerBlock }: Kernel,
  question: Question,
  maxBlocks = Infinity,
): { rows: Map<number, Row>; blocks: number } {
  const { state, lowest, highest } = question.start;
  const rows = new Map([[state, newRow(state, lowest, highest)]]);
  function widen(row: Row, ending: Ending, next: Row): void {
    next.lowest = Math.min(next.lowest, row.lowest + question.shift(ending));
    next.highest = Math.max(next.highest, row.highest + question.shift(ending));
  }

  let blocks = 0;
  // A Map's iterator also visits what is added on the way, so this goes turn by turn.
  for (const row of rows.values()) {
    const [from, to] = question.window(row.state);
    const isFull = (row.state & OPEN_BOXES) === 0;
    row.first = isFull ? from : Math.min(Math.max(row.lowest, from), to);
    const last = Math.max(Math.min(row.highest, to), row.first);
    row.length = Math.ceil((last - row.first + 1) / lanesPerBlock) * lanesPerBlock;
    blocks += row.length / lanesPerBlock;
    if (blocks > maxBlocks) break;

    followEndings(question, rows, row, widen);
  }
  return { rows, blocks };
}

/** Works back from the full cards. The table lasts until the kernel solves another. */
export function solve(
  kernel: Kernel,
  question: Question,
  rows = reach(kernel, question).rows,
): Table {
  const margin = kernel.lanesPerBlock;
  const backwards = [...rows.values()].reverse();
  const { cells, start } = kernel.reserve(
    backwards.reduce((lanes, row) => lanes + row.length + 2 * margin, 0),
  );
  function addEnding(row: Row, ending: Ending, next: Row): void {
    const shift = row.first + question.shift(ending) - next.first;
    kernel.addEnding(ending.id, next.at, next.length, shift, question.reward(ending));
  }

  let free = start;
  let stage = -1;
  for (const row of backwards) {
    row.at = free + margin;
    const end = row.at + row.length;
    free = end + margin;
    if ((row.state & OPEN_BOXES) === 0) {
      cells.fill(question.prize, row.at, end)[row.at] = 0;
    } else {
      if (stage !== (row.state & STAGE)) kernel.enterStage(question.rules, row.state);
      stage = row.state & STAGE;
      followEndings(question, rows, row, addEnding);
      kernel.solveRow(row.at, row.length);
    }
    cells.fill(cells[row.at], row.at - margin, row.at).fill(cells[end - 1], end, free);
  }

  return {
    covers(state, lane) {
      const row = rows.get(state);
      return row !== undefined && row.lowest <= lane && lane <= row.highest;
    },
    valueAt(state, lane) {
      const { first, length, at } = rows.get(state) as Row;
      return cells[at + Math.min(Math.max(lane - first, 0), length - 1)];
    },
  };
}
