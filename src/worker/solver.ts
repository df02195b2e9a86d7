import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSolver, type Solver } from '../dice/solver/solver.ts';

let solver: Solver | undefined;

/** The build puts the compiled kernel beside the bundles. */
export function loadSolver(): Solver {
  solver ??= createSolver(
    new WebAssembly.Module(readFileSync(join(import.meta.dirname, 'kernel.wasm'))),
  );
  return solver;
}
