import { range } from '../core/lists.ts';
import type { Box, Dice } from '../dice/boxes.ts';
import {
  type Advice,
  type Choice,
  isLikelier,
  type Outlook,
  type Position,
} from '../dice/coach.ts';
import type { DiceRecord } from '../dice/record.ts';
import type { Mistake, Review } from '../dice/review.ts';
import { cardOf, type Game, ROUNDS, winnersOf } from '../dice/rules.ts';
import {
  type Entry,
  entryFor,
  gainOf,
  jokerOf,
  legalEntries,
  openBoxes,
  totalOf,
  YAHTZEE_BONUS,
} from '../dice/scorecard.ts';
import type { Play } from '../dice/solver/turn.ts';
import { rangesCleared, TARGET_NAMES, TARGET_RANGES, type TargetRange } from '../dice/targets.ts';
import { columnChart } from './charts.ts';
import { chanceOf, decimal, listOf, namesOf, signed, tabulate } from './format.ts';
import type { Text } from './text.ts';

export const facesOf = (dice: Dice): string => dice.join(' ');

export function writtenIn({ dice }: Text, { box, points, yahtzeeBonus }: Entry): string {
  return dice.wrote(points, dice.boxes[box]) + (yahtzeeBonus ? ` +${YAHTZEE_BONUS}` : '');
}

