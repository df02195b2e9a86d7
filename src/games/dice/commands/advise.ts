import {
  type CommandContext,
  type Invocation,
  misuse,
  type Report,
} from '../../../commands/command.ts';
import { findStarted, parseOptions, parseWhole } from '../../../commands/options.ts';
import { rounded } from '../../../commands/report.ts';
import { quoted } from '../../../core/text.ts';
import { decimal, tabulate } from '../../../words/format.ts';
import { inFull } from '../../../words/principles.ts';
import { findNamed, folded } from '../../../words/spelling.ts';
import { type Problem, type Words, wordsIn } from '../../../words/words.ts';
import { type Advice, advise } from '../coach/advice.ts';
import { byPoints } from '../coach/by-points.ts';
import { solverFor } from '../coach/solver/solver.ts';
import { DICE } from '../game.ts';
import type { Dice } from '../rules/dice.ts';
import { chosenRulesId } from '../rules/options.ts';
import { isContested, isWonServed, offers, type Position } from '../rules/position.ts';
import { boxesIn, type RulesId, rulesOf } from '../rules/rule-sets.ts';
import { type BoxId, MAX_TARGET } from '../rules/rules.ts';
import { emptyCard, openBoxes, possiblePoints, type Scorecard } from '../rules/scorecard.ts';
import { boxName, drawFaces, playName, spellFaces } from '../words/boxes.ts';
import type { DiceWords } from '../words/en.ts';
import {
  choiceCost,
  hintWords,
  isInPoints,
  loneChance,
  longShotSentence,
  noBookSentence,
  otherChoices,
} from '../words/hint.ts';
import { diceWords } from '../words/words.ts';

const refuse = (say: (cli: DiceWords['cli'], text: Words) => string): Problem =>
  misuse((_, text) => say(diceWords(text).cli, text));

function parseDice(words: readonly string[]): Dice {
  const typed = words.join('').normalize('NFKC');
  const faces = [...typed.replace(/[\s,;[\]()]|(?<=\d)-/g, '')];
  const wrong = faces.find((face) => !/[1-6]/.test(face));
  if (wrong) throw refuse((cli) => cli.badDie(quoted(wrong)));
  if (words.length > 0 && faces.length !== 5) throw refuse((cli) => cli.diceCount(faces.length));
  return faces.map(Number);
}

function parseBox(typed: string, rulesId: RulesId): BoxId | 'yahtzee-bonus' {
  const boxes = boxesIn(rulesId);
  const bonus = rulesOf(rulesId).yahtzeeBonus ? (['yahtzee-bonus'] as const) : [];
  const box =
    boxes.find((_, place) => String(place + 1) === folded(typed)) ??
    findStarted(typed, boxes, (text, id) => boxName(text, rulesId, id)) ??
    findStarted(typed, bonus, (text) => diceWords(text).yahtzeeBonus);
  if (!box) throw refuse((cli) => cli.unknownBox(quoted(typed)));
  return box;
}

function countBonuses(typed: string, { rulesId, boxes }: Scorecard): number {
  const bonus = rulesOf(rulesId).yahtzeeBonus;
  if (!bonus) return 0;
  const count = Number(typed) / bonus.points;
  const most = boxes[bonus.box] ? Object.keys(boxes).length - 1 : 0;
  if (Number.isInteger(count) && count >= 0 && count <= most) return count;
  throw refuse((cli) => cli.impossibleBonus(quoted(typed)));
}

function parseCard(typed: string, rulesId: RulesId, flag: string): Scorecard {
  if (findNamed(typed, ['none'], ({ common }) => common.none)) return emptyCard(rulesId);
  const written = new Map<BoxId, { entry: string; points: string }>();
  const named = (text: Words, box: BoxId, entry: string): string =>
    `${boxName(text, rulesId, box)} (${quoted(entry)})`;
  let bonus = '0';
  const entries = typed.split(/[,;\n]|(?<=[=:]\s*\d+)\s+/).map((entry) => entry.trim());
  for (const entry of entries.filter(Boolean)) {
    const [, name, points] = /^(.+?)\s*[=:]\s*(\S+)$/.exec(entry) ?? [];
    if (!name) throw refuse((cli) => cli.badEntry(quoted(entry), flag));
    const box = parseBox(name, rulesId);
    if (box === 'yahtzee-bonus') bonus = points;
    else if (written.has(box))
      throw refuse((cli, text) => cli.repeatedBox(named(text, box, entry)));
    else written.set(box, { entry, points });
  }

  // What one box can hold may depend on another, so all are read before any is checked.
  const boxes = Object.fromEntries([...written].map(([box, { points }]) => [box, Number(points)]));
  const card = { ...emptyCard(rulesId), boxes };
  for (const [box, { entry, points }] of written) {
    if (!/^\d+$/.test(points) || !possiblePoints(card, box).includes(Number(points)))
      throw refuse((cli, text) => cli.impossibleBox(named(text, box, entry), quoted(points)));
  }
  return { ...card, yahtzeeBonuses: countBonuses(bonus, card) };
}

