import type { Options, Value } from '../../../core/options.ts';
import { chanceOf } from '../../../words/format.ts';
import type { HelpPage, Words } from '../../../words/words.ts';
import { chosenRulesId } from '../rules/options.ts';
import { upperWith } from '../rules/own-card.ts';
import { paysServed, type RulesId, rulesOf } from '../rules/rule-sets.ts';
import { type BoxId, TARGET_NAMES, type Targets } from '../rules/rules.ts';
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

/** Help lines use `|` and a leading `# ` as markup, so a family's box names mustn't have them. */
const plain = (words: string): string => words.replaceAll('|', '/').replace(/^# /, '#');

const helpName = (text: Words, rulesId: RulesId, box: BoxId): string =>
  plain(boxName(text, rulesId, box));

export function upperBonusLine(text: Words, rulesId: RulesId): string | undefined {
  const { upperBonus: bonus } = rulesOf(rulesId);
  const [uppers, threes] = [upperBoxesName(text, rulesId), upperWith(rulesOf(rulesId), 3)];
  return bonus && diceWords(text).help.upperBonus(bonus.points, bonus.at, uppers, threes);
}

export function yahtzeeBonusLine(text: Words, rulesId: RulesId): string | undefined {
  const { box, points } = rulesOf(rulesId).yahtzeeBonus ?? {};
  if (!box || !points) return undefined;
  const { yahtzeeBonus } = diceWords(text).help;
  return yahtzeeBonus(points, helpName(text, rulesId, box), holdsWords(text, rulesId, box));
}

function boxLines(text: Words, rulesId: RulesId): string[] {
  const { help } = diceWords(text);
  const { boxes, joker, servedWins } = rulesOf(rulesId);
  const listed = hasUsualUppers(rulesId) ? boxes.filter(({ face }) => !face) : boxes;
  const sections = [
    [
      ...(hasUsualUppers(rulesId) ? [help.upper] : []),
      ...listed.map(
        (box) => `${helpName(text, rulesId, box.id)}|${plain(boxTerms(text, rulesId, box))}`,
      ),
    ],
    [upperBonusLine(text, rulesId), yahtzeeBonusLine(text, rulesId)].flatMap((line) => line ?? []),
    joker
      ? help.joker[joker.isForced ? 'forced' : 'free'](
          helpName(text, rulesId, joker.after),
          plain(jokerFits(text, rulesId)),
        )
      : [],
    paysServed(rulesId) ? help.served : [],
    servedWins ? help.servedWins : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function playLines(help: DiceWords['help'], rulesId: RulesId): string[] {
  const { boxes, rolls, isTopDown } = rulesOf(rulesId);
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

export function diceHelp(text: Words, rulesId: RulesId, help = diceWords(text).help): HelpPage[] {
  return [
    { title: ruleSetWords(text, rulesId).title, lines: playLines(help, rulesId) },
    { title: help.boxesTitle, lines: boxLines(text, rulesId) },
  ];
}

/** The help for a guest's page, which speaks of taps where the terminal's names keys. */
export const pageHelp = (text: Words, rulesId: RulesId): HelpPage[] =>
  diceHelp(text, rulesId, { ...diceWords(text).help, ...diceWords(text).page.help });

/** Each target's range and its odds, to go under the choices at set-up. */
export function optionNotes(
  text: Words,
  option: string,
  choices: readonly Value[],
  options: Options,
  figures?: unknown,
): string[][] {
  if (option !== 'target') return [];
  const { range, odds, unknown } = diceWords(text).targetNotes;
  const found = typeof figures === 'object' ? (figures as Targets) : undefined;
  const targets = rulesOf(chosenRulesId(options)).bestPlay?.targets ?? found;
  const cells = choices.map((choice) => {
    const name = TARGET_NAMES.find((each) => each === choice);
    if (!name) return [String(choice), ''];
    if (!targets) return ['', ''];
    const { low, high, odds } = targets[name];
    return [`${low}–${high}`, odds === undefined ? unknown : chanceOf(text, odds)];
  });
  return [range, odds].map((label, line) => [label, ...cells.map((cell) => cell[line])]);
}
