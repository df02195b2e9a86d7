import { BOXES, type Box, type Dice, numberOf, score } from '../../dice/boxes.ts';
import {
  type Advice,
  advise,
  byPoints,
  type Outlook,
  outlookAt,
  type Position,
} from '../../dice/coach.ts';
import { DEFAULT_OPTIONS } from '../../dice/rules.ts';
import {
  legalEntries,
  openBoxes,
  type RuleSet,
  type Scorecard,
  YAHTZEE_BONUS,
} from '../../dice/scorecard.ts';
import { ROLLS } from '../../dice/solver/keeps.ts';
import { MAX_TARGET } from '../../dice/targets.ts';
import { costOf, hintOf, outlookOf, playName } from '../../text/dice.ts';
import { chanceOf, decimal, tabulate } from '../../text/format.ts';
import type { Text } from '../../text/text.ts';
import { loadSolver } from '../../worker/solver.ts';
import { type Invocation, misuse, quoted } from '../arguments.ts';
import { findNamed, parseRules, parseWhole } from '../options.ts';
import { type Report, rounded } from '../report.ts';

function parseDice(words: readonly string[]): Dice {
  const faces = [
    ...words
      .join('')
      .normalize('NFKC')
      .replace(/[\s,;[\]()]|(?<=\d)-/g, ''),
  ];
  const wrong = faces.find((face) => !/[1-6]/.test(face));
  if (wrong) throw misuse((cli) => cli.badDie(quoted(wrong)));
  if (words.length > 0 && faces.length !== 5) throw misuse((cli) => cli.diceCount(faces.length));
  return faces.map(Number);
}

function parseBox(typed: string): Box {
  const box =
    BOXES.find((each) => String(numberOf(each)) === typed) ??
    findNamed(typed, BOXES, ({ dice }, id) => dice.boxes[id]);
  if (!box) throw misuse((cli) => cli.unknownBox(quoted(typed)));
  return box;
}

function parseScorecard(typed: string, rules: RuleSet): Scorecard {
  const boxes: Partial<Record<Box, number>> = {};
  let bonus = '0';
  const entries = typed.split(/[,;\n]|(?<=[=:]\s*\d+)\s+/).map((entry) => entry.trim());
  for (const entry of entries.filter(Boolean)) {
    const [, name, points] = /^(.+?)\s*[=:]\s*(\S+)$/.exec(entry) ?? [];
    if (!name) throw misuse((cli) => cli.badEntry(quoted(entry)));
    if (findNamed(name, ['yahtzee-bonus'], ({ dice }) => dice.yahtzeeBonus)) {
      bonus = points;
      continue;
    }
    const box = parseBox(name);
    const nameIn = ({ dice }: Text): string => `${dice.boxes[box]} (${quoted(entry)})`;
    if (box in boxes) throw misuse((cli, text) => cli.repeatedBox(nameIn(text)));
    if (!/^\d+$/.test(points) || !ROLLS.some((dice) => score(box, dice) === Number(points))) {
      throw misuse((cli, text) => cli.impossibleBox(nameIn(text), quoted(points)));
    }
    boxes[box] = Number(points);
  }

  const yahtzeeBonuses = Number(bonus) / YAHTZEE_BONUS;
  const most = boxes.yahtzee === 50 ? Object.keys(boxes).length - 1 : 0;
  if (!Number.isInteger(yahtzeeBonuses) || yahtzeeBonuses < 0 || yahtzeeBonuses > most) {
    throw misuse((cli) => cli.impossibleBonus(quoted(bonus)));
  }
  return { rules, boxes, yahtzeeBonuses };
}

export function parsePosition({ words, flags }: Invocation): Position {
  const dice = parseDice(words);
  const card = parseScorecard(flags.card ?? '', parseRules(flags.rules ?? DEFAULT_OPTIONS.rules));
  if (openBoxes(card).length === 0) throw misuse((cli) => cli.fullCard);
  const rollsLeft = parseWhole('rolls-left', flags['rolls-left'] ?? '2', 0, 2);
  if (dice.length === 0 && 'rolls-left' in flags) throw misuse((cli) => cli.rollsWithoutDice);
  const target =
    flags.target === undefined ? undefined : parseWhole('target', flags.target, 0, MAX_TARGET);
  return { card, dice, rollsLeft: dice.length > 0 ? rollsLeft : 3, target };
}

function linesOf(
  text: Text,
  position: Position,
  advice: Advice,
  outlook: Outlook | undefined,
): string[] {
  const { cli } = text;
  const { dice, target } = position;
  const { exact, choices } = advice;
  const chance = target === undefined ? [] : [cli.chanceOf(target, outlookOf(text, outlook))];
  if (dice.length === 0)
    return [text.dice.coach.expect(decimal(text, advice.expected, 2)), ...chance];
  const rows = choices
    .slice(0, 6)
    .map((choice, place) => [
      playName(text, choice.play),
      decimal(text, choice.expected, 2),
      ...(exact ? [chanceOf(text, choice.chance)] : []),
      place > 0 ? costOf(text, advice, choice) : '',
    ]);
  const heading = [cli.play, cli.expected, ...(exact ? [cli.chance] : []), ''];
  return [
    ...hintOf(text, position, advice),
    ...chance,
    '',
    ...tabulate([heading, ...rows], exact ? 'lrrr' : 'lrr', 3),
  ];
}

export function adviseDice(invocation: Invocation): Report {
  const position = parsePosition(invocation);
  const { card, dice, target } = position;
  const advice = advise(loadSolver(), position);
  const outlook =
    target === undefined ? undefined : outlookAt(loadSolver(), { ...position, target });
  const { expected, exact, choices } = advice;
  const moves = choices.toSorted(byPoints).map((choice) => ({
    ...choice.play,
    expected: rounded(choice.expected),
    ...(exact && { chance: choice.chance }),
  }));
  return {
    json: {
      expected: rounded(expected),
      ...(dice.length > 0 && {
        boxes: Object.fromEntries(legalEntries(card, dice).map(({ box, points }) => [box, points])),
        moves,
      }),
      ...outlook,
    },
    lines: (text) => linesOf(text, position, advice, outlook),
  };
}
