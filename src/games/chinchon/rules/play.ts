import type { GameConfig, Outcome, Undo, UndoContext } from '../../../core/game.ts';
import { shuffle, stream } from '../../../core/random.ts';
import { bySuit, type Card, isJoker, without } from './cards.ts';
import { strictRefusal } from './cut.ts';
import { deckFor } from './deck.ts';
import {
  changed,
  heldFromPile,
  isFirstTurn,
  type Match,
  type Move,
  type Phase,
  type PlayedHand,
  type Source,
} from './match.ts';
import type { ChinchonOptions } from './options.ts';
import { type Showdown, showHands } from './showdown.ts';
import {
  afterAnswer,
  afterChinchon,
  afterHand,
  handTotals,
  isIn,
  nextIn,
  nextOpener,
  places,
  reEntryTotal,
  type Standings,
  startStandings,
  totalsIn,
} from './standings.ts';

export type CutRefusal = 'tooManyLoose' | 'looseTooHigh' | 'firstTurn' | 'overLimit';

export type ChinchonRefusal =
  | CutRefusal
  | 'takeFirst'
  | 'alreadyTaken'
  | 'notInHand'
  | 'answerFirst'
  | 'notAsked'
  | 'handOver'
  | 'handNotOver'
  | 'matchOver';

const TAKE: Phase = { name: 'take' };

export function start({ options, seats, seed, version }: GameConfig<ChinchonOptions>): Match {
  const standings = startStandings(seats);
  return deal({ seed, options, oldScoring: version === 1, sheet: [], standings }, 0);
}

export function play(match: Match, move: Move): Match | ChinchonRefusal {
  const { phase } = match;
  if (phase.name === 'over') return 'matchOver';
  if (move.type === 'reEntry')
    return phase.name === 'reEntry' ? answer(match, move.comesBack) : 'notAsked';
  if (phase.name === 'reEntry') return 'answerFirst';
  if (move.type === 'deal')
    return phase.name === 'showdown' ? deal(match, nextOpener(match)) : 'handNotOver';
  if (phase.name === 'showdown') return 'handOver';
  if (move.type === 'take') return phase.name === 'take' ? take(match, move.from) : 'alreadyTaken';
  if (phase.name === 'take') return 'takeFirst';
  const card = inHand(match, move.card);
  if (card === undefined) return 'notInHand';
  const fromPile = phase.from === 'pile' ? phase.taken : undefined;
  return move.type === 'cut' ? cut(match, card, fromPile) : restock(discard(match, card, fromPile));
}

/**
 * The card in hand that a move names. A move doesn't say which joker, so one that the others saw
 * taken from the pile goes first.
 */
function inHand(match: Match, card: Card): Card | undefined {
  const hand = match.hands[match.seat];
  if (isJoker(card)) return [...heldFromPile(match, match.seat), ...hand].find(isJoker);
  return hand.includes(card) ? card : undefined;
}

function deal(
  match: Pick<Match, 'seed' | 'options' | 'oldScoring' | 'sheet' | 'standings'>,
  opener: number,
): Match {
  const { seed, options, oldScoring, sheet, standings } = match;
  const cards = shuffle(deckFor(options).cards, stream(seed, `deal/${sheet.length}`));
  const hands = standings.seats.map((standing) => cards.splice(0, isIn(standing) ? 7 : 0));
  return {
    seed,
    options,
    oldScoring,
    sheet,
    standings,
    phase: TAKE,
    opener,
    seat: opener,
    hands,
    stock: cards.slice(1),
    pile: [cards[0]],
    turnedUp: cards[0],
    turns: [],
    reshuffled: [],
  };
}

function take(match: Match, from: Source): Match {
  const { seat, hands, stock, pile } = match;
  const taken = match[from][match[from].length - 1];
  return changed(match, {
    phase: { name: 'discard', taken, from },
    hands: hands.with(seat, [...hands[seat], taken]),
    stock: from === 'stock' ? stock.slice(0, -1) : stock,
    pile: from === 'pile' ? pile.slice(0, -1) : pile,
  });
}

