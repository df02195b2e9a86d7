import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useCallback } from 'react';

const clickables = new Map<DOMElement, string>();

/** A box that a click turns into a key for the store. */
export function Clickable({
  presses,
  ...props
}: BoxProps & { presses: string | undefined; children: ReactNode }): ReactNode {
  const register = useCallback(
    (element: DOMElement) => {
      if (presses) clickables.set(element, presses);
      return () => void clickables.delete(element);
    },
    [presses],
  );
  return <Box ref={register} flexShrink={0} {...props} />;
}

/** The cell at a box's top left corner, counted from 0. */
export function cornerOf(element: DOMElement): { column: number; row: number } {
  const corner = { column: 0, row: 0 };
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    corner.column += node.yogaNode?.getComputedLeft() ?? 0;
    corner.row += node.yogaNode?.getComputedTop() ?? 0;
  }
  return corner;
}

function areaAround(element: DOMElement, column: number, row: number): number | undefined {
  const corner = cornerOf(element);
  const [x, y] = [column - corner.column, row - corner.row];
  const width = element.yogaNode?.getComputedWidth() ?? 0;
  const height = element.yogaNode?.getComputedHeight() ?? 0;
  return x >= 0 && x < width && y >= 0 && y < height ? width * height : undefined;
}

/** The key of the smallest clickable box at a cell, counted from 0. */
export function keyAt(column: number, row: number): string | undefined {
  let found: { key: string; area: number } | undefined;
  for (const [element, key] of clickables) {
    const area = areaAround(element, column, row);
    if (area && area < (found?.area ?? Infinity)) found = { key, area };
  }
  return found?.key;
}
