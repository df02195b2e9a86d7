// The tally of a match that is played with real cards: its sheet and standings, which are filled in
// one entry after another.

import { seatsFrom } from '../../../core/lists.ts';
import type { CutKind } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import {
  afterAnswer,
  afterChinchon,
  afterHand,
  type HandTotals,
  handTotals,
  isIn,
  nextOpener,
  type Standings,
} from '../rules/standings.ts';
import {
  asCut,
  claimsCut,
  type HandEntries,
  type NoCut,
  possibleScores,
  type ScoredHand,
  scoreEntries,
  typedCards,
  withUnusedJokers,
} from './hand.ts';
import type { HandEntry, NextMove } from './moves.ts';

type PadLine = ScoredHand & HandTotals & { readonly opener: number };

export interface Tally {
  readonly options: ChinchonOptions;
  readonly standings: Standings;
  readonly sheet: readonly PadLine[];
  /** What has been entered of the hand that is not yet on the sheet. */
  readonly entries: HandEntries;
  /** The seats that have left, or have yet to join. */
  readonly away: readonly number[];
}

/** More than four players need two decks, and the pad then takes only points, not cards. */
export const decksIn = ({ standings, away }: Tally): number =>
  standings.seats.length - away.length > 4 ? 2 : 1;

/** Whoever sits before the opener deals. */
export function dealerOf(pad: Tally): number {
  const { seats } = pad.standings;
  const opener = nextOpener(pad);
  return seatsFrom(opener, seats.length).findLast((seat) => isIn(seats[seat])) ?? opener;
}

export type EntryRefusal =
  | NoCut
  | 'noSuchScore'
  | 'twoDecks'
  | 'notSeven'
  | 'notInDeck'
  | 'shownTwice'
  | 'twoCutters'
  | 'nobodyCuts'
  | 'answerFirst'
  | 'notAsked'
  | 'seatOut'
  | 'matchOver';

/** The seat whose points or cards come next, if the pad is asking for nothing else. */
export function seatToEnter({ standings, entries }: Tally): number | undefined {
  const { seats, asked, winner } = standings;
  const seat = seats.findIndex((standing, each) => isIn(standing) && !entries[each]);
  return seat < 0 || asked.length > 0 || winner !== undefined ? undefined : seat;
}

/** The seat that is known to have cut, or else all whose entries could be a cut. */
export function possibleCuts(pad: Tally): { cutter: number; kind: CutKind }[] {
  const { entries, standings, options } = pad;
  const isClaimed = entries.some(claimsCut);
  return entries.flatMap((entry, cutter) => {
    if (!entry || (isClaimed && !claimsCut(entry))) return [];
    const cut = asCut(entry, standings.seats[cutter].total, options);
    return typeof cut === 'string' ? [] : { cutter, kind: cut.kind };
  });
}

function writeDown(pad: Tally, scored: ScoredHand, standings: Standings): Tally {
  const { options, away } = pad;
  const line = { opener: nextOpener(pad), ...scored, ...handTotals(standings) };
  const sheet = [...pad.sheet.slice(0, standings.hands - 1), line];
  return { options, standings, sheet, entries: pad.entries.map(() => null), away };
}

function scoreHand(pad: Tally, cut?: { cutter: number; kind: CutKind }): Tally {
  const { entries, options, standings } = pad;
  const scored = scoreEntries(entries, options, cut);
  if (cut?.kind !== 'chinchon')
    return writeDown(pad, scored, afterHand(standings, scored.scores, options));
  const scores = standings.seats.map((standing) => (isIn(standing) ? 0 : null));
  return writeDown(pad, { ...scored, scores }, afterChinchon(standings, cut.cutter));
}

function impossible(pad: Tally, entry: HandEntry, seat: number): EntryRefusal | undefined {
  const { entries, options, standings } = pad;
  if (entry.type === 'points') {
    if (!possibleScores(options, decksIn(pad)).includes(entry.points)) return 'noSuchScore';
  } else {
    const all = [...entries.flatMap(typedCards), ...entry.cards];
    if (decksIn(pad) > 1) return 'twoDecks';
    if (entry.cards.length !== 7) return 'notSeven';
    if (!entry.cards.every((card) => deckFor(options).cards.includes(card))) return 'notInDeck';
    if (new Set(all).size < all.length) return 'shownTwice';
  }
  if (!claimsCut(entry)) return undefined;
  if (entries.some(claimsCut)) return 'twoCutters';
  const cut = asCut(entry, standings.seats[seat].total, options);
  return typeof cut === 'string' ? cut : undefined;
}

function enter(before: Tally, typed: HandEntry, seat: number): Tally | EntryRefusal {
  const shown = before.entries.flatMap(typedCards);
  const entry =
    typed.type === 'cards' ? { ...typed, cards: withUnusedJokers(typed.cards, shown) } : typed;
  const refusal = impossible(before, entry, seat);
  if (refusal) return refusal;
  const pad = { ...before, entries: before.entries.with(seat, entry) };
  const cuts = possibleCuts(pad);
  if (entry.cut && cuts[0].kind === 'chinchon') return scoreHand(pad, cuts[0]);
  if (seatToEnter(pad) !== undefined) return pad;
  if (cuts.length === 1) return scoreHand(pad, cuts[0]);
  // If only points were entered, who cut changes no score. If any cards were, it may, so the pad
  // asks.
  const has = (type: HandEntry['type']): boolean => pad.entries.some((each) => each?.type === type);
  if (cuts.length === 0) return has('points') ? scoreHand(pad) : 'nobodyCuts';
  return has('cards') ? pad : scoreHand(pad);
}

export function playNext(pad: Tally, move: NextMove): Tally | EntryRefusal {
  const { standings, sheet, entries } = pad;
  if (standings.winner !== undefined) return 'matchOver';
  if (standings.asked.length > 0) {
    if (move.type !== 'reEntry') return 'answerFirst';
    return writeDown(pad, sheet[sheet.length - 1], afterAnswer(standings, move.comesBack));
  }
  if (move.type === 'reEntry') return 'notAsked';
  if (move.type === 'chinchon') {
    const standing = standings.seats.at(move.seat);
    if (!standing || !isIn(standing)) return 'seatOut';
    const blank = { ...pad, entries: entries.map(() => null) };
    return scoreHand(blank, { cutter: move.seat, kind: 'chinchon' });
  }
  const seat = seatToEnter(pad);
  if (move.type !== 'cutter') return seat === undefined ? 'answerFirst' : enter(pad, move, seat);
  const cut = possibleCuts(pad).find(({ cutter }) => cutter === move.seat);
  return cut && seat === undefined ? scoreHand(pad, cut) : 'notAsked';
}

/** Whether a move completes a hand in which no seat's entry could be a cut. */
export function lacksCut(pad: Tally, move: NextMove, seat: number): boolean {
  const next = playNext(pad, move);
  if (typeof next === 'string' || next.sheet === pad.sheet || !('cut' in move)) return false;
  return possibleCuts({ ...pad, entries: pad.entries.with(seat, move) }).length === 0;
}
