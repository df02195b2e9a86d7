import { filledIn } from '../../core/options.ts';
import { isFiveAlike } from '../../dice/dice.ts';
import { DICE } from '../../dice/game.ts';
import { parseMove } from '../../dice/moves.ts';
import { diceHelp, targetNotes } from '../../text/dice/help.ts';
import { defineTable } from '../table/table.ts';
import { coachChores } from './chores.ts';
import { DICE_CRITIC } from './critic.ts';
import { placeCursor } from './cursor.ts';
import { ROLL_KEYS } from './dice-keys.ts';
import { tableKeys } from './keys.ts';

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
