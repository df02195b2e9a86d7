// Keeps the screen on during a game. Plain `http` has no Wake Lock, so it plays a silent video.

import NoSleep from 'nosleep.js';
import { store } from './store.ts';

export function keepAwake(): void {
  const noSleep = new NoSleep();
  let hasBeenTapped = false;
  let isOn = false;

  const isWanted = (): boolean =>
    store.getState().view?.lobby.stage === 'playing' && !document.hidden;

  function turn(on: boolean): void {
    if (on === isOn) return;
    isOn = on;
    if (!on) return noSleep.disable();
    noSleep.enable().then(
      () => {
        isOn = isWanted();
        if (!isOn) noSleep.disable();
      },
      // A browser may refuse until the next tap.
      () => {
        isOn = false;
      },
    );
  }

  store.subscribe(({ view }, before) => {
    if (view?.lobby.stage !== before.view?.lobby.stage) turn(isWanted());
  });
  document.addEventListener('visibilitychange', () => turn(isWanted()));
  // A video may start by itself only once a tap has started it, so the first tap plays it briefly.
  addEventListener('click', () => {
    // The phone may have paused the video meanwhile, as for a call.
    if (isWanted() && !('wakeLock' in navigator)) isOn = false;
    if (isWanted() || !hasBeenTapped) turn(true);
    hasBeenTapped = true;
  });
}
