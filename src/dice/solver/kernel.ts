import { BOXES } from '../boxes.ts';
import type { RuleSet } from '../scorecard.ts';
import { endingsAt, markLegalBoxes } from './endings.ts';
import { ODDS, ROLLS, WITH_ONE_LESS, WITH_ONE_MORE } from './keeps.ts';
import type { Stage } from './tally.ts';

type Tables =
  'withOneMore' | 'withOneLess' | 'oddsOfRoll' | 'endingByBox' | 'legalBoxes' | 'endings';
type SolveRow = (address: number, blocks: number, endingCount: number) => void;

interface Exports extends Record<Tables, WebAssembly.Global> {
  readonly memory: WebAssembly.Memory;
  readonly heapStart: () => number;
  readonly listEndingsOfRolls: () => void;
  readonly solveRow32: SolveRow;
  readonly solveRow64: SolveRow;
}

export type Precision = typeof Float32Array | typeof Float64Array;

const BLOCK_BYTES = 64;
const PAGE_BYTES = 65536;
const LIST_ITEMS = 7;

/** The WebAssembly kernel's memory, seen from this side. It holds one table at a time. */
export interface Kernel {
  readonly lanesPerBlock: number;
  /** Makes room for rows, and returns the memory with the place where they may start. */
  reserve(lanes: number): { cells: Float32Array | Float64Array; start: number };
  enterStage(rules: RuleSet, stage: Stage): void;
  /** Lane n of the row to be solved is worth `reward` plus lane n + `shift` of the row at `at`. */
  addEnding(id: number, at: number, length: number, shift: number, reward: number): void;
  solveRow(at: number, length: number): void;
}

export function createKernel(module: WebAssembly.Module, Cells: Precision): Kernel {
  const wasm = new WebAssembly.Instance(module).exports as unknown as Exports;
  const { memory } = wasm;
  const cellBytes = Cells.BYTES_PER_ELEMENT;
  const solveRow = cellBytes === 8 ? wasm.solveRow64 : wasm.solveRow32;
  const lanesPerBlock = BLOCK_BYTES / cellBytes;

  function writeLists(table: Tables, lists: readonly number[][]): void {
    const items = new Uint16Array(memory.buffer, wasm[table].value);
    lists.forEach((list, index) => {
      items.set([list.length, ...list.map((keep) => keep * BLOCK_BYTES)], index * LIST_ITEMS);
    });
  }
  writeLists('withOneMore', WITH_ONE_MORE);
  writeLists(
    'withOneLess',
    WITH_ONE_LESS.map((smaller, keep) => [keep, ...smaller]),
  );
  new Float64Array(memory.buffer, wasm.oddsOfRoll.value).set(ODDS);

  // Growing the memory detaches every view of it.
  const openViews = (): [Uint8Array, Uint16Array, Int32Array] => [
    new Uint8Array(memory.buffer, wasm.endingByBox.value, ROLLS.length * BOXES.length),
    new Uint16Array(memory.buffer, wasm.legalBoxes.value, ROLLS.length),
    new Int32Array(memory.buffer, wasm.endings.value),
  ];
  let [endingByBox, legalBoxes, endings] = openViews();
  let endingCount = 0;

  return {
    lanesPerBlock,
    reserve(lanes) {
      const start = Math.ceil(wasm.heapStart() / BLOCK_BYTES) * lanesPerBlock;
      const missing = (start + lanes) * cellBytes - memory.buffer.byteLength;
      if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
      [endingByBox, legalBoxes, endings] = openViews();
      return { cells: new Cells(memory.buffer), start };
    },
    enterStage(rules, stage) {
      endingByBox.set(endingsAt(rules, stage).byBox);
      markLegalBoxes(legalBoxes, rules, stage);
      wasm.listEndingsOfRolls();
    },
    addEnding(id, at, length, shift, reward) {
      const first = endingCount++ * 5;
      endings[first] = id;
      endings[first + 1] = at * cellBytes;
      endings[first + 2] = length;
      endings[first + 3] = shift;
      endings[first + 4] = reward;
    },
    solveRow(at, length) {
      solveRow(at * cellBytes, length / lanesPerBlock, endingCount);
      endingCount = 0;
    },
  };
}
