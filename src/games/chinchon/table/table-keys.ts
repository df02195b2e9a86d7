import { around, cycle } from '../../../core/lists.ts';
import { isPerson } from '../../../core/players.ts';
import { asSettings } from '../../../core/settings.ts';
import { ANY_KEY, type Binding, click, clicks, digits, stepOf } from '../../../store/binding.ts';
import { saveOwnSettings } from '../../../store/disk.ts';
import { notify } from '../../../store/state.ts';
import { awaitingHint, hintKeys, undoKey } from '../../../store/table/shared-keys.ts';
import type { Advice } from '../coach/advice.ts';
import { type Card, without } from '../rules/cards.ts';
import { COME_BACK, DEAL, LEAVE, type Move, PILE, type Source, STOCK } from '../rules/match.ts';
import { DISPLAY_OPTIONS, SORTS } from '../rules/options.ts';
import { bestCleanCut, isInPlay } from '../rules/view.ts';
import { chinchonWords } from '../words/words.ts';
import {
  advisedMove,
  type ChinchonContext,
  chosenCard,
  chosenSource,
  enterCuts,
  FRESH,
  isChoosing,
  isCurtained,
  type Moving,
} from './cursor.ts';
import { curtainForbidsUndo } from './curtain.ts';
import { cutGoesOver, whyNoCut } from './hand.ts';
import { cardsInOrder, sortFor } from './order.ts';
import { sheetKeys } from './sheet.ts';

const SOURCES: readonly Source[] = ['stock', 'pile'];

function takingKeys(context: ChinchonContext): Binding[] {
  const { text, cursor, set, play, refusal: refused } = context;
  const source = chosenSource(cursor);
  const move: Move = { type: 'take', from: source };
  const { keys } = chinchonWords(text);
  const refusal = refused(STOCK);
  const taking = { refusal, final: true };
  const piles = SOURCES.map((from) => click(from));
  return [
    { ...taking, keys: ['m'], label: ['M', keys.stock], run: () => play(STOCK) },
    { ...taking, keys: ['p'], label: ['P', keys.pile], run: () => play(PILE) },
    { ...taking, keys: piles, run: (index) => play([STOCK, PILE][index]) },
    {
      keys: ['Left', 'Right'],
      label: ['←→ Enter', keys.take],
      click: false,
      refusal,
      run: () => set({ source: source === 'stock' ? 'pile' : 'stock' }),
    },
    {
      keys: ['Enter'],
      refusal: refusal || (!cursor.source && awaitingHint(context, cursor.advice)),
      final: true,
      run: () => play(move),
    },
  ];
}

/**
 * Discards a card and cuts. If that would take the cutter over the limit, it warns first, and cuts
 * on a second press.
 */
function discardAndCut({ table, cursor, set, play }: ChinchonContext, card: Card): void {
  if (cutGoesOver(table.view, card) && cursor.warnedOf !== card) set({ warnedOf: card });
  else play({ type: 'cut', card });
}

/** Passing up a cut with no loose card takes a second key, unless that is the coach's advice. */
function discard({ table, cursor, set, play }: ChinchonContext, card: Card): void {
  const isAdvised = cursor.card === undefined && advisedMove(cursor) !== undefined;
  if (bestCleanCut(table.view) && !cursor.askedToCut && !isAdvised) set({ card, askedToCut: true });
  else play({ type: 'discard', card });
}

