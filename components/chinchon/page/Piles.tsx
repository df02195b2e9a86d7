// The stock and the pile. A card is taken from either by a drag, or chosen by a tap.

import { type ReactNode, useRef } from 'react';
import {
  choiceFor,
  chooseSource,
  type PageTurn,
  playMove,
} from '../../../src/games/chinchon/page/turn.ts';
import type { Card } from '../../../src/games/chinchon/rules/cards.ts';
import type { Source } from '../../../src/games/chinchon/rules/match.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { useIsOffline, useKeys, useText } from '../../page/hooks.ts';
import { Icon } from '../../page/Icon.tsx';
import { CardBack, type Look, PlayingCard } from './PlayingCard.tsx';
import { playFrom, useArrival, useDragging } from './travel.ts';

interface Props {
  readonly turn: PageTurn;
  readonly look: Look;
}

/** A card on the pile. One that has just been thrown comes from its thrower's hand. */
function Thrown({ turn, look, card }: Props & { card: Card }): ReactNode {
  const holder = useRef<HTMLSpanElement>(null);
  const { turns, hand, seat } = turn.table.view;
  const last = turns.at(-1);
  const thrower = hand.includes(card) ? seat : last?.threw === card ? last.seat : undefined;
  const origin = thrower === seat ? '.fan' : `[data-seat="${thrower}"] .backs`;
  useArrival(holder, thrower === undefined ? undefined : origin);
  return (
    <span ref={holder}>
      <PlayingCard {...{ card, look }} />
    </span>
  );
}

interface SourceProps {
  readonly turn: PageTurn;
  readonly from: Source;
  readonly label: string;
  /** What a screen reader adds to the label. */
  readonly detail?: string;
  readonly under: ReactNode;
  readonly children: ReactNode;
}

function Heap({ turn, from, label, detail, under, children }: SourceProps): ReactNode {
  const top = useRef<HTMLSpanElement>(null);
  const isOffline = useIsOffline();
  const mayTake = turn.step === 'take';
  const isAdvised = choiceFor(turn.advised, turn.table.view).source === from;
  const take = (): void => playMove({ type: 'take', from });
  const dragging = useDragging(top, {
    isEnabled: mayTake,
    target: isOffline ? undefined : '.hand',
    onMove() {},
    onDrop(drag) {
      if (!drag?.isOverTarget) return drag && chooseSource(from);
      playFrom(top.current);
      take();
    },
  });
  useKeys(mayTake && !isOffline ? [from === 'stock' ? 'm' : 'p'] : [], take);
  useKeys(
    mayTake ? [from === 'stock' ? 'ArrowLeft' : 'ArrowRight'] : [],
    () => chooseSource(from),
    true,
  );
  return (
    <button
      type="button"
      className={`heap ${from}`}
      aria-pressed={turn.source === from}
      aria-disabled={!mayTake}
      data-marked={isAdvised}
      data-only-chooses
      {...dragging}
      onClick={() => mayTake && chooseSource(from)}
    >
      <span className="place">
        {under}
        <span ref={top} className="top">
          {children}
        </span>
        {isAdvised && <Icon name="bulb" />}
      </span>
      <span>{label}</span>
      {detail && <span className="unseen">{`: ${detail}`}</span>}
    </button>
  );
}

export function Piles({ turn, look }: Props): ReactNode {
  const { page, pile: label } = chinchonWords(useText());
  const { stockSize } = turn.table.view;
  const [top, under] = turn.pile.toReversed();
  return (
    <div className="piles" data-step={turn.step}>
      <Heap
        turn={turn}
        from="stock"
        label={page.stockOf(stockSize)}
        under={stockSize > 1 && <CardBack />}
      >
        {stockSize > 0 && <CardBack />}
      </Heap>
      <Heap
        {...{ turn, label }}
        from="pile"
        detail={top === undefined ? page.emptyPile : look.named(top)}
        under={under !== undefined && <PlayingCard card={under} look={look} />}
      >
        {top !== undefined && <Thrown key={top} {...{ turn, look }} card={top} />}
      </Heap>
    </div>
  );
}
