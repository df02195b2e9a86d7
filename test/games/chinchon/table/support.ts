import { onTestFinished, vi } from 'vitest';
import { CHINCHON } from '../../../../src/games/chinchon/game.ts';
import { showCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { chinchon, openApp } from '../../../support/app.tsx';

// With the usual seed the opener holds A♣ 3♣ 4♦ 8♥ 8♦ K♥ K♣, draws 2♣, and is then thrown K♦.
export const TO_THE_CUT = 'm4\rp7';

/** Until the test ends, every match starts from this position, so its record replays from there too. */
export function stackTheDeck(match) {
  const start = vi.spyOn(CHINCHON, 'start').mockReturnValue(match);
  onTestFinished(() => start.mockRestore());
}

/** The program, in a match that starts from a position that the test has laid out. */
export function openAt(players, match, options = {}) {
  stackTheDeck(match);
  return openApp(chinchon(players, 'a', match.options), options);
}

/** The cards of a seat's hand that show in any of the frames. */
export const shownIn = (app, frames, seat) =>
  app.state.hands[seat]
    .map(showCard)
    .filter((card) => frames.some((frame) => frame.includes(card)));
