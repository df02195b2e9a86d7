import type { Advice } from '../../chinchon/coach.ts';
import { SORTS } from '../../chinchon/hand.ts';
import { DISPLAY_OPTIONS } from '../../chinchon/looks.ts';
import { COME_BACK, DEAL, LEAVE } from '../../chinchon/moves.ts';
import { cycle } from '../../core/lists.ts';
import { asSettings, savedOptions } from '../../core/settings.ts';
import { isInPlay } from '../../text/chinchon/turns.ts';
import { ANY_KEY, type Binding, click } from '../binding.ts';
import { saveSettings } from '../disk.ts';
import { notify } from '../state.ts';
import { hintKeys } from '../table/hints.ts';
import { type ChinchonContext, FRESH, isChoosing, isCurtained } from './cursor.ts';
import { sheetKeys } from './sheet.ts';
import { cutWith, turnKeys } from './turn.ts';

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
