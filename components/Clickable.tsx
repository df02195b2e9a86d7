import { Box, type BoxProps, type DOMElement } from 'ink';
import { memo, type ReactNode, useCallback } from 'react';
import { useApp } from './context.ts';

/** A box that a click turns into a key for the store. */
export function Clickable({
  presses,
  ...props
}: BoxProps & { presses: string | undefined; children?: ReactNode }): ReactNode {
  const { clickables } = useApp().regions;
  const register = useCallback(
    (element: DOMElement) => {
      if (presses) clickables.set(element, presses);
      return () => void clickables.delete(element);
    },
    [clickables, presses],
  );
  return <Box ref={register} flexShrink={0} {...props} />;
}

interface AreaProps {
  readonly presses: string;
  readonly left: number;
  readonly top?: number;
  readonly width: number;
  readonly height?: number;
}

/** Makes part of a line clickable, such as one cell of a grid that is drawn as plain lines. */
export const ClickArea = memo(({ presses, left, top = 0, width, height = 1 }: AreaProps) => (
  <Clickable
    presses={presses}
    position="absolute"
    marginLeft={left}
    marginTop={top}
    width={width}
    height={height}
  />
));
