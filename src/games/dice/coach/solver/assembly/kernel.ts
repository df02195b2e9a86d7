// AssemblyScript. Values one turn for a whole row of cards that differ in a single number, such
// as the upper total. Each card is a lane, and lanes go through in blocks of four SIMD vectors.
// It knows nothing of scoring: ../kernel.ts fills the tables below, and ../rows.ts explains rows.

const BLOCK = 64;
const BOXES = 16;
const ROLLS = 252;
const FIRST_ROLL = 210;
const KEEPS = 462;
const MAX_ENDINGS = 2 * ROLLS * BOXES;

/** A list is a length and then its items, each the number of a block in `values`. */
const LIST = 14;
const LONG_LIST = 2 * (BOXES + 2);
export const withOneMore = memory.data(FIRST_ROLL * LIST, 16);
export const withOneLess = memory.data(KEEPS * LIST, 16);
export const oddsOfRoll = memory.data(ROLLS * 8, 16);
const endingsOfRoll = memory.data(ROLLS * LONG_LIST, 16);
const endingsOfServed = memory.data(ROLLS * LONG_LIST, 16);
let servedDiffers = false;
let rollsInTurn = 0;

/** For each roll, the ending that each box leads to, and the boxes allowed as bits. */
export const endingByBox = memory.data(ROLLS * BOXES * 2, 16);
export const servedByBox = memory.data(ROLLS * BOXES * 2, 16);
export const legalBoxes = memory.data(ROLLS * 2, 16);

/** Five numbers for each ending: its id, the address and length of its row, a shift, a reward. */
const ENDING = 20;
export const endings = memory.data(MAX_ENDINGS * ENDING, 16);

/** One block for each keep, then one for each ending. */
const values = memory.data((KEEPS + MAX_ENDINGS) * BLOCK, 64);

function readEnding<T>(ending: usize, lane: i32): void {
  const size = <i32>sizeof<T>();
  const to = values + (KEEPS + load<i32>(ending)) * BLOCK;
  const place = min(max(lane + load<i32>(ending, 12), -BLOCK / size), load<i32>(ending, 8));
  const from = load<i32>(ending, 4) + place * size;
  const reward = v128.splat<T>(<T>load<i32>(ending, 16));
  for (let at = 0; at < BLOCK; at += 16) {
    v128.store(to + at, v128.add<T>(v128.load(from + at), reward));
  }
}

function combine<T>(mean: bool, a: v128, b: v128): v128 {
  return mean ? v128.add<T>(a, b) : v128.pmax<T>(a, b);
}

function settle<T>(mean: bool, joined: v128): v128 {
  return mean ? v128.mul<T>(joined, v128.splat<T>(<T>(1.0 / 6))) : joined;
}

/** Gives a keep the mean of the six blocks in its list, or else the best of however many. */
function gather<T>(mean: bool, keep: usize, list: usize): void {
  let item = list + 2 * (mean ? 6 : load<u16>(list));
  let from = <usize>load<u16>(item) * BLOCK;
  let a = v128.load(from, values);
  let b = v128.load(from, values + 16);
  let c = v128.load(from, values + 32);
  let d = v128.load(from, values + 48);
  for (item -= 2; item !== list; item -= 2) {
    from = <usize>load<u16>(item) * BLOCK;
    a = combine<T>(mean, v128.load(from, values), a);
    b = combine<T>(mean, v128.load(from, values + 16), b);
    c = combine<T>(mean, v128.load(from, values + 32), c);
    d = combine<T>(mean, v128.load(from, values + 48), d);
  }
  v128.store(keep * BLOCK, settle<T>(mean, a), values);
  v128.store(keep * BLOCK, settle<T>(mean, b), values + 16);
  v128.store(keep * BLOCK, settle<T>(mean, c), values + 32);
  v128.store(keep * BLOCK, settle<T>(mean, d), values + 48);
}

function takeMeans<T>(): void {
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--)
    inline.always(gather<T>(true, keep, withOneMore + keep * LIST));
}

function takeBests<T>(first: i32, list: usize, listSize: i32): void {
  for (let keep = first; keep < KEEPS; keep++, list += listSize)
    inline.always(gather<T>(false, keep, list));
}

function weighRolls<T>(to: usize): void {
  let a = v128.splat<T>(0);
  let b = a;
  let c = a;
  let d = a;
  for (let roll = 0; roll < ROLLS; roll++) {
    const from = values + (FIRST_ROLL + roll) * BLOCK;
    const odds = v128.splat<T>(<T>load<f64>(oddsOfRoll + roll * 8));
    a = v128.add<T>(a, v128.mul<T>(odds, v128.load(from)));
    b = v128.add<T>(b, v128.mul<T>(odds, v128.load(from, 16)));
    c = v128.add<T>(c, v128.mul<T>(odds, v128.load(from, 32)));
    d = v128.add<T>(d, v128.mul<T>(odds, v128.load(from, 48)));
  }
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

function listEndings(lists: usize, byBox: usize, withRoll: bool): void {
  for (let roll = 0; roll < ROLLS; roll++) {
    const list = lists + roll * LONG_LIST;
    let length = 0;
    if (withRoll) store<u16>(list + ++length * 2, FIRST_ROLL + roll);
    for (let boxes = <i32>load<u16>(legalBoxes + roll * 2); boxes; boxes &= boxes - 1) {
      const ending = <i32>load<u16>(byBox + (roll * BOXES + ctz(boxes)) * 2);
      store<u16>(list + ++length * 2, KEEPS + ending);
    }
    store<u16>(list, length);
  }
}

export function enterStage(served: bool, rolls: i32): void {
  rollsInTurn = rolls;
  servedDiffers = served;
  listEndings(endingsOfRoll, endingByBox, false);
  // A first roll is worth the best of playing on, which its own block holds, and of being served.
  if (served) listEndings(endingsOfServed, servedByBox, true);
}

function solveRow<T>(row: usize, blocks: i32, endingCount: i32): void {
  for (let block = 0; block < blocks; block++) {
    const lane = block * <i32>(BLOCK / sizeof<T>());
    for (let ending = 0; ending < endingCount; ending++)
      readEnding<T>(endings + ending * ENDING, lane);
    takeBests<T>(FIRST_ROLL, endingsOfRoll, LONG_LIST);
    for (let roll = 1; roll < rollsInTurn; roll++) {
      takeMeans<T>();
      takeBests<T>(0, withOneLess, LIST);
    }
    if (servedDiffers) takeBests<T>(FIRST_ROLL, endingsOfServed, LONG_LIST);
    weighRolls<T>(row + block * BLOCK);
  }
}

export function solveRow64(row: usize, blocks: i32, endingCount: i32): void {
  solveRow<f64>(row, blocks, endingCount);
}

export function solveRow32(row: usize, blocks: i32, endingCount: i32): void {
  solveRow<f32>(row, blocks, endingCount);
}

export function heapStart(): usize {
  return __heap_base;
}
