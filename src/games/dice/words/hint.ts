import { range, sum } from '../../../core/lists.ts';
import { chanceOf, decimal, listOf, noAnswerYet } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import type { Advice, TradeOff } from '../coach/advice.ts';
import { type Choice, isLikelier, NEGLIGIBLE } from '../coach/choices.ts';
import type { Outlook } from '../coach/outlook.ts';
import { offers, type Position } from '../rules/position.ts';
import { boxName, drawFaces, playName, spellFaces } from './boxes.ts';
import type { Remark } from './turn.ts';
import { diceWords } from './words.ts';

/** Whole percentages that add up to 100. Only a certainty reads as plain 0% or 100%. */
export function percentages(chances: readonly number[]): string[] {
  const floors = chances.map((chance) => Math.floor(chance * 100));
  const rest = (seat: number): number => chances[seat] * 100 - floors[seat];
  const raised = range(chances.length)
    .sort((a, b) => rest(b) - rest(a))
    .slice(0, 100 - sum(floors));
  const contenders = chances.filter((chance) => chance > 0).length;
  return floors.map((floor, seat) => {
    const whole = floor + Number(raised.includes(seat));
    if (whole === 0 && chances[seat] > 0) return '<1%';
    return whole === 100 && contenders > 1 ? '>99%' : `${whole}%`;
  });
}

/** A chance of winning for one seat. Unless it is exact, it never reads as 0% or 100%. */
export function loneChance(text: Words, chance: number, exact: boolean): string {
  return chanceOf(text, exact ? chance : Math.min(Math.max(chance, Number.MIN_VALUE), 0.99));
}

/** The chance of beating the target, or why it isn't shown yet. */
export function targetChance(text: Words, outlook: Outlook | 'failed' | undefined): string {
  if (!outlook) return text.common.thinking;
  if (outlook === 'failed' || !outlook.chances) return diceWords(text).noChance;
  return loneChance(text, outlook.chances[0], outlook.exact);
}

/** The best play and what it is going for. Dice that are `marked` on the table aren't named. */
export function hintSentence(
  text: Words,
  position: Position,
  advice: Advice,
  marked = false,
): string {
  const { coach } = diceWords(text);
  const { rules } = position.card;
  const [{ play }] = advice.choices;
  if ('box' in play) {
    const entry = offers(position).find(({ box }) => box === play.box);
    return `${coach.write(entry?.points ?? 0, boxName(text, rules, play.box))}.`;
  }
  const goals = advice.goals
    .slice(0, advice.tradeOff ? 1 : 2)
    .map(({ box, odds }) => `${boxName(text, rules, box)} (${chanceOf(text, odds)})`);
  const freeze = marked
    ? coach.freezeMarked(play.keep.length)
    : coach.freeze(spellFaces(play.keep));
  const aim = goals.length > 0 ? coach.goingFor(listOf(goals, text.common.or)) : '';
  return `${play.keep.length > 0 ? freeze : coach.rollAll}${aim}.`;
}

function standing(text: Words, { target }: Position, { bold, lead }: TradeOff): string {
  const words = diceWords(text).coach.standing;
  if (target !== undefined) return bold ? words.short(1 - lead) : words.onCourse;
  if (bold) return lead < 0 ? words.behind(-lead) : words.laggingCard;
  return lead > 0 ? words.ahead(lead) : words.betterCard;
}

/**
 * Two chances, with just enough decimals to tell them apart. It is `undefined` if they are too
 * close to be worth showing.
 */
function contrast(text: Words, better: number, worse: number): string[] | undefined {
  if (better - worse < 0.005 && better < worse * 1.1) return undefined;
  const misleads = (chance: number, digits: number): boolean =>
    chance > 0 && chance < 1 - 2e-6 && Number((chance * 100).toFixed(digits)) % 100 === 0;
  return range(4)
    .filter((digits) => !misleads(better, digits) && !misleads(worse, digits))
    .map((digits) => [better, worse].map((chance) => `${decimal(text, chance * 100, digits)}%`))
    .find(([first, second]) => first !== second);
}

/**
 * The score to expect from the best play. If that isn't also the play for points, it says why, and
 * names the other.
 */
export function reasonSentences(
  text: Words,
  position: Position,
  { tradeOff, expected, choices: [first], bestForPoints }: Advice,
  faces = spellFaces,
): string[] {
  const { coach } = diceWords(text);
  const { rules } = position.card;
  if (!tradeOff) return [coach.expect(decimal(text, expected))];
  const forPoints = coach.forPoints(playName(text, rules, bestForPoints.play, faces));
  const chances = contrast(text, first.chance, bestForPoints.chance);
  if (!chances) return [coach.shadeBetter, forPoints];
  const needed = 'keep' in first.play && tradeOff.box;
  const bold = needed ? coach.need(boxName(text, rules, needed)) : coach.risk;
  const plan = `${standing(text, position, tradeOff)}, ${tradeOff.bold ? bold : coach.safe}`;
  return [coach.tradeOff(plan, chances[0], chances[1]), forPoints];
}

/** What a choice gives up against the best one: chance where the hint plays for that, or points. */
export function choiceCost(
  text: Words,
  { choices: [first] }: Advice,
  choice: Choice,
): { figure: string; unit?: string } {
  const { units, asGood } = diceWords(text).coach;
  const figure = (lost: number): string => `−${decimal(text, lost, lost < 0.1 ? 2 : 1)}`;
  const points = first.expected - choice.expected;
  const chance = (first.chance - choice.chance) * 100;
  if (!isLikelier(first, choice))
    return points < NEGLIGIBLE
      ? { figure: asGood }
      : { figure: figure(points), unit: units.points };
  const tiny = `<${decimal(text, 0.01, 2)}`;
  return { figure: `${chance < 0.01 ? tiny : figure(chance)}%`, unit: units.chance };
}

/**
 * Everything that the coach says at the table. `faces` writes the dice: drawn on screen, or plain
 * for a screen reader.
 */
export function hintRemarks(
  text: Words,
  position: Position,
  advice: Advice | 'failed' | undefined,
  faces = drawFaces,
): Remark[] {
  if (typeof advice !== 'object') return [{ words: noAnswerYet(text, advice), tone: 'coach' }];
  const others = advice.choices.slice(1, 4).map(
    (choice): Remark => ({
      words: text.common.or(playName(text, position.card.rules, choice.play, faces)),
      ...choiceCost(text, advice, choice),
      tone: 'aside',
    }),
  );
  return [
    { words: hintSentence(text, position, advice, true), tone: 'coach' },
    ...reasonSentences(text, position, advice, faces).map((words) => ({ words })),
    ...others,
  ];
}
