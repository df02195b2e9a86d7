import type { Card } from '../chinchon/cards.ts';
import { chooseMove, randomFor } from '../chinchon/computer.ts';
import { orderOf, SORTS } from '../chinchon/hand.ts';
import { cuttingCards } from '../chinchon/melds.ts';
import { formatMove, type Move, type Source } from '../chinchon/moves.ts';
import { ANY_CARD, type Match, play } from '../chinchon/rules.ts';
import { viewOf } from '../chinchon/view.ts';
import { cycle } from '../core/lists.ts';
import { isPerson, type Level, levelOf } from '../core/players.ts';
import { marked } from '../core/record.ts';
import { animate } from './animation.ts';
import { type Binding, type Chore, click, clicks, digits, stepOf } from './binding.ts';
import { chinchonTable } from './games.ts';
import { keep, remember } from './saving.ts';
import {
  type ChinchonScreen,
  notify,
  type State,
  type Store,
  textOf,
  update,
  visit,
} from './state.ts';
import { coachKeys, pauseOf, rematchKey, showsHint } from './table.ts';

export const isInPlay = ({ phase }: Match): boolean =>
  phase.name === 'take' || phase.name === 'discard';

export function isComputerAtCards({ record, match }: ChinchonScreen): boolean {
  return isInPlay(match) && !isPerson(record.players[match.seat]);
}

/** The seat whose hand is at the bottom, face up: the one person's, or that of whoever is to move. */
export function viewerOf({ record: { players }, match }: ChinchonScreen): number {
  return players.every(isPerson) ? match.seat : Math.max(0, players.findIndex(isPerson));
}

function makeMove(store: Store, move: Move): void {
  const { screen, settings } = store.getState() as State & { screen: ChinchonScreen };
  const match = play(screen.match, move);
  if (typeof match === 'string') return notify(store, textOf(store).chinchon.refusals[match]);

  const moves = [...screen.record.moves, formatMove(move)];
  const coached = settings.coach && !isComputerAtCards(screen);
  const record = { ...(coached ? marked(screen.record, 'hint') : screen.record), moves };
  const table = chinchonTable({ ...screen, record, match });
  keep(store, {
    ...table,
    curtain: table.curtain && move.type !== 'take',
    hurry: screen.hurry && isComputerAtCards(table),
  });
  if (match.phase.name === 'over') animate(store, 'cheer');
}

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
    {
      keys: ['Enter'],

      refusal: taken,
      run: () => take(source),
    },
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

async function computerMove(
  store: Store,
  match: Match,
  player: string,
  signal: AbortSignal,
): Promise<Move> {
  const plainMove = (level: Level): Move => chooseMove(level, viewOf(match), randomFor(match));
  const level = levelOf(player) as Level;
  if (level !== 'hard') return plainMove(level);
  return store
    .getState()
    .world.think('chinchonMove', match, signal)
    .catch(() => {
      notify(store, textOf(store).common.standIn);
      return plainMove('normal');
    });
}

export function chinchonChore(store: Store, screen: ChinchonScreen): Chore | undefined {
  const state = store.getState();
  const { file, record, match, advice, hurry, curtain } = screen;
  const position = `${file} ${record.moves.length}`;
  if (isComputerAtCards(screen)) {
    return {
      id: `computer ${position} ${hurry}`,
      async run(signal) {
        const thought = computerMove(store, match, record.players[match.seat], signal);
        const [move] = await Promise.all([thought, state.world.wait(pauseOf(screen), signal)]);
        makeMove(store, move);
      },
    };
  }
  if (!isInPlay(match) || curtain || advice || !showsHint(state, screen)) return undefined;
  return {
    id: `advice ${position}`,
    run: (signal) =>
      state.world.think('chinchonAdvice', match, signal).then(
        (advice) => update<ChinchonScreen>(store, { advice }),
        () => update<ChinchonScreen>(store, { advice: 'failed' }),
      ),
  };
}
