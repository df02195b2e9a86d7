// The Hint button. Once the hint is on show, it opens the other moves.

import { type ReactNode, useEffect } from 'react';
import { followHint, type PageTurn, turnIn } from '../../../src/games/dice/page/turn.ts';
import { spellFaces } from '../../../src/games/dice/words/boxes.ts';
import { otherPlayRemarks } from '../../../src/games/dice/words/hint.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import { askForHint, closeSheet, openSheet } from '../../../src/page/store.ts';
import { pageWords } from '../../../src/page/words/words.ts';
import { capitalized } from '../../../src/words/format.ts';
import { Button } from '../../page/Button.tsx';
import { Figures } from '../../page/Figures.tsx';
import { useIsOffline, useKeys, usePage, useText } from '../../page/hooks.ts';
import { Sheet } from '../../page/Sheet.tsx';
import { hintLine } from './Messages.tsx';

function OtherPlays({ table }: Pick<PageTurn, 'table'>): ReactNode {
  const text = useText();
  const { page, coach } = diceWords(text);
  const turn = turnIn(
    table,
    usePage((state) => state),
  );
  const { advice } = turn;
  useEffect(() => (advice ? undefined : closeSheet()), [advice]);
  if (typeof advice !== 'object') return null;
  const remarks = otherPlayRemarks(text, table.view, advice, spellFaces);
  const rows = remarks.filter(({ figure }) => figure);
  const notes = remarks.flatMap(({ figure, words }) => (figure ? [] : words));
  function follow(): void {
    followHint(turn);
    closeSheet();
  }
  return (
    <Sheet
      title={pageWords(text).game.hint}
      actions={<Button look="main" label={page.follow} keys={['a']} onPress={follow} />}
    >
      <p>{hintLine(text, turn)}</p>
      {rows.length > 0 && (
        <Figures
          headings={[text.common.otherMoves, capitalized(rows[0].unit ?? '')]}
          rows={rows.map(({ words, figure = '' }) => [capitalized(words), figure])}
        />
      )}
      {[...notes, ...(advice.noBook ? [coach.noBook] : [])].map((note) => (
        <p key={note} className="aside">
          {note}
        </p>
      ))}
    </Sheet>
  );
}

export function HintButton({ turn }: { turn: PageTurn }): ReactNode {
  const { hint, more } = pageWords(useText()).game;
  const { table, advised, mayChoose } = turn;
  const isOffline = useIsOffline();
  useKeys(['a'], () => followHint(turn));
  return (
    <Button
      label={hint}
      detail={advised && more}
      keys={['h']}
      isDisabled={!mayChoose || (isOffline && !advised)}
      onPress={() => (advised ? openSheet(<OtherPlays table={table} />) : askForHint())}
    />
  );
}
