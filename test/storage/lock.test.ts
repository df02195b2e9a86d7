import { readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { quietly } from '../../src/storage/files.ts';
import { claim, release } from '../../src/storage/lock.ts';
import { homeWith } from '../support/fixtures.ts';

// That Windows then deletes the file is checked by `npm run test:windows`.
test.runIf(process.platform === 'linux')(
  'on Windows a claim is held open, once, until it is released',
  () => {
    const home = homeWith();
    const locks = join(home, 'locks');
    const heldOpen = () =>
      readdirSync('/proc/self/fd').filter((fd) =>
        quietly(() => readlinkSync(`/proc/self/fd/${fd}`).startsWith(locks)),
      );
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    claim(home, 'game.json');
    claim(home, 'game.json');
    expect(heldOpen()).toHaveLength(1);
    release(home, 'game.json');
    expect([heldOpen(), readdirSync(locks)]).toEqual([[], []]);
  },
);
