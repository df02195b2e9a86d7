// What there is to say once a hand has been cut.

import type { Words } from '../../../text/words.ts';
import { figure } from '../../../words/format.ts';
import { byRank, type Cards } from '../rules/cards.ts';
import { deckFor } from '../rules/deck.ts';
import { meldKind } from '../rules/melds.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import { lastLine, showingOrder, totalBefore, type View } from '../rules/view.ts';
import { cardList, type Naming, scoreName } from './cards.ts';

const totalReached = (view: View, seat: number): number =>
  totalBefore(view, seat) + (lastLine(view).scores[seat] ?? 0);

/** `1 + 5 + 9 = 15` */
export function looseSum(loose: Cards, options: ChinchonOptions): string {
  const deck = deckFor(options);
  const points = deck.points(deck.set(loose));
  const terms = loose.toSorted(byRank).map((card) => deck.worth(card));
  return terms.length > 1 ? `${terms.join(' + ')} = ${points}` : String(points);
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
  return text.chinchon.showdown.cuts(names[lastLine(view).cutter]);
}

/** What a cut with no loose card is worth. */
export function cutSentence({ chinchon: { showdown } }: Words, view: View): string {
  const { kind, scores, cutter } = lastLine(view);
  if (kind === 'oneLoose') return '';
  if (kind === 'allMelded' && view.oldScoring) return showdown.oldMinusTen;
  return showdown.kinds[kind](scoreName(scores[cutter] ?? 0));
}

/** Who went out, who came back, and a tie above the limit. */
export function consequences(text: Words, names: readonly string[], view: View): string[] {
  const { showdown } = text.chinchon;
  const { phase, seats, options } = view;
  const { wentOut, cameBack, totals } = lastLine(view);
  const isTied =
    phase.name === 'showdown' &&
    seats.every(({ total, outIn }) => outIn !== undefined || total > options.limit);
  return [
    ...wentOut.map((seat) => showdown.over(names[seat], totals[seat], options.limit)),
    ...cameBack.map((seat) => showdown.back(names[seat], figure(totals[seat]))),
    ...(isTied ? [showdown.tied] : []),
  ];
}

export function reEntryQuestion(text: Words, names: readonly string[], view: View): string {
  const { phase, toMove, seats } = view;
  if (phase.name !== 'reEntry' || toMove === undefined) return '';
  return text.chinchon.reEntry.question(names[toMove], seats[toMove].total, figure(phase.total));
}

function spokenHand(
  text: Words,
  names: readonly string[],
  view: View,
  seat: number,
  named: Naming,
): string {
  const { chinchon, common } = text;
  const { shown } = lastLine(view);
  const { melds = [], laidOff = [], loose = [] } = shown[seat] ?? {};
  const list = (cards: Cards): string => cardList(cards, named);
  const groups = melds.map((meld) => `${chinchon[meldKind(meld, view.options)]}: ${list(meld)}`);
  if (loose.length > 0) groups.push(`${chinchon.loose}: ${list(loose.toSorted(byRank))}`);
  const given = laidOff.map(({ seat: owner, meld, cards }) =>
    chinchon.showdown.laysOff(list(cards), names[owner], list(shown[owner]?.melds[meld] ?? [])),
  );
  return [
    `${names[seat]}: ${groups.join('; ')}.`,
    ...given,
    `${chinchon.loosePoints}: ${looseSum(loose, view.options)}.`,
    `${common.total}: ${totalSum(view, seat)}.`,
  ].join(' ');
}

export function spokenShowdown(
  text: Words,
  names: readonly string[],
  view: View,
  named: Naming,
): string[] {
  return [
    text.chinchon.showdown.cuts(names[lastLine(view).cutter]),
    cutSentence(text, view),
    ...showingOrder(view).map((seat) => spokenHand(text, names, view, seat, named)),
    ...consequences(text, names, view),
    view.phase.name === 'over' ? headline(text, names, view) : '',
  ];
}
