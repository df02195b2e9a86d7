import { CHINCHON_PAD } from '../../chinchon/pad.ts';
import { draftText } from '../../core/draft.ts';
import { CHINCHON_TABLE } from '../chinchon/table.ts';
import { defineTable } from '../table/table.ts';
import { BLANK } from './cursor.ts';
import { padKeys } from './keys.ts';

export const CHINCHON_PAD_TABLE = defineTable({
  name: 'chinchon pad',
  game: CHINCHON_PAD,
  cursor: () => BLANK,
  refusals: ({ chinchon, chinchonPad }) => ({ ...chinchon.refusals, ...chinchonPad.refusals }),
  keys: padKeys,
  entry: ({ sight, local, set }) =>
    sight.finished
      ? undefined
      : { typed: draftText(local.draft), clear: () => set({ draft: BLANK.draft }) },
  advisable: () => false,
  help: (text, rules, settings) => [
    text.chinchonPad.help,
    ...CHINCHON_TABLE.help(text, rules, settings),
  ],
});
