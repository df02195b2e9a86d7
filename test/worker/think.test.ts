import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test, vi } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { createThink } from '../../src/worker/think.ts';

const outfile = join(newHome(), 'worker.cjs');
const entryPoints = [join(import.meta.dirname, 'sample-worker.ts')];
buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });

const { signal } = new AbortController();

test('a running job is cancelled, and the worker keeps what it knows', async () => {
  const [onFailure, settled] = [vi.fn(), vi.fn()];
  const think = createThink(outfile, onFailure);
  expect(await think('count', null, signal)).toBe(1);
  const endless = new AbortController();
  const begun = new Int32Array(new SharedArrayBuffer(4));
  think('endless', begun, endless.signal).then(settled, settled);
  await Atomics.waitAsync(begun, 0, 0).value;
  endless.abort();
  expect(await think('count', null, signal)).toBe(2);
  expect([settled.mock.calls, onFailure.mock.calls]).toEqual([[], []]);
});

test('a job that is aborted while it waits is never begun', async () => {
  const think = createThink(outfile, vi.fn());
  const dropped = new AbortController();
  think('count', null, dropped.signal);
  dropped.abort();
  expect(await think('count', null, signal)).toBe(1);
});

test('a job that fails is reported, and the next gets a new worker', async () => {
  const onFailure = vi.fn();
  const think = createThink(outfile, onFailure);
  await expect(think('broken', null, signal)).rejects.toThrow('planted');
  expect(await think('count', null, signal)).toBe(1);
  expect(onFailure.mock.calls).toMatchObject([[{ message: 'planted' }]]);
});

test("a computer's move goes ahead of the jobs that wait", async () => {
  const think = createThink(outfile, vi.fn());
  const jobs = ['count', 'count', 'game.move'].map((job) => think(job, null, signal));
  expect(await Promise.all(jobs)).toEqual([2, 3, 1]);
});

test('a study gives way to every other job, and is then taken up again', async () => {
  const think = createThink(outfile, vi.fn());
  const begun = new Int32Array(new SharedArrayBuffer(4));
  const study = think('game.study', begun, signal);
  await Atomics.waitAsync(begun, 0, 0).value;
  const jobs = ['count', 'count'].map((job) => think(job, null, signal));
  expect(await Promise.all([...jobs, study])).toEqual([1, 2, 2]);
});
