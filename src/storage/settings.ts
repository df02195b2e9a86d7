import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { SORTS } from '../chinchon/hand.ts';
import { DEFAULT_OPTIONS as CHINCHON_DEFAULTS } from '../chinchon/rules.ts';
import { DEFAULT_OPTIONS as DICE_DEFAULTS, MAX_PLAYERS } from '../dice/rules.ts';
import { LANGUAGES, type Language, Problem } from '../text/text.ts';
import { causeOf, codeOf, parseJson, readBytes, writeAtomically } from './files.ts';
import { chinchonOptions, diceOptions, playerList } from './format.ts';

const FIELDS = {
  lang: v.picklist(LANGUAGES),
  coach: v.boolean(),
  color: v.boolean(),
  animation: v.boolean(),
  mouse: v.boolean(),
  ascii: v.boolean(),
  screenReader: v.boolean(),
  dicePlayers: playerList(0, MAX_PLAYERS),
  ...diceOptions,
  chinchonPlayers: playerList(0, 2),
  ...chinchonOptions,
  sort: v.picklist(SORTS),
  /** The file of the game played last, so that the menu needn't read them all. */
  lastGame: v.pipe(v.string(), v.regex(/^[^/\\]*$/)),
};

export type Settings = {
  readonly [Name in keyof typeof FIELDS]: v.InferOutput<(typeof FIELDS)[Name]>;
};

export function defaultSettings(lang: Language): Settings {
  return {
    lang,
    coach: false,
    color: true,
    animation: true,
    mouse: true,
    ascii: false,
    screenReader: false,
    dicePlayers: [],
    ...DICE_DEFAULTS,
    chinchonPlayers: [],
    ...CHINCHON_DEFAULTS,
    sort: 'melds',
    lastGame: '',
  };
}

const fileIn = (home: string): string => join(home, 'settings.json');

/** The settings that have been chosen. One that is not valid is left out, and the rest stand. */
export function readSettings(home: string): { chosen: Partial<Settings>; broken: boolean } {
  try {
    const json = parseJson(readBytes(fileIn(home)));
    if (Array.isArray(json)) return { chosen: {}, broken: true };
    const stored = v.parse(v.record(v.string(), v.unknown()), json);
    const results = Object.entries(FIELDS)
      .filter(([name]) => name in stored)
      .map(([name, schema]) => ({ name, ...v.safeParse(schema, stored[name]) }));
    const valid = results.filter(({ success }) => success);
    return {
      chosen: Object.fromEntries(valid.map(({ name, output }) => [name, output])),
      broken: valid.length < results.length,
    };
  } catch (error) {
    return { chosen: {}, broken: codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR' };
  }
}

/** Writes only the changes, so that another running copy's choices stay too. */
export function rememberSettings(home: string, changes: Partial<Settings>): void {
  try {
    const { chosen, broken } = readSettings(home);
    if (broken) copyFileSync(fileIn(home), join(home, 'settings.broken.json'));
    writeAtomically(
      fileIn(home),
      Buffer.from(`${JSON.stringify({ ...chosen, ...changes }, null, 2)}\n`),
    );
  } catch (error) {
    throw new Problem((text) => text.common.disk.settingsNotSaved(causeOf(text, error)));
  }
}
