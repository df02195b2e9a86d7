// Compresses a curve for the book. A curve falls from 1 to 0, and is stored as straight strokes of
// two bytes each: how many points along, and how many levels down.

import { memoize } from '../../../../core/memo.ts';

/** Long shots get steps finer still, of a tenth of the chance, down to one in a hundred million. */
const LONG_SHOT_STEP = 0.05;
const LEAST_ANGLE = 1e-4;
/** How many levels a stroke may stray from the curve. */
const TOLERANCE = 0.78;
const MAX_BYTE = 255;

/**
 * The chance at each level, from 0 up to 1. Levels are a `step` apart in arcsin √p, so they are
 * closest where a chance is near 0 or 1.
 */
const levels = memoize((step: number): number[] => {
  const chances = [0];
  for (
    let angle = LEAST_ANGLE;
    angle < Math.PI / 2;
    angle += Math.min(step, angle * LONG_SHOT_STEP)
  ) {
    chances.push(Math.sin(angle) ** 2);
  }
  return [...chances, 1];
});

/** The curve in levels, with fractions. It ends at the first that rounds to 0. */
function toLevels(atLeast: Float32Array, scale: readonly number[]): number[] {
  const heights: number[] = [];
  let below = scale.length - 2;
  for (const chance of atLeast) {
    while (scale[below] > chance) below--;
    const height = below + Math.min(1, (chance - scale[below]) / (scale[below + 1] - scale[below]));
    heights.push(height);
    if (height < 0.5) break;
  }
  return heights;
}

/** The longest stroke from `level` at `from` that ends on a level and keeps close to the curve. */
function longestStroke(heights: readonly number[], from: number, level: number): [number, number] {
  let stroke: [number, number] = [0, MAX_BYTE];
  let [leastSlope, mostSlope] = [0, Infinity];
  for (let along = 1; along <= MAX_BYTE && from + along < heights.length; along++) {
    const fall = level - heights[from + along];
    const down = Math.max(0, Math.round(fall));
    if (down > MAX_BYTE || leastSlope > mostSlope) break;
    if (down / along >= leastSlope && down / along <= mostSlope) stroke = [along, down];
    leastSlope = Math.max(leastSlope, (fall - TOLERANCE) / along);
    mostSlope = Math.min(mostSlope, (fall + TOLERANCE) / along);
  }
  return stroke;
}

export function toStrokes(atLeast: Float32Array, step: number): Uint8Array {
  const heights = toLevels(atLeast, levels(step));
  const bytes: number[] = [];
  let level = levels(step).length - 1;
  for (let at = 0; at < heights.length - 1; ) {
    const [along, down] = longestStroke(heights, at, level);
    bytes.push(along, down);
    at += along;
    level -= down;
  }
  return Uint8Array.from(bytes);
}

export function fromStrokes(strokes: DataView, step: number): Float32Array {
  const scale = levels(step);
  let length = 1;
  for (let at = 0; at < strokes.byteLength; at += 2) length += strokes.getUint8(at);
  const atLeast = new Float32Array(length).fill(1, 0, 1);
  let level = scale.length - 1;
  for (let at = 0, more = 1; at < strokes.byteLength; at += 2) {
    const along = strokes.getUint8(at);
    const down = strokes.getUint8(at + 1);
    for (let point = 1; point <= along; point++) {
      const height = level - (down * point) / along;
      const below = Math.min(Math.floor(height), scale.length - 2);
      atLeast[more++] = scale[below] + (height - below) * (scale[below + 1] - scale[below]);
    }
    level -= down;
  }
  return atLeast;
}
