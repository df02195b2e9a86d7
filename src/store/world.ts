import type { Assets } from '../core/game.ts';
import type { Reviews } from '../storage/notes.ts';
import type { Saves } from '../storage/saves.ts';
import type { SettingsChanges } from '../storage/settings.ts';
import type { Think } from '../worker/jobs.ts';
import type { Arrival } from './binding.ts';

/** All that the store needs from outside. */
export interface World {
  readonly saves: Saves;
  readonly reviews: Reviews;
  writeSettings(changes: SettingsChanges): void;
  readonly think: Think;
  readonly assets: Assets;
  /** Never settles if it is aborted first. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
  now(): Date;
  /** How the key in hand came. */
  arrival(): Arrival;
  newSeed(): string;
  quit(): void;
}
