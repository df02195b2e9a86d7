import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../../scripts/pty.ts';

/** Whether `npm start` would install, in a built checkout that has version 1 of one package. */
function installs(packages) {
  const root = newHome();
  const files = {
    'package-lock.json': JSON.stringify({ packages: { '': {}, ...packages } }),
    'node_modules/ink/package.json': '{"version": "1.0.0"}',
    'bin/npm': '#!/bin/sh\necho "npm $1"',
    'src/games/none.ts': '',
    'dist/page/LICENSES.txt': '',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync(
    process.execPath,
    [resolve('scripts/ready.js'), '--assets'],
    {
      cwd: root,
      env: { PATH: join(root, 'bin') },
      encoding: 'utf8',
    },
  );
  expect(status).toBe(0);
  return stderr.includes('npm ci');
}

test.skipIf(process.platform === 'win32').each([
  [{ 'node_modules/ink': { version: '1.0.0' } }, false],
  [{ 'node_modules/ink': { version: '1.0.1' } }, true],
  [{ 'node_modules/react': { version: '1.0.0' } }, true],
  [{ 'node_modules/fsevents': { version: '1.0.0', optional: true } }, false],
])('with a lockfile of %j, installing is %s', (packages, expected) => {
  expect(installs(packages)).toBe(expected);
});
