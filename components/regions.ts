import type { DOMElement } from 'ink';

/** Where one terminal has drawn the things that can be clicked, and its caret. */
export interface Regions {
  /** The key that a click on each box presses. */
  readonly clickables: Map<DOMElement, string>;
  /** It is set for as long as a text field is on screen. */
  readonly caret: { current: DOMElement | null };
}

/** Counted from 0. */
interface Place {
  readonly column: number;
  readonly row: number;
}

export const createRegions = (): Regions => ({ clickables: new Map(), caret: { current: null } });

function topLeftOf(element: DOMElement): Place {
  const corner = { column: 0, row: 0 };
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    corner.column += node.yogaNode?.getComputedLeft() ?? 0;
    corner.row += node.yogaNode?.getComputedTop() ?? 0;
  }
  return corner;
}

/** The area of a box, if the place is inside it. */
function areaAround(element: DOMElement, { column, row }: Place): number | undefined {
  const corner = topLeftOf(element);
  const [x, y] = [column - corner.column, row - corner.row];
  const width = element.yogaNode?.getComputedWidth() ?? 0;
  const height = element.yogaNode?.getComputedHeight() ?? 0;
  return x >= 0 && x < width && y >= 0 && y < height ? width * height : undefined;
}

/** The key of the smallest clickable box at a place. */
export function keyAt({ clickables }: Regions, place: Place): string | undefined {
  let found: { key: string; area: number } | undefined;
  for (const [element, key] of clickables) {
    const area = areaAround(element, place);
    if (area && area < (found?.area ?? Infinity)) found = { key, area };
  }
  return found?.key;
}

/** Where the terminal's own cursor belongs, so that an input method opens at the text. */
export const caretAt = ({ caret }: Regions): Place | undefined =>
  caret.current ? topLeftOf(caret.current) : undefined;
