/**
 * Stands in for Ink's `sanitizeAnsi`, which walks through every painted text twice a frame to
 * remove escape sequences other than styles. The painter lets none of those through anyway.
 */
export default (text: string): string => text;
