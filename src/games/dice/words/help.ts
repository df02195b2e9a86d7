import type { Options, Value } from '../../../core/options.ts';
import { chanceOf } from '../../../words/format.ts';
import type { HelpPage, Words } from '../../../words/words.ts';
import { rulesChosen } from '../rules/options.ts';
import { upperWith } from '../rules/own-card.ts';
import { type BoxId, TARGET_NAMES, type Targets } from '../rules/rule-set.ts';
import { paysServed, type Rules, ruleSet } from '../rules/rule-sets.ts';
import {
  boxName,
  boxTerms,
  hasUsualUppers,
  holdsWords,
  jokerFits,
  ruleSetWords,
  upperBoxesName,
} from './boxes.ts';
import type { DiceWords } from './en.ts';
import { diceWords } from './words.ts';

/** A family's name for a box mustn't be taken for the marks of a help line. */
const plain = (words: string): string => words.replaceAll('|', '/').replace(/^# /, '#');

const helpName = (text: Words, rules: Rules, box: BoxId): string =>
  plain(boxName(text, rules, box));

export function upperBonusLine(text: Words, rules: Rules): string | undefined {
  const { upperBonus: bonus } = ruleSet(rules);
  const [uppers, threes] = [upperBoxesName(text, rules), upperWith(ruleSet(rules), 3)];
  return bonus && diceWords(text).help.upperBonus(bonus.points, bonus.at, uppers, threes);
}

export function yahtzeeBonusLine(text: Words, rules: Rules): string | undefined {
  const { box, points } = ruleSet(rules).yahtzeeBonus ?? {};
  if (!box || !points) return undefined;
  const { yahtzeeBonus } = diceWords(text).help;
  return yahtzeeBonus(points, helpName(text, rules, box), holdsWords(text, rules, box));
}

function boxLines(text: Words, rules: Rules): string[] {
  const { help } = diceWords(text);
  const { boxes, joker, servedWins } = ruleSet(rules);
  const listed = hasUsualUppers(rules) ? boxes.filter(({ face }) => !face) : boxes;
  const sections = [
    [
      ...(hasUsualUppers(rules) ? [help.upper] : []),
      ...listed.map(
        (box) => `${helpName(text, rules, box.id)}|${plain(boxTerms(text, rules, box))}`,
      ),
    ],
    [upperBonusLine(text, rules), yahtzeeBonusLine(text, rules)].flatMap((line) => line ?? []),
    joker
      ? help.joker[joker.isForced ? 'forced' : 'free'](
          helpName(text, rules, joker.after),
          plain(jokerFits(text, rules)),
        )
      : [],
    paysServed(rules) ? help.served : [],
    servedWins ? help.servedWins : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function playLines(help: DiceWords['help'], rules: Rules): string[] {
  const { boxes, rolls, isTopDown } = ruleSet(rules);
  return [
    help.headings.aim,
    help.aim(boxes.length),
    '',
    help.headings.turn,
    help.turn(rolls),
    `${help.write} ${isTopDown ? help.topDown : help.whichBox}`,
    '',
    help.headings.coach,
    `${help.coach} ${help.marked}`,
    `${help.chances} ${help.hideChances}`,
  ];
}

export function diceHelp(text: Words, rules: Rules, help = diceWords(text).help): HelpPage[] {
  return [
    { title: ruleSetWords(text, rules).title, lines: playLines(help, rules) },
    { title: help.boxesTitle, lines: boxLines(text, rules) },
  ];
}

/** The same for a guest's page, which tells of taps where the terminal names keys. */
export const pageHelp = (text: Words, rules: Rules): HelpPage[] =>
  diceHelp(text, rules, { ...diceWords(text).help, ...diceWords(text).page.help });

/** Each target's range and its odds, to go under the choices at set-up. */
export function optionNotes(
  text: Words,
  option: string,
  choices: readonly Value[],
  options: Options,
  measured?: unknown,
): string[][] {
  if (option !== 'target') return [];
  const { range, odds, unknown } = diceWords(text).targetNotes;
  const found = typeof measured === 'object' ? (measured as Targets) : undefined;
  const targets = ruleSet(rulesChosen(options)).bestPlay?.targets ?? found;
  const cells = choices.map((choice) => {
    const name = TARGET_NAMES.find((each) => each === choice);
    if (!name) return [String(choice), ''];
    if (!targets) return ['', ''];
    const { low, high, odds } = targets[name];
    return [`${low}–${high}`, odds === undefined ? unknown : chanceOf(text, odds)];
  });
  return [range, odds].map((label, line) => [label, ...cells.map((cell) => cell[line])]);
}
