import quickWidth from './string-width.ts';

/** Stands in for Ink's own, which keeps every text that it has ever measured. */
export default function measureText(text: string): { width: number; height: number } {
  const lines = text ? text.split('\n') : [];
  return { width: Math.max(0, ...lines.map(quickWidth)), height: lines.length };
}
