import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Summary } from '../core/summary.ts';
import { GRADES, type Note } from '../core/verdict.ts';
import { parseJson, readBytes, writeAtomically } from './files.ts';

/** Raise it when a coach changes its mind, and every game is judged afresh. */
const METHOD = 1;

type Judged = Pick<Summary, 'file' | 'updated'>;

/** The verdicts on finished games. They can all be worked out again, so nothing here ever fails. */
export interface Notes {
  read(game: Judged, seat: number): readonly Note[] | undefined;
  write(game: Judged, seat: number, notes: readonly Note[]): void;
  remove(game: Pick<Judged, 'file'>): void;
}

const schema = v.object({
  method: v.literal(METHOD),
  updated: v.string(),
  seats: v.record(
    v.string(),
    v.array(
      v.object({
        move: v.pipe(v.number(), v.integer()),
        cost: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
        grade: v.picklist(GRADES),
        kind: v.string(),
        solved: v.optional(v.boolean()),
      }),
    ),
  ),
});

function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function createNotes(home: string): Notes {
  const fileFor = ({ file }: Pick<Judged, 'file'>): string =>
    join(home, 'analysis', basename(file));

  function seats(game: Judged): Record<string, readonly Note[]> {
    const kept = quietly(() => v.parse(schema, parseJson(readBytes(fileFor(game)))));
    return kept?.updated === game.updated ? kept.seats : {};
  }

  return {
    read: (game, seat) => seats(game)[seat],
    write(game, seat, notes) {
      const kept = {
        method: METHOD,
        updated: game.updated,
        seats: { ...seats(game), [seat]: notes },
      };
      quietly(() => writeAtomically(fileFor(game), Buffer.from(JSON.stringify(kept))));
    },
    remove: (game) => quietly(() => rmSync(fileFor(game), { force: true })),
  };
}
