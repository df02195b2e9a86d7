import { challengeSeed } from '../../../core/challenge.ts';
import { filledIn } from '../../../core/options.ts';
import { isStudied } from '../../../live/table-view.ts';
import { type Chore, type CoachAnswer, failed } from '../../../store/binding.ts';
import { notify, type PageSpec } from '../../../store/state.ts';
import { stopWaiting } from '../../../store/table/shared-keys.ts';
import { defineTable } from '../../../store/table/table.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { DiceJobs } from '../coach/jobs.ts';
import { CARD_EDITING } from '../editor/editor.ts';
import { DICE } from '../game.ts';
import { isFiveAlike } from '../rules/dice.ts';
import { chosenRulesId, OPTIONS } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { guideStage, guideTip } from '../words/guide.ts';
import { diceHelp, optionNotes, pageHelp } from '../words/help.ts';
import { noBookSentence } from '../words/hint.ts';
import { diceWords } from '../words/words.ts';
import { advisedBox, type Cursor, type DiceContext, placeCursor } from './cursor.ts';
import { DICE_LESSONS } from './lessons.ts';
import { showsChances } from './scorecard-keys.ts';
import { ROLL_KEYS, tableKeys } from './table-keys.ts';
import { DICE_JUDGE } from './verdicts.ts';

/**
 * The worker's next job. It gets one at a time, so that a more urgent job cancels a less urgent
 * one: first the hint, then the chances, then whatever the coming turns will need.
 */
export function coachChores(context: Omit<DiceContext, 'play' | 'refusal'>): Chore[] {
  const { store, text, table, cursor, hinting, ownTurn, set } = context;
  const { world, settings } = store.getState();
  const { view, moveId, computersTurn, pace, finished } = table;
  if (finished || pace !== 'usual' || table.awaitsSetupMove) return [];
  const ask = askFor<DiceJobs>(world.think, DICE);
  // The chores' ids leave out the frozen dice, so a freeze, which changes no answer, cancels no
  // job.
  const roll = `${view.turns.length} ${view.rollsLeft} ${view.dice}`;
  const studied = isStudied(table);

  function learn(answer: CoachAnswer<{ noBook: boolean }>, changes: Cursor): void {
    const tells = typeof answer === 'object' && answer.noBook && !cursor.toldOfBook;
    set({ ...changes, toldOfBook: tells || cursor.toldOfBook });
    if (tells) notify(store, noBookSentence(text, view.rulesId));
  }

  async function askAdvice(signal: AbortSignal): Promise<void> {
    const advice = await ask('advice', view, signal).catch(failed);
    if (signal.aborted) return;
    const box = cursor.followsHint && advisedBox(advice);
    const isNews = advice !== 'failed' && advice.longShot && !cursor.toldOfLongShot;
    learn(advice, { advice, ...(box && { box }), ...(isNews && { toldOfLongShot: true }) });
    stopWaiting(store);
    if (isNews) notify(store, diceWords(text).coach.forPoints);
  }

  async function askOutlook(signal: AbortSignal): Promise<void> {
    const outlook = await ask('outlook', view, signal).catch(failed);
    if (!signal.aborted) learn(outlook, { outlook, current: true, studied });
  }

  async function thinkAhead(signal: AbortSignal): Promise<void> {
    await ask('ahead', view, signal).catch(failed);
  }

  // Choosing a box changes the id and asks again, so the old answer can't move the cursor off it.
  if (hinting && ownTurn && view.dice.length > 0 && !cursor.advice)
    return [{ id: `advice ${roll} ${cursor.followsHint}`, run: askAdvice }];
  const chances = showsChances(settings, table);
  // In a computer's turn each move cancels this job, so that the computer never waits behind it.
  if (chances && (!cursor.current || cursor.studied !== studied))
    return [{ id: `outlook ${computersTurn ? moveId : roll} ${studied}`, run: askOutlook }];
  const answer = chances ? cursor.outlook : cursor.advice;
  return typeof answer === 'object' ? [{ id: `ahead ${moveId}`, run: thinkAhead }] : [];
}

function challengeChores({ store, table, cursor, set }: DiceContext): Chore[] {
  const { challenge, finished, config } = table;
  if (!challenge || !finished || cursor.coachScore) return [];
  const ask = askFor<DiceJobs>(store.getState().world.think, DICE);
  const asked = { options: filledIn(OPTIONS, config.options), seed: challengeSeed(challenge) };
  const run = async (signal: AbortSignal): Promise<void> =>
    set({ coachScore: await ask('coachScore', asked, signal).catch(failed) });
  return [{ id: 'coach score', run }];
}

/** What the coach works out for a guest's page, at a game or on a pad. */
export const PAGE_COACH: Omit<PageSpec<unknown, View>, 'help' | 'judge'> = {
  hint: (think, view, signal) =>
    view.dice.length > 0 ? askFor<DiceJobs>(think, DICE)('advice', view, signal) : undefined,
  outlook: {
    isShown: showsChances,
    find: (think, view, signal) => askFor<DiceJobs>(think, DICE)('outlook', view, signal),
  },
  thinkAhead: (think, view, signal) => askFor<DiceJobs>(think, DICE)('ahead', view, signal),
};

export const DICE_TABLE = defineTable({
  game: DICE,
  cursor: placeCursor,
  refusals: (text) => diceWords(text).refusals,
  keys: tableKeys,
  chores: (context) => [...coachChores(context), ...challengeChores(context)],
  judge: DICE_JUDGE,
  lessons: DICE_LESSONS,
  guide: { stage: guideStage, tip: (text, view) => guideTip(text, view, 'keys') },
  page: { ...PAGE_COACH, help: (text, { options }) => pageHelp(text, chosenRulesId(options)) },
  hasHint: ({ table }) => table.view.dice.length > 0,
  turnStartKeys: ROLL_KEYS,
  animation({ dice }, move) {
    if (move.type !== 'roll') return undefined;
    return isFiveAlike(dice) ? 'cheer' : 'roll';
  },
  help: (text, { options }) => diceHelp(text, chosenRulesId(options)),
  notes: optionNotes,
  findFigures: (think, options, signal) =>
    askFor<DiceJobs>(think, DICE)('targets', chosenRulesId(options), signal),
  editor: CARD_EDITING,
});
