import { resolve } from 'node:path';
import type { Save } from '../core/record.ts';
import { adviseChinchon } from '../games/chinchon/commands/advise.ts';
import { reviewChinchon, reviewChinchonPad } from '../games/chinchon/commands/report.ts';
import { adviseDice } from '../games/dice/commands/advise.ts';
import { reviewDice, reviewDicePad } from '../games/dice/commands/report.ts';
import { type Invocation, misuse } from './arguments.ts';
import type { CommandContext, Report } from './report.ts';
import { simulate } from './simulate.ts';
import { stats } from './stats.ts';

interface Coach {
  advise(invocation: Invocation, tools: CommandContext): Report;
  review(save: Save, tools: CommandContext): Report;
  reviewPad(save: Save): Report;
}

const COACHES: Record<string, Coach> = {
  dice: { advise: adviseDice, review: reviewDice, reviewPad: reviewDicePad },
  chinchon: { advise: adviseChinchon, review: reviewChinchon, reviewPad: reviewChinchonPad },
};

/** Runs a command that prints an answer and ends. */
export async function answer(invocation: Invocation, tools: CommandContext): Promise<Report> {
  const { command, words, flags } = invocation;
  const { verb, game } = command;
  if (game && verb === 'advise') return COACHES[game.name].advise(invocation, tools);
  if (game) return simulate(game, flags, tools);
  if (verb === 'stats') return stats(flags, tools);
  if (!words[0]) throw misuse((cli) => cli.missing(cli.aSavedGame));
  const save = tools.saves.open(resolve(words[0]));
  const coach = COACHES[save.game.name];
  return save.game.pad ? coach.reviewPad(save) : coach.review(save, tools);
}
