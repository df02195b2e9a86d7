import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { useApp } from './context.ts';

/** A box that a click turns into a key for the store. */
export function Clickable({
  presses,
  ...props
}: BoxProps & { presses: string | undefined; children: ReactNode }): ReactNode {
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
