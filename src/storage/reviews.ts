import { hash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Summary } from '../core/summary.ts';
import type { ReviewSummary } from '../core/verdict.ts';
import { Problem } from '../words/words.ts';
import { causeOf, parseJson, quietly, readBytes, writeAtomically } from './files.ts';

type GameIdentity = Pick<Summary, 'file' | 'updated' | 'fingerprint'>;
type Verdicts = Omit<ReviewSummary, 'solved'>;

/** The verdicts on finished games, and the mistakes that have been put right. */
export interface Reviews {
  /** Nothing, unless this judge made them of this very game. */
  read(game: GameIdentity, seat: number): ReviewSummary | undefined;
  /** Verdicts can be worked out again, so this never fails. */
  write(game: GameIdentity, seat: number, verdicts: Verdicts): void;
  solved(game: GameIdentity, seat: number): readonly number[];
  /** If the disk refuses, it throws a `Problem`, and the mistake stays solved for this run. */
  solve(game: GameIdentity, seat: number, move: number): void;
  remove(game: Pick<GameIdentity, 'file'>): void;
}

/** A seat's verdicts need no schema: nothing but what was written passes their `check`. */
const CURRENT = v.object({
  updated: v.string(),
  seats: v.record(v.string(), v.object({ check: v.string(), verdicts: v.unknown() })),
  solved: v.record(v.string(), v.array(v.number())),
});

type ReviewFile = v.InferOutput<typeof CURRENT>;

/** An earlier release's file. Its verdicts are an older judge's, but what was put right stays so. */
const EARLIER = v.pipe(
  v.object({
    updated: v.string(),
    seats: v.record(
      v.string(),
      v.array(v.object({ move: v.number(), solved: v.optional(v.boolean()) })),
    ),
  }),
  v.transform(({ updated, seats }): ReviewFile => {
    const solved = Object.entries(seats).map(([seat, notes]) => [
      seat,
      notes.filter((note) => note.solved).map(({ move }) => move),
    ]);
    return { updated, seats: {}, solved: Object.fromEntries(solved) };
  }),
);

const SCHEMA = v.union([CURRENT, EARLIER]);

/** `judge` gives a text that changes whenever the rules or a coach do. */
export function createReviews(home: string, judge: () => string): Reviews {
  const folder = join(home, 'analysis');
  const fileFor = ({ file }: Pick<GameIdentity, 'file'>): string => join(folder, basename(file));
  const unwritten = new Map<string, ReviewFile>();

  function load(game: GameIdentity): ReviewFile {
    const file = fileFor(game);
    const kept = unwritten.get(file) ?? quietly(() => v.parse(SCHEMA, parseJson(readBytes(file))));
    return kept?.updated === game.updated ? kept : { updated: game.updated, seats: {}, solved: {} };
  }

  function save(game: GameIdentity, kept: ReviewFile): void {
    const file = fileFor(game);
    try {
      writeAtomically(file, Buffer.from(JSON.stringify(kept)));
      unwritten.delete(file);
    } catch (error) {
      unwritten.set(file, kept);
      throw new Problem((text) => text.review.practice.notSaved(causeOf(text, error)));
    }
  }

  const checkOf = ({ fingerprint }: GameIdentity, seat: number, verdicts: unknown): string =>
    hash('sha256', JSON.stringify([judge(), fingerprint, seat, verdicts])).slice(0, 16);

  return {
    read(game, seat) {
      const { seats, solved } = load(game);
      const { check, verdicts } = seats[seat] ?? {};
      if (!check || check !== quietly(() => checkOf(game, seat, verdicts))) return undefined;
      return { ...(verdicts as Verdicts), solved: solved[seat] ?? [] };
    },
    write(game, seat, verdicts) {
      const kept = load(game);
      const sealed = { check: checkOf(game, seat, verdicts), verdicts };
      quietly(() => save(game, { ...kept, seats: { ...kept.seats, [seat]: sealed } }));
    },
    solved: (game, seat) => load(game).solved[seat] ?? [],
    solve(game, seat, move) {
      const kept = load(game);
      const moves = [...(kept.solved[seat] ?? []), move];
      save(game, { ...kept, solved: { ...kept.solved, [seat]: moves } });
    },
    remove: (game) => quietly(() => rmSync(fileFor(game), { force: true })),
  };
}
