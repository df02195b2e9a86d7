/** Characters that take one code unit and, in every terminal, one column. */
const NARROW = [
  ' -~\xa0-\xac\xae-\u02ff', // Latin
  'Ά-ώЀ-҂', // Greek and Cyrillic
  '‐-‧‰-⁞€№', // Punctuation
  '←-⋿⌫⏎␣①-⑳', // Arrows, mathematics and keys
  '─-◼◿⠀-⣿', // Boxes, blocks, shapes and dots
  '★☆☐-☒♔-♯⚀-⚅⚐⚑✓-✧✩-❋❖❬-❱➔➜➤', // Stars, suits, dice and ticks
].join('');

const ALL_NARROW = new RegExp(`^[${NARROW}]*$`);
/** The commonest of them. V8 tests for a few ranges several times faster than for many. */
const ALL_COMMON = /^[ -~\xae-\u02ff←-⋿─-◼]*$/;
/**
 * Matches a run of other characters, with the narrow one before it, which an accent in the run may
 * belong to. A space never takes one, so a name is as wide in a line as it is alone.
 */
const OTHER_RUN = new RegExp(`((?:(?! )[${NARROW}]?[^${NARROW}])+)`);

export const isNarrow = (text: string): boolean => ALL_COMMON.test(text) || ALL_NARROW.test(text);

/**
 * Splits a text into runs, narrow and other by turns. Only the others need Unicode's slow tables to
 * measure.
 */
export const splitRuns = (text: string): string[] =>
  isNarrow(text) ? [text] : text.split(OTHER_RUN);
