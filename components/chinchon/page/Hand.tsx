// The player's own cards, as a fan with its melds marked under it.

import { type CSSProperties, type ReactNode, useRef, useState } from 'react';
import { around } from '../../../src/core/lists.ts';
import { choiceFor, chooseCard, type PageTurn } from '../../../src/games/chinchon/page/turn.ts';
import { type Card, type Cards, without } from '../../../src/games/chinchon/rules/cards.ts';
import type { ChinchonOptions } from '../../../src/games/chinchon/rules/options.ts';
import { layHand } from '../../../src/games/chinchon/table/hand.ts';
import { groupHand } from '../../../src/games/chinchon/table/order.ts';
import { cardList } from '../../../src/games/chinchon/words/cards.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { digits } from '../../../src/store/binding.ts';
import { capitalized } from '../../../src/words/format.ts';
import { useIsOffline, useKeys, useText } from '../../page/hooks.ts';
import { Icon } from '../../page/Icon.tsx';
import { type Look, PlayingCard } from './PlayingCard.tsx';
import { type Drag, playFrom, useArrival, useDragging } from './travel.ts';

/** How much of a card's width shows in the fan. */
const SHOWING = 5 / 8;

const withCardAt = (cards: Cards, card: Card, place: number): Cards =>
  without(cards, card).toSpliced(place, 0, card);

interface HeldProps {
  readonly turn: PageTurn;
  readonly look: Look;
  readonly card: Card;
  /** The card's index in the hand, from the left. */
  readonly place: number;
  /** How many places the card has shifted to the right, to make room for a dragged card. */
  readonly aside: number;
  onMove(drag: Drag): void;
  onDrop(drag: Drag | undefined): void;
}

function HeldCard({ turn, look, card, place, aside, onMove, onDrop }: HeldProps): ReactNode {
  const words = chinchonWords(useText());
  const { view } = turn.table;
  const { phase, cuts } = view;
  const button = useRef<HTMLButtonElement>(null);
  const isOffline = useIsOffline();
  const isNew = phase.name === 'discard' && phase.taken === card;
  const isDealt = view.turns.length === 0 && phase.name === 'take';
  const isAdvised = choiceFor(turn.advised, view).card === card;
  const mayCut = cuts.some((cut) => cut.card === card);
  const target = turn.step === 'discard' && !isOffline ? '.pile' : undefined;
  const dragging = useDragging(button, { isEnabled: true, target, onMove, onDrop });
  useArrival(
    button,
    isNew ? `.${phase.from} .top` : isDealt ? '.stock .top' : undefined,
    isNew ? 0 : 45 * place,
  );
  const notes = [
    isNew && words.taken,
    mayCut && words.page.marks.cuts,
    isAdvised && words.page.marks.hint,
  ];
  return (
    <button
      ref={button}
      type="button"
      className="held"
      style={{ translate: `calc(${place + aside} * var(--step))` }}
      aria-description={notes.filter(Boolean).join(', ') || undefined}
      aria-pressed={turn.card === card}
      data-marked={isAdvised}
      data-only-chooses
      {...dragging}
      onClick={() => turn.step === 'discard' && chooseCard(card)}
    >
      <span className="unseen">{look.named(card)}</span>
      <span className="leaning" style={{ '--place': place } as CSSProperties} aria-hidden="true">
        <PlayingCard {...{ card, look }} />
        {isAdvised && <Icon name="bulb" />}
        {mayCut && <Icon name="scissors" />}
        {isNew && !mayCut && <span className="new">{words.taken}</span>}
      </span>
    </button>
  );
}

/**
 * A bracket under each meld and each stretch of loose cards. The widest loose stretch is labelled
 * with the hand's loose points.
 */
