import { defineTable } from '../../../store/table/table.ts';
import { CHINCHON_PAD } from '../game.ts';
import { CHINCHON_TABLE, pageHelp } from '../table/table.ts';
import { padRefusals } from '../words/pad.ts';
import { chinchonWords } from '../words/words.ts';
import { FRESH_CURSOR } from './cursor.ts';
import { padKeys } from './pad-keys.ts';
import { textField } from './typing.ts';

export const CHINCHON_PAD_TABLE = defineTable({
  game: CHINCHON_PAD,
  cursor: () => FRESH_CURSOR,
  refusals: padRefusals,
  keys: padKeys,
  textField,
  help: (text, config, settings) => [
    chinchonWords(text).pad.help,
    chinchonWords(text).pad.changesHelp,
    ...CHINCHON_TABLE.help(text, config, settings),
  ],
  page: {
    help: (text, config, settings) => [
      chinchonWords(text).page.pad.help,
      // The page that comes first tells how to play on the screen, and these cards are real.
      ...pageHelp(text, config, settings).slice(1),
    ],
  },
});
