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
  broken() {
    throw new Error('planted');
  },
});
