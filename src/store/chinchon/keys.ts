import type { Card } from '../../chinchon/cards.ts';
import { orderOf, SORTS } from '../../chinchon/hand.ts';
import { cuttingCards } from '../../chinchon/melds.ts';
import type { Move, Source } from '../../chinchon/moves.ts';
import { ANY_CARD } from '../../chinchon/rules.ts';
import { cycle } from '../../core/lists.ts';
import { type Binding, click, clicks, digits, stepOf } from '../binding.ts';
import { remember } from '../saving.ts';
import { type ChinchonScreen, notify, type Store, textOf, update, visit } from '../state.ts';
import { coachKeys, rematchKey } from '../tables.ts';
import { isComputerAtCards, makeMove } from './table.ts';

function sortKey(store: Store): Binding {
  return {
    keys: ['s'],
    label: ['S', 'sort'],
    minor: true,
    run() {
      const sort = cycle(SORTS, store.getState().settings.sort, 1);
      notify(store, textOf(store).chinchon.sorts[sort]);
      remember(store, { sort });
    },
  };
}

function playingKeys(store: Store, screen: ChinchonScreen): Binding[] {
  const { match, source, advice } = screen;
  const { refusals, noCut } = textOf(store).chinchon;
  const card = screen.card as Card;
  const hand = orderOf(match.hands[match.seat], store.getState().settings.sort);
  const untaken = match.phase.name === 'take' && refusals.takeFirst;
  const taken = !untaken && refusals.alreadyTaken;

  const take = (from: Source): void => makeMove(store, { type: 'take', from });
  const choose = (chosen: Card): void => update<ChinchonScreen>(store, { card: chosen });
  const discard = (): void => makeMove(store, { type: 'discard', card });
  const cannotCut = !untaken && cuttingCards(hand, ANY_CARD).length === 0 && noCut;

  return [
    {
      keys: ['m', click('stock')],
      label: ['M', 'stock'],
      refusal: taken,
      run: () => take('stock'),
    },
    { keys: ['p', click('pile')], label: ['P', 'pile'], refusal: taken, run: () => take('pile') },
    {
      keys: ['Left', 'Right'],
      label: ['←→ Enter', 'take'],
      refusal: taken,
      run: () => update<ChinchonScreen>(store, { source: source === 'stock' ? 'pile' : 'stock' }),
    },
    { keys: ['Enter'], refusal: taken, run: () => take(source) },
    {
      keys: ['Left', 'Right'],
      label: ['←→ 1-8', 'card'],
      refusal: untaken,
      run: (index) => choose(cycle(hand, card, stepOf(index))),
    },
    { keys: digits(8), refusal: untaken, run: (index) => choose(hand[index]) },
    { keys: ['Enter'], label: ['Enter', 'discard'], refusal: untaken, run: discard },
    {
      keys: ['c'],
      label: ['C', 'cut'],
      refusal: untaken || cannotCut,
      run: () => makeMove(store, { type: 'cut', card }),
    },
    ...coachKeys(store, screen, false, () => makeMove(store, advice as Move)),
    sortKey(store),
    {
      keys: clicks('card', 8),
      refusal: untaken,
      run: (index) => (hand[index] === card ? discard() : choose(hand[index])),
    },
  ];
}

function phaseKeys(store: Store, screen: ChinchonScreen): Binding[] {
  const { phase } = screen.match;
  if (phase.name === 'over') return [rematchKey(store, screen)];
  if (phase.name === 'showdown') {
    return [
      { keys: ['Enter'], label: ['Enter', 'deal'], run: () => makeMove(store, { type: 'deal' }) },
    ];
  }
  if (screen.curtain) {
    return [
      {
        keys: ['Enter'],
        label: ['Enter', 'reveal'],
        run: () => update<ChinchonScreen>(store, { curtain: false }),
      },
    ];
  }
  return isComputerAtCards(screen) ? [sortKey(store)] : playingKeys(store, screen);
}

export function chinchonKeys(store: Store, screen: ChinchonScreen): Binding[] {
  const { file, record, match } = screen;
  return [
    ...phaseKeys(store, screen),
    {
      keys: ['Tab', 't'],
      label: ['Tab', 'sheet'],
      run: () => visit(store, { name: 'sheet', file, record, match, scroll: 0 }),
    },
  ];
}
