import { serve } from '../../src/worker/serve.ts';

let done = 0;

serve({
  count: () => ++done,
  endless(_, work) {
    work.progress('begun');
    for (;;) work.check();
  },
  steps(count, work) {
    for (let step = 1; step < count; step++) work.progress(step);
    return count;
  },
  broken() {
    throw new Error('planted');
  },
});
