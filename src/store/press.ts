import { ANY_KEY, type Binding, type Chore, type Press, SLIP, WHEEL } from './binding.ts';
import { bindings, quitKey } from './screen-keys.ts';
import { goBack, textFieldOf } from './screens.ts';
import { isTooSmall, notify, type Store, type StoreState, wordsOf } from './state.ts';

const isBusy = ({ shown }: StoreState): boolean => Boolean(shown.screen.busy?.(shown.local));

const isSlip = ({ final, reveals }: Binding, { slipped, repeated }: Press): boolean =>
  Boolean((final && slipped) || (reveals && repeated));

function idleNotice(store: Store, key: string): string {
  const { idleKey, idleKeyTyping, foreignKey, idleWheel } = wordsOf(store).common;
  const field = textFieldOf(store);
  if (WHEEL.includes(key)) return idleWheel;
  if (field && !field.commands) return idleKeyTyping;
  return /^[ -~]+$/.test(key) ? idleKey : foreignKey;
}

/** Runs the first binding that has the key and no refusal. Unbound text goes to the field. */
function runKey(store: Store, pressed: Press): 'done' | 'typed' | 'slip' | 'refused' {
  const { key, typed } = pressed;
  const all = bindings(store);
  const field = textFieldOf(store);
  // A warning lasts for one key. On the Chinchón pad, Q is only text until Enter follows it, so
  // the warning has to outlast a Q.
  if (key !== 'q' && store.getState().warned) store.setState({ warned: undefined });
  const rows = all.filter(({ keys }) => keys.includes(key));
  if (rows.length === 0 && field && typed !== undefined) {
    field.type(typed);
    return 'typed';
  }
  if (rows.length === 0) rows.push(...all.filter(({ keys }) => keys.includes(ANY_KEY)));
  const row = rows.find(({ refusal }) => !refusal);
  if (!row) {
    notify(store, rows[0]?.refusal || idleNotice(store, key));
    return 'refused';
  }
  if (isSlip(row, pressed)) {
    notify(store, wordsOf(store).common.tooSoon);
    return 'slip';
  }
  row.run(row.keys.indexOf(key), pressed);
  return 'done';
}

function dispatch(store: Store, pressed: Press): void {
  const { world, shown } = store.getState();
  world.log({ key: pressed.key, screen: shown.screen.name });
  const result = runKey(store, pressed);
  world.log({ key: pressed.key, result, notice: store.getState().notice || undefined });
}

/** While the window is too small for its screen, only Esc and Q work. */
function pressWhileTooSmall(store: Store, pressed: Press): void {
  const { world, under } = store.getState();
  const { key } = pressed;
  const quit = quitKey(store);
  world.log({ key, result: 'window too small' });
  store.setState(key === 'q' ? { pressed } : { pressed, warned: undefined });
  if (key === 'Escape' && under.length > 0) goBack(store);
  if (key === 'q' && !isSlip(quit, pressed)) quit.run(0, pressed);
}

/** Presses a key by its name, such as `Enter` or `Click die 2`. For text, see `pressText`. */
export function press(store: Store, key: string, typed?: string): void {
  const state = store.getState();
  const { world, typedAhead, pressed: before } = state;
  const arrival = world.arrival();
  const slipped = !arrival.burst && before?.key === key && arrival.at - before.at <= SLIP;
  const pressed = { ...arrival, key, typed, slipped };
  if (isTooSmall(state)) return pressWhileTooSmall(store, pressed);
  store.setState({ pressed, notice: '', animation: undefined, presses: state.presses + 1 });
  // Esc and Q never wait, except in a script, where the keys before them must run first.
  const isWayOut = key === 'Escape' || (key === 'q' && !textFieldOf(store));
  if (isWayOut && !(pressed.burst && typedAhead.length > 0)) {
    store.setState({ typedAhead: [] });
    dispatch(store, pressed);
  } else if (isBusy(state) || typedAhead.length > 0) {
    world.log({ key, result: 'waiting' });
    store.setState({ typedAhead: [...typedAhead, pressed] });
  } else dispatch(store, pressed);
}

/**
 * Presses a typed character, or a paste. Pasted digits count one by one, such as five dice. Any
 * other paste is one key, so that it can't make moves.
 */
export function pressText(store: Store, typed: string): void {
  const key = typed.normalize('NFKC').toLowerCase();
  if (textFieldOf(store) || !/^\d+$/.test(key)) press(store, key, typed);
  else for (const digit of key) press(store, digit, digit);
}

/** Runs the keys that were waiting, one at a time, once the screen is no longer busy. */
export function typedAheadChores(store: Store): Chore[] {
  const state = store.getState();
  if (state.typedAhead.length === 0 || isBusy(state)) return [];
  const run = async (signal: AbortSignal): Promise<void> => {
    await state.world.wait(0, signal);
    const [next, ...typedAhead] = store.getState().typedAhead;
    store.setState({ typedAhead, notice: '', animation: undefined });
    dispatch(store, next);
  };
  return [{ id: `typed ahead ${state.typedAhead.length} ${state.presses}`, run }];
}
