import { tabulate } from '../text/format.ts';
import type { Text } from '../text/text.ts';
import { COMMANDS, COMMON_FLAGS, type Command, VALUES } from './arguments.ts';

const usageOf = (command: Command): string => `${command} ${COMMANDS[command].words ?? ''}`.trim();
const indented = (rows: string[][]): string[] => tabulate(rows, 'll').map((line) => `  ${line}`);

export function help({ cli }: Text, command: Command): string[] {
  const flags = [...COMMANDS[command].flags, ...COMMON_FLAGS];
  const others = (Object.keys(COMMANDS) as Command[]).filter(Boolean);
  return [
    `${cli.usage}: hackahtzee ${command ? usageOf(command) : `[${cli.commandWord}]`} [${cli.flagsHeading.toLowerCase()}]`,
    `${cli.commands[command]}.`,
    ...(command
      ? []
      : [
          '',
          cli.commandsHeading,
          ...indented(others.map((each) => [usageOf(each), cli.commands[each]])),
        ]),
    '',
    cli.flagsHeading,
    ...indented(flags.map((flag) => [`--${flag} ${VALUES[flag] ?? ''}`, cli.flags[flag]])),
  ];
}
