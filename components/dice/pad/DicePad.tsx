import type { ReactNode } from 'react';
import {
  enterKeeps,
  type PadCursor,
  rollsLeftAt,
  typedScore,
} from '../../../src/games/dice/pad/cursor.ts';
import { showsChances } from '../../../src/games/dice/rules/options.ts';
import { offers } from '../../../src/games/dice/rules/position.ts';
import { write } from '../../../src/games/dice/rules/scorecard.ts';
import type { View } from '../../../src/games/dice/rules/view.ts';
import { drawFaces } from '../../../src/games/dice/words/boxes.ts';
import { useGame, useText } from '../../context.ts';
import { Page } from '../../Page.tsx';
import { Board } from '../Board.tsx';
import { Result } from '../Result.tsx';
import { advisedPlay } from '../talk.ts';
import { type PadProps, padRemarks } from './talk.ts';

/** The table with what is being typed laid over it: the dice, or a box's points. */
function withTyping(view: View, cursor: PadCursor): View {
  const { faces, box, points } = cursor;
  if (box && points?.digits) {
    const typed = { box, points: Number(points.digits), bonus: 0 };
    const card = write(view.card, typedScore(view.card, box, points) ?? typed);
    return { ...view, cards: view.cards.with(view.seat, card) };
  }
  if (!faces) return view;
  const dice = faces.some(Boolean) ? faces : [];
  const laid = { ...view, dice, rollsLeft: rollsLeftAt(view, cursor) };
  return { ...laid, offers: faces.every(Boolean) ? offers(laid) : [] };
}

export function DicePad(pad: PadProps): ReactNode {
  const text = useText();
  const shown = useGame(({ settings }) => showsChances(settings));
  const { sight, cursor } = pad;
  const { die, box, faces, outlook } = cursor;
  const { rules, round, rounds, dice } = sight.view;
  return (
    <Page
      title={text.dicePad.title(text.dice.ruleSets[rules].title)}
      sight={sight}
      corner={sight.finished ? text.dice.result.title : text.dice.round(round, rounds)}
    >
      {sight.finished ? (
        <Result sight={sight} />
      ) : (
        <Board
          typed
          sight={{ ...sight, view: withTyping(sight.view, cursor) }}
          die={die ?? (faces || dice.length > 0 ? undefined : 0)}
          box={enterKeeps(cursor) ? undefined : box}
          advised={box && advisedPlay(pad)}
          remarks={padRemarks(text, pad, drawFaces)}
          chances={shown && typeof outlook === 'object' ? outlook.chances : undefined}
        />
      )}
    </Page>
  );
}
