// What opens over a match: its scores, the hand's log, the hint's other moves, and two questions.

import { type ReactNode, useEffect } from 'react';
import type { OtherMove } from '../../../src/games/chinchon/coach/advice.ts';
import {
  choiceFor,
  followHint,
  type PageTurn,
  playMove,
} from '../../../src/games/chinchon/page/turn.ts';
import type { Card } from '../../../src/games/chinchon/rules/cards.ts';
import type { Cut } from '../../../src/games/chinchon/rules/cut.ts';
import { totalsIn } from '../../../src/games/chinchon/rules/standings.ts';
import {
  bestCleanCut,
  isOwnMove,
  logRows,
  type View,
} from '../../../src/games/chinchon/rules/view.ts';
import { cutGoesOver } from '../../../src/games/chinchon/table/hand.ts';
import { hintSentence, otherMoveSentences } from '../../../src/games/chinchon/words/hint.ts';
import { cutValue, spokenLog } from '../../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { act, closeSheet, openSheet } from '../../../src/page/store.ts';
import { pageWords } from '../../../src/page/words/words.ts';
import type { CoachAnswer } from '../../../src/store/binding.ts';
import { namesOf } from '../../../src/words/format.ts';
import { Button } from '../../page/Button.tsx';
import { useClosesOnAnyMove, useMayPlay, usePage, useTable, useText } from '../../page/hooks.ts';
import { Sheet } from '../../page/Sheet.tsx';
import { Chip, useLook } from './PlayingCard.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';

export function Scores(): ReactNode {
  const { sheet, rules } = chinchonWords(useText());
  const table = useTable<View>();
  const { view } = table;
  return (
    <Sheet title={sheet.title}>
      <ScoreSheet table={table} lines={view.sheet} totals={totalsIn(view)} />
      <p className="aside">{`${rules.limit(view.options.limit)}.`}</p>
    </Sheet>
  );
}

/** The latest turn comes first. */
export function Log(): ReactNode {
  const text = useText();
  const { view, players } = useTable<View>();
  const look = useLook(view.options);
  const sentences = spokenLog(text, namesOf(text, players), view, look.named);
  const rows = logRows(view).map((row, place) => {
    const thrown = row === 'turnedUp' ? view.turnedUp : row === 'restocked' ? undefined : row.threw;
    return (
      <li key={place}>
        <p>{sentences[place]}</p>
        {thrown !== undefined && <Chip card={thrown} look={look} />}
      </li>
    );
  });
  return (
    <Sheet title={chinchonWords(text).log.title}>
      <ul className="list log">{rows.reverse()}</ul>
    </Sheet>
  );
}

export function OtherMoves({ turn }: { turn: PageTurn }): ReactNode {
  const text = useText();
  const { hint, follow } = pageWords(text).game;
  const { view } = turn.table;
  const { named } = useLook(view.options);
  const others = usePage(({ coaching }) => coaching.otherMoves) as CoachAnswer<OtherMove[]>;
  useEffect(() => act('otherMoves'), []);
  useClosesOnAnyMove();
  function accept(): void {
    followHint(turn);
    closeSheet();
  }
  return (
    <Sheet
      title={hint}
      actions={<Button look="main" label={follow} keys={['a']} onPress={accept} />}
    >
      <p>{hintSentence(text, view, turn.advice, named, true)}</p>
      <div className="other-moves" aria-live="polite">
        {otherMoveSentences(text, view, others, named).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </Sheet>
  );
}

interface QuestionProps {
  readonly title: string;
  readonly says: string;
  readonly anyway: string;
  onAnyway(): void;
  /** The safer answer. */
  readonly instead: string;
  onInstead?(): void;
}

function Question({ title, says, anyway, onAnyway, instead, onInstead }: QuestionProps): ReactNode {
  const mayPlay = useMayPlay();
  useClosesOnAnyMove();
  const answer = (then?: () => void) => (): void => {
    closeSheet();
    then?.();
  };
  const answers = (
    <>
      <Button label={anyway} isDisabled={!mayPlay} onPress={answer(onAnyway)} />
      <Button
        look="main"
        label={instead}
        isDisabled={onInstead && !mayPlay}
        onPress={answer(onInstead)}
      />
    </>
  );
  return (
    <Sheet title={title} actions={answers}>
      <p>{says}</p>
    </Sheet>
  );
}

function PassingUp({ view, cut, card }: { view: View; cut: Cut; card: Card }): ReactNode {
  const { page } = chinchonWords(useText());
  const { named } = useLook(view.options);
  return (
    <Question
      {...page.passUp}
      says={page.prompts.canCut(named(cut.card), cutValue(cut))}
      onAnyway={() => playMove({ type: 'discard', card })}
      instead={page.cut}
      onInstead={() => cutOrAsk(view, cut)}
    />
  );
}

function GoingOver({ view, cut: { card, score } }: { view: View; cut: Cut }): ReactNode {
  const text = useText();
  const { goesOver } = chinchonWords(text).page;
  const total = isOwnMove(view) ? view.seats[view.seat].total : 0;
  return (
    <Question
      {...goesOver}
      says={goesOver.says(total + score, view.options.limit)}
      onAnyway={() => playMove({ type: 'cut', card })}
      instead={pageWords(text).back}
    />
  );
}

export function cutOrAsk(view: View, cut: Cut): void {
  if (cutGoesOver(view, cut.card)) openSheet(<GoingOver {...{ view, cut }} />);
  else playMove({ type: 'cut', card: cut.card });
}

/**
 * Asks before a discard that passes up a cut by what may be a slip: when that same card would cut
 * within the limit, or when a cut with no loose card is possible. It doesn't ask if the coach
 * advised the discard.
 */
export function discardOrAsk({ table: { view }, advised }: PageTurn, card: Card): void {
  const cut =
    bestCleanCut(view) ?? view.cuts.find((each) => each.card === card && !cutGoesOver(view, card));
  const isAdvised = advised?.type === 'discard' && choiceFor(advised, view).card === card;
  if (cut && !isAdvised) openSheet(<PassingUp {...{ view, cut, card }} />);
  else playMove({ type: 'discard', card });
}
