import { isPerson } from '../core/players.ts';
import { asCopy, marked } from '../core/record.ts';
import type { AnyRecord } from '../storage/format.ts';
import type { Settings } from '../storage/settings.ts';
import { Problem } from '../text/text.ts';
import { type GameScreen, notify, type Store, textOf } from './state.ts';

/** Does something with the disk. If that fails it tells the player why, and gives nothing. */
export function attempt<T>(store: Store, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(store, error.say(textOf(store)));
    return undefined;
  }
}

export function remember(store: Store, changes: Partial<Settings>): void {
  const { world, settings } = store.getState();
  store.setState({ settings: { ...settings, ...changes } });
  attempt(store, () => world.remember(changes));
}

/** The record with a move added. A person's move under the standing coach counts as hinted. */
export function recorded<Record extends AnyRecord>(
  store: Store,
  record: Record,
  seat: number,
  move: string,
): Record {
  const coached = store.getState().settings.coach && isPerson(record.players[seat]);
  return { ...(coached ? marked(record, 'hint') : record), moves: [...record.moves, move] };
}

/** Writes the game to disk, and only then shows it. */
export function keep(store: Store, table: GameScreen): void {
  const { world, settings } = store.getState();
  const screen = {
    ...table,
    record: { ...table.record, updated: world.now().toISOString() },
  } as GameScreen;
  const file = attempt(store, () => world.saves.write(screen));
  if (file === undefined) return store.setState({ screen, unsaved: screen });

  const forked = file !== screen.file;
  const kept = forked ? ({ ...screen, file, record: asCopy(screen.record) } as GameScreen) : screen;
  store.setState({ screen: kept, unsaved: undefined });
  const lastGame = file.replace(/^.*[\\/]/s, '');
  if (lastGame !== settings.lastGame) remember(store, { lastGame });
  if (forked) notify(store, textOf(store).common.disk.forked);
}
