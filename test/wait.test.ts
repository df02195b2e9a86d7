import { getEventListeners } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { wait } from '../src/wait.ts';

test('a wait that has ended leaves nothing on its signal, and one that is aborted leaves no timer', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const controller = new AbortController();
  const waited = wait(4000, controller.signal);
  vi.advanceTimersByTime(4000);
  await waited;
  expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
  void wait(4000, controller.signal);
  controller.abort();
  expect(vi.getTimerCount()).toBe(0);
});
