/** Characters that take one code unit and, in every terminal, one column. */
const SINGLE_WIDTH = [
  ' -~\xa0-\xac\xae-\u02ff', // Latin
  'Ά-ώЀ-҂', // Greek and Cyrillic
  '‐-‧‰-⁞€№', // Punctuation
  '←-⋿⌫⏎␣①-⑳', // Arrows, mathematics and keys
  '─-◼◿⠀-⣿', // Boxes, blocks, shapes and dots
  '★☆☐-☒♔-♯⚀-⚅⚐⚑✓-✧✩-❋❖❬-❱➔➜➤', // Stars, suits, dice and ticks
].join('');

const ALL_SINGLE_WIDTH = new RegExp(`^[${SINGLE_WIDTH}]*$`);
/** The commonest single-width characters. V8 tests a few ranges much faster than many. */
const ALL_COMMON = /^[ -~\xae-\u02ff←-⋿─-◼]*$/;
/**
 * Matches a run of other characters, with the single-width one before it, which an accent in the
 * run may belong to. A space never takes one, so a name is as wide in a line as it is alone.
 */
const OTHER_RUN = new RegExp(`((?:(?! )[${SINGLE_WIDTH}]?[^${SINGLE_WIDTH}])+)`);

export const isSingleWidth = (text: string): boolean =>
  ALL_COMMON.test(text) || ALL_SINGLE_WIDTH.test(text);

/**
 * Splits a text into runs, single-width and other by turns. Only the others need Unicode's slow
 * tables to measure.
 */
export const splitRuns = (text: string): string[] =>
  isSingleWidth(text) ? [text] : text.split(OTHER_RUN);
