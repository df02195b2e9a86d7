import type { Flag, GameCommands } from '../../../commands/command.ts';
import { chinchonWords } from '../words/words.ts';

const ONTO: Flag = {
  name: 'onto',
  value: 'MELDS',
  joiner: '/',
  about: (text) => chinchonWords(text).cli.flags.onto,
};

export const CHINCHON_COMMANDS: GameCommands = {
  advise: {
    words: 'CARDS',
    flags: [ONTO],
    async answer(invocation, context) {
      const { adviseChinchon } = await import('./advise.ts');
      return adviseChinchon(invocation, context);
    },
  },
  async review(save, context) {
    const { reportMatch, reportPad } = await import('./report.ts');
    return save.game.pad ? reportPad(save) : reportMatch(save, context);
  },
};
