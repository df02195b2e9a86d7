import { endingsAt, markLegalBoxes } from './endings.ts';
import { keeps, ROLLS } from './keeps.ts';
import type { Stage, Stages } from './stages.ts';

type Tables =
  | 'withOneMore'
  | 'withOneLess'
  | 'oddsOfRoll'
  | 'endingByBox'
  | 'servedByBox'
  | 'legalBoxes'
  | 'endings';
type SolveRow = (address: number, blocks: number, endingCount: number) => void;

interface Exports extends Record<Tables, WebAssembly.Global> {
  readonly memory: WebAssembly.Memory;
  readonly heapStart: () => number;
  readonly enterStage: (servedDiffers: boolean, rolls: number) => void;
  readonly solveRow32: SolveRow;
  readonly solveRow64: SolveRow;
}

export type Floats = Float32Array | Float64Array;
type Precision = typeof Float32Array | typeof Float64Array;

const BLOCK_BYTES = 64;
const PAGE_BYTES = 65536;
const SPARE_PAGES = 64;
const LIST_ITEMS = 7;

/** A wrapper round the WebAssembly kernel and its memory. `rows.ts` explains rows and lanes. */
export interface Kernel {
  readonly lanesPerBlock: number;
  /** The first cell that rows may use. */
  readonly start: number;
  /**
   * The memory, grown to hold at least `length` cells. After it grows, arrays returned earlier no
   * longer work.
   */
  cells(length: number): Floats;
  enterStage(stages: Stages, stage: Stage): void;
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
  const shorts = (table: Tables, length?: number): Uint16Array =>
    new Uint16Array(memory.buffer, wasm[table].value, length);

  function writeLists(table: Tables, lists: readonly number[][]): void {
    const items = shorts(table);
    lists.forEach((list, index) => {
      items.set([list.length, ...list], index * LIST_ITEMS);
    });
  }
  const { withOneMore, withOneLess, odds } = keeps();
  writeLists('withOneMore', withOneMore);
  writeLists(
    'withOneLess',
    withOneLess.map((smaller, keep) => [keep, ...smaller]),
  );
  new Float64Array(memory.buffer, wasm.oddsOfRoll.value).set(odds);

  const openViews = () => ({
    cells: new Cells(memory.buffer),
    byBox: shorts('endingByBox'),
    servedByBox: shorts('servedByBox'),
    legalBoxes: shorts('legalBoxes', ROLLS),
    endings: new Int32Array(memory.buffer, wasm.endings.value),
  });
  let views = openViews();
  let endingCount = 0;

  return {
    lanesPerBlock,
    start: Math.ceil(wasm.heapStart() / BLOCK_BYTES) * lanesPerBlock,
    cells(length) {
      const missing = (length - views.cells.length) * cellBytes;
      if (missing > 0) {
        memory.grow(Math.ceil(missing / PAGE_BYTES) + SPARE_PAGES);
        views = openViews();
      }
      return views.cells;
    },
    enterStage(stages, stage) {
      const { byBox, servedByBox } = endingsAt(stages, stage);
      views.byBox.set(byBox);
      if (servedByBox) views.servedByBox.set(servedByBox);
      markLegalBoxes(views.legalBoxes, stages, stage);
      wasm.enterStage(servedByBox !== undefined, stages.rolls);
      endingCount = 0;
    },
    addEnding(id, at, length, shift, reward) {
      const { endings } = views;
      const first = endingCount++ * 5;
      endings[first] = id;
      endings[first + 1] = at * cellBytes;
      endings[first + 2] = length;
      endings[first + 3] = shift;
      endings[first + 4] = reward;
    },
    solveRow(at, length) {
      solveRow(at * cellBytes, length / lanesPerBlock, endingCount);
    },
  };
}
