import quickWidth from './string-width.ts';

/**
 * Stands in for Ink's `measureText`, which remembers every text that it has ever measured. With a
 * table of screens, that would grow all evening.
 */
export default function measureText(text: string): { width: number; height: number } {
  const lines = text ? text.split('\n') : [];
  return { width: Math.max(0, ...lines.map(quickWidth)), height: lines.length };
}
