import type { Verdict } from '../../../core/verdict.ts';
import { defineTable } from '../../../store/table/table.ts';
import { CARD_EDITING } from '../editor/editor.ts';
import { DICE_PAD } from '../game.ts';
import { isFiveAlike } from '../rules/dice.ts';
import { chosenRulesId } from '../rules/options.ts';
import { coachChores, PAGE_COACH } from '../table/table.ts';
import { diceHelp, pageHelp } from '../words/help.ts';
import { padHelp } from '../words/pad.ts';
import { diceWords } from '../words/words.ts';
import { type PadCursor, placeCursor } from './cursor.ts';
import type { PadMove } from './moves.ts';
import { padKeys } from './pad-keys.ts';
import type { PadView } from './rules.ts';

export const DICE_PAD_TABLE = defineTable<PadMove, PadView, PadCursor, Verdict>({
  game: DICE_PAD,
  cursor: placeCursor,
  refusals(text) {
    const { refusals, pad } = diceWords(text);
    return { ...refusals, ...pad.refusals, nothingToUndo: pad.notices.nothingToUndo };
  },
  keys: padKeys,
  chores: coachChores,
  editor: CARD_EDITING,
  page: {
    ...PAGE_COACH,
    help: (text, { options }) => [
      diceWords(text).page.pad.help,
      // The page that comes first tells how to play on the screen, and these dice are real.
      ...pageHelp(text, chosenRulesId(options)).slice(1),
    ],
  },
  hasHint: ({ table }) => table.view.dice.length > 0,
  animation: ({ dice }, move) => (move.type === 'dice' && isFiveAlike(dice) ? 'cheer' : undefined),
  help(text, { options }) {
    const rulesId = chosenRulesId(options);
    return [...padHelp(text, rulesId), ...diceHelp(text, rulesId)];
  },
});
