import type { Value } from '../../../core/options.ts';
import { chanceOf } from '../../../words/format.ts';
import type { HelpPage, Words } from '../../../words/words.ts';
import { TARGET_NAMES } from '../rules/rule-set.ts';
import { RULE_SETS, type RuleSetName } from '../rules/rule-sets.ts';
import { boxName, boxTerms } from './boxes.ts';
import { diceWords } from './words.ts';

function boxLines(text: Words, rules: RuleSetName): string[] {
  const { help, ruleSets } = diceWords(text);
  const { boxes, upperBonus, yahtzeeBonus } = RULE_SETS[rules];
  const lower = boxes.filter(({ face }) => !face);
  return [
    help.upper,
    ...lower.map((rule) => `${boxName(text, rules, rule.id)}|${boxTerms(text, rule)}`),
    '',
    ...(upperBonus ? [help.upperBonus(upperBonus.points, upperBonus.at)] : []),
    ...(yahtzeeBonus ? [help.yahtzeeBonus(yahtzeeBonus.points)] : []),
    ...(ruleSets[rules].help ?? []),
  ];
}

function playLines(text: Words, rules: RuleSetName): string[] {
  const { help } = diceWords(text);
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

export function diceHelp(text: Words, rules: RuleSetName): HelpPage[] {
  const { help, ruleSets } = diceWords(text);
  return [
    { title: ruleSets[rules].title, lines: playLines(text, rules) },
    { title: help.boxesTitle, lines: boxLines(text, rules) },
  ];
}

/** Each target's range and its odds, to go under the choices at set-up. */
export function targetNotes(
  text: Words,
  rules: RuleSetName,
  choices: readonly Value[],
): string[][] {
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
