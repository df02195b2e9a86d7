import { parse } from '@humanwhocodes/momoa';

/** Where a text stops being JSON, which `JSON.parse` doesn't always say. */
export default function jsonFault(text: string): { line: number; isComma: boolean } {
  let offset = text.length;
  try {
    parse(text);
  } catch (error) {
    offset = (error as { offset?: number }).offset ?? offset;
  }
  // A comma is only found to be stray at whatever follows it, which may be lines later.
  const before = text.slice(0, offset).trimEnd();
  const isComma = before.endsWith(',') && /^[,\]}]/.test(text.slice(offset));
  return { line: (isComma ? before : text.slice(0, offset)).split(/\r\n?|\n/).length, isComma };
}
