import { act } from 'react';
import { showCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { chinchon, openApp } from '../../../support/app.tsx';

// With the usual seed the opener holds A♣ 3♣ 4♦ 8♥ 8♦ K♥ K♣, draws 2♣, and is then thrown K♦.
export const TO_THE_CUT = 'm4\rp7';

export async function arriveAt(app, match) {
  await act(() => app.store.setState(({ open }) => ({ open: { ...open, state: match } })));
  await app.type('\t\t');
}

/** The program, open at a position that the test has laid out. */
export async function openAt(players, match, options = {}) {
  const app = await openApp(chinchon(players, 'a', match.options), options);
  await arriveAt(app, match);
  return app;
}

/** The cards of a seat's hand that show in any of the frames. */
export const shownIn = (app, frames, seat) =>
  app.state.hands[seat]
    .map(showCard)
    .filter((card) => frames.some((frame) => frame.includes(card)));
