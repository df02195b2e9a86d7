import { decimal, figure, noAnswerYet } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import type { Advice, Prospects } from '../coach/advice.ts';
import type { Move } from '../rules/match.ts';
import type { View } from '../rules/view.ts';
import { cardList, type Naming } from './cards.ts';
import { chinchonWords } from './words.ts';

/** A hint names at most this many of the cards that would help. */
const MOST_LISTED = 10;

export function moveName(text: Words, move: Move, named: Naming): string {
  const { coach } = chinchonWords(text);
  if (move.type === 'take') return coach.moves[move.from];
  if (move.type === 'reEntry') return move.comesBack ? coach.moves.comeBack : coach.moves.leave;
  return move.type === 'deal' ? '' : coach.moves[move.type](named(move.card));
}

function prospectsSentences(text: Words, prospects: Prospects, listed: Naming): string[] {
  const { coach } = chinchonWords(text);
  const { helpers, unseen, cutChance } = prospects;
  const likeliest = [...new Set([...unseen, ...helpers])].slice(0, MOST_LISTED);
  const cards = cardList(likeliest, listed) + (helpers.length > MOST_LISTED ? '…' : '');
  const help =
    helpers.length > 0 ? coach.helpers(cards, unseen.length, helpers.length) : coach.noHelpers;
  return [help, coach.cutChance(Math.round(100 * cutChance))];
}

/**
 * The hint's sentences: the move and its reason, then the numbers behind it. `listed` names the
 * cards in a list, and can be shorter than `named`.
 */
export function hint(
  text: Words,
  { pile }: View,
  advice: Advice | 'failed' | undefined,
  named: Naming,
  listed = named,
): string[] {
  if (typeof advice !== 'object') return [noAnswerYet(text, advice)];
  const { move, reason, points, prospects, second } = advice;
  const { coach } = chinchonWords(text);
  const card = 'card' in move ? move.card : pile[pile.length - 1];
  const sentences = [coach.reasons[reason](named(card), figure(points))];
  if (prospects) sentences.push(...prospectsSentences(text, prospects, listed));
  else if (move.type === 'take') sentences.push(coach.thenCut);
  if (!second) return sentences;
  const other = moveName(text, second.move, named);
  const cost = decimal(text, 100 * second.cost);
  sentences.push(second.cost < 0.0005 ? coach.asGood(other) : coach.second(other, cost));
  return sentences;
}
