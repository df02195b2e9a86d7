import type { Assets } from '../core/game.ts';
import type { Notes } from '../storage/notes.ts';
import type { Saves } from '../storage/saves.ts';
import type { Changes } from '../storage/settings.ts';
import type { Think } from '../worker/jobs.ts';

/** All that the store needs from outside. */
export interface World {
  readonly saves: Saves;
  readonly notes: Notes;
  remember(changes: Changes): void;
  readonly think: Think;
  readonly assets: Assets;
  /** Never settles if it is aborted first. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
  now(): Date;
  /** When the key in hand came, in milliseconds, and whether others came in the same read. */
  arrival(): { readonly at: number; readonly burst: boolean };
  newSeed(): string;
  quit(): void;
}
