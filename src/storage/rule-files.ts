// The rules that a family has saved under a name, a file each.

import { existsSync, rmSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Game } from '../core/game.ts';
import { withChanges } from '../core/options.ts';
import { nameOfRules, ownRulesIn } from '../core/own-rules.ts';
import { asSettings, type GameSettings, savedOptions } from '../core/settings.ts';
import { quoted } from '../core/text.ts';
import { folded, squeezed } from '../words/spelling.ts';
import { Problem } from '../words/words.ts';
import { causeOf, namesIn, readBytes, tried, writeAtomically } from './files.ts';
import { formatOwnRules, parseOwnRules } from './own-rules.ts';

export interface RuleFiles {
  /** Reads a rules file at any path. An invalid one throws, with the exit code for wrong usage. */
  load(game: Game, file: string): string;
  /** Sorted by name. A file that can't be read adds a problem, and the rest are still listed. */
  list(game: Game): { rules: string[]; problems: Problem[] };
  named(game: Game, name: string): string | undefined;
  /**
   * Returns the file's path. `inPlaceOf`, like the `rules` of `remove`, is matched by its whole
   * text and not by name, since files copied from elsewhere may share a name.
   */
  save(game: Game, rules: string, inPlaceOf?: string): string;
  remove(game: Game, rules: string): void;
}

function load(game: Game, file: string): string {
  try {
    return parseOwnRules(game, readBytes(file), basename(file, extname(file)));
  } catch (error) {
    const name = quoted(basename(file));
    throw new Problem((text) => text.ownRules.unreadable(name, causeOf(text, error)), 2);
  }
}

export const isSameName = (a: string, b: string): boolean => squeezed(a) === squeezed(b);

const namedAmong = (savedRules: readonly string[], name: string): string | undefined =>
  savedRules.find((rules) => isSameName(nameOfRules(rules), name));

export function createRuleFiles(dataFolder: string): RuleFiles {
  const folderOf = ({ name }: Game): string => join(dataFolder, 'rules', name);

  function readAll(game: Game): { found: { file: string; rules: string }[]; problems: Problem[] } {
    const problems: Problem[] = [];
    const found = namesIn(folderOf(game))
      .filter((name) => /^[^.].*\.json$/i.test(name))
      .flatMap((name) => {
        const file = join(folderOf(game), name);
        return tried(problems, () => ({ file, rules: load(game, file) }));
      });
    const sortKey = ({ rules }: { rules: string }): string => folded(nameOfRules(rules));
    return { found: found.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)), problems };
  }

  const filesWith = (game: Game, wanted?: string): string[] =>
    readAll(game).found.flatMap(({ file, rules }) => (rules === wanted ? file : []));

  function freeFile(game: Game, name: string, number = 1): string {
    const letters = folded(name).match(/[\p{L}\p{N}]+/gu) ?? [];
    // The game's name is added because Windows reserves some file names, such as `con`.
    const stem = [...letters, game.name, ...(number > 1 ? [number] : [])].join('-');
    const file = join(folderOf(game), `${stem}.json`);
    return existsSync(file) ? freeFile(game, name, number + 1) : file;
  }

  function changing<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw new Problem((text) => text.ownRules.notSaved(causeOf(text, error)));
    }
  }

  function list(game: Game): ReturnType<RuleFiles['list']> {
    const { found, problems } = readAll(game);
    return { rules: [...new Set(found.map(({ rules }) => rules))], problems };
  }

  return {
    load,
    list,
    named: (game, name) => namedAmong(list(game).rules, name),
    save(game, rules, inPlaceOf) {
      const [file = freeFile(game, nameOfRules(rules))] = filesWith(game, inPlaceOf);
      changing(() => writeAtomically(file, formatOwnRules(rules)));
      return file;
    },
    remove(game, rules) {
      for (const file of filesWith(game, rules)) changing(() => rmSync(file));
    },
  };
}

/**
 * The settings hold a copy of the own rules chosen last. If their file has been edited since, this
 * gives the changes that bring the copy up to date.
 */
export function asInRuleFiles(
  ruleFiles: RuleFiles,
  game: Game,
  settings: GameSettings,
): GameSettings {
  const options = savedOptions(settings, game.options);
  const own = ownRulesIn(options.rules ?? '');
  if (!own) return {};
  const savedRules = ruleFiles.list(game).rules;
  const rules = namedAmong(savedRules, own.name);
  if (!rules || savedRules.includes(String(options.rules))) return {};
  return asSettings(game.options, withChanges(game.options, options, { rules }));
}
