// The keys of a person's turn: take a card, then discard or cut.
import type { Card } from '../../chinchon/cards.ts';
import { cleanCut, cutGoesOver, sortHand, whyNoCut } from '../../chinchon/hand.ts';
import { DISPLAY_OPTIONS } from '../../chinchon/looks.ts';
import { PILE, STOCK } from '../../chinchon/moves.ts';
import { cycle } from '../../core/lists.ts';
import { savedOptions } from '../../core/settings.ts';
import { type Binding, click, clicks, digits, stepOf } from '../binding.ts';
import { awaitingHint } from '../table/hints.ts';
import {
  advisedMove,
  type ChinchonContext,
  chosenCard,
  chosenSource,
  enterCuts,
} from './cursor.ts';

function takingKeys(at: ChinchonContext): Binding[] {
  const { text, local, set, play, refusal: refused } = at;
  const source = chosenSource(local);
  const { keys } = text.chinchon;
  const refusal = refused(STOCK);
  const taking = { refusal, final: true };
  return [
    { ...taking, keys: ['m', click('stock')], label: ['M', keys.stock], run: () => play(STOCK) },
    { ...taking, keys: ['p', click('pile')], label: ['P', keys.pile], run: () => play(PILE) },
    {
      keys: ['Left', 'Right'],
      label: ['←→ Enter', keys.take],
      refusal,
      run: () => set({ source: source === 'stock' ? 'pile' : 'stock' }),
    },
    {
      keys: ['Enter'],
      refusal: refusal || (!local.source && awaitingHint(at, local.advice)),
      final: true,
      run: () => play({ type: 'take', from: source }),
    },
  ];
}

/** A cut that would take the cutter over the limit is made only by a second key. */
export function cutWith({ sight, local, set, play }: ChinchonContext, card: Card): void {
  if (cutGoesOver(sight.view, card) && local.warnedOf !== card) set({ warnedOf: card });
  else play({ type: 'cut', card });
}

/** Passing up a cut for −10 or better takes a second key, unless that is the coach's advice. */
function discard({ sight, local, set, play }: ChinchonContext, card: Card): void {
  const isAdvised = local.card === undefined && advisedMove(local) !== undefined;
  if (cleanCut(sight.view) && !local.askedToCut && !isAdvised) set({ card, askedToCut: true });
  else play({ type: 'discard', card });
}

function discardingKeys(at: ChinchonContext): Binding[] {
  const { store, text, local, set } = at;
  const { view } = at.sight;
  const { keys, refusals, noCut } = text.chinchon;
  const hand = sortHand(
    view.hand,
    savedOptions(store.getState().settings, DISPLAY_OPTIONS).sort,
    view.options,
  );
  const card = chosenCard(view, local) ?? hand[0];
  const refusal = view.phase.name === 'take' && refusals.takeFirst;
  const why = whyNoCut(view);
  const choose = (chosen: Card): void => set({ card: chosen, warnedOf: undefined });
  return [
    {
      keys: ['Left', 'Right'],
      label: ['←→ 1-8', keys.card],
      refusal,
      run: (index) => choose(cycle(hand, card, stepOf(index))),
    },
    { keys: digits(8), refusal, run: (index) => choose(hand[index]) },
    {
      keys: ['Enter', click('card', hand.indexOf(card))],
      label: ['Enter', enterCuts(local) ? keys.cut : keys.discard],
      refusal: refusal || (local.card === undefined && awaitingHint(at, local.advice)),
      final: true,
      run: () => (enterCuts(local) ? cutWith : discard)(at, card),
    },
    {
      keys: ['c', ' '],
      label: enterCuts(local) ? undefined : ['C', keys.cut],
      refusal: refusal || (why && (why === 'tooManyLoose' ? noCut : refusals[why])),
      final: true,
      run: () => cutWith(at, card),
    },
    { keys: clicks('card', 8), refusal, run: (index) => choose(hand[index]) },
  ];
}

/** Both steps use Enter. The current step's keys come first, so that its refusal is the one shown. */
export function turnKeys(at: ChinchonContext): Binding[] {
  const [taking, discarding] = [takingKeys(at), discardingKeys(at)];
  return at.sight.view.phase.name === 'take'
    ? [...taking, ...discarding]
    : [...discarding, ...taking];
}
