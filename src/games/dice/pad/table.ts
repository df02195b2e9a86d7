import { filledIn } from '../../../core/options.ts';
import { defineTable } from '../../../store/table/table.ts';
import { DICE_PAD } from '../game.ts';
import { isFiveAlike } from '../rules/dice.ts';
import { coachChores } from '../table/table.ts';
import { diceHelp } from '../words/help.ts';
import { padHelp } from '../words/pad.ts';
import { placeCursor } from './cursor.ts';
import { padKeys } from './keys.ts';
import { parsePadMove } from './rules.ts';

export const DICE_PAD_TABLE = defineTable({
  name: 'dice pad',
  game: DICE_PAD,
  cursor: placeCursor,
  refusals: ({ dice, dicePad }) => ({ ...dice.refusals, ...dicePad.refusals }),
  keys: padKeys,
  chores: coachChores,
  advisable: ({ sight }) => sight.view.dice.length > 0,
  replaces: (move, previous) => move.type === 'dice' && parsePadMove(previous)?.type === 'dice',
  animation: ({ dice }, move) => (move.type === 'dice' && isFiveAlike(dice) ? 'cheer' : undefined),
  help(text, { options }) {
    const { rules } = filledIn(DICE_PAD.options, options);
    return [padHelp(text, rules), ...diceHelp(text, rules)];
  },
});
