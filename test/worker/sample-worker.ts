import { serve } from '../../src/worker/serve.ts';

let done = 0;

serve({
  count: () => ++done,
  'game.move': () => ++done,
  /** `begun` is shared with the test, which waits on it. */
  endless(begun, check) {
    Atomics.store(begun, 0, 1);
    Atomics.notify(begun, 0);
    for (;;) check();
  },
  /** It runs until it is stopped, and is then done at its second try. */
  'game.study'(begun, check) {
    if (Atomics.add(begun, 0, 1) > 0) return done;
    Atomics.notify(begun, 0);
    for (;;) check();
  },
  broken() {
    throw new Error('planted');
  },
});
