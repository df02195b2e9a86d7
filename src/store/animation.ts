import type { Chore } from './binding.ts';
import type { Animation, Store } from './state.ts';

/** The frames of a roll. A cheer starts with them too, so the dice settle before the confetti. */
const TUMBLE_FRAMES = 4;
const CONFETTI_FRAMES = 14;

export function isTumbling(animation: Animation | undefined): boolean {
  return animation?.name === 'roll' || (animation?.framesLeft ?? 0) > CONFETTI_FRAMES;
}

export function animate(store: Store, name: Animation['name']): void {
  const { animation, screenReader } = store.getState().settings;
  const framesLeft = name === 'roll' ? TUMBLE_FRAMES : TUMBLE_FRAMES + CONFETTI_FRAMES;
  if (animation && !screenReader) store.setState({ animation: { name, framesLeft } });
}

export function animationChores(store: Store): Chore[] {
  const { animation, world } = store.getState();
  if (!animation) return [];
  const framesLeft = animation.framesLeft - 1;
  const run = async (signal: AbortSignal): Promise<void> => {
    await world.wait(isTumbling(animation) ? 55 : 110, signal);
    store.setState({ animation: framesLeft > 0 ? { ...animation, framesLeft } : undefined });
  };
  return [{ id: `frame ${framesLeft}`, run }];
}