function parseRivals(typed: string | undefined, rulesId: RulesId): Scorecard[] {
  const cards = typed?.split('|') ?? [];
  const most = DICE.seats.most - 1;
  if (cards.length > most) throw refuse((cli) => cli.tooManyRivals(cards.length, most));
  return cards.map((card) => parseCard(card, rulesId, '--rival'));
}

export function parsePosition({ words, flags }: Pick<Invocation, 'words' | 'flags'>): Position {
  const dice = parseDice(words);
  // This command's `--target` is its own, and takes only a number.
  const rulesId = chosenRulesId(parseOptions(DICE, { ...flags, target: undefined }));
  const card = parseCard(flags.card ?? '', rulesId, '--card');
  if (openBoxes(card).length === 0) throw refuse((cli) => cli.fullCard);
  const { rolls } = rulesOf(rulesId);
  const rollsLeft = parseWhole('rolls-left', flags['rolls-left'] ?? `${rolls - 1}`, 0, rolls - 1);
  if (dice.length === 0 && 'rolls-left' in flags) throw refuse((cli) => cli.rollsWithoutDice);
  if ('target' in flags && 'rival' in flags) throw refuse((cli) => cli.targetAndRivals);
  const target =
    flags.target === undefined ? undefined : parseWhole('target', flags.target, 0, MAX_TARGET);
  const rivals = parseRivals(flags.rival, rulesId);
  return { card, dice, rollsLeft: dice.length > 0 ? rollsLeft : rolls, target, rivals };
}

function chanceLines(text: Words, { target }: Position, { chance, exact }: Advice): string[] {
  if (chance === undefined) return [];
  const { toBeat, toWin } = diceWords(text).cli;
  const figure = loneChance(text, chance, exact);
  return [target === undefined ? toWin(figure) : toBeat(target, figure)];
}

function choicesGrid(text: Words, position: Position, advice: Advice): string[] {
  const { cli } = diceWords(text);
  const ifChance = (cell: string): string[] => (isInPoints(advice) ? [] : [cell]);
  const rows = [advice.choices[0], ...otherChoices(advice)]
    .slice(0, 6)
    .map((choice, place) => [
      playName(text, position, choice.play),
      decimal(text, choice.expected, 2),
      ...ifChance(loneChance(text, choice.chance, advice.exact)),
      place > 0 ? choiceCost(text, advice, choice) : '',
    ]);
  const heading = [cli.play, cli.expected, ...ifChance(cli.chance), cli.cost];
  return tabulate([heading, ...rows], 'l'.padEnd(heading.length, 'r'), 3);
}

function why(text: Words, position: Position, advice: Advice, drawn: boolean): string {
  if (isWonServed(position)) return diceWords(text).cli.wonServed;
  return inFull(hintWords(text, position, advice, drawn ? drawFaces : spellFaces));
}

function adviceLines(text: Words, position: Position, advice: Advice, drawn: boolean): string[] {
  const chance = chanceLines(text, position, advice);

  if (position.dice.length === 0)
    return [diceWords(text).coach.expect(decimal(text, advice.expected, 2)), ...chance];
  const grid = isWonServed(position) ? [] : ['', ...choicesGrid(text, position, advice)];
  const longShot = [
    advice.longShot && diceWords(text).coach.forPoints,
    longShotSentence(text, position, advice, drawn ? drawFaces : spellFaces),
  ].flatMap((line) => line ?? []);
  return [why(text, position, advice, drawn), ...chance, ...longShot, ...grid];
}

function adviceJson(position: Position, advice: Advice): object {
  const { expected, chance, exact, choices, longShot = choices[0] } = advice;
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
      ...(isContested(position) && { best: longShot.play }),
    }),
    ...(isContested(position) && { chance, exact }),
  };
}

export function adviseDice(invocation: Invocation, context: CommandContext): Report {
  const { assets, settings, drawn, warn } = context;
  const position = parsePosition(invocation);
  const advice = advise(solverFor(assets), position);
  if (advice.noBook) warn((text) => noBookSentence(text, position.card.rulesId));
  const said = position.dice.length > 0 && {
    why: why(wordsIn(settings.lang), position, advice, drawn),
    principle: (!isWonServed(position) && advice.explained?.follows) || null,
  };
  return {
    json: { ...adviceJson(position, advice), ...said },
    lines: (text) => adviceLines(text, position, advice, drawn),
  };
}
