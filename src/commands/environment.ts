import { isAbsolute, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Game } from '../core/game.ts';
import { type Language, parseLanguage } from '../core/language.ts';
import type { Settings } from '../core/settings.ts';
import { defaultSettings, readSettings, type SettingsFault } from '../storage/settings.ts';
import type { Flags } from './command.ts';

export function findDataFolder(env: NodeJS.ProcessEnv): string {
  // The XDG specification says to ignore a relative path, but `env-paths` would use it.
  if (!isAbsolute(env.XDG_DATA_HOME ?? '')) delete env.XDG_DATA_HOME;
  return resolve(env.HACKAHTZEE_HOME || envPaths('hackahtzee', { suffix: '' }).data);
}

/** Environment variables are tried before `Intl`, which is slower. Windows sets none of them. */
function localeOf(env: NodeJS.ProcessEnv): Language {
  const locale =
    env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  const wanted = [...(env.LANGUAGE ?? '').split(':'), locale];
  return wanted.map(parseLanguage).find(Boolean) ?? 'en';
}

/** Flags outrank what was stored, which outranks the locale, `NO_COLOR` and `TERM=linux`. */
export function settingsFor(
  dataFolder: string,
  games: readonly Game[],
  flags: Flags,
  env: NodeJS.ProcessEnv,
): { settings: Settings; fault?: SettingsFault } {
  const { chosen, fault } = readSettings(dataFolder, games);
  const lang = parseLanguage(flags.lang ?? '');
  const settings = {
    ...defaultSettings(localeOf(env)),
    ...(env.NO_COLOR && { color: false }),
    // The font of Linux's own console can't draw the dice.
    ...(/^linux\b/.test(env.TERM ?? '') && { ascii: true }),
    ...chosen,
    ...(lang && { lang }),
    ...('ascii' in flags && { ascii: true }),
    ...('no-color' in flags && { color: false }),
    ...('no-animation' in flags && { animation: false }),
    ...('no-mouse' in flags && { mouse: false }),
    ...(('screen-reader' in flags ||
      /^(true|1)$/.test(env.INK_SCREEN_READER ?? '') ||
      env.TERM === 'dumb') && { screenReader: true }),
  };
  return { settings, fault };
}
