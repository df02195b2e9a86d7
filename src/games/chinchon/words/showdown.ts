// What there is to say once a hand has been cut.

import { figure, firstToFit, listOf } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { byRank, type Card, type Cards } from '../rules/cards.ts';
import type { Scoring } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import { meldKind } from '../rules/melds.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import { groupsShown, meldsAtTheEnd, type ShownHand } from '../rules/showdown.ts';
import {
  areTwoWithin,
  hasReEntry,
  isIn,
  isTiedOverLimit,
  type Standing,
} from '../rules/standings.ts';
import { lastLine, showingOrder, totalBefore, type View } from '../rules/view.ts';
import { cardList, type Naming, scoreName } from './cards.ts';
import type { SheetLine } from './sheet.ts';
import { chinchonWords } from './words.ts';

export const totalReached = (view: View, seat: number): number =>
  totalBefore(view, seat) + (lastLine(view).scores[seat] ?? 0);

/** `1 + 5 + 9 = 15` */
function looseSum(loose: Cards, options: ChinchonOptions): string {
  const deck = deckFor(options);
  const points = deck.points(deck.set(loose));
  const terms = loose.toSorted(byRank).map((card) => deck.worth(card));
  return terms.length > 1 ? `${terms.join(' + ')} = ${points}` : String(points);
}

/** `looseSum` within `width` columns, without its spaces or its terms if need be. */
export function looseSumWithin(loose: Cards, options: ChinchonOptions, width: number): string {
  const sum = looseSum(loose, options);
  return firstToFit(width, [sum, sum.replaceAll(' ', ''), sum.replace(/.* /, '')]);
}

/** `30 + 15 = 45` */
export function totalSum(view: View, seat: number): string {
  const score = lastLine(view).scores[seat] ?? 0;
  const added = `${score < 0 ? '−' : '+'} ${Math.abs(score)}`;
  return `${figure(totalBefore(view, seat))} ${added} = ${figure(totalReached(view, seat))}`;
}

export function headline(text: Words, names: readonly string[], view: View): string {
  const { phase } = view;
  if (phase.name === 'over') return text.common.wins(names[phase.winner]);
  return chinchonWords(text).showdown.cuts(names[lastLine(view).cutter]);
}

/** What a cut with no loose card is worth. */
function cutSentence(
  text: Words,
  { kind = 'oneLoose', scores, cutter = 0 }: SheetLine,
  oldScoring = false,
): string {
  const { showdown } = chinchonWords(text);
  if (kind === 'oneLoose') return '';
  const say = kind === 'allMelded' && oldScoring ? showdown.oldAllMelded : showdown.kinds[kind];
  return say(scoreName(scores[cutter] ?? 0));
}

/**
 * Why those who went out in the last hand weren't asked to come back, if the rules allow re-entry.
 */
function noReEntry(
  text: Words,
  names: readonly string[],
  { wentOut, cameBack }: SheetLine,
  seats: readonly Standing[],
  { reEntry, limit }: ChinchonOptions,
): string[] {
  const { tooFewWithin, backBefore } = chinchonWords(text).showdown;
  if (reEntry === 'off' || wentOut.length === 0) return [];
  const totals = seats
    .filter((standing, seat) => isIn(standing) && !cameBack.includes(seat))
    .map(({ total }) => total);
  if (!areTwoWithin(totals, limit)) return [tooFewWithin];
  return wentOut.flatMap((seat) =>
    hasReEntry(seats[seat], reEntry) ? [] : backBefore(names[seat]),
  );
}

/**
 * What came of the last hand: its cut, who went out, who came back, and any tie above the limit.
 */
export function handOutcome(
  text: Words,
  names: readonly string[],
  {
    sheet,
    seats,
    options,
    oldScoring,
  }: Scoring & { sheet: readonly SheetLine[]; seats: readonly Standing[] },
): string[] {
  const { showdown } = chinchonWords(text);
  const line = sheet[sheet.length - 1];
  const { kind, wentOut, cameBack, totals } = line;
  return [
    cutSentence(text, line, oldScoring),
    ...wentOut.map((seat) => showdown.over(names[seat], totals[seat], options.limit)),
    ...noReEntry(text, names, line, seats, options),
    ...cameBack.map((seat) => showdown.back(names[seat], figure(totals[seat]))),
    kind !== 'chinchon' && isTiedOverLimit(seats, options.limit) ? showdown.tied : '',
  ];
}

