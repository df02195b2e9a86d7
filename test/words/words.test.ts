import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, parseLanguage } from '../../src/core/language.ts';
import { NAME_WIDTH } from '../../src/core/players.ts';
import { toAscii } from '../../src/terminal/ascii.ts';
import { chanceOf, listOf } from '../../src/words/format.ts';
import { wordsIn } from '../../src/words/words.ts';

test.each([
  [0, '0%'],
  [1e-9, 'under 1 in a million'],
  [0.00243, '1 in 400'],
  [0.03, '1 in 33'],
  [0.5, '50%'],
  [0.999, '99%'],
  [1, '100%'],
])('a chance of %f reads %s', (chance, words) => {
  expect(chanceOf(wordsIn('en'), chance)).toBe(words);
});

test.each([
  ['and', 'Ana, Luis y Bea'],
  ['and', 'Ana e Inés'],
  ['and', 'Ana y Iago'],
  ['or', '7♥ o 9♦'],
  ['or', '7♥ u 8♦'],
  ['or', 'hackahtzee u official'],
])('a Spanish list with “%s” reads %s', (conjunction, list) => {
  expect(listOf(list.split(/, | [yeou] /), wordsIn('es').common[conjunction])).toBe(list);
});

test('a locale is read however it is spelt', () => {
  expect(['ES', 'es-AR', 'es_MX.UTF-8', 'es:en', 'en_GB', 'est', 'C'].map(parseLanguage)).toEqual([
    'es',
    'es',
    'es',
    'es',
    'en',
    undefined,
    undefined,
  ]);
});

test('every drawing character in the source has an ASCII stand-in', () => {
  const source = ['components', 'src/words', 'src/store', 'src/games']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/[\\/](rules|coach|page)[\\/]|parse-/.test(file))
    .map((file) => readFileSync(file, 'utf8'));
  expect(toAscii(source.join('')).match(/[^\0-~\p{L}]/gu)).toBeNull();
});

test.each(LANGUAGES)('in %s every notice of the shell fits its line', (lang) => {
  const { common, review } = wordsIn(lang);
  const { disk, setup, refusals, history, challenge, settings } = common;
  const notices = [
    ...[
      common.computerFailed,
      common.coachFailed,
      common.tooSoon,
      common.foreignKey,
      common.idleKey,
    ],
    ...[
      disk.forked,
      disk.openElsewhere,
      disk.settingsNotSaved(disk.notUtf8),
      ...Object.values(disk.settingsFaults),
      disk.quitUnsaved,
      disk.saveFailed(disk.notAFolder),
    ],
    ...[
      setup.notAPerson,
      setup.seatedOne('W'.repeat(NAME_WIDTH)),
      ...Object.values(refusals),
      settings.ownFirst,
      challenge.secret('W'.repeat(NAME_WIDTH)),
      history.markedNote,
      history.keepChallenge,
      history.recordsNote,
    ],
    ...[review.findIt, review.practice.nothingLeft],
  ];
  expect(notices.filter((notice) => notice.length > 77)).toEqual([]);
});
