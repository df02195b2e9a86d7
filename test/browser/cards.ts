// Chinchón's moves, as a phone makes them.

import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { suitsFor } from '../../src/games/chinchon/rules/options.ts';
import { spokenNames } from '../../src/games/chinchon/words/cards.ts';
import { wordsIn } from '../../src/words/words.ts';
import { savedBy, soon } from './phones.ts';

export const [STOCK, PILE] = [/^(Stock|Mazo)/, /^(Pile|Pozo)/];
export const [TAKE, DISCARD, CUT] = [/^(Take|Robar)/, /^(Discard|Tirar)/, /^(Cut|Cortar)/];
export const [HINT, READY] = [/^(Hint|Pista)/, /^(Ready|Listo)/];
const COME_BACK = /^(Come back|Me reeng)/;
export const ANY_CARD = /^\S+ (of|de) \S+$/;

export const cardName = ({ options }, card, lang = 'en') =>
  spokenNames(wordsIn(lang), suitsFor({}, options))(card);

export const cardsOn = ({ page }) => page.locator('.held .unseen').allTextContents();

/** What the `normal` computer would do for whoever is to move. */
export const usualMove = (match) => CHINCHON.choose('normal', CHINCHON.view(match, match.seat));

/** Waits until the phone has caught up with a match in which it is to take or to discard. */
export const isDue = ({ page }, { phase }) => page.locator(`[data-step=${phase.name}]`).waitFor();

/** Chooses with a tap, and then has `press` work the button. */
export async function byTaps(phone, match, move, press = (name) => phone.tap(name)) {
  if (move.type === 'reEntry') return press(COME_BACK);
  await isDue(phone, match);
  const lang = await phone.page.locator('html').getAttribute('lang');
  await phone.tap(
    move.type === 'take'
      ? { stock: STOCK, pile: PILE }[move.from]
      : cardName(match, move.card, lang),
  );
  await press({ take: TAKE, discard: DISCARD, cut: CUT }[move.type]);
}

/** Has the phones, by seat, play on until something is so of the match. */
export async function playUntil(table, phones, isSo) {
  for (let { state, record } = savedBy(table); !isSo(state); { state, record } = savedBy(table)) {
    await byTaps(phones[state.seat], state, usualMove(state));
    await soon(() => savedBy(table).record.moves).toHaveLength(record.moves.length + 1);
  }
}

export const isCut = ({ phase }) => !['take', 'discard'].includes(phase.name);
