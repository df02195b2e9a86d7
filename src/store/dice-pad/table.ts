import { filledIn } from '../../core/options.ts';
import { isFiveAlike } from '../../dice/dice.ts';
import { DICE_PAD } from '../../dice/pad.ts';
import { parsePadMove } from '../../dice/pad-moves.ts';
import { diceHelp } from '../../text/dice/help.ts';
import { padHelp } from '../../text/dice-pad.ts';
import { coachChores } from '../dice/chores.ts';
import { defineTable } from '../table/table.ts';
import { placeCursor } from './cursor.ts';
import { padKeys } from './keys.ts';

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
