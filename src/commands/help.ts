import type { Words } from '../text/words.ts';
import { gameWords, wrap } from '../words/format.ts';
import { COMMANDS, COMMON_FLAGS, type Command, commandName } from './catalog.ts';

const TERM_WIDTH = 26;

const usage = (command: Command): string => `${commandName(command)} ${command.words ?? ''}`.trim();

function about(text: Words, { verb, game }: Command): string {
  const lines: Record<string, string> = game ? gameWords(text, game).commands : text.cli.commands;
  return lines[verb];
}

/** A long term has a line to itself. */
function entry(term: string, meaning: string): string[] {
  const lines = wrap(meaning, 78 - TERM_WIDTH);
  const isLong = term.length > TERM_WIDTH - 2;
  return [...(isLong ? [''] : []), ...lines].map((line, place) =>
    `  ${(place === 0 ? term : '').padEnd(TERM_WIDTH)}${line}`.trimEnd(),
  );
}

export function help(text: Words, command: Command): string[] {
  const { cli } = text;
  const [menu, ...others] = COMMANDS;
  const flags = [...command.flags, ...COMMON_FLAGS];
  const commands = others.flatMap((each) => entry(usage(each), about(text, each)));
  return [
    `${cli.usage}: hackahtzee ${usage(command) || `[${cli.commandWord}]`} [${cli.flagsHeading.toLowerCase()}]`,
    `${about(text, command)}.`,
    ...(command === menu ? ['', cli.commandsHeading, ...commands] : []),
    '',
    cli.flagsHeading,
    ...flags.flatMap((flag) =>
      entry(`--${flag.name} ${flag.value ?? ''}`.trim(), flag.about(text)),
    ),
  ];
}
