import { BOXES, type Box, isYahtzee, numberOf } from '../../src/dice/boxes.ts';
import { positionOf } from '../../src/dice/coach.ts';
import { cardOf, type Game, isOver, ROUNDS, roundOf, seatOf } from '../../src/dice/rules.ts';
import {
  legalEntries,
  type Scorecard,
  totalOf,
  UPPER_BONUS_AT,
  upperTotal,
} from '../../src/dice/scorecard.ts';
import { isComputerAtDice } from '../../src/store/dice/table.ts';
import type { DiceScreen, ReviewScreen, State } from '../../src/store/state.ts';
import { showsHint } from '../../src/store/tables.ts';
import {
  balanceOf,
  costliestOf,
  costOf,
  facesOf,
  hintOf,
  outlookOf,
  playName,
  promptOf,
  shareOf,
  spentOf,
  verdictOf,
  writtenIn,
} from '../../src/text/dice.ts';
import { decimal, nameOf, namesOf, unreadyOf } from '../../src/text/format.ts';
import type { Text } from '../../src/text/text.ts';
import type { Narration } from './Narrator.tsx';

function cardLines({ dice: words }: Text, card: Scorecard, { dice }: Game): string[] {
  const entries = dice.length > 0 ? legalEntries(card, dice) : [];
  const contentOf = (box: Box): number | string => {
    const entry = entries.find((each) => each.box === box);
    return card.boxes[box] ?? (entry ? words.spoken.wouldPay(entry.points) : words.spoken.open);
  };
  return [
    ...BOXES.map((box) => `${numberOf(box)}. ${words.boxes[box]}: ${contentOf(box)}.`),
    `${words.bonusAt(UPPER_BONUS_AT[card.rules])}: ${upperTotal(card)}. ${words.yahtzeeBonus}: ${card.yahtzeeBonuses}.`,
  ];
}

function coachLine(text: Text, { game, advice }: DiceScreen): string {
  const { coach } = text.common;
  if (typeof advice !== 'object') return `${coach}: ${unreadyOf(text, advice)}`;
  const others = advice.choices
    .slice(1, 3)
    .map((choice) => ` ${playName(text, choice.play)}, ${costOf(text, advice, choice)}.`);
  const next = others.length > 0 ? ` ${text.dice.coach.next}:${others.join('')}` : '';
  return `${coach}: ${hintOf(text, positionOf(game), advice).join(' ')}${next}`;
}

export function narrateDice(text: Text, state: State, screen: DiceScreen): Narration {
  const words = text.dice;
  const { record, game, box, outlook } = screen;
  const { dice, frozen, cards, target, rollsLeft } = game;
  const names = namesOf(text, record.players);
  const last = game.turns.at(-1);
  const totals = `${text.common.total}: ${cards.map((card, seat) => `${names[seat]} ${totalOf(card)}`).join(', ')}.`;
  const written = last ? `${names[last.seat]}: ${writtenIn(text, last)}. ${totals}` : '';
  if (isOver(game)) {
    const share = record.challenge ? shareOf(record, game, false) : [];
    const whole = cards.flatMap((card, seat) => [names[seat], ...cardLines(text, card, game)]);
    return { news: [written, ...verdictOf(text, record, game), ...share], whole };
  }

  const rolled = dice.length > 0;
  const mine = !isComputerAtDice(screen);
  const held = frozen.map((slot) => words.spoken.die(slot + 1, dice[slot])).join('; ');
  const news = [
    written,
    `${words.round(roundOf(game), ROUNDS)}. ${text.common.turnOf(names[seatOf(game)])}.`,
    target !== undefined && `${words.target}: ${target}.`,
    rolled &&
      `${words.spoken.dice(facesOf(dice))} ${words.rollsLeft(rollsLeft)}.${isYahtzee(dice) ? ` ${words.boxes.yahtzee}!` : ''}`,
    rolled && rollsLeft > 0 && words.spoken.frozen(held || text.common.none),
    mine && promptOf(text, game, box),
    outlook && `${words.chance}: ${outlookOf(text, outlook)}.`,
    mine && rolled && showsHint(state, screen) && coachLine(text, screen),
  ];
  return {
    news: news.filter((line) => typeof line === 'string'),
    whole: [...cardLines(text, cardOf(game), game), totals],
  };
}

export function narrateReview(text: Text, { record, seat, reviews }: ReviewScreen): string[] {
  const words = text.dice.review;
  const title = `${words.title}: ${nameOf(text, record.players[seat])}.`;
  if (typeof reviews !== 'object') return [title, unreadyOf(text, reviews)];
  const review = reviews[seat];
  const mistakes = costliestOf(review).map(({ round, dice, played, better, cost, onPointsAlone }) =>
    [round, facesOf(dice), playName(text, played), playName(text, better), decimal(text, cost)]
      .map((cell, column) => `${words.columns[column]}: ${cell}.`)
      .concat(onPointsAlone ? [words.onPointsAlone] : [])
      .join(' '),
  );
  return [
    title,
    `${balanceOf(text, review, true)
      .map((term) => term.join(' '))
      .join(', ')}.`,
    spentOf(text, review),
    `${words.course}: ${review.course.map(Math.round).join(', ')}.`,
    ...(mistakes.length > 0 ? mistakes : [words.flawless]),
  ];
}