function Melds(props: { cards: Cards; options: ChinchonOptions; look: Look }): ReactNode {
  const { cards, options, look } = props;
  const words = chinchonWords(useText());
  const groups = groupHand(cards, cards, options);
  const { points } = layHand(cards, options);
  const sizes = groups.map((group) => (group.kind === 'loose' ? group.cards.length : 0));
  const widest = sizes.lastIndexOf(Math.max(...sizes, 1));
  return (
    <div className="melds">
      {groups.map(({ kind, cards: together, number }, place) => {
        const meld =
          kind !== 'loose' && capitalized(together.length > 1 ? words[kind] : words.short[kind]);
        const name = meld ? `${meld}${number && together.length > 1 ? ` ${number}` : ''}` : '';
        const hasRoom = together.length > 1 || place === groups.length - 1;
        const loose = hasRoom ? words.page.loosePoints(points) : points;
        return (
          <div key={place} data-kind={kind} style={{ '--cards': together.length } as CSSProperties}>
            <span>{place === widest ? loose : name}</span>
            {meld && <span className="unseen">{`: ${cardList(together, look.named)}.`}</span>}
          </div>
        );
      })}
    </div>
  );
}

interface Props {
  readonly turn: PageTurn;
  readonly look: Look;
  /** From left to right. */
  readonly cards: Cards;
  onArrange(cards: Cards): void;
  onDiscard(card: Card): void;
}

export function Hand({ turn, look, cards, onArrange, onDiscard }: Props): ReactNode {
  const { hand: label } = chinchonWords(useText()).spoken;
  const fan = useRef<HTMLFieldSetElement>(null);
  /** The card that is being dragged, and the place at which the others have opened a gap for it. */
  const [carried, setCarried] = useState<{ card: Card; place: number; isOverPile: boolean }>();
  const isCarrying = carried && cards.includes(carried.card);
  const shown = isCarrying ? withCardAt(cards, carried.card, carried.place) : cards;

  function placeFor(card: Card, { across, isOverTarget }: Drag): number {
    const place = cards.indexOf(card) + (isOverTarget ? 0 : Math.round(across / SHOWING));
    return Math.min(Math.max(place, 0), cards.length - 1);
  }

  function onMove(card: Card, drag: Drag): void {
    const [place, isOverPile] = [placeFor(card, drag), drag.isOverTarget];
    if (card !== carried?.card || place !== carried.place || isOverPile !== carried.isOverPile)
      setCarried({ card, place, isOverPile });
  }

  function onDrop(card: Card, drag: Drag | undefined): void {
    setCarried(undefined);
    if (!drag) return;
    const place = placeFor(card, drag);
    if (drag.isOverTarget) {
      playFrom(fan.current?.querySelector('[data-dragged]') ?? null);
      onDiscard(card);
    } else if (place !== cards.indexOf(card)) onArrange(withCardAt(cards, card, place));
    // A finger that slid a little still meant to tap.
    else if (turn.step === 'discard') chooseCard(card);
  }

  function onArrow(key: string, { shiftKey }: KeyboardEvent): void {
    const by = key === 'ArrowLeft' ? -1 : 1;
    const from = turn.card === undefined ? Math.min(0, -by) : cards.indexOf(turn.card);
    const place = around(from + by, cards.length);
    if (shiftKey && turn.card !== undefined) onArrange(withCardAt(cards, turn.card, place));
    else chooseCard(cards[place]);
  }
  const mayChoose = turn.step === 'discard';
  useKeys(mayChoose ? ['ArrowLeft', 'ArrowRight'] : [], onArrow, true);
  useKeys(mayChoose ? digits(cards.length) : [], (key) => chooseCard(cards[Number(key) - 1]), true);

  return (
    <fieldset
      ref={fan}
      className="hand"
      aria-label={label}
      data-over-pile={carried?.isOverPile}
      style={{ '--count': cards.length, '--showing': SHOWING } as CSSProperties}
    >
      <div className="fan">
        {cards.map((card, place) => (
          <HeldCard
            key={card}
            {...{ turn, look, card, place }}
            aside={card === carried?.card ? 0 : shown.indexOf(card) - place}
            onMove={(drag) => onMove(card, drag)}
            onDrop={(drag) => onDrop(card, drag)}
          />
        ))}
      </div>
      <Melds cards={shown} options={turn.table.view.options} look={look} />
    </fieldset>
  );
}
