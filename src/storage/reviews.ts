import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Summary } from '../core/summary.ts';
import type { ReviewSummary } from '../core/verdict.ts';
import { Problem } from '../words/words.ts';
import { causeOf, digestOf, parseJson, quietly, readBytes, writeAtomically } from './files.ts';

type GameIdentity = Pick<Summary, 'file' | 'updated' | 'fingerprint'>;
type Verdicts = Omit<ReviewSummary, 'solved'>;

/** The verdicts on finished games, and the mistakes that have been put right. */
export interface Reviews {
  /**
   * The saved review, or `undefined` if the game, the rules or the coach have changed since it was
   * made.
   */
  read(game: GameIdentity, seat: number): ReviewSummary | undefined;
  /** Failure is ignored, since the verdicts can be worked out again. */
  write(game: GameIdentity, seat: number, verdicts: Verdicts): void;
  solved(game: GameIdentity, seat: number): readonly number[];
  /**
   * Notes that a mistake has been put right. If that can't be saved it throws a `Problem`, but
   * still remembers it until the program ends.
   */
  solve(game: GameIdentity, seat: number, move: number): void;
  remove(game: Pick<GameIdentity, 'file'>): void;
}

/**
 * The verdicts aren't validated here. They are used only if their `check` matches, which shows that
 * they are just as they were written.
 */
const CURRENT = v.object({
  updated: v.string(),
  seats: v.record(v.string(), v.object({ check: v.string(), verdicts: v.unknown() })),
  solved: v.record(v.string(), v.array(v.number())),
});

type ReviewFile = v.InferOutput<typeof CURRENT>;

/**
 * The file as an earlier release wrote it. Its verdicts are dropped, and its list of solved
 * mistakes is kept.
 */
const EARLIER = v.pipe(
  v.object({
    updated: v.string(),
    seats: v.record(
      v.string(),
      v.array(v.object({ move: v.number(), solved: v.optional(v.boolean()) })),
    ),
  }),
  v.transform(({ updated, seats }): ReviewFile => {
    const solved = Object.entries(seats).map(([seat, verdicts]) => [
      seat,
      verdicts.filter((verdict) => verdict.solved).map(({ move }) => move),
    ]);
    return { updated, seats: {}, solved: Object.fromEntries(solved) };
  }),
);

const SCHEMA = v.union([CURRENT, EARLIER]);

/** `judgeVersion` changes whenever the rules or a coach do. */
export function createReviews(dataFolder: string, judgeVersion: () => string): Reviews {
  const folder = join(dataFolder, 'analysis');
  const fileFor = ({ file }: Pick<GameIdentity, 'file'>): string => join(folder, basename(file));
  const unwritten = new Map<string, ReviewFile>();

  function load(game: GameIdentity): ReviewFile {
    const file = fileFor(game);
    const stored =
      unwritten.get(file) ?? quietly(() => v.parse(SCHEMA, parseJson(readBytes(file))));
    return stored?.updated === game.updated
      ? stored
      : { updated: game.updated, seats: {}, solved: {} };
  }

  function save(game: GameIdentity, stored: ReviewFile): void {
    const file = fileFor(game);
    try {
      writeAtomically(file, Buffer.from(JSON.stringify(stored)));
      unwritten.delete(file);
    } catch (error) {
      unwritten.set(file, stored);
      throw new Problem((text) => text.review.practice.notSaved(causeOf(text, error)));
    }
  }

  const checkOf = ({ fingerprint }: GameIdentity, seat: number, verdicts: unknown): string =>
    digestOf(JSON.stringify([judgeVersion(), fingerprint, seat, verdicts]));

  return {
    read(game, seat) {
      const { seats, solved } = load(game);
      const { check, verdicts } = seats[seat] ?? {};
      if (!check || check !== quietly(() => checkOf(game, seat, verdicts))) return undefined;
      return { ...(verdicts as Verdicts), solved: solved[seat] ?? [] };
    },
    write(game, seat, verdicts) {
      const stored = load(game);
      const sealed = { check: checkOf(game, seat, verdicts), verdicts };
      quietly(() => save(game, { ...stored, seats: { ...stored.seats, [seat]: sealed } }));
    },
    solved: (game, seat) => load(game).solved[seat] ?? [],
    solve(game, seat, move) {
      const stored = load(game);
      const moves = [...(stored.solved[seat] ?? []), move];
      save(game, { ...stored, solved: { ...stored.solved, [seat]: moves } });
    },
    remove: (game) => quietly(() => rmSync(fileFor(game), { force: true })),
  };
}
