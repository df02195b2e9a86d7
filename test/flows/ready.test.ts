import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { packagesOf } from '../../scripts/build.js';
import { newHome } from '../../scripts/pty.ts';

/** Gets ready to start, in a built checkout that has version 1 of one package. */
function getReady(packages, node = process.versions.node) {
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
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
  const args = ['--import', pretend, resolve('scripts/ready.js'), '--assets'];
  const env = { PATH: join(root, 'bin') };
  return spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });
}

const INK = { 'node_modules/ink': { version: '1.0.0' } };

const withBinaryFor = (os) => ({
  'node_modules/ink': { version: '1.0.0', optionalDependencies: { binary: '1.0.0' } },
  'node_modules/binary': { version: '1.0.0', optional: true, os: [os], cpu: [process.arch] },
});

test.skipIf(process.platform === 'win32').each([
  [INK, false],
  [{ 'node_modules/ink': { version: '1.0.1' } }, true],
  [{ 'node_modules/react': { version: '1.0.0' } }, true],
  [{ 'node_modules/fsevents': { version: '1.0.0', optional: true } }, false],
  [withBinaryFor('win32'), false],
  [withBinaryFor(process.platform), true],
])('with a lockfile of %j, installing is %s', (packages, expected) => {
  const { status, stderr } = getReady(packages);
  expect([status, stderr.includes('npm ci')]).toEqual([0, expected]);
});

test('a Node that cannot build is told so in one line, and the oldest that engines names can', () => {
  const oldest = manifest.engines.node.match(/[\d.]+/g);
  expect(oldest.map((node) => getReady(INK, node).status)).toEqual([0, 0]);
  for (const node of ['21.7.3', '22.11.0'])
    expect(getReady({ 'node_modules/react': { version: '1.0.0' } }, node)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^hackahtzee: This needs Node 20.20, or 22.12 or later.*\n$/),
    });
});

test("the bundled packages are found in Windows' paths too", () => {
  const files = ['C:\\a\\node_modules\\@b\\c\\d.js', '/a/node_modules/e/f.js', 'C:\\a\\src\\g.ts'];
  expect(packagesOf(files)).toEqual(['/a/node_modules/e', 'C:/a/node_modules/@b/c']);
});