export function reEntryQuestion(text: Words, names: readonly string[], view: View): string {
  const { phase, toMove, seats } = view;
  if (phase.name !== 'reEntry' || toMove === undefined) return '';
  return chinchonWords(text).reEntry.question(
    names[toMove],
    seats[toMove].total,
    figure(phase.total),
  );
}

/**
 * A hand's groups and its loose points, in words. If `laysOff` is given, those sentences replace
 * the group of laid-off cards.
 */
export function spokenHand(
  text: Words,
  shown: ShownHand,
  options: ChinchonOptions,
  named: Naming,
  laysOff?: readonly string[],
): string {
  const words = chinchonWords(text);
  const groups = groupsShown(shown, options)
    .filter(({ kind }) => kind !== 'laidOff' || !laysOff)
    .map(({ kind, cards }) => `${words[kind]}: ${cardList(cards, named)}`);
  const points = `${words.loosePoints}: ${looseSum(shown.loose, options)}.`;
  return [`${groups.join('; ')}.`, ...(laysOff ?? []), points].join(' ');
}

/** Why a seat scores what it does. `owners` has no name for the seat that is "you". */
export function scoreSentences(
  text: Words,
  owners: readonly (string | undefined)[],
  view: View,
  seat: number,
  named: Naming,
): string[] {
  const words = chinchonWords(text);
  const { showdown } = words.page;
  const { options, oldScoring } = view;
  const line = lastLine(view);
  const { laidOff = [], loose = [], points } = line.shown[seat] ?? {};
  const the = (card: Card): string => words.cards.the(named(card));
  const laid = laidOff.map(({ seat: owner, meld, cards }) => {
    const kind = meldKind(line.shown[owner]?.melds[meld] ?? [], options);
    return showdown.laidOff(
      listOf(cards.map(the), text.common.and),
      owners[owner],
      words[kind],
      !owners[seat],
    );
  });

  function left(): string {
    if (seat === line.cutter && loose.length === 0) return cutSentence(text, line, oldScoring);
    if (loose.length === 0) return showdown.noneLoose;
    if (line.scores[seat] !== points) return showdown.unpaid;
    return loose.length === 1
      ? showdown.oneLoose(named(loose[0]))
      : showdown.loose(looseSum(loose, options).replaceAll(' + ', '+'));
  }

  return [...laid, left(), ...wildMoves(text, view, seat, named)];
}

/** A sentence for each wild in a seat's melds that laying off has moved. */
function wildMoves(text: Words, view: View, seat: number, named: Naming): string[] {
  return meldsAtTheEnd(lastLine(view).shown, seat, view.options)
    .flatMap(({ own }) => own)
    .flatMap(({ standsFor }) =>
      standsFor === undefined ? [] : chinchonWords(text).showdown.wildMoves(named(standsFor)),
    );
}

export function spokenShowdown(
  text: Words,
  names: readonly string[],
  view: View,
  named: Naming,
): string[] {
  const { showdown } = chinchonWords(text);
  const { shown, cutter } = lastLine(view);
  const hands = showingOrder(view).flatMap((seat) => {
    const hand = shown[seat];
    if (!hand) return [];
    const laysOff = hand.laidOff.map(({ seat: owner, meld, cards }) =>
      showdown.laysOff(
        cardList(cards, named),
        names[owner],
        cardList(shown[owner]?.melds[meld] ?? [], named),
      ),
    );
    const moves = wildMoves(text, view, seat, named);
    const total = `${text.common.total}: ${totalSum(view, seat)}.`;
    return `${names[seat]}: ${spokenHand(text, hand, view.options, named, [...moves, ...laysOff])} ${total}`;
  });
  const [cut, ...consequences] = handOutcome(text, names, view);
  const winner = view.phase.name === 'over' ? headline(text, names, view) : '';
  return [showdown.cuts(names[cutter]), cut, ...hands, ...consequences, winner];
}
