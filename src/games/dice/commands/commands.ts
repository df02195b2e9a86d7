import type { Flag, GameCommands } from '../../../commands/command.ts';
import type { DiceWords } from '../words/en.ts';
import { diceWords } from '../words/words.ts';

function flag(name: keyof DiceWords['cli']['flags'], value: string, joiner?: string): Flag {
  return { name, value, joiner, about: (text) => diceWords(text).cli.flags[name] };
}

export const DICE_COMMANDS: GameCommands = {
  advise: {
    words: '[DICE]',
    flags: [
      flag('rolls-left', 'N'),
      flag('card', 'BOX=N,...', ','),
      flag('target', 'N'),
      flag('rival', 'CARD', '|'),
    ],
    async answer(invocation, context) {
      const { adviseDice } = await import('./advise.ts');
      return adviseDice(invocation, context);
    },
  },
  async review(save, context) {
    const { reportGame, reportPad } = await import('./report.ts');
    return save.game.pad ? reportPad(save) : reportGame(save, context);
  },
};