/** What the player can do now, with the cursor on `box` or on the dice. */
export function promptOf({ dice: words }: Text, game: Game, box: Box | undefined): string {
  const { dice } = game;
  if (dice.length === 0) return words.promptRoll;
  const card = cardOf(game);
  const joker = jokerOf(card.rules, openBoxes(card), dice);
  const entry = legalEntries(card, dice).find((each) => each.box === box);
  const sentences = [
    joker && words.joker[joker],
    entry && words.promptWrite(entry.points, words.boxes[entry.box]),
    entry?.yahtzeeBonus && words.plusBonus,
    !joker && (entry ? words.promptOther : box ? words.promptBox : words.promptFreeze),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The chance of beating the target, as far as the coach has got with it. */
export function outlookOf(text: Text, outlook: Outlook | 'failed' | undefined): string {
  if (typeof outlook === 'object') return chanceOf(text, outlook.chance, outlook.exact);
  return outlook ? text.dice.noCoach : text.common.thinking;
}

/** A play in a few words, for a list. */
export function playName({ dice }: Text, play: Play): string {
  if ('box' in play) return dice.boxes[play.box];
  return play.keep.length > 0 ? dice.coach.kept(facesOf(play.keep)) : dice.coach.keptNone;
}

/** The best play and what it is going for, then what it is worth or why it isn't the play for points. */
export function hintOf(text: Text, { card, dice }: Position, advice: Advice): [string, string] {
  const { coach, boxes } = text.dice;
  const [first] = advice.choices;
  const { play } = first;
  const goals = advice.goals
    .slice(0, 2)
    .map(({ box, odds }) => `${boxes[box]} (${chanceOf(text, odds)})`);
  const action =
    'box' in play
      ? coach.write(entryFor(card, dice, play.box).points, boxes[play.box])
      : play.keep.length > 0
        ? coach.freeze(facesOf(play.keep))
        : coach.rollAll;
  const aim = goals.length > 0 ? coach.goingFor(listOf(goals, text.common.or)) : '';
  const worth =
    advice.expected - first.expected > 0.005
      ? coach.forTarget(playName(text, advice.bestForPoints.play))
      : coach.expect(decimal(text, advice.expected));
  return [`${action}${aim}.`, worth];
}

/** What a choice gives up against the best one: chance where the hint plays for that, or points. */
export function costOf(text: Text, { choices: [first], exact }: Advice, choice: Choice): string {
  if (exact && isLikelier(first, choice)) {
    const lost = (first.chance - choice.chance) * 100;
    return lost >= 0.05 ? `−${decimal(text, lost)}%` : chanceOf(text, choice.chance);
  }
  const lost = first.expected - choice.expected;
  if (lost < 0.005) return text.dice.coach.asGood;
  return text.dice.coach.cost(decimal(text, lost, lost < 0.1 ? 2 : 1));
}

function soloVerdict(text: Text, name: string, total: number, target: number): string[] {
  const { result, targets } = text.dice;
  if (total > target) return [text.common.wins(name), result.beat(total, target)];
  const named = (name: TargetRange): string =>
    `${targets[name]} (${TARGET_RANGES[name].join('–')})`;
  const cleared = rangesCleared(total);
  const within = TARGET_NAMES.find(
    (name) => !cleared.includes(name) && total > TARGET_RANGES[name][0],
  );
  const lines = [result.missed(name), result.short(total, target)];
  if (cleared.length > 0) lines.push(result.cleared(listOf(cleared.map(named), text.common.and)));
  if (within) lines.push(result.within(named(within)));
  return cleared.length > 0 || within ? lines : [...lines, result.clearedNone];
}

/** Who won a finished game, then by how much. */
export function verdictOf(text: Text, record: DiceRecord, game: Game): string[] {
  const names = namesOf(text, record.players);
  const [top, second] = game.cards.map(totalOf).sort((a, b) => b - a);
  if (game.target !== undefined) return soloVerdict(text, names[0], top, game.target);
  const winners = winnersOf(game).map((seat) => names[seat]);
  const { result } = text.dice;
  return winners.length === 1
    ? [text.common.wins(winners[0]), result.margin(top - second)]
    : [result.shared, result.tied(listOf(winners, text.common.and), top)];
}

/** A challenge's result, to paste into a chat. It gives away no dice. */
export function shareOf({ challenge, marks }: DiceRecord, game: Game, drawn = true): string[] {
  const mark = winnersOf(game).length > 0 ? '✓' : '✗';
  const [turns] = columnChart(game.turns.map(gainOf), 1, 0, 50);
  return [
    `Hackahtzee ${challenge}${marks.length > 0 ? '*' : ''}`,
    `${totalOf(game.cards[0])}/${game.target}${drawn ? ` ${mark} ${turns}` : ''}`,
  ];
}

/** The review's sum, as figures with their labels. */
export function balanceOf(text: Text, review: Review, finished: boolean): [string, string][] {
  const { opening, luck, lost } = review;
  const words = text.dice.review;
  return [
    [decimal(text, opening), words.opening],
    [signed(decimal(text, luck)), words.luck],
    [`−${decimal(text, lost)}`, words.lost],
    [
      `= ${decimal(text, opening + luck - lost, finished ? 0 : 1)}`,
      finished ? words.final : words.soFar,
    ],
  ];
}

/** Says how many of the lost points went to the target, if enough did to show. */
export function spentOf(text: Text, { forTarget }: Review): string {
  return forTarget >= 0.05 ? text.dice.review.forTarget(decimal(text, forTarget)) : '';
}

/** The expected score after each round, with its scale on the left and the rounds below. */
export function courseChart({ course }: Review, height: number): string[] {
  const scale = [Math.max(...course), Math.min(...course)].map((score) => score.toFixed(0));
  const lines = columnChart(course, height).map((line, place) => {
    const label = place === 0 ? scale[0] : place === height - 1 ? scale[1] : '';
    return `${label.padStart(4)} ${label ? '┤' : '│'}${[...line].map((bar) => ` ${bar.repeat(3)}`).join('')}`;
  });
  const rounds = range(ROUNDS + 1).map((round) => String(round).padStart(3).padEnd(4));
  return [...lines, `      ${rounds.join('')}`];
}

export const costliestOf = ({ mistakes }: Review): Mistake[] => mistakes.slice(0, 5);

/** Explains the star that the table puts on an early decision, if it has one. */
export function caveatOf(text: Text, review: Review): string {
  const starred = costliestOf(review).some(({ onPointsAlone }) => onPointsAlone);
  return starred ? `* ${text.dice.review.onPointsAlone}` : '';
}

export function mistakesTable(text: Text, review: Review): string[] {
  if (review.mistakes.length === 0) return [text.dice.review.flawless];
  const rows = costliestOf(review).map(({ round, dice, played, better, cost, onPointsAlone }) => [
    String(round),
    facesOf(dice),
    playName(text, played),
    playName(text, better) + (onPointsAlone ? ' *' : ''),
    `−${decimal(text, cost, cost < 0.1 ? 2 : 1)}`,
  ]);
  return tabulate([text.dice.review.columns, ...rows], 'rlllr', 3);
}
