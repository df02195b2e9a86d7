import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import { LANGUAGES, type Language } from '../core/language.ts';
import { memoize } from '../core/memo.ts';
import type { Value } from '../core/options.ts';
import { isPerson } from '../core/players.ts';
import {
  lessonsKey,
  type OwnSettings,
  playersKey,
  type Settings,
  type SettingsChanges,
  type ShellSettings,
  settingKeys,
  taughtKey,
  withSettings,
} from '../core/settings.ts';
import { Problem } from '../words/words.ts';
import {
  causeOf,
  codeOf,
  NotUtf8,
  parseJson,
  pause,
  quietly,
  readBytes,
  writeAtomically,
} from './files.ts';
import { withLock } from './lock.ts';
import { NAME, optionSchema, playersSchema } from './schemas.ts';

const FIELDS: {
  [Name in Exclude<keyof ShellSettings, 'people'>]: v.GenericSchema<ShellSettings[Name]>;
} = {
  lang: v.picklist(LANGUAGES),
  coach: v.union([v.boolean(), v.literal('tutor')]),
  color: v.boolean(),
  animation: v.boolean(),
  mouse: v.boolean(),
  ascii: v.boolean(),
  screenReader: v.boolean(),

  lastGame: v.pipe(v.string(), v.regex(/^[^/\\]*$/)),
};

const personSchema = memoize((games: readonly Game[]): v.GenericSchema => {
  const own: Record<string, v.GenericSchema> = {
    coach: FIELDS.coach,
    invited: v.pipe(v.string(), v.isoDate()),
    excused: v.boolean(),
  };
  for (const game of games) {
    const specs = game.displayOptions ?? {};
    own[taughtKey(game)] = v.boolean();
    own[lessonsKey(game)] = v.string();
    for (const [name, key] of settingKeys(specs))
      if (specs[name].personal) own[key] = optionSchema(game, specs[name]);
  }
  const name = v.pipe(
    NAME,
    v.check((name) => name !== '' && isPerson(name.toLowerCase())),
  );
  return v.object({ name, ...v.partial(v.object(own)).entries });
});

/** The schema of each key that settings.json may hold. */
const schemasFor = memoize((games: readonly Game[]) => {
  const schemas: Record<string, v.GenericSchema> = {
    ...FIELDS,
    people: v.array(personSchema(games)),
  };
  for (const game of games) {
    const specs = { ...game.options, ...game.displayOptions };
    schemas[playersKey(game)] = playersSchema(game, 0);

    for (const [name, key] of settingKeys(specs)) schemas[key] = optionSchema(game, specs[name]);
  }
  return schemas;
});

/** The settings that say how one screen looks and coaches. They are all that a guest brings. */
export function screenSettingsSchema(
  games: readonly Game[],
): v.GenericSchema<unknown, OwnSettings> {
  const { lastGame: _, ...shell } = FIELDS;
  const schemas: Record<string, v.GenericSchema<Value | boolean>> = shell;
  for (const game of games) {
    const specs = game.displayOptions ?? {};
    schemas[taughtKey(game)] = v.boolean();
    for (const [name, key] of settingKeys(specs)) schemas[key] = optionSchema(game, specs[name]);
  }
  return v.partial(v.object(schemas));
}

export function defaultSettings(lang: Language): Settings {
  return {
    lang,
    coach: false,
    color: true,
    animation: true,
    mouse: true,
    ascii: false,
    screenReader: false,
    lastGame: '',
    people: [],
  };
}

const fileIn = (dataFolder: string): string => join(dataFolder, 'settings.json');

/** What is wrong with the file. One that isn't UTF-8 may be intact, so it is never replaced. */
export type SettingsFault = 'damaged' | 'notUtf8';

/** The settings that have been chosen. One that is not valid is left out, and the rest stand. */
export function readSettings(
  dataFolder: string,
  games: readonly Game[],
): { chosen: SettingsChanges; fault?: SettingsFault } {
  try {
    const json = parseJson(readBytes(fileIn(dataFolder)));
    if (Array.isArray(json)) return { chosen: {}, fault: 'damaged' };
    const stored = v.parse(v.record(v.string(), v.unknown()), json);
    const listed = Array.isArray(stored.people) ? stored.people : [];
    const people = listed.filter((person) => v.is(personSchema(games), person));
    if (listed.length > 0) stored.people = people;
    const results = Object.entries(schemasFor(games))
      .filter(([name]) => name in stored)
      .map(([name, schema]) => ({ name, ...v.safeParse(schema, stored[name]) }));
    const valid = results.filter(({ success }) => success);
    return {
      chosen: Object.fromEntries(
        valid.map(({ name, output }) => [name, output]),
      ) as SettingsChanges,
      fault: valid.length < results.length || people.length < listed.length ? 'damaged' : undefined,
    };
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return { chosen: {} };
    return { chosen: {}, fault: error instanceof NotUtf8 ? 'notUtf8' : 'damaged' };
  }
}

const TRIES = 100;

function merge(dataFolder: string, games: readonly Game[], changes: SettingsChanges): true {
  const file = fileIn(dataFolder);
  const { chosen, fault } = readSettings(dataFolder, games);
  if (fault === 'notUtf8') throw new NotUtf8();
  if (fault && !statSync(file).isFile()) throw new Problem(({ common }) => common.disk.notAFile);
  if (fault) copyFileSync(file, join(dataFolder, 'settings.broken.json'));
  writeAtomically(file, Buffer.from(`${JSON.stringify(withSettings(chosen, changes), null, 2)}\n`));
  return true;
}

/** This is asked after every move, so it skips the schemas. */
function isStored(dataFolder: string, changes: SettingsChanges): boolean {
  const stored = Object(quietly(() => parseJson(readBytes(fileIn(dataFolder)))));
  return Object.entries(changes).every(
    ([key, value]) => value === undefined || value === stored[key],
  );
}

/** Writes only the changes, and takes turns with other running copies, so that theirs stay too. */
export function writeSettings(
  dataFolder: string,
  games: readonly Game[],
  changes: SettingsChanges,
): void {
  if (isStored(dataFolder, changes)) return;
  try {
    for (
      let tries = 1;
      !withLock(dataFolder, fileIn(dataFolder), () => merge(dataFolder, games, changes));
      tries++
    ) {
      if (tries === TRIES) throw new Problem(({ common }) => common.disk.inUse);
      // The wait is random, so that two processes that collided don't collide again.
      pause(1 + 15 * Math.random());
    }
  } catch (error) {
    throw new Problem((text) => text.common.disk.settingsNotSaved(causeOf(text, error)));
  }
}
