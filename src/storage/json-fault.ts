import { iterator, type ObjectNode, parse } from '@humanwhocodes/momoa';

export interface JsonFault {
  readonly kind: 'notJson' | 'strayComma' | 'repeated';
  readonly line: number;
}

const lineAfter = (text: string): number => text.split(/\r\n?|\n/).length;

function repeatedKey({ members }: ObjectNode): JsonFault | undefined {
  const seen = new Set<string>();
  for (const { name, loc } of members) {
    const key = name.type === 'String' ? name.value : name.name;
    if (seen.has(key)) return { kind: 'repeated', line: loc.start.line };
    seen.add(key);
  }
  return undefined;
}

/**
 * `JSON.parse` doesn't always say where a fault is, and drops the first of two equal keys unasked.
 */
export default function jsonFault(text: string): JsonFault | undefined {
  try {
    for (const { node } of iterator(parse(text), ({ phase }) => phase === 'enter')) {
      const fault = node.type === 'Object' && repeatedKey(node as ObjectNode);
      if (fault) return fault;
    }
    return undefined;
  } catch (error) {
    const { offset = text.length } = error as { offset?: number };
    // A comma is only found to be stray at whatever follows it, which may be lines later.
    const before = text.slice(0, offset).trimEnd();
    return before.endsWith(',') && /^[,\]}]/.test(text.slice(offset))
      ? { kind: 'strayComma', line: lineAfter(before) }
      : { kind: 'notJson', line: lineAfter(text.slice(0, offset)) };
  }
}
