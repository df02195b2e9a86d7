import { filledIn } from '../../../core/options.ts';
import { type Chore, type CoachAnswer, failed } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { stopWaiting } from '../../../store/table/hints.ts';
import type { TableContext } from '../../../store/table/spec.ts';
import { defineTable } from '../../../store/table/table.ts';
import { DICE } from '../game.ts';
import { isFiveAlike } from '../rules/dice.ts';
import { showsChances } from '../rules/options.ts';
import { parseMove } from '../rules/play.ts';
import type { View } from '../rules/view.ts';
import { diceHelp, targetNotes } from '../words/help.ts';
import { advisedBox, type Cursor, placeCursor } from './cursor.ts';
import { ROLL_KEYS, tableKeys } from './keys.ts';
import { DICE_CRITIC } from './verdicts.ts';

/**
 * What the worker should be doing, one thing at a time so that the more urgent can cancel the
 * less: the hint, then the chances, then whatever the coming turns will need.
 */
export function coachChores<State extends object, Move>(
  at: TableContext<State, Move, View, Cursor>,
): Chore[] {
  const { store, text, save, sight, position, local, set } = at;
  const { world, settings, hurry } = store.getState();
  const { view, hinting, computersTurn, finished } = sight;
  if (finished || hurry) return [];
  // A freeze changes no answer, but a computer's next move must not queue behind one.
  const roll = `${save.file} ${view.turns.length} ${view.rollsLeft} ${view.dice}`;

  function learn(answer: CoachAnswer<{ noBook: boolean }>, changes: Cursor): void {
    const tells = typeof answer === 'object' && answer.noBook && !local.toldOfBook;
    set({ ...changes, toldOfBook: tells || local.toldOfBook });
    if (tells) notify(store, text.dice.coach.noBook);
  }

  async function askAdvice(signal: AbortSignal): Promise<void> {
    const advice = await world.think('diceAdvice', view, signal).catch(failed);
    if (signal.aborted) return;
    const box = local.followsHint && advisedBox(advice);
    learn(advice, { advice, ...(box && { box }) });
    stopWaiting(store);
  }

  async function askOutlook(signal: AbortSignal): Promise<void> {
    const outlook = await world.think('diceOutlook', view, signal).catch(failed);
    if (!signal.aborted) learn(outlook, { outlook, current: true });
  }

  async function thinkAhead(signal: AbortSignal): Promise<void> {
    await world.think('diceAhead', view, signal).catch(failed);
  }

  // Moving the cursor asks afresh, so that the answer can't take it off a box chosen meanwhile.
  if (hinting && !computersTurn && view.dice.length > 0 && !local.advice)
    return [{ id: `advice ${roll} ${local.followsHint}`, run: askAdvice }];
  const chances = showsChances(settings);
  if (chances && !local.current)
    return [{ id: `outlook ${computersTurn ? position : roll}`, run: askOutlook }];
  const answer = chances ? local.outlook : local.advice;
  return typeof answer === 'object' ? [{ id: `ahead ${position}`, run: thinkAhead }] : [];
}

export const DICE_TABLE = defineTable({
  name: 'dice',
  game: DICE,
  cursor: placeCursor,
  refusals: ({ dice }) => dice.refusals,
  keys: tableKeys,
  chores: coachChores,
  critic: DICE_CRITIC,
  advisable: ({ sight }) => sight.view.dice.length > 0,
  openers: ROLL_KEYS,
  // A freeze names all the frozen dice.
  replaces: (move, previous) => move.type === 'freeze' && parseMove(previous)?.type === 'freeze',
  animation({ dice }, move) {
    if (move.type !== 'roll') return undefined;
    return isFiveAlike(dice) ? 'cheer' : 'roll';
  },
  help: (text, { options }) => diceHelp(text, filledIn(DICE.options, options).rules),
  notes: (text, option, choices, options) =>
    option === 'target' ? targetNotes(text, filledIn(DICE.options, options).rules, choices) : [],
});
