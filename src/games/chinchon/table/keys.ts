import { cycle } from '../../../core/lists.ts';
import { asSettings, savedOptions } from '../../../core/settings.ts';
import { ANY_KEY, type Binding, click, clicks, digits, stepOf } from '../../../store/binding.ts';
import { saveSettings } from '../../../store/disk.ts';
import { notify } from '../../../store/state.ts';
import { awaitingHint, hintKeys } from '../../../store/table/hints.ts';
import type { Advice } from '../coach/advice.ts';
import type { Card } from '../rules/cards.ts';
import { cleanCut, cutGoesOver, sortHand, whyNoCut } from '../rules/hand.ts';
import { COME_BACK, DEAL, LEAVE, PILE, STOCK } from '../rules/match.ts';
import { DISPLAY_OPTIONS, SORTS } from '../rules/options.ts';
import { isInPlay } from '../rules/view.ts';
import {
  advisedMove,
  type ChinchonContext,
  chosenCard,
  chosenSource,
  enterCuts,
  FRESH,
  isChoosing,
  isCurtained,
} from './cursor.ts';
import { sheetKeys } from './sheet.ts';

// The keys of a person's turn: take a card, then discard or cut.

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

function sortKey({ store, text }: ChinchonContext): Binding {
  return {
    keys: ['s'],
    label: ['S', text.chinchon.keys.sort],
    minor: true,
    run() {
      const sort = cycle(SORTS, savedOptions(store.getState().settings, DISPLAY_OPTIONS).sort, 1);
      notify(store, text.chinchon.sorts[sort]);
      saveSettings(store, asSettings(DISPLAY_OPTIONS, { sort }));
    },
  };
}

/** A discard that is taken back finds the curtain down, as someone else may have the keyboard. */
function undoKey({ store, text, sight, local, takeBack }: ChinchonContext): Binding {
  const { phase } = sight.view;
  const tookPile = isChoosing(sight, local) && phase.name === 'discard' && phase.from === 'pile';
  return {
    keys: ['u'],
    label: ['U', text.common.keys.undo],
    minor: true,
    refusal: !tookPile && !local.retractable && text.chinchon.nothingToUndo,
    final: true,
    run() {
      notify(store, text.chinchon.undone);
      takeBack(1, { lifted: tookPile && local.lifted });
    },
  };
}

function answerKeys({ text, local: { comesBack }, set, play }: ChinchonContext): Binding[] {
  return [
    {
      keys: ['Left', 'Right', 'Up', 'Down'],
      label: ['←→ Enter', text.chinchon.keys.answer],
      run: () => set({ comesBack: !comesBack }),
    },
    { keys: ['Enter'], final: true, run: () => play({ type: 'reEntry', comesBack }) },
    {
      keys: [click('answer', 0), click('answer', 1)],
      final: true,
      run: (index) => play([COME_BACK, LEAVE][index]),
    },
  ];
}

function coachKeys(at: ChinchonContext): Binding[] {
  const { source, card, comesBack } = FRESH;
  const follow = (): void => at.set({ source, card, comesBack });
  function apply({ move }: Advice): void {
    if (move.type !== 'cut') return at.play(move);
    follow();
    cutWith(at, move.card);
  }
  return hintKeys(at, { blocked: false, advice: at.local.advice, follow, apply });
}

function phaseKeys(at: ChinchonContext): Binding[] {
  const { text, sight, local, set, play } = at;
  const { keys } = text.chinchon;
  const { view } = sight;
  if (local.cutOnShow) {
    // Space and R are named so that they can't start a rematch before the result has been seen.
    const run = (): void => set({ cutOnShow: false });
    return [{ keys: ['Enter', ' ', 'r', ANY_KEY], label: ['Enter', keys.showdown], run }];
  }
  if (view.phase.name === 'showdown')
    return [{ keys: ['Enter'], label: ['Enter', keys.deal], final: true, run: () => play(DEAL) }];
  if (isCurtained(sight)) {
    const run = (): void => set({ lifted: true, retractable: false });
    return [{ keys: ['Enter'], label: ['Enter', keys.reveal], final: true, reveals: true, run }];
  }
  if (!isChoosing(sight, local)) return [];
  return [...(isInPlay(view) ? turnKeys(at) : answerKeys(at)), ...coachKeys(at)];
}

export function tableKeys(at: ChinchonContext): Binding[] {
  const { view, finished } = at.sight;
  return [
    ...phaseKeys(at),
    ...(finished ? [] : [undoKey(at)]),
    ...sheetKeys(at),
    ...(isInPlay(view) && view.hand.length > 0 ? [sortKey(at)] : []),
  ];
}
