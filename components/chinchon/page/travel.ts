// How cards move across the table: under a finger, and from where they were to where they are.

import { useDrag } from '@use-gesture/react';
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { likesMotion } from '../../../src/page/store.ts';

/** A finger that is no more than this many pixels from a place is over it. */
const REACH = 28;

/** A finger that has moved less than this many pixels is tapping. */
const TAP = 8;

/** Where the card that this screen has just played was. Its `useArrival` animation starts there. */
let playedFrom: DOMRect | undefined;

export function playFrom(card: Element | null): void {
  playedFrom = card?.getBoundingClientRect();
}

/** Animates a card that has just appeared, from the element that the selector `origin` finds. */
export function useArrival(
  card: RefObject<HTMLElement | null>,
  origin: string | undefined,
  delay = 0,
): void {
  const arrive = useEffectEvent(() => {
    if (!origin || !card.current) return;
    const from = playedFrom ?? document.querySelector(origin)?.getBoundingClientRect();
    playedFrom = undefined;
    if (!from || !likesMotion()) return;
    const to = card.current.getBoundingClientRect();
    const across = from.x + from.width / 2 - to.x - to.width / 2;
    const down = from.y + from.height / 2 - to.y - to.height / 2;
    card.current.animate(
      {
        transform: [`translate(${across}px, ${down}px) scale(${from.height / to.height})`, 'none'],
      },
      { duration: 320, delay, easing: 'ease-out', fill: 'backwards' },
    );
  });
  useLayoutEffect(() => arrive(), []);
}

export interface Drag {
  /** How far to the right the finger has gone, in widths of the card. */
  readonly across: number;
  readonly isOverTarget: boolean;
}

interface Dragging {
  readonly isEnabled: boolean;
  /** The selector of the place where the card can be dropped, if there is one. */
  readonly target: string | undefined;
  onMove(drag: Drag): void;
  /** There is no `drag` if it was broken off, as by a phone call. */
  onDrop(drag: Drag | undefined): void;
}

function isOver(box: DOMRect | undefined, [x, y]: readonly number[]): boolean {
  if (!box) return false;
  const { left, right, top, bottom } = box;
  return x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
}

/**
 * To keep up with the finger, the card is moved without React, and the card and its target are
 * measured only when the drag starts and ends.
 */
export function useDragging(
  card: RefObject<HTMLElement | null>,
  { isEnabled, target, onMove, onDrop }: Dragging,
): ReturnType<ReturnType<typeof useDrag<PointerEvent>>> {
  // Unless `touchmove` is cancelled, Chrome takes a quick drag for a scroll that is still running,
  // and spends the next tap on stopping it.
  useEffect(() => {
    card.current
      ?.closest('button')
      ?.addEventListener('touchmove', (event) => event.preventDefault());
  }, [card]);
  const bind = useDrag(
    ({ tap, first, last, xy, initial, event, memo }) => {
      if (tap || !card.current) return;
      const [across, down] = [xy[0] - initial[0], xy[1] - initial[1]];
      const measured: { width: number; box: DOMRect | undefined } =
        memo && !last
          ? memo
          : {
              width: card.current.offsetWidth,
              box: target && document.querySelector(target)?.getBoundingClientRect(),
            };
      const drag = { across: across / measured.width, isOverTarget: isOver(measured.box, xy) };
      if (first) for (const animation of card.current.getAnimations()) animation.finish();
      if (last) onDrop(event.type === 'pointerup' ? drag : undefined);
      else onMove(drag);
      card.current.toggleAttribute('data-dragged', !last);
      card.current.style.transform = last ? '' : `translate(${across}px, ${down}px)`;
      return measured;
    },
    {
      enabled: isEnabled,
      filterTaps: true,
      tapsThreshold: TAP,
      threshold: TAP,
      pointer: { keys: false },
    },
  );
  return bind();
}
