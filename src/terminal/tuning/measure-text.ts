import quickWidth from './string-width.ts';

/**
 * Stands in for Ink's `measureText`, which caches every text that it has ever measured. At a hosted
 * table with many screens, that cache would grow for hours.
 */
export default function measureText(text: string): { width: number; height: number } {
  const lines = text ? text.split('\n') : [];
  return { width: Math.max(0, ...lines.map(quickWidth)), height: lines.length };
}
