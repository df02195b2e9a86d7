import { filledIn } from '../../../core/options.ts';
import { savedOptions } from '../../../core/settings.ts';
import { type Chore, failed } from '../../../store/binding.ts';
import { stopWaiting } from '../../../store/table/hints.ts';
import { defineTable } from '../../../store/table/table.ts';
import { CHINCHON } from '../game.ts';
import { DISPLAY_OPTIONS, OPTIONS, suitsFor } from '../rules/options.ts';
import { helpPages } from '../words/help.ts';
import { type ChinchonContext, cursorFor, isChoosing, viewer } from './cursor.ts';
import { tableKeys } from './keys.ts';
import { CHINCHON_CRITIC } from './verdicts.ts';

/** How long a computer's cut stays on the table, in milliseconds. */
const CUT_ON_SHOW = 2500;

function chores({ store, sight, local, position, set }: ChinchonContext): Chore[] {
  const { world } = store.getState();
  if (local.cutOnShow) {
    const run = async (signal: AbortSignal): Promise<void> => {
      await world.wait(CUT_ON_SHOW, signal);
      set({ cutOnShow: false });
    };
    return [{ id: 'cut on show', run }];
  }
  if (!sight.hinting || local.advice || !isChoosing(sight, local)) return [];
  const run = async (signal: AbortSignal): Promise<void> => {
    const advice = await world.think('chinchonAdvice', sight.view, signal).catch(failed);
    if (signal.aborted) return;
    set({ advice });
    stopWaiting(store);
  };
  return [{ id: `advice ${position}`, run }];
}

export const CHINCHON_TABLE = defineTable({
  name: 'chinchon',
  game: CHINCHON,
  cursor: cursorFor,
  viewer,
  refusals: ({ chinchon }) => chinchon.refusals,
  keys: tableKeys,
  chores,
  critic: CHINCHON_CRITIC,
  advisable: ({ sight, local }) => isChoosing(sight, local),
  openers: ['m', 'p'],
  help(text, rules, settings) {
    const options = filledIn(OPTIONS, rules.options);
    const suits = suitsFor(savedOptions(settings, DISPLAY_OPTIONS), options);
    return helpPages(text, { options, oldScoring: rules.version === 1 }, suits);
  },
});
