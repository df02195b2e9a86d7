import confetti from 'canvas-confetti';
import { useEffect } from 'react';
import { isPerson } from '../../src/core/players.ts';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import { likesMotion, store } from '../../src/page/store.ts';

/** The package's default `confetti` starts a worker, which our Content-Security-Policy forbids. */
const fire = confetti.create(undefined, { resize: true, useWorker: false });

let cheered = '';

/** Throws confetti once for each `occasion`, however often its screen comes back. */
export function useConfetti(occasion: string | false, particleCount: number): void {
  useEffect(() => {
    if (!occasion || occasion === cheered || store.getState().reviewing) return;
    cheered = occasion;
    if (likesMotion()) void fire({ particleCount, spread: 80, ticks: 150, origin: { y: 0.6 } });
  }, [occasion, particleCount]);
}

/** Only a person's win is cheered. */
export function useWinnersConfetti({ table, positionId }: GameView): void {
  useConfetti(table.winners.some((seat) => isPerson(table.players[seat])) && positionId, 120);
}
