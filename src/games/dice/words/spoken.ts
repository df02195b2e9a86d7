import { isPerson } from '../../../core/players.ts';
import { nameOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { boxesIn, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import {
  type BoxScore,
  cardTotal,
  emptyCard,
  type Scorecard,
  upperTotal,
  write,
  yahtzeeBonus,
} from '../rules/scorecard.ts';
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

/**
 * The last turn and the computers' turns that led up to it, each with the totals that it left. That
 * lets a screen reader catch up on turns that were played while the help was open.
 */
export function spokenLatestTurns(
  text: Words,
  players: Players,
  { turns, rulesId }: View,
): string[] {
  const cards = players.map(() => emptyCard(rulesId));
  const lastByPerson = turns.findLastIndex(({ seat }) => isPerson(players[seat]));
  const first = Math.min(
    Math.max(lastByPerson + 1, turns.length - players.length),
    turns.length - 1,
  );
  return turns.flatMap((turn, index) => {
    cards[turn.seat] = write(cards[turn.seat], turn);
    if (index < first) return [];
    const written = `${nameOf(text, players[turn.seat])}: ${scoreWords(text, rulesId, turn)}.`;
    return `${written} ${bySeat(text, text.common.total, players, cards.map(cardTotal))}`;
  });
}

export function spokenBox(
  text: Words,
  card: Scorecard,
  offers: readonly BoxScore[],
  box: BoxId,
): string {
  const { spoken } = diceWords(text);
  const offer = offers.find((each) => each.box === box);
  const content = card.boxes[box] ?? (offer ? spoken.wouldPay(offer.points) : spoken.open);
  return `${boxName(text, card.rulesId, box)}: ${content}`;
}

function cardSentences(text: Words, card: Scorecard, offers: readonly BoxScore[]): string[] {
  const { bonus } = diceWords(text);
  const rules = rulesOf(card.rulesId);
  const boxes = boxesIn(card.rulesId).map(
    (box, place) => `${place + 1}. ${spokenBox(text, card, offers, box)}.`,
  );
  const lacks = bonusSentence(text, card);
  const upper = rules.upperBonus && bonus.row(rules.upperBonus.points, rules.upperBonus.at);
  return [
    ...boxes,
    ...(upper ? [`${upper}: ${upperTotal(card)}. ${lacks ?? ''}`.trim()] : []),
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
