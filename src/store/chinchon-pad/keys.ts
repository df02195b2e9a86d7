import { isIn } from '../../chinchon/standings.ts';
import { draftText } from '../../core/draft.ts';
import { around } from '../../core/lists.ts';
import { sheetRows } from '../../text/chinchon/sheet.ts';
import { type Binding, clicks, stepOf, WHEEL } from '../binding.ts';
import { notify, roomIn } from '../state.ts';
import { reopenKeys } from '../table/ending.ts';
import { type Answer, answers, BLANK, type PadContext } from './cursor.ts';
import { enterKey } from './enter.ts';
import { fieldKeys, typingKeys } from './field-keys.ts';
import { padLayout } from './layout.ts';

function undoKey({ store, text, save, takeBack }: PadContext): Binding {
  const { keys, notices } = text.chinchonPad;
  return {
    keys: ['u'],
    final: true,
    label: ['U', keys.undo],
    refusal: save.record.moves.length === 0 && notices.nothingToUndo,
    run() {
      notify(store, notices.undone);
      takeBack(1);
    },
  };
}

function scrollKey({ store, text, sight, local: { scroll }, set }: PadContext): Binding {
  const { rows } = padLayout(roomIn(store.getState().window), sight);
  const most = sheetRows(text, sight.view.sheet).length - rows;
  const { finished } = sight;
  return {
    keys: ['PageUp', 'PageDown', ...WHEEL, ...(finished ? ['Up', 'Down'] : [])],
    label: [finished ? '↑↓' : text.common.keyNames.pages, text.chinchon.keys.scroll],
    minor: true,
    refusal: most <= 0 && text.chinchon.log.fits,
    run: (index) =>
      set({ scroll: Math.max(0, Math.min(scroll - (index < 2 ? rows : 1) * stepOf(index), most)) }),
  };
}

/** What is typed at a question can only be a command, and is never taken for its answer. */
function answerKeys(at: PadContext, offered: readonly Answer[]): Binding[] {
  const { store, text, local, set, play } = at;
  const { keys, refusals } = text.chinchonPad;
  const { length } = offered;
  const { draft } = BLANK;
  const choose: Binding = {
    keys: ['Left', 'Right', 'Up', 'Down'],
    label: ['←→', keys.choose],
    run: (index) => set({ draft, answer: around(local.answer + stepOf(index), length) }),
  };
  const stray: Binding = {
    keys: ['Enter'],
    run() {
      set({ draft });
      notify(store, refusals.answerFirst);
    },
  };
  if (draftText(local.draft)) return [choose, stray, ...typingKeys(at)];

  const cancel: Binding = {
    keys: ['Escape', 'Tab'],
    label: ['Esc', keys.cancel],
    run: () => set({ chinchon: false }),
  };
  return [
    choose,
    {
      keys: ['Enter', ' '],
      label: ['Enter', keys.answer],
      final: true,
      run: () => play(offered[local.answer]),
    },
    { keys: clicks('answer', length), final: true, run: (index) => play(offered[index]) },
    ...(local.chinchon ? [cancel] : []),
    ...typingKeys(at),
  ];
}

function chinchonKey({ text, sight, set }: PadContext, seat: number): Binding {
  const answer = sight.view.standings.seats.slice(0, seat).filter(isIn).length;
  return {
    keys: ['Tab'],
    label: ['Tab', text.chinchonPad.keys.chinchon],
    run: () => set({ chinchon: true, answer }),
  };
}

export function padKeys(at: PadContext): Binding[] {
  const { view, toMove } = at.sight;
  const offered = answers(view, at.local);
  if (offered.length > 0) return [...answerKeys(at, offered), undoKey(at), scrollKey(at)];
  if (toMove === undefined) return [...reopenKeys(at.store, undoKey(at)), scrollKey(at)];
  const blank = draftText(at.local.draft) ? [] : [chinchonKey(at, toMove)];
  return [enterKey(at, toMove), ...fieldKeys(at), ...blank, undoKey(at), scrollKey(at)];
}
