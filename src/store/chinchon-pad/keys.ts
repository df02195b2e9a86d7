import { parsePadMove } from '../../chinchon/pad-moves.ts';
import { isIn } from '../../chinchon/standings.ts';
import { wholeName } from '../../core/draft.ts';
import { around } from '../../core/lists.ts';
import { sheetRows } from '../../text/chinchon/sheet.ts';
import { type Binding, clicks, digits, stepOf, WHEEL } from '../binding.ts';
import { notify, roomIn } from '../state.ts';
import { type Answer, type AtPad, answers } from './cursor.ts';
import { enterKey } from './enter.ts';
import { fieldKeys } from './field-keys.ts';
import { padLayout } from './layout.ts';

function undoKey({ store, text, save, takeBack }: AtPad): Binding {
  const { keys, notices } = text.chinchonPad;
  const undone = parsePadMove(save.record.moves.at(-1) ?? '');
  return {
    keys: ['u'],
    label: ['U', keys.undo],
    refusal: !undone && notices.nothingToUndo,
    run() {
      notify(store, notices.undone);
      takeBack(1, { undone });
    },
  };
}

function scrollKey({ store, text, sight, local: { scroll }, set }: AtPad): Binding {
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

function answerKeys({ text, local, set, play }: AtPad, offered: readonly Answer[]): Binding[] {
  const { keys } = text.chinchonPad;
  const { length } = offered;
  const cancel: Binding = {
    keys: ['Escape', 'Tab'],
    label: ['Esc', keys.cancel],
    run: () => set({ chinchon: false }),
  };
  return [
    {
      keys: ['Left', 'Right', 'Up', 'Down'],
      label: ['←→', keys.choose],
      run: (index) => set({ answer: around(local.answer + stepOf(index), length) }),
    },
    {
      keys: ['Enter', ' '],
      label: ['Enter', keys.answer],
      final: true,
      run: () => play(offered[local.answer]),
    },
    { keys: clicks('answer', length), final: true, run: (index) => play(offered[index]) },
    { keys: ['0', ...digits(9)], refusal: text.chinchonPad.refusals.answerFirst, run() {} },
    ...(local.chinchon ? [cancel] : []),
  ];
}

function chinchonKey({ text, sight, set }: AtPad, seat: number): Binding {
  const answer = sight.view.standings.seats.slice(0, seat).filter(isIn).length;
  return {
    keys: ['Tab'],
    label: ['Tab', text.chinchonPad.keys.chinchon],
    run: () => set({ chinchon: true, answer, undone: undefined }),
  };
}

export function padKeys(at: AtPad): Binding[] {
  const { view, toMove } = at.sight;
  const offered = answers(view, at.local);
  if (offered.length > 0) return [...answerKeys(at, offered), undoKey(at), scrollKey(at)];
  if (toMove === undefined) return [undoKey(at), scrollKey(at)];
  const blank = wholeName(at.local.draft) ? [] : [chinchonKey(at, toMove), undoKey(at)];
  return [enterKey(at, toMove), ...fieldKeys(at), ...blank, scrollKey(at)];
}
