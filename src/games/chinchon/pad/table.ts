import { defineTable } from '../../../store/table/table.ts';
import { CHINCHON_PAD } from '../game.ts';
import { CHINCHON_TABLE } from '../table/table.ts';
import { chinchonWords } from '../words/words.ts';
import { FRESH_CURSOR } from './cursor.ts';
import { padKeys } from './keys.ts';
import { textField } from './typing.ts';

export const CHINCHON_PAD_TABLE = defineTable({
  game: CHINCHON_PAD,
  cursor: () => FRESH_CURSOR,
  refusals(text) {
    const { refusals, pad } = chinchonWords(text);
    return { ...refusals, ...pad.refusals, nothingToUndo: pad.notices.nothingToUndo };
  },
  keys: padKeys,
  textField,
  help: (text, rules, settings) => [
    chinchonWords(text).pad.help,
    chinchonWords(text).pad.changesHelp,
    ...CHINCHON_TABLE.help(text, rules, settings),
  ],
});
