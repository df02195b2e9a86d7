/** Stands in for Ink's own, which rereads all nested text. The painter lets no control through. */
export default function sanitizeAnsi(text: string): string {
  return text;
}
