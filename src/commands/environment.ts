import { isAbsolute, resolve } from 'node:path';
import envPaths from 'env-paths';
import { type Language, parseLanguage } from '../core/language.ts';
import { defaultSettings, readSettings, type Settings } from '../storage/settings.ts';
import type { Flags } from './arguments.ts';

export function homeOf(env: NodeJS.ProcessEnv): string {
  // The XDG specification has a relative path ignored, and `env-paths` would follow it.
  if (!isAbsolute(env.XDG_DATA_HOME ?? '')) delete env.XDG_DATA_HOME;
  return resolve(env.HACKAHTZEE_HOME || envPaths('hackahtzee', { suffix: '' }).data);
}

/** Windows has none of these variables, and its locale is slower to ask for. */
function localeOf(env: NodeJS.ProcessEnv): Language {
  const locale =
    env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  const wanted = [...(env.LANGUAGE ?? '').split(':'), locale];
  return wanted.map(parseLanguage).find(Boolean) ?? 'en';
}

/** Flags outrank what was stored, which outranks the locale, `NO_COLOR` and `TERM=linux`. */
export function settingsFor(
  home: string,
  flags: Flags,
  env: NodeJS.ProcessEnv,
): { settings: Settings; broken: boolean } {
  const { chosen, broken } = readSettings(home);
  const lang = parseLanguage(flags.lang ?? '');
  const settings = {
    ...defaultSettings(localeOf(env)),
    ...(env.NO_COLOR && { color: false }),
    // The font of Linux's own console has no pips.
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
  return { settings, broken };
}
