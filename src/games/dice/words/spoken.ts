import { nameOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { boxesIn, RULE_SETS } from '../rules/rule-sets.ts';
import { type BoxScore, type Scorecard, upperTotal, yahtzeeBonus } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { bonusSentence, boxName, scoreWords } from './boxes.ts';
import { percentages } from './hint.ts';
import { diceWords } from './words.ts';

type Players = readonly string[];

function bySeat(text: Words, label: string, players: Players, figures: readonly unknown[]): string {
  const each = players.map((player, seat) => `${nameOf(text, player)} ${figures[seat]}`);
  return `${label}: ${each.join(', ')}.`;
}

export function spokenChances(text: Words, players: Players, chances?: readonly number[]): string {
  return chances ? bySeat(text, diceWords(text).toWin, players, percentages(chances)) : '';
}

export function spokenLastTurn(
  text: Words,
  players: Players,
  { turns, rules, totals }: View,
): string {
  const last = turns.at(-1);
  if (!last) return '';
  const written = `${nameOf(text, players[last.seat])}: ${scoreWords(text, rules, last)}.`;
  return `${written} ${bySeat(text, text.common.total, players, totals)}`;
}

function cardSentences(text: Words, card: Scorecard, offers: readonly BoxScore[]): string[] {
  const { spoken, bonus } = diceWords(text);
  const rules = RULE_SETS[card.rules];
  const boxes = boxesIn(card.rules).map((box, place) => {
    const offer = offers.find((each) => each.box === box);
    const content = card.boxes[box] ?? (offer ? spoken.wouldPay(offer.points) : spoken.open);
    return `${place + 1}. ${boxName(text, card.rules, box)}: ${content}.`;
  });
  const pace = bonusSentence(text, card);
  const upper = rules.upperBonus && bonus.row(rules.upperBonus.points, rules.upperBonus.at);
  return [
    ...boxes,
    ...(upper ? [`${upper}: ${upperTotal(card)}. ${pace ?? ''}`.trim()] : []),
    ...(rules.yahtzeeBonus ? [`${diceWords(text).yahtzeeBonus}: ${yahtzeeBonus(card)}.`] : []),
  ];
}

/** The card of the seat to move, a line for each box, and then a line for each other seat. */
export function spokenCards(text: Words, players: Players, view: View): string[] {
  const { cards, seat, offers, totals } = view;
  const others = cards.map((card, owner) =>
    [`${nameOf(text, players[owner])}:`, ...cardSentences(text, card, [])].join(' '),
  );
  return [
    `${nameOf(text, players[seat])}:`,
    ...cardSentences(text, cards[seat], offers),
    ...others.toSpliced(seat, 1),
    bySeat(text, text.common.total, players, totals),
  ];
}
