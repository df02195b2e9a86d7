import { wrap } from '../words/format.ts';
import type { Words } from '../words/words.ts';
import type { Catalog } from './catalog.ts';
import type { Command } from './command.ts';

const TERM_WIDTH = 26;

const usage = (command: Command): string => `${command.name} ${command.words ?? ''}`.trim();

/** One row of the help. A term that is too long for its column gets a line to itself. */
function entry(term: string, meaning: string): string[] {
  const lines = wrap(meaning, 78 - TERM_WIDTH);
  const isLong = term.length > TERM_WIDTH - 2;
  return [...(isLong ? [''] : []), ...lines].map((line, place) =>
    `  ${(place === 0 ? term : '').padEnd(TERM_WIDTH)}${line}`.trimEnd(),
  );
}

export function help(text: Words, catalog: Catalog, command: Command): string[] {
  const { cli } = text;
  const [menu, ...others] = catalog.commands;
  const flags = [...command.flags, ...catalog.commonFlags].filter(
    ({ gameName }) => !gameName || !command.game || gameName === command.game.name,
  );
  const commands = others.flatMap((each) => entry(usage(each), each.about(text)));
  return [
    `${cli.usage}: hackahtzee ${usage(command) || `[${cli.commandWord}]`} [${cli.flagsHeading.toLowerCase()}]`,
    `${command.about(text)}.`,
    ...(command === menu ? ['', cli.commandsHeading, ...commands] : []),
    '',
    cli.flagsHeading,
    ...flags.flatMap((flag) =>
      entry(`--${flag.name} ${flag.value ?? ''}`.trim(), flag.about(text)),
    ),
  ];
}
