import { fileName } from '../core/record.ts';
import { type OwnSettings, type SettingsChanges, withSettings } from '../core/settings.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import type { SaveSlot } from '../live/autosave.ts';
import { createLiveGame } from '../live/live-game.ts';
import { type TableView, viewerName } from '../live/table-view.ts';
import { quietly } from '../storage/files.ts';
import { Problem } from '../words/words.ts';
import { notify, type OpenScreen, type Store, today, wordsOf } from './state.ts';

/**
 * Runs work that uses the disk. If it fails, the player is told why, and the result is `undefined`.
 */
export function tryDisk<T>(store: Store, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(store, error.say(wordsOf(store)));
    return undefined;
  }
}

export function saveSettings(store: Store, changes: SettingsChanges): void {
  const { world, settings } = store.getState();
  store.setState({ settings: withSettings(settings, changes) });
  tryDisk(store, () => world.writeSettings(changes));
}

/** Saves changes for the person who is looking at a table or, if nobody is, for everyone. */
export function saveOwnSettings(store: Store, table: TableView, changes: OwnSettings): void {
  const name = viewerName(table);
  saveSettings(store, name ? { people: [{ ...changes, name }] } : changes);
}

/** How long a key may have to wait behind a long read, in milliseconds. */
const READING_TIME = 40;

/** Lets any waiting key go first, and then reads as many of the items as there is time for. */
export async function readBetweenKeys<Item, Read>(
  store: Store,
  items: readonly Item[],
  signal: AbortSignal,
  read: (item: Item, index: number) => Read,
): Promise<Read[]> {
  const { wait, now } = store.getState().world;
  await wait(0, signal);
  const until = now().getTime() + READING_TIME;
  const done: Read[] = [];
  for (const item of items) {
    done.push(read(item, done.length));
    if (now().getTime() >= until) break;
  }
  return done;
}

/** Shows what came of each write, and remembers the game for the menu's Continue. */
export function watchSaving(store: Store): void {
  const { autosave, writeSettings } = store.getState().world;
  autosave.subscribe(({ file, say }) => {
    const { settings, notSaved: before } = store.getState();
    const notSaved = autosave.unsaved().length > 0;
    if (notSaved !== before) store.setState({ notSaved });
    const lastGame = file && fileName(file);
    if (lastGame && lastGame !== settings.lastGame) saveSettings(store, { lastGame });
    // Another window may have played since, or the disk may have refused the settings.
    else if (lastGame) quietly(() => writeSettings({ lastGame }));
    if (say) notify(store, say(wordsOf(store)));
  });
}

/** The `games`, after any unsaved games, which replace their out-of-date files. */
export function withUnsaved(store: Store, games: readonly Summary[]): Summary[] {
  const held = store.getState().world.autosave.unsaved().map(summarizeSave).reverse();
  return [...held, ...games.filter(({ file }) => !held.some((game) => game.file === file))];
}

/**
 * Goes to a game's table. Esc then goes back through the screens `under` it, or else to the menu.
 */
export function showGame(store: Store, slot: SaveSlot, under: readonly OpenScreen[] = []): void {
  const { world, gameTableFor, challengeDate } = store.getState();
  const { game, record, state } = slot.save;
  const { challenge } = record;
  const shown = gameTableFor(game).screenFor(createLiveGame(world, game, slot));
  store.setState({ shown, under, challengeDate: challenge ?? challengeDate });
  if (challenge && challenge < today(store) && !game.outcome(state).finished)
    notify(store, wordsOf(store).common.challenge.late);
  if (record.curtainedSeats?.length && !game.outcome(state).finished && !store.getState().notice)
    notify(store, wordsOf(store).common.disk.hadGuests);
}

export function showFile(store: Store, file: string, under?: readonly OpenScreen[]): void {
  const slot = tryDisk(store, () => store.getState().world.autosave.open(file));
  if (slot) showGame(store, slot, under);
}
