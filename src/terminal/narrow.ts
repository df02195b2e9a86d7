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
/** A narrow character belongs to the run if a mark follows it. */
const OTHER_RUN = new RegExp(`((?:[${NARROW}]?[^${NARROW}])+)`);

export const isNarrow = (text: string): boolean => ALL_NARROW.test(text);

/** Splits a text into runs that are by turns narrow and not, so that few need Unicode's tables. */
export const splitRuns = (text: string): string[] =>
  isNarrow(text) ? [text] : text.split(OTHER_RUN);
