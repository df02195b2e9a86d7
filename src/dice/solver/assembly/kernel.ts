// AssemblyScript. Values one turn for a whole row of cards that differ in a single number, such
// as the upper total. Each card is a lane, and lanes go through in blocks of four SIMD vectors.
// It knows nothing of scoring: ../kernel.ts fills the tables below, and ../table.ts explains rows.

const BLOCK = 64;
const BOXES = 13;
const ROLLS = 252;
const FIRST_ROLL = 210;
const KEEPS = 462;
const MAX_ENDINGS = 256;

/** A list is a length and then its items, each the offset of a block in `values`. */
const LIST = 14;
const LONG_LIST = 28;
export const withOneMore = memory.data(FIRST_ROLL * LIST, 16);
export const withOneLess = memory.data(KEEPS * LIST, 16);
export const oddsOfRoll = memory.data(ROLLS * 8, 16);
const endingsOfRoll = memory.data(ROLLS * LONG_LIST, 16);

/** For each roll, the ending that each box leads to, and the boxes allowed as bits. */
export const endingByBox = memory.data(ROLLS * BOXES, 16);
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

function sumOfThree<T>(a: usize, b: usize, c: usize): v128 {
  return v128.add<T>(v128.add<T>(v128.load(a, values), v128.load(b, values)), v128.load(c, values));
}

/** Gives each keep the mean of the six keeps with one more die. */
function takeMeans<T>(): void {
  const sixth = v128.splat<T>(<T>(1.0 / 6));
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const list = withOneMore + keep * LIST;
    const a = <usize>load<u16>(list, 2);
    const b = <usize>load<u16>(list, 4);
    const c = <usize>load<u16>(list, 6);
    const d = <usize>load<u16>(list, 8);
    const e = <usize>load<u16>(list, 10);
    const f = <usize>load<u16>(list, 12);
    for (let at = 0; at < BLOCK; at += 16) {
      const total = v128.add<T>(
        inline.always(sumOfThree<T>(a + at, b + at, c + at)),
        inline.always(sumOfThree<T>(d + at, e + at, f + at)),
      );
      v128.store(keep * BLOCK + at, v128.mul<T>(total, sixth), values);
    }
  }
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

/** Gives each keep from `first` on the best of the blocks in its list. */
function takeBests<T>(first: i32, lists: usize, listSize: i32): void {
  for (let keep = first; keep < KEEPS; keep++) {
    const list = lists + (keep - first) * listSize;
    const head = <usize>load<u16>(list, 2);
    let a = v128.load(head, values);
    let b = v128.load(head, values + 16);
    let c = v128.load(head, values + 32);
    let d = v128.load(head, values + 48);
    for (let item = load<u16>(list) * 2; item > 2; item -= 2) {
      const from = <usize>load<u16>(list + item);
      a = v128.pmax<T>(a, v128.load(from, values));
      b = v128.pmax<T>(b, v128.load(from, values + 16));
      c = v128.pmax<T>(c, v128.load(from, values + 32));
      d = v128.pmax<T>(d, v128.load(from, values + 48));
    }
    const to = values + keep * BLOCK;
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
  }
}

export function listEndingsOfRolls(): void {
  for (let roll = 0; roll < ROLLS; roll++) {
    const list = endingsOfRoll + roll * LONG_LIST;
    let length = 0;
    for (let boxes = <i32>load<u16>(legalBoxes + roll * 2); boxes; boxes &= boxes - 1) {
      const ending = <i32>load<u8>(endingByBox + roll * BOXES + ctz(boxes));
      store<u16>(list + ++length * 2, (KEEPS + ending) * BLOCK);
    }
    store<u16>(list, length);
  }
}

function solveRow<T>(row: usize, blocks: i32, endingCount: i32): void {
  for (let block = 0; block < blocks; block++) {
    const lane = block * <i32>(BLOCK / sizeof<T>());
    for (let ending = 0; ending < endingCount; ending++)
      readEnding<T>(endings + ending * ENDING, lane);
    takeBests<T>(FIRST_ROLL, endingsOfRoll, LONG_LIST);
    for (let reroll = 0; reroll < 2; reroll++) {
      takeMeans<T>();
      takeBests<T>(0, withOneLess, LIST);
    }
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
