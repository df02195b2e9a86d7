import { filledIn } from '../../../core/options.ts';
import type { Settings } from '../../../core/settings.ts';
import type { TableView } from '../../../live/table-view.ts';
import { type Chore, failed } from '../../../store/binding.ts';
import type { PageSpec } from '../../../store/state.ts';
import { stopWaiting } from '../../../store/table/shared-keys.ts';
import { defineTable } from '../../../store/table/table.ts';
import type { HelpPage, Words } from '../../../words/words.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { Advice } from '../coach/advice.ts';
import type { ChinchonJobs } from '../coach/jobs.ts';
import { CHINCHON } from '../game.ts';
import { OPTIONS, suitsFor } from '../rules/options.ts';
import type { ChinchonWords } from '../words/en.ts';
import { guideStage, guideTip } from '../words/guide.ts';
import { rulePages } from '../words/help.ts';
import { chinchonWords } from '../words/words.ts';
import { advisedMove, type ChinchonContext, cursorFor, isChoosing, isComparing } from './cursor.ts';
import { curtainForbidsUndo, viewer } from './curtain.ts';
import { CHINCHON_LESSONS } from './lessons.ts';
import { tableKeys } from './table-keys.ts';
import { CHINCHON_JUDGE } from './verdicts.ts';

/** How long someone else's cut stays on the table, in milliseconds. */
export const CUT_ON_SHOW = 2500;

function coachChores(context: ChinchonContext): Chore[] {
  const { store, table, cursor, hinting, set } = context;
  if (!hinting || !isChoosing(context)) return [];
  const ask = askFor<ChinchonJobs>(store.getState().world.think, CHINCHON);
  const { view, moveId } = table;
  const hint = advisedMove(cursor);

  async function askAdvice(signal: AbortSignal): Promise<void> {
    const advice = await ask('advice', view, signal).catch(failed);
    if (signal.aborted) return;
    set({ advice });
    stopWaiting(store);
  }

  async function askOthers(signal: AbortSignal): Promise<void> {
    const others = hint && (await ask('otherMoves', { view, hint }, signal).catch(failed));
    if (!signal.aborted) set({ others });
  }

  if (!cursor.advice) return [{ id: `advice ${moveId}`, run: askAdvice }];
  return isComparing(context) && !cursor.others ? [{ id: `others ${moveId}`, run: askOthers }] : [];
}

function chores(context: ChinchonContext): Chore[] {
  const { store, cursor, set } = context;
  const { world } = store.getState();
  if (cursor.cutOnShow) {
    const run = async (signal: AbortSignal): Promise<void> => {
      await world.wait(CUT_ON_SHOW, signal);
      set({ cutOnShow: false });
    };
    return [{ id: 'cut on show', run }];
  }
  return coachChores(context);
}

function help(
  text: Words,
  config: TableView['config'],
  settings: Settings,
  controls?: ChinchonWords['page']['help'],
): HelpPage[] {
  const options = filledIn(OPTIONS, config.options);
  const scoring = { options, oldScoring: config.version === 1 };
  return rulePages(text, scoring, suitsFor(settings, options), controls);
}

export const pageHelp: PageSpec['help'] = (text, config, settings) =>
  help(text, config, settings, chinchonWords(text).page.help);

export const CHINCHON_TABLE = defineTable({
  game: CHINCHON,
  cursor: cursorFor,
  viewer: (table, { lifted }) => viewer(table, lifted),
  holdsLastMove: ({ cutOnShow }) => cutOnShow,
  refusals(text) {
    const { refusals, nothingToUndo } = chinchonWords(text);
    return { ...refusals, nothingToUndo };
  },
  keys: tableKeys,
  chores,
  judge: CHINCHON_JUDGE,
  lessons: CHINCHON_LESSONS,
  guide: {
    stage: guideStage,
    tip: (text, view, settings) => guideTip(text, view, suitsFor(settings, view.options), 'keys'),
  },
  hasHint: isChoosing,
  turnStartKeys: ['m', 'p'],
  help,
  page: {
    help: pageHelp,
    viewer,
    forbidsUndo: curtainForbidsUndo,
    hint: (think, view, signal) => askFor<ChinchonJobs>(think, CHINCHON)('advice', view, signal),
    otherMoves: (think, view, { move }: Advice, signal) =>
      askFor<ChinchonJobs>(think, CHINCHON)('otherMoves', { view, hint: move }, signal),
  },
});
