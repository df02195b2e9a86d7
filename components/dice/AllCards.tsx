import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import type { AllCardsState } from '../../src/games/dice/table/keys.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { useRoom } from '../context.ts';
import { Page } from '../Page.tsx';
import { cardRows } from './card-rows.ts';
import { cardLayout } from './layout.ts';
import { Scorecard } from './Scorecard.tsx';

export function AllCards({ at: { text, local } }: { at: ScreenContext<AllCardsState> }): ReactNode {
  const { sight, chances } = local;
  const { width, height } = useRoom();
  const layout = cardLayout(
    { width: Math.min(width - 1, 126), height },
    range(sight.players.length),
  );
  const { title } = text.dice.ruleSets[sight.view.rules];
  return (
    <Page title={title} sight={sight} corner={text.dice.allCards} alignItems="center">
      <Scorecard rows={cardRows(text, { sight, layout, chances })} />
    </Page>
  );
}