function discard(match: Match, threw: Card, fromPile: Card | undefined): Match {
  const { seat, hands, pile, turns } = match;
  return changed(match, {
    phase: TAKE,
    seat: nextIn(match.standings, seat),
    hands: hands.with(seat, without(hands[seat], threw)),
    pile: [...pile, threw],
    turns: [...turns, { seat, fromPile, threw, restocked: false }],
  });
}

function restock(match: Match): Match {
  const { seed, sheet, stock, pile, turns } = match;
  if (stock.length > 0) return match;
  const reshuffled = pile.slice(0, -1).sort(bySuit);
  return changed(match, {
    stock: shuffle(reshuffled, stream(seed, `reshuffle/${sheet.length}/${turns.length}`)),
    pile: pile.slice(-1),
    turns: turns.with(-1, { ...turns[turns.length - 1], restocked: true }),
    reshuffled,
  });
}

function cut(match: Match, card: Card, fromPile: Card | undefined): Match | ChinchonRefusal {
  const { seat, standings, options, turns } = match;
  const thrown = discard(match, card, fromPile);
  const showdown = showHands(thrown.hands, seat, match);
  if (typeof showdown === 'string') return showdown;
  const cutter = { total: standings.seats[seat].total, isFirstTurn: isFirstTurn(turns, seat) };
  return strictRefusal(options, cutter, showdown.scores[seat] ?? 0) ?? scoreHand(thrown, showdown);
}

type ScoredHands = readonly (Pick<PlayedHand, 'scores'> & Partial<PlayedHand>)[];

function countFeats(sheet: ScoredHands, seat: number): Record<string, number> {
  const cuts = sheet.filter(({ cutter }) => cutter === seat);
  return {
    hands: sheet.filter(({ scores }) => scores[seat] !== null).length,
    cuts: cuts.length,
    minusTens: cuts.filter(({ kind }) => kind === 'allMelded').length,
    chinchones: cuts.filter(({ kind }) => kind === 'chinchon').length,
  };
}

export function outcome({
  standings,
  sheet,
}: {
  standings: Standings;
  sheet: ScoredHands;
}): Outcome {
  const { seats, winner } = standings;
  return {
    finished: winner !== undefined,
    scores: totalsIn(standings),
    winners: winner === undefined ? [] : [winner],
    places: places(standings),
    feats: seats.map((_, seat) => countFeats(sheet, seat)),
  };
}

function scoreHand(match: Match, showdown: Showdown): Match {
  const { standings, options } = match;
  const after =
    showdown.kind === 'chinchon'
      ? afterChinchon(standings, showdown.cutter)
      : afterHand(standings, showdown.scores, options);
  return writeDown(match, showdown, after);
}

function answer(match: Match, comesBack: boolean): Match {
  const { sheet, standings } = match;
  return writeDown(match, sheet[sheet.length - 1], afterAnswer(standings, comesBack));
}

/** Writes this hand's line on the sheet, or writes it again after an answer about re-entry. */
function writeDown(match: Match, showdown: Showdown, standings: Standings): Match {
  const { cutter, kind, shown, scores } = showdown;
  const { hands, asked, winner } = standings;
  const line = { opener: match.opener, cutter, kind, shown, scores, ...handTotals(standings) };
  const phase: Phase =
    winner !== undefined
      ? { name: 'over', winner }
      : asked.length > 0
        ? { name: 'reEntry', total: reEntryTotal(standings) }
        : { name: 'showdown' };
  const sheet = [...match.sheet.slice(0, hands - 1), line];
  return changed(match, { sheet, standings, phase, seat: asked[0] ?? cutter });
}

/**
 * A player may take back a move that has shown them no new card: a take from the pile, or the
 * discard or the answer about re-entry that they have just made.
 */
export function undoLastMove(
  { phase, seat }: Match,
  { last }: UndoContext<Move>,
): Undo | 'nothingToUndo' {
  if (phase.name === 'discard' && phase.from === 'pile') return { count: 1, seat };
  const type = last?.move.type;
  return type === 'discard' || type === 'reEntry'
    ? { count: 1, seat: last?.seat }
    : 'nothingToUndo';
}
