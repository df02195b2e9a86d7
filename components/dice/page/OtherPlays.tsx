// The sheet that a second tap on Hint opens.

import type { ReactNode } from 'react';
import type { Coached } from '../../../src/games/dice/page/turn.ts';
import { spellFaces } from '../../../src/games/dice/words/boxes.ts';
import { hintWords, noBookSentence, otherPlayRemarks } from '../../../src/games/dice/words/hint.ts';
import { closeSheet } from '../../../src/page/store.ts';
import { pageWords } from '../../../src/page/words/words.ts';
import { capitalized } from '../../../src/words/format.ts';
import { inFull } from '../../../src/words/principles.ts';
import { Button } from '../../page/Button.tsx';
import { Figures } from '../../page/Figures.tsx';
import { useClosesOnAnyMove, useText } from '../../page/hooks.ts';
import { Sheet } from '../../page/Sheet.tsx';

export function OtherPlays({ turn, onFollow }: { turn: Coached; onFollow?(): void }): ReactNode {
  const text = useText();
  const { table, advice } = turn;
  useClosesOnAnyMove();
  if (typeof advice !== 'object') return null;
  const remarks = otherPlayRemarks(text, table.view, advice, spellFaces);
  const rows = remarks.filter(({ figure }) => figure);
  const notes = remarks.flatMap(({ figure, words }) => (figure ? [] : words));
  function follow(): void {
    onFollow?.();
    closeSheet();
  }
  return (
    <Sheet
      title={pageWords(text).game.hint}
      actions={
        onFollow && (
          <Button look="main" label={pageWords(text).game.follow} keys={['a']} onPress={follow} />
        )
      }
    >
      <p>{inFull(hintWords(text, table.view, advice, spellFaces))}</p>
      {rows.length > 0 && (
        <Figures
          headings={[text.common.otherMoves, capitalized(rows[0].unit ?? '')]}
          rows={rows.map(({ words, figure = '' }) => [capitalized(words), figure])}
        />
      )}
      {[...notes, ...(advice.noBook ? [noBookSentence(text, table.view.rulesId)] : [])].map(
        (note) => (
          <p key={note} className="aside">
            {note}
          </p>
        ),
      )}
    </Sheet>
  );
}
