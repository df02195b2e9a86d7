import { byPoints } from '../../dice/choices.ts';
import { type Advice, advise } from '../../dice/coach.ts';
import { isContested, isWonServed, offers, type Position } from '../../dice/position.ts';
import { solverFor } from '../../dice/solver/solver.ts';
import { playName } from '../../text/dice/boxes.ts';
import { loneChance } from '../../text/dice/chances.ts';
import { choiceCost, hintSentence, reasonSentences } from '../../text/dice/hint.ts';
import { decimal, tabulate } from '../../text/format.ts';
import type { Words } from '../../text/text.ts';
import type { Invocation } from '../arguments.ts';
import { type CommandContext, type Report, rounded } from '../report.ts';
import { parsePosition } from './position.ts';

function chanceLines(text: Words, { target }: Position, { chance, exact }: Advice): string[] {
  if (chance === undefined) return [];
  const { toBeat, toWin } = text.dice.cli;
  const figure = loneChance(text, chance, exact);
  return [target === undefined ? toWin(figure) : toBeat(target, figure)];
}

function choicesTable(text: Words, { card }: Position, advice: Advice): string[] {
  const { cli } = text.dice;
  const ifChance = (cell: string): string[] => (advice.chance === undefined ? [] : [cell]);
  const rows = advice.choices
    .slice(0, 6)
    .map((choice, place) => [
      playName(text, card.rules, choice.play),
      decimal(text, choice.expected, 2),
      ...ifChance(loneChance(text, choice.chance, advice.exact)),
      place > 0 ? Object.values(choiceCost(text, advice, choice)).join(' ') : '',
    ]);
  const heading = [cli.play, cli.expected, ...ifChance(cli.chance), cli.cost];
  return tabulate([heading, ...rows], 'l'.padEnd(heading.length, 'r'), 3);
}

function adviceLines(text: Words, position: Position, advice: Advice): string[] {
  const chance = chanceLines(text, position, advice);
  if (isWonServed(position)) return [text.dice.cli.wonServed, ...chance];
  if (position.dice.length === 0)
    return [text.dice.coach.expect(decimal(text, advice.expected, 2)), ...chance];
  return [
    hintSentence(text, position, advice),
    ...reasonSentences(text, position, advice),
    ...chance,
    '',
    ...choicesTable(text, position, advice),
  ];
}

function adviceJson(position: Position, { expected, chance, exact, choices }: Advice): object {
  const hasChance = chance !== undefined;
  const moves = choices.toSorted(byPoints).map((choice) => ({
    ...choice.play,
    expected: rounded(choice.expected),
    ...(hasChance && { chance: choice.chance }),
  }));
  return {
    expected: rounded(expected),
    ...(position.dice.length > 0 && {
      boxes: Object.fromEntries(offers(position).map(({ box, points }) => [box, points])),
      moves,
      ...(isContested(position) && { best: choices[0].play }),
    }),
    ...(isContested(position) && { chance, exact }),
  };
}

export function adviseDice(invocation: Invocation, { assets, warn }: CommandContext): Report {
  const position = parsePosition(invocation);
  const advice = advise(solverFor(assets), position);
  if (advice.noBook) warn(({ dice }) => dice.coach.noBook);
  return {
    json: adviceJson(position, advice),
    lines: (text) => adviceLines(text, position, advice),
  };
}
