import type { Advice } from '../../dice/coach.ts';
import { slotsFor } from '../../dice/computer.ts';
import { parsePadMove } from '../../dice/pad-moves.ts';
import { boxName } from '../../text/dice/boxes.ts';
import type { Binding } from '../binding.ts';
import { allCardsKeys } from '../dice/all-cards.ts';
import { advisedBox, firstBox } from '../dice/cursor.ts';
import { chancesKey } from '../dice/keys.ts';
import { notify } from '../state.ts';
import { reopenKeys } from '../table/ending.ts';
import { hintKeys } from '../table/hints.ts';
import { boxClicks, cardKeys, toCardKey } from './card-keys.ts';
import { CLEARED, enterKeeps, type PadContext } from './cursor.ts';
import { diceKeys, dieClicks, rollKeys, typeDice } from './dice-keys.ts';
import { pointsKeys } from './points-keys.ts';

/** A box that is taken back leaves its dice on the table, for another box or another U. */
function undoKey({ store, text, save, sight, local, set, takeBack }: PadContext): Binding {
  const { keys, notices } = text.dicePad;
  const { outlook, toldOfBook, faces, points } = local;
  const last = parsePadMove(save.record.moves.at(-1) ?? '');
  const isTyping = Boolean(faces?.some(Boolean) || points?.digits);
  return {
    keys: ['u'],
    label: ['U', keys.undo],
    minor: sight.view.offers.length > 0,
    refusal: !last && !isTyping && notices.nothingToUndo,
    final: true,
    run() {
      if (isTyping || !last) return set(CLEARED);
      const box = last.type === 'dice' ? undefined : last.box;
      const name = box && boxName(text, sight.view.rules, box);
      notify(store, name ? text.dice.notices.undone(name) : notices.diceUndone);
      takeBack(1, { outlook, toldOfBook, ...(last.type === 'write' && { box }) });
    },
  };
}

function coachKeys(at: PadContext): Binding[] {
  const { text, sight, local, set, play } = at;
  const { view } = sight;
  function apply({ choices: [{ play: best }] }: Advice): void {
    if ('box' in best) return play({ type: 'write', box: best.box });
    const kept = slotsFor(best.keep, view);
    const faces = view.dice.map((face, slot) => (kept.includes(slot) ? face : 0));
    typeDice(at, faces);
  }
  const blocked =
    (view.dice.length === 0 || local.faces !== undefined) && text.dicePad.refusals.noDice;
  const box = advisedBox(local.advice) ?? local.box ?? firstBox(view);
  const follow = (): void => set({ ...CLEARED, box, followsHint: true });
  const [ask, take] = hintKeys(at, { blocked, advice: local.advice, follow, apply });
  if (!enterKeeps(local)) return [ask, take];
  return [ask, { ...take, keys: ['Enter', 'a'], label: ['Enter', text.common.keys.apply] }];
}

function entryKeys(at: PadContext): Binding[] {
  const { box, points } = at.local;
  if (!box) return [...diceKeys(at), toCardKey(at)];
  return points ? pointsKeys(at, box, points) : cardKeys(at, box);
}

export function padKeys(at: PadContext): Binding[] {
  const { store, sight, local } = at;
  const undo = sight.finished && !local.played ? reopenKeys(store, undoKey(at)) : [undoKey(at)];
  const always = [...undo, ...allCardsKeys(at)];
  if (sight.finished) return always;
  const clicks = [dieClicks(at), boxClicks(at)];
  return [
    ...entryKeys(at),
    ...rollKeys(at),
    ...coachKeys(at),
    ...always,
    ...clicks,
    chancesKey(at),
  ];
}
