import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import type { SourceMap } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { memoize } from '../core/memo.ts';
import { printable } from '../core/text.ts';
import { quietly } from './files.ts';

/** A line of a stack, with its file, line and column. */
const FRAME = /^ +at (?:async )?(?:.*? \()?(.+):(\d+):(\d+)\)?$/gm;

function readMap(script: string): SourceMap | undefined {
  const file = `${script.startsWith('file:') ? fileURLToPath(script) : script}.map`;
  const { SourceMap } = process.getBuiltinModule('node:module');
  return existsSync(file) ? new SourceMap(JSON.parse(readFileSync(file, 'utf8'))) : undefined;
}

/**
 * Rewrites a stack in terms of the source. The maps are read only now, because
 * `--enable-source-maps` would parse them at every start.
 */
function traceToSource(stack: string): string {
  const mapOf = memoize(readMap);
  return stack.replace(FRAME, (frame, script: string, line: string, column: string) => {
    const map = mapOf(script);
    const entry = map?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!map || !entry || !('originalSource' in entry)) return frame;
    const { originalSource: source, originalLine: row, originalColumn } = entry;
    const { sources, sourcesContent } = map.payload;
    const code = sourcesContent[sources.indexOf(source)]?.split('\n')[row] ?? '';
    const place = `${source.replace(/^(\.\.\/)+/, '')}:${row + 1}:${originalColumn + 1}`;
    return `    at ${place}\n        ${code.trim().slice(0, 120)}`;
  });
}

/** Writes the latest fault down, and returns the file unless the disk refused it. */
export function logFault(error: unknown, dataFolder: string): string | undefined {
  const file = join(dataFolder, 'fault.log');
  const args = process.argv.slice(2);
  // The address that `join` is given holds a table's code.
  const told = args.some((word) => /^join$/i.test(word)) ? ['join'] : args;
  return quietly(() => {
    const lines = [
      new Date().toISOString(),
      `hackahtzee ${manifest.version}, Node ${process.version}, ${process.platform} ${process.arch}`,
      `Arguments: ${JSON.stringify(told)}`,
      traceToSource((error instanceof Error && error.stack) || String(error)),
    ];
    mkdirSync(dataFolder, { recursive: true });
    // Remove whatever has that name first, since writing to a pipe would hang.
    rmSync(file, { force: true });
    writeFileSync(file, `${lines.join('\n')}\n`);
    return file;
  });
}

/**
 * With `HACKAHTZEE_DEBUG` set, appends each entry to `debug.log` as a line of JSON. A log that
 * can't be written never stops the game.
 */
export function createDebugLog(
  dataFolder: string,
  env: NodeJS.ProcessEnv,
): (entry: object) => void {
  if (!env.HACKAHTZEE_DEBUG) return () => {};
  // If a pipe has that name, a blocking open would hang.
  const flag = constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND | constants.O_NONBLOCK;
  return (entry) =>
    quietly(() => {
      const line = JSON.stringify({ time: new Date().toISOString(), ...entry });
      mkdirSync(dataFolder, { recursive: true });
      const file = openSync(join(dataFolder, 'debug.log'), flag);
      try {
        writeSync(file, `${printable(line)}\n`);
      } finally {
        closeSync(file);
      }
    });
}
