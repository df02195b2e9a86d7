// What the coach says: a move, its reason, and what another would cost.

import type { Outcome } from '../../../core/game.ts';
import { totalCost, type Verdict } from '../../../core/verdict.ts';
import { decimal, figure, listOf, noAnswerYet } from '../../../words/format.ts';
import {
  type Explanation,
  explanation,
  inFull,
  type PrincipleWords,
  UNEXPLAINED,
} from '../../../words/principles.ts';
import { percent, type VerdictWords } from '../../../words/verdicts.ts';
import type { Words } from '../../../words/words.ts';
import type { Advice, Explained, OtherMove } from '../coach/advice.ts';
import type { ChinchonVerdict } from '../coach/judge.ts';
import type { Loss } from '../coach/loss.ts';
import type { PrincipleId } from '../coach/principles.ts';
import type { Reason } from '../coach/reasons.ts';
import type { Cards } from '../rules/cards.ts';
import type { Move } from '../rules/match.ts';
import type { ChinchonOptions, Suits } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { cardList, fullNames, type Naming, spokenNames, suitBySuit } from './cards.ts';
import { chinchonWords } from './words.ts';

/**
 * A reason counts its cards instead of naming them if there are more than `MOST_NAMED`, or if the
 * list would be longer than `LONGEST_LIST` characters.
 */
const MOST_NAMED = 6;
const LONGEST_LIST = 72;

/**
 * A move in words: for the middle of a sentence or, with `orders`, as a command that starts one.
 */
function moveName(
  text: Words,
  { pile }: View,
  move: Move,
  named: Naming,
  mood: 'moves' | 'orders' = 'moves',
): string {
  const words = chinchonWords(text).coach[mood];
  if (move.type === 'take')
    return move.from === 'stock' ? words.stock : words.pile(named(pile[pile.length - 1]));
  return 'card' in move ? words[move.type](named(move.card)) : words.comeBack;
}

function anyOf(text: Words, cards: Cards, named: Naming): string {
  const { the, anyUnseen } = chinchonWords(text).cards;
  const list = listOf([...new Set(cards.map((card) => the(named(card))))], text.common.or);
  return cards.length <= MOST_NAMED && list.length <= LONGEST_LIST ? list : anyUnseen(cards.length);
}

/** A reason as the second half of a sentence, after the move and a colon. */
function reasonClause(text: Words, reason: Reason, named: Naming): string {
  const { reasons } = chinchonWords(text).coach;
  const { the } = chinchonWords(text).cards;
  if ('cut' in reason) {
    const { kind, score } = reason.cut;
    const result = kind === 'chinchon' || kind === 'oneLoose' ? kind : 'allMelded';
    return reasons[reason.type][result](figure(score));
  }
  if (reason.type === 'forAllMelded')
    return reasons.forAllMelded(anyOf(text, reason.cards, named), figure(reason.score));
  if (reason.type === 'fewerPoints') return reasons.fewerPoints(reason.points, reason.against);
  if (reason.type === 'waits') return reasons.waits(reasonClause(text, reason.hope, named));
  if (reason.type === 'makes') return reasons.makes[reason.meld](reason.length);
  if (reason.type === 'costliest') return reasons.costliest(reason.points);
  if (reason.type === 'dead') {
    const cards = reason.cards.map((card) => the(named(card)));
    return reasons.dead(listOf(cards, text.common.and), cards.length);
  }
  if (reason.type === 'moreWays')
    return reasons.moreWays(named(reason.thrown), anyOf(text, reason.cards, named));
  if (reason.type === 'fewWays') {
    const lost = reason.cards.length > 0 ? anyOf(text, reason.cards, named) : undefined;
    return reasons.fewWays(named(reason.other), reason.points, lost);
  }
  if ('cards' in reason) return reasons[reason.type](anyOf(text, reason.cards, named));
  if ('card' in reason) return reasons[reason.type](named(reason.card));
  return reasons[reason.type];
}

export const principleWords = (
  text: Words,
  { wilds }: ChinchonOptions,
): Record<PrincipleId, PrincipleWords> => chinchonWords(text).principles(wilds !== 'none');

function explanationOf(
  text: Words,
  { options }: View,
  explained: Explained,
  move: string,
  named: Naming,
): Explanation {
  const reason = reasonClause(text, explained.reason, named);
  return explanation(text, principleWords(text, options), explained, move, reason);
}

/**
 * The hint's move and reason. `withFigures` adds the explanation's `detail`, as when other moves
 * are compared or a game is reviewed.
 */
export function hintSentence(
  text: Words,
  view: View,
  advice: Advice | 'failed' | undefined,
  named: Naming,
  withFigures = false,
): string {
  if (typeof advice !== 'object') return noAnswerYet(text, advice);
  const move = moveName(text, view, advice.move, named, 'orders');
  const words = explanationOf(text, view, advice, move, named);
  return withFigures ? inFull(words) : words.why;
}

function lossName(text: Words, { cost, points }: Loss): string {
  const { review } = text;
  return points === undefined
    ? review.toWin(percent(text, cost))
    : review.points(decimal(text, points));
}

/** What a second H adds to a hint: a sentence for each of the next best moves. */
export function otherMoveSentences(
  text: Words,
  view: View,
  others: readonly OtherMove[] | 'failed' | undefined,
  named: Naming,
): string[] {
  if (typeof others !== 'object') return [noAnswerYet(text, others)];
  const { other, asGood } = chinchonWords(text).coach;
  return others.map((each) => {
    const isAsGood = each.points === undefined && each.cost < 0.0005;
    return other(moveName(text, view, each.move, named), isAsGood ? asGood : lossName(text, each));
  });
}

export function verdictWords(
  text: Words,
  { view, move }: { view: View; move: Move },
  verdict: ChinchonVerdict,
  suits: Suits,
  spoken = false,
): VerdictWords {
  const named = (spoken ? spokenNames : fullNames)(text, suits);
  const best = moveName(text, view, verdict.best, named);
  return {
    held: spoken ? cardList(view.hand, named) : suitBySuit(text, suits, view.hand),
    played: moveName(text, view, move, named),
    best,
    ...(verdict.grade === 'best'
      ? UNEXPLAINED
      : explanationOf(text, view, verdict.explained, text.review.wasBetter(best), named)),
    loss: lossName(text, verdict),
  };
}

/**
 * Luck is whatever a seat's own decisions don't explain, so it includes how the rivals played.
 * Every seat is taken to start with the same chance.
 */
export function luckSentence(
  text: Words,
  { winners, scores }: Outcome,
  seat: number,
  verdicts: readonly Verdict[],
): string {
  const { good, bad, even } = chinchonWords(text).verdicts.luck;
  // A win always takes some luck. A loss is bad luck only as far as the mistakes don't explain it.
  if (winners.includes(seat)) return good;
  return totalCost(verdicts) < 1 / scores.length ? bad : even;
}
