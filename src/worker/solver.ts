import { createSolver, type Solver } from '../dice/solver/solver.ts';
import { readAsset } from './assets.ts';

let solver: Solver | undefined;

export function loadSolver(): Solver {
  solver ??= createSolver(new WebAssembly.Module(readAsset('kernel.wasm')));
  return solver;
}
