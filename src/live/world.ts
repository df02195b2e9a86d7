import type { Assets } from '../core/game.ts';
import type { Saves } from '../storage/saves.ts';
import type { Think } from '../worker/jobs.ts';
import type { Autosave } from './autosave.ts';

/** All that a live game needs from outside. Tests hand it their own clock and worker. */
export interface World {
  readonly saves: Saves;
  readonly autosave: Autosave;
  readonly think: Think;
  readonly assets: Assets;
  /** Never settles if it is aborted first. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
  now(): Date;
  newSeed(): string;
  /** Adds an entry to the debug log, if that is on. */
  log(entry: object): void;
}
