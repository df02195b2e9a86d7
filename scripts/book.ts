// Usage: tsx scripts/book.ts [rules], after a build. It takes some minutes and about a gigabyte.
// Solves the whole game with the kernel, and writes the opening books.

import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { rulesAskedFor } from '../bench/dice-games.ts';
import { bookFiles, curveStep, curvesFrom, stampFor } from '../src/games/dice/coach/solver/book.ts';
import { writeBookFile } from '../src/games/dice/coach/solver/book-file.ts';
import {
  after,
  type CardState,
  type CardSummary,
  summarizeCard,
} from '../src/games/dice/coach/solver/card-summary.ts';
import { cardState, solveCurves } from '../src/games/dice/coach/solver/curves.ts';
import { openEndings } from '../src/games/dice/coach/solver/endings.ts';
import { createKernel } from '../src/games/dice/coach/solver/kernel.ts';
import { solvePoints } from '../src/games/dice/coach/solver/points.ts';
import { needsBook, solvesQuickly } from '../src/games/dice/coach/solver/quick.ts';
import { stagesIn } from '../src/games/dice/coach/solver/stages.ts';
import { fromStrokes, toStrokes } from '../src/games/dice/coach/solver/strokes.ts';
import type { RulesId } from '../src/games/dice/rules/rule-sets.ts';
import { emptyCard } from '../src/games/dice/rules/scorecard.ts';

const module = new WebAssembly.Module(readFileSync('dist/kernel.wasm'));
const curveKernel = createKernel(module, Float32Array);

type Entries = Map<CardState, Uint8Array>;

/** One card for each state in the book. */
function listCards(rulesId: RulesId): Map<CardState, CardSummary> {
  const empty = summarizeCard(emptyCard(rulesId));
  const cards = new Map([[cardState(empty), empty]]);
  // A Map's iterator also visits what is added on the way.
  for (const card of cards.values()) {
    if (solvesQuickly(card)) continue;
    for (const ending of openEndings(card.stages, card.stage)) {
      const next = after(card, ending);
      cards.set(cardState(next), next);
    }
  }
  return cards;
}

/** Returns the file's stamp. */
function save(rulesId: RulesId, name: string, entries: Entries): number {
  const bytes = writeBookFile(name, entries);
  const file = brotliCompressSync(bytes);
  writeFileSync(name, file);
  console.log(`${name}: ${entries.size} cards in ${file.length} bytes`);
  return stampFor(rulesId, bytes);
}

function pointsOf(rulesId: RulesId): Entries {
  const { toCome } = solvePoints(createKernel(module, Float64Array), stagesIn(rulesId));
  const entries: Entries = new Map();
  for (const [state, card] of listCards(rulesId)) {
    const number = new DataView(new ArrayBuffer(8));
    number.setFloat64(0, toCome(card), true);
    entries.set(state, new Uint8Array(number.buffer));
  }
  return entries;
}

function curvesOf(rulesId: RulesId): Entries {
  const solved = solveCurves(curveKernel, stagesIn(rulesId));
  const entries: Entries = new Map();
  let worst = 0;
  for (const state of listCards(rulesId).keys()) {
    const exact = solved.atLeast(state, Infinity);
    const strokes = toStrokes(exact, curveStep(rulesId));
    entries.set(state, strokes);
    fromStrokes(new DataView(strokes.buffer), curveStep(rulesId)).forEach((chance, more) => {
      worst = Math.max(worst, Math.abs(chance - exact[more]));
    });
  }
  console.log(`${rulesId} rules: no chance is out by more than ${worst.toFixed(5)}`);
  return entries;
}

for (const rulesId of rulesAskedFor().filter(needsBook)) {
  const files = bookFiles(rulesId);
  const stamps = { [files.points]: save(rulesId, files.points, pointsOf(rulesId)) };
  if (curvesFrom(rulesId) === rulesId)
    stamps[files.curves] = save(rulesId, files.curves, curvesOf(rulesId));
  writeFileSync(files.stamps, `${JSON.stringify(stamps, null, 2)}\n`);
}
