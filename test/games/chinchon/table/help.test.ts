import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../src/core/language.ts';
import { rulePages } from '../../../../src/games/chinchon/words/help.ts';
import { chinchonWords } from '../../../../src/games/chinchon/words/words.ts';
import { wrap } from '../../../../src/words/format.ts';
import { wordsIn } from '../../../../src/words/words.ts';
import { chinchon, openApp } from '../../../support/app.tsx';
import { savePath } from '../../../support/fixtures.ts';
import { anyOptions } from '../support.ts';

test("the help gives this table's limit and cut, and says that the others pay after a −10", async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { limit: 70, cutMax: 3 }));
  await app.type('?');
  expect(app.frame).toContain('over 70');
  await app.type('\r\r');
  expect(app.frame).toMatch(/worth 3 or less[\s\S]*−10 for the cutter; the others add their loose/);
  expect(app.frame).not.toContain('Variants');
});

test('in a match from format 1 it gives the old scoring', async () => {
  const app = await openApp({ at: 'save', file: savePath('chinchon-minus-ten') });
  await app.type('?\r\r');
  expect(app.frame).toMatch(/−10 for the cutter, and 0 for the other[\s\S]*old scoring/);
});

test('it teaches wilds, laying off and re-entry where they are played', async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { rules: 'argentine' }));
  await app.type('?\r\r\r');
  expect(app.frame).toMatch(/two jokers[\s\S]*−50[\s\S]*−25[\s\S]*Laying off[\s\S]*Re-entry/);
});

test.each(LANGUAGES)(
  'in %s every help page fits under any rules, and every refusal its line',
  (lang) => {
    const text = wordsIn(lang);
    const suits = fc.constantFrom('french', 'spanish');
    fc.assert(
      fc.property(anyOptions, fc.boolean(), suits, (options, oldScoring, suits) => {
        for (const { lines } of rulePages(text, { options, oldScoring }, suits)) {
          expect(lines.flatMap((line) => wrap(line, 76)).length).toBeLessThanOrEqual(18);
          expect(lines.filter((line) => line.split('|')[1]?.length > 55)).toEqual([]);
        }
      }),
      { seed: 1 },
    );
    const { refusals, noCut, nothingToUndo } = chinchonWords(text);
    const notices = [...Object.values(refusals), noCut, nothingToUndo];
    expect(notices.filter((notice) => notice.length > 77)).toEqual([]);
  },
);

test('it shows a set and a run as cards, from the deck of this table', async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { rules: 'spanish' }));
  await app.type('?\r');
  expect(app.frame).toMatch(/(│7 .*){3}│6 .*│7 .*│10 [\s\S]*sota[\s\S]*─ set ─.*─ run ─/);
});
