import { range, sum } from '../../../core/lists.ts';
import { givesUpLastChance, isSettled } from '../../../core/verdict.ts';
import type { TableView } from '../../../live/table-view.ts';
import { chanceOf, decimal, signed } from '../../../words/format.ts';
import type { Explanation } from '../../../words/principles.ts';
import type { Words } from '../../../words/words.ts';
import type { Advice } from '../coach/advice.ts';
import { byPoints, SACRIFICE } from '../coach/by-points.ts';
import type { Choice } from '../coach/choices.ts';
import type { Outlook } from '../coach/outlook.ts';
import { isSamePlay, offerIn, type Position } from '../rules/position.ts';
import { type RulesId, scoresItsOwnWay } from '../rules/rule-sets.ts';
import { type drawFaces, playName, scoreWords } from './boxes.ts';
import { explanationOf } from './principles.ts';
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
export function targetChance(
  text: Words,
  table: TableView,
  outlook: Outlook | 'failed' | undefined,
): string {
  const { noChance, noChanceYet } = diceWords(text);
  if (!outlook) return text.common.thinking;
  if (outlook === 'failed') return noChance;
  if (!outlook.chances) return typeof table.studied === 'number' ? noChanceYet : noChance;
  return loneChance(text, outlook.chances[0], outlook.exact);
}

/** How far the coach has got with the chances on a family's card, in `step`s of percent. */
export function studyWords(text: Words, { studied }: Pick<TableView, 'studied'>, step = 1): string {
  const { studying, notKept } = diceWords(text).coach;
  if (studied === 'notKept') return notKept;
  return studied === undefined || studied === 100 ? '' : studying(studied - (studied % step));
}

/** Why early hints go by points. A family's card has no book until it has been played. */
export function noBookSentence(text: Words, rulesId: RulesId): string {
  return diceWords(text).coach[scoresItsOwnWay(rulesId) ? 'noBookYet' : 'noBook'];
}

/**
 * The best play and its principle. `faces` writes the dice: drawn, or plain for a screen reader.
 */
export function hintWords(
  text: Words,
  position: Position,
  { choices: [{ play }], explained }: Advice,
  faces: typeof drawFaces,
): Explanation {
  const { coach } = diceWords(text);
  const { rulesId } = position.card;
  const move =
    'box' in play
      ? coach.write(scoreWords(text, rulesId, offerIn(position, play.box)))
      : play.keep.length > 0
        ? coach.keep(faces(play.keep))
        : coach.rollAll;
  return explained
    ? explanationOf(text, rulesId, play, explained, move)
    : { why: `${move}.`, detail: '' };
}

/**
 * The hint as shown above the other plays. It gives its figures in place of the principle, since
 * both seldom fit.
 */
export function hintInFigures(
  text: Words,
  position: Position,
  advice: Advice,
  faces: typeof drawFaces,
): string {
  const { explained } = advice;
  const plain = explained && !explained.breaks ? { reason: explained.reason } : explained;
  return hintWords(text, position, { ...advice, explained: plain }, faces).why;
}

/** Whether the plays are compared in points, as they are once a game is as good as settled. */
export const isInPoints = ({ chance }: Advice): boolean =>
  chance === undefined || isSettled(chance);

/** The plays besides the hint, the best first. */
export function otherChoices(advice: Advice): Choice[] {
  const others = advice.choices.slice(1);
  return isInPoints(advice) ? others.sort(byPoints) : others;
}

/** What a choice gives up against the hint. In points it may gain, if the hint takes a risk. */
export function choiceCost(text: Words, advice: Advice, choice: Choice): string {
  const [first] = advice.choices;
  const { asGood, cantWin } = diceWords(text).coach;
  if (isInPoints(advice)) {
    if (!advice.longShot && givesUpLastChance(first.chance, choice.chance)) return cantWin;
    const gain = choice.expected - first.expected;
    return gain > -0.05 && gain < SACRIFICE ? asGood : signed(decimal(text, gain));
  }
  const lost = 100 * (first.chance - choice.chance);
  return lost < 0.05 ? asGood : `−${decimal(text, lost)}%`;
}

/** The play that wins more often than a hint that plays for points, if there is one. */
export function longShotSentence(
  text: Words,
  position: Position,
  { longShot, choices: [hint] }: Advice,
  faces: typeof drawFaces,
): string | undefined {
  if (!longShot || isSamePlay(longShot.play, hint.play)) return undefined;
  const play = playName(text, position, longShot.play, faces);
  return diceWords(text).coach.longShot(play, chanceOf(text, longShot.chance));
}

/** What a second H adds to a hint: any long shot, and what the next best plays would cost. */
export function otherPlayRemarks(
  text: Words,
  position: Position,
  advice: Advice,
  faces: typeof drawFaces,
): Remark[] {
  const { coach } = diceWords(text);
  const others = otherChoices(advice).slice(0, 3);
  if (others.length === 0) return [{ words: text.common.noOtherMove }];
  const unit = isInPoints(advice) ? coach.units.points : coach.units.chance;
  const rows = others.map(
    (choice): Remark => ({
      words: playName(text, position, choice.play, faces),
      figure: choiceCost(text, advice, choice),
      unit,
    }),
  );
  const isRisky = rows.some(({ figure }) => figure?.startsWith('+'));
  const longShot = longShotSentence(text, position, advice, faces);
  return [
    ...(longShot ? [{ words: longShot }] : []),
    ...rows,
    ...(isRisky ? [{ words: coach.winsLess }] : []),
  ];
}
