import type { ReactNode } from 'react';
import { handNumber, isInPlay, type View } from '../../src/games/chinchon/rules/view.ts';
import type { Cursor } from '../../src/games/chinchon/table/cursor.ts';
import { rulesInBrief } from '../../src/games/chinchon/words/help.ts';
import { useRoom, useText } from '../context.ts';
import type { TableProps } from '../face.tsx';
import { Page } from '../Page.tsx';
import { Playing } from './Playing.tsx';
import { Showdown } from './Showdown.tsx';

/** The heading's title, its game of a series and its warning about the disk need this much. */
const LEFT_OF_CORNER = 36;

export function ChinchonTable(props: TableProps<View, Cursor>): ReactNode {
  const { sight, cursor } = props;
  const text = useText();
  const { width } = useRoom();
  const { view } = sight;
  const hand = text.chinchon.hand(handNumber(view));
  const rules = rulesInBrief(text, view.options).slice(0, 3);
  const corner = rules
    .map((_, left) => [...rules.slice(0, rules.length - left), hand].join(' · '))
    .find((line) => line.length <= width - LEFT_OF_CORNER);
  return (
    <Page title={text.games.chinchon.title} sight={sight} corner={corner ?? hand}>
      {isInPlay(view) || cursor.cutOnShow ? <Playing {...props} /> : <Showdown {...props} />}
    </Page>
  );
}
