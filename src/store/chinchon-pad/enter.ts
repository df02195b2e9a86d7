import { DISPLAY_OPTIONS, suitsFor } from '../../chinchon/looks.ts';
import { CHINCHON_PAD, possibleCuts } from '../../chinchon/pad.ts';
import { claimsCut, typedCards, winsAtOnce, withUnusedJokers } from '../../chinchon/pad-hand.ts';
import type { PadMove } from '../../chinchon/pad-moves.ts';
import { readCards, readNumber, readPoints, saysChinchon } from '../../chinchon/pad-typed.ts';
import { draftOf, draftText } from '../../core/draft.ts';
import { savedOptions } from '../../core/settings.ts';
import { fullNames } from '../../text/chinchon/cards.ts';
import { impossibleScore, mistyped } from '../../text/chinchon-pad.ts';
import type { Binding } from '../binding.ts';
import { notify } from '../state.ts';
import type { PadContext } from './cursor.ts';

/** The move that the typing stands for, or what is wrong with it. */
function read(at: PadContext, seat: number): PadMove | string {
  const { store, text, sight, local } = at;
  const { notices } = text.chinchonPad;
  const { options, entries } = sight.view;
  const typed = draftText(local.draft).normalize();
  if (saysChinchon(typed)) return { type: 'chinchon', seat };
  const points = readPoints(typed);
  if (points !== undefined)
    return impossibleScore(text, options, points) ?? { type: 'points', points, cut: local.cut };

  const suits = suitsFor(savedOptions(store.getState().settings, DISPLAY_OPTIONS), options);
  const cards = readCards(typed, options, suits);
  if ('refusal' in cards) return mistyped(text, cards);
  if (cards.length !== 7) return notices.cardCount(cards.length);
  const shown = entries.flatMap(typedCards);
  const twice = withUnusedJokers(cards, shown).find((card) => shown.includes(card));
  if (twice !== undefined) return notices.shownTwice(fullNames(text, suits)(twice));
  const wins = winsAtOnce(cards, options) && !entries.some(claimsCut);
  return { type: 'cards', cards, cut: local.cut || wins };
}

/** Whether a move completes a hand in which no seat's entry could be a cut. */
function lacksCut({ sight: { view } }: PadContext, move: PadMove, seat: number): boolean {
  const next = CHINCHON_PAD.play(view, move);
  if (typeof next === 'string' || next.sheet === view.sheet || !('cut' in move)) return false;
  return possibleCuts({ ...view, entries: view.entries.with(seat, move) }).length === 0;
}

export function enterKey(at: PadContext, seat: number): Binding {
  const { store, text, local, set, play } = at;
  const typed = draftText(local.draft);
  const { keys, notices } = text.chinchonPad;
  return {
    keys: ['Enter'],
    label: ['Enter', keys.enter],
    refusal: !typed.trim() && notices.typeFirst,
    run() {
      // A number that is refused is typed afresh, but a sum or cards stay to be mended.
      if (readNumber(typed) !== undefined) set({ draft: draftOf('') });
      const move = read(at, seat);
      if (typeof move === 'string') return notify(store, move);
      if (lacksCut(at, move, seat)) notify(store, notices.noCutter);
      play(move);
    },
  };
}
