import fullWidth from 'string-width';
import { isNarrow } from '../narrow.ts';

/** Stands in for `string-width`, which then loads only when a name has wide characters. */
export default function quickWidth(text: string): number {
  const plain = text.replace(/\x1b\[\d*m/g, '');
  return isNarrow(plain) ? plain.length : fullWidth(plain);
}
