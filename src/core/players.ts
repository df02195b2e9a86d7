export const LEVELS = ['easy', 'normal', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** A player is a name. `cpu:hard` is a computer, and so is its twin `cpu:hard 2`. */
export function levelOf(player: string): Level | undefined {
  return /^cpu:(easy|normal|hard|master)(?: \d)?$/.exec(player)?.[1] as Level | undefined;
}

export function isPerson(player: string): boolean {
  return levelOf(player) === undefined;
}

/** `ana` and `Ana` are one person. */
export const identity = (player: string): string => player.toLowerCase();
