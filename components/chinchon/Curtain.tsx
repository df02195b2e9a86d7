import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import { Clickable } from '../Clickable.tsx';
import { Card } from './Card.tsx';

/** Stands in for the hand until the next person has the keyboard. It is given no cards to show. */
export function Curtain(): ReactNode {
  return (
    <Clickable presses="Enter" height={7} paddingTop={1}>
      {range(7).map((place) => (
        <Card key={place} />
      ))}
    </Clickable>
  );
}
