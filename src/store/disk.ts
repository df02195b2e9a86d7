import type { Save } from '../core/record.ts';
import type { SettingsChanges } from '../storage/settings.ts';
import { Problem } from '../words/words.ts';
import { notify, type Store, type StoreState, wordsOf } from './state.ts';

/** Does something with the disk. If that fails it tells the player why, and gives nothing. */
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
  store.setState({ settings: { ...settings, ...changes } });
  tryDisk(store, () => world.writeSettings(changes));
}

/** Writes a game, or holds it in memory if that fails. `also` is set in the same step. */
function write(store: Store, save: Save, also: Partial<StoreState> = {}): void {
  const { world, settings, unsaved, open } = { ...store.getState(), ...also };
  const written = tryDisk(store, () => world.saves.write(save));
  const others = unsaved.filter(({ file }) => file !== save.file);
  store.setState({
    ...also,
    open: open?.file === save.file ? (written ?? save) : open,
    unsaved: written ? others : [...others, save],
  });
  if (!written) return;
  const lastGame = written.file.replace(/^.*[\\/]/s, '');
  if (lastGame !== settings.lastGame) saveSettings(store, { lastGame });
  if (written.file !== save.file) notify(store, wordsOf(store).common.disk.forked);
}

/** Tries once more to write whatever is only in memory, and says whether all is now on disk. */
export function saveAgain(store: Store, except?: string): boolean {
  for (const save of store.getState().unsaved) if (save.file !== except) write(store, save);
  return store.getState().unsaved.length === 0;
}

/** Makes this the open game, and writes it to disk before it is shown. */
export function commit(store: Store, changed: Save, also: Partial<StoreState> = {}): void {
  const updated = store.getState().world.now().toISOString();
  const open = { ...changed, record: { ...changed.record, updated } };
  saveAgain(store, open.file);
  write(store, open, { ...also, open });
}

/** A game as it last stood, which is in memory if its file is behind. */
export function load(store: Store, file: string): Save | undefined {
  saveAgain(store);
  const { world, unsaved } = store.getState();
  return unsaved.find((save) => save.file === file) ?? tryDisk(store, () => world.saves.open(file));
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
