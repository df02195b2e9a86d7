import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Puts every temporary file of a run in one folder, and removes it afterwards. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'hackahtzee-tests-'));
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
