import type { Options, Value } from '../../../core/options.ts';
import { chanceOf } from '../../../words/format.ts';
import type { HelpPage, Words } from '../../../words/words.ts';
import { rulesChosen } from '../rules/options.ts';
import { TARGET_NAMES } from '../rules/rule-set.ts';
import { paysServed, RULE_SETS, type Rules } from '../rules/rule-sets.ts';
import { boxName, boxTerms, ruleSetWords } from './boxes.ts';
import type { DiceWords } from './en.ts';
import { diceWords } from './words.ts';

function boxLines(text: Words, rules: Rules): string[] {
  const { help } = diceWords(text);
  const { boxes, upperBonus, yahtzeeBonus, joker, servedWins } = RULE_SETS[rules];
  const lower = boxes.filter(({ face }) => !face);
  const sections = [
    [
      help.upper,
      ...lower.map((box) => `${boxName(text, rules, box.id)}|${boxTerms(text, rules, box)}`),
    ],
    [
      ...(upperBonus ? [help.upperBonus(upperBonus.points, upperBonus.at)] : []),
      ...(yahtzeeBonus ? [help.yahtzeeBonus(yahtzeeBonus.points)] : []),
    ],
    joker ? help.joker[joker.isForced ? 'forced' : 'free'] : [],
    paysServed(rules) ? help.served : [],
    servedWins ? help.servedWins : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

function playLines(help: DiceWords['help'], rules: Rules): string[] {
  return [
    help.headings.aim,
    help.aim(RULE_SETS[rules].boxes.length),
    '',
    help.headings.turn,
    help.turn,
    `${help.write} ${help.whichBox}`,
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
): string[][] {
  if (option !== 'target') return [];
  const rules = rulesChosen(options);
  const { range, odds } = diceWords(text).targetNotes;
  const ranges = choices.map((choice) => {
    const name = TARGET_NAMES.find((each) => each === choice);
    return name && RULE_SETS[rules].targets[name];
  });
  return [
    [range, ...ranges.map((to, at) => (to ? `${to.low}–${to.high}` : String(choices[at])))],
    [odds, ...ranges.map((to) => (to ? chanceOf(text, to.odds) : ''))],
  ];
}
