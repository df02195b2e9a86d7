import fs, { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { writeAtomically } from '../../src/storage/files.ts';

function heldFor(renames) {
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const renameSync = vi.spyOn(fs, 'renameSync');
  syncBuiltinESMExports();
  onTestFinished(() => {
    renameSync.mockRestore();
    syncBuiltinESMExports();
  });
  const home = newHome();
  writeFileSync(join(home, 'save'), 'old');
  for (let held = 0; held < renames; held++) {
    renameSync.mockImplementationOnce(() => {
      throw Object.assign(new Error('held'), { code: 'EPERM' });
    });
  }
  return home;
}

test('a file that a virus scanner holds for a moment is still replaced', () => {
  const home = heldFor(3);
  writeAtomically(join(home, 'save'), Buffer.from('new'));
  expect(readFileSync(join(home, 'save'), 'utf8')).toBe('new');
});

test('one held for good stays as it was, with no draft beside it', () => {
  const home = heldFor(6);
  expect(() => writeAtomically(join(home, 'save'), Buffer.from('new'))).toThrow('held');
  expect([readdirSync(home), readFileSync(join(home, 'save'), 'utf8')]).toEqual([['save'], 'old']);
});