function discardingKeys(context: ChinchonContext): Binding[] {
  const { store, text, cursor, set } = context;
  const { view } = context.table;
  const { keys, refusals, noCut } = chinchonWords(text);
  const hand = cardsInOrder(store.getState().settings, context.table);
  const card = chosenCard(view, cursor) ?? hand[0];
  const refusal = view.phase.name === 'take' && refusals.takeFirst;
  const why = whyNoCut(view);
  const choose = (chosen: Card): void => set({ card: chosen, warnedOf: undefined });
  return [
    {
      keys: ['Left', 'Right'],
      label: ['←→ 1-8', keys.card],
      click: false,
      refusal,
      run: (index) => choose(cycle(hand, card, stepOf(index))),
    },
    { keys: digits(8), refusal, run: (index) => choose(hand[index]) },
    {
      keys: ['Enter', click('card', hand.indexOf(card))],
      label: ['Enter', enterCuts(cursor) ? keys.cut : keys.discard],
      refusal: refusal || (cursor.card === undefined && awaitingHint(context, cursor.advice)),
      final: true,
      run: () => (enterCuts(cursor) ? discardAndCut : discard)(context, card),
    },
    {
      keys: ['c', ' '],
      label: enterCuts(cursor) ? undefined : ['C', keys.cut],
      refusal: refusal || (why && (why === 'tooManyLoose' ? noCut : refusals[why])),
      final: true,
      run: () => discardAndCut(context, card),
    },
    {
      keys: clicks('card', 8),
      refusal,
      run: (index) => choose(hand[index]),
    },
  ];
}

/**
 * Taking and discarding both use Enter. The current step's keys come first, so that its refusal is
 * the one shown.
 */
function turnKeys(context: ChinchonContext): Binding[] {
  const [taking, discarding] = [takingKeys(context), discardingKeys(context)];
  return context.table.view.phase.name === 'take'
    ? [...taking, ...discarding]
    : [...discarding, ...taking];
}

function answerKeys({ text, cursor: { comesBack }, set, play }: ChinchonContext): Binding[] {
  const { keys } = chinchonWords(text);
  const moves = [COME_BACK, LEAVE];
  return [
    {
      keys: ['Left', 'Right', 'Up', 'Down'],
      label: ['←→ Enter', keys.answer],
      click: false,
      run: () => set({ comesBack: !comesBack }),
    },
    { keys: ['Enter'], final: true, run: () => play({ type: 'reEntry', comesBack }) },
    { keys: clicks('answer', 2), final: true, run: (index) => play(moves[index]) },
  ];
}

function coachKeys(context: ChinchonContext): Binding[] {
  const { source, card, comesBack } = FRESH;
  const follow = (): void => context.set({ source, card, comesBack });
  function apply({ move }: Advice): void {
    if (move.type !== 'cut') return context.play(move);
    follow();
    discardAndCut(context, move.card);
  }
  const { table, cursor } = context;
  return hintKeys(context, {
    blocked: false,
    advice: cursor.advice,
    hasOthers: isInPlay(table.view),
    follow,
    apply,
  });
}

function dealKey({ text, play, refusal }: ChinchonContext, key = 'Enter', shown = key): Binding {
  return {
    keys: [key],
    label: [shown, chinchonWords(text).keys.deal],
    refusal: refusal(DEAL),
    final: true,
    run: () => play(DEAL),
  };
}

/**
 * Enter has the computers finish a match that every person has gone out of. If instead the people
 * have all handed their seats to computers, one may mean to return, so only E does that.
 */
function playOutKeys(context: ChinchonContext, run: () => void): Binding[] {
  const { text, table } = context;
  const hasPeople = table.players.some(isPerson);
  const deal = hasPeople ? dealKey(context, ' ', text.common.keyNames.space) : dealKey(context);
  return [
    {
      keys: hasPeople ? ['Enter', 'e'] : ['e'],
      label: [hasPeople ? 'Enter' : 'E', text.common.keys.playOut],
      final: true,
      run,
    },
    ...(table.view.phase.name === 'showdown' ? [deal] : []),
  ];
}

function phaseKeys(context: ChinchonContext): Binding[] {
  const { text, table, cursor, set } = context;
  const { keys } = chinchonWords(text);
  const { view } = table;
  if (cursor.cutOnShow) {
    const run = (): void => set({ cutOnShow: false });
    return [{ keys: ['Enter', ANY_KEY], label: ['Enter', keys.showdown], run }];
  }
  if (context.playOut && !table.finished) return playOutKeys(context, context.playOut);
  if (view.phase.name === 'showdown') return [dealKey(context)];
  if (isCurtained(context)) {
    const run = (): void => {
      set({ lifted: true });
      context.takeOver?.();
    };
    return [
      {
        keys: ['Enter'],
        label: ['Enter', keys.reveal],
        final: true,
        reveals: true,
        run,
      },
    ];
  }
  if (!isChoosing(context)) return [];
  return [...(isInPlay(view) ? turnKeys(context) : answerKeys(context)), ...coachKeys(context)];
}

