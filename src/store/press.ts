import { ANY_KEY, type Binding, isText, type Press, WHEEL } from './binding.ts';
import { bindings } from './keys.ts';
import {
  contextOf,
  isTooSmall,
  notify,
  type Screen,
  type Store,
  type StoreState,
  wordsOf,
} from './state.ts';
import { insert } from './text-field.ts';

/** The same key again within this many milliseconds is a slip. A held key may take 660 to repeat. */
const SLIP = 700;

export function typing(store: Store): ReturnType<NonNullable<Screen['typing']>> {
  const { shown } = store.getState();
  return shown.screen.typing?.(contextOf(store, shown));
}

/** Whether keys have to wait: for a computer that is being hurried, or for the disk. */
export function isBusy({ hurry, shown }: StoreState): boolean {
  return hurry || Boolean(shown.screen.busy?.(shown.local));
}

function idleNotice(store: Store, key: string): string {
  const { idleKey, idleKeyTyping, foreignKey, idleWheel } = wordsOf(store).common;
  if (WHEEL.includes(key)) return idleWheel;
  if (typing(store)) return idleKeyTyping;
  return /^[ -~]+$/.test(key) ? idleKey : foreignKey;
}

const isSlip = ({ final, reveals }: Binding, { slipped, repeated }: Press): boolean =>
  Boolean((final && slipped) || (reveals && repeated));

export function dispatch(store: Store, pressed: Press): void {
  const { key } = pressed;
  const all = bindings(store);
  // A warning lasts for one key, whose rows have just been made with it. On the Chinchón pad it
  // also outlasts a Q, which is only text until Enter follows.
  if (key !== 'q' && store.getState().warned) store.setState({ warned: undefined });
  const rows = all.filter(({ keys }) => keys.includes(key));
  if (rows.length === 0) rows.push(...all.filter(({ keys }) => keys.includes(ANY_KEY)));
  const row = rows.find(({ refusal }) => !refusal);
  if (!row) notify(store, rows[0]?.refusal || idleNotice(store, key));
  else if (isSlip(row, pressed)) notify(store, wordsOf(store).common.tooSoon);
  else row.run(row.keys.indexOf(key), pressed);
}

function stamp({ world, pressed }: StoreState, key: string): Press {
  const arrival = world.arrival();
  const slipped = !arrival.burst && pressed?.key === key && arrival.at - pressed.at <= SLIP;
  return { ...arrival, key, slipped };
}

function isWayOut(store: Store, key: string): boolean {
  const { shown } = store.getState();
  return key === 'Escape' || (key === 'q' && !shown.screen.entry?.(contextOf(store, shown)));
}

export function press(store: Store, key: string): void {
  const state = store.getState();
  if (isTooSmall(state)) return key === 'q' ? state.world.quit() : undefined;
  const pressed = stamp(state, key);
  const { typedAhead } = state;
  // Text is the name's own, unless a row of the table wants it, as `?` on an empty name.
  if (typing(store) && isText(key) && !bindings(store).some(({ keys }) => keys.includes(key)))
    return store.setState({ pressed });
  store.setState({ pressed, notice: '', animation: undefined, presses: state.presses + 1 });
  // A way out waits for nothing, except in a script, for the keys before it.
  if (isWayOut(store, key) && !(pressed.burst && typedAhead.length > 0)) {
    store.setState({ typedAhead: [], hurry: false });
    dispatch(store, pressed);
  } else if (isBusy(state) || typedAhead.length > 0) {
    store.setState({ typedAhead: [...typedAhead, pressed] });
  } else dispatch(store, pressed);
}

/** Puts text into the name that is being typed. */
export function typeText(store: Store, text: string): void {
  const name = typing(store);
  if (!name || bindings(store).some(({ keys }) => keys.includes(text))) return;
  const { draft, fits } = insert(name.draft, text);
  name.change(draft);
  notify(store, fits ? '' : wordsOf(store).common.setup.nameFull);
  store.setState(({ presses }) => ({ presses: presses + 1 }));
}
