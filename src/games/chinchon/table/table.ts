import { filledIn } from '../../../core/options.ts';
import { type Chore, failed } from '../../../store/binding.ts';
import { stopWaiting } from '../../../store/table/keys.ts';
import { defineTable } from '../../../store/table/table.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { ChinchonJobs } from '../coach/jobs.ts';
import { CHINCHON } from '../game.ts';
import { OPTIONS, suitsFor } from '../rules/options.ts';
import { rulePages } from '../words/help.ts';
import { chinchonWords } from '../words/words.ts';
import { type ChinchonContext, cursorFor, isChoosing, viewer } from './cursor.ts';
import { tableKeys } from './keys.ts';
import { CHINCHON_JUDGE } from './verdicts.ts';

/** How long a computer's cut stays on the table, in milliseconds. */
const CUT_ON_SHOW = 2500;

function chores(context: ChinchonContext): Chore[] {
  const { store, table, cursor, hinting, set } = context;
  const { world } = store.getState();
  if (cursor.cutOnShow) {
    const run = async (signal: AbortSignal): Promise<void> => {
      await world.wait(CUT_ON_SHOW, signal);
      set({ cutOnShow: false });
    };
    return [{ id: 'cut on show', run }];
  }
  if (!hinting || cursor.advice || !isChoosing(context)) return [];
  const run = async (signal: AbortSignal): Promise<void> => {
    const ask = askFor<ChinchonJobs>(world.think, CHINCHON);
    const advice = await ask('advice', table.view, signal).catch(failed);
    if (signal.aborted) return;
    set({ advice });
    stopWaiting(store);
  };
  return [{ id: `advice ${table.moveId}`, run }];
}

export const CHINCHON_TABLE = defineTable({
  game: CHINCHON,
  cursor: cursorFor,
  viewer,
  refusals(text) {
    const { refusals, nothingToUndo } = chinchonWords(text);
    return { ...refusals, nothingToUndo };
  },
  keys: tableKeys,
  chores,
  judge: CHINCHON_JUDGE,
  hasHint: isChoosing,
  turnStartKeys: ['m', 'p'],
  help(text, rules, settings) {
    const options = filledIn(OPTIONS, rules.options);
    return rulePages(
      text,
      { options, oldScoring: rules.version === 1 },
      suitsFor(settings, options),
    );
  },
});