function undoMoveKey(context: ChinchonContext): Binding {
  const { text, table } = context;
  const { undone, nothingToUndo } = chinchonWords(text);
  const undo = undoKey(context, text.common.keys.undo, undone);
  const refusal = undo.refusal || (curtainForbidsUndo(table) && nothingToUndo);
  return { ...undo, minor: true, final: true, refusal };
}

/** After cards have been moved, S first goes back to the player's usual sort. */
function sortKey({ store, text, table, arrange }: ChinchonContext): Binding {
  function run(): void {
    const isMoved = table.order.length > 0;
    const sort = cycle(SORTS, sortFor(store.getState().settings, table), isMoved ? 0 : 1);
    notify(store, chinchonWords(text).sorts[sort]);
    if (isMoved) arrange?.([]);
    else saveOwnSettings(store, table, asSettings(DISPLAY_OPTIONS, { sort }));
  }
  return { keys: ['s'], label: ['S', chinchonWords(text).keys.sort], minor: true, run };
}

/**
 * ↑ picks up the chosen card. Before the player has taken a card none is chosen, so ↑ asks which.
 */
function startMovingKey({ store, text, table, cursor, set }: ChinchonContext): Binding {
  const chosen = chosenCard(table.view, cursor);
  const card = chosen ?? cardsInOrder(store.getState().settings, table)[0];
  return {
    keys: ['Up'],
    label: ['↑', chinchonWords(text).keys.move],
    run: () => set({ moving: { card, isHeld: chosen !== undefined } }),
  };
}

function orderKeys(context: ChinchonContext): Binding[] {
  const { view } = context.table;
  if (!isInPlay(view) || view.hand.length === 0) return [];
  return [...(context.arrange ? [startMovingKey(context)] : []), sortKey(context)];
}

/** The table's only keys while a card is being moved, so that none of them can discard it. */
function movingKeys(context: ChinchonContext, { card, isHeld }: Moving): Binding[] {
  const { store, text, table, set, arrange } = context;
  const { keys } = chinchonWords(text);
  const hand = cardsInOrder(store.getState().settings, table);
  const choose = (place: number, isHeld: boolean): void =>
    set({ moving: { card: hand[place], isHeld } });
  const carry = (place: number): void => arrange?.(without(hand, card).toSpliced(place, 0, card));
  const stop = (): void => set({ moving: undefined });
  const go = (place: number): void => (isHeld ? carry(place) : choose(place, false));
  const from = hand.indexOf(card);
  const enter: Binding = isHeld
    ? {
        keys: ['Enter', ' '],
        label: ['Enter', keys.putDown],
        run: stop,
      }
    : {
        keys: ['Enter', ' ', 'Up'],
        label: ['Enter', keys.pickUp],
        run: () => choose(from, true),
      };
  return [
    {
      keys: ['Left', 'Right'],
      label: [`←→ 1-${hand.length}`, isHeld ? keys.place : keys.card],
      click: false,
      run: (index) => go(around(from + stepOf(index), hand.length)),
    },
    { keys: digits(hand.length), run: go },
    enter,
    {
      keys: ['Escape', 'Down'],
      run: stop,
    },
    {
      keys: clicks('card', hand.length),
      run(place) {
        if (!isHeld) return choose(place, true);
        carry(place);
        stop();
      },
    },
  ];
}

export function tableKeys(context: ChinchonContext): Binding[] {
  const { table, cursor } = context;
  if (cursor.moving) return movingKeys(context, cursor.moving);
  const [sheet, log] = sheetKeys(context);
  return [
    ...phaseKeys(context),
    ...(table.finished ? [] : [undoMoveKey(context)]),
    sheet,
    ...orderKeys(context),
    log,
  ];
}
