// The cards of `advise chinchon`, as they were typed.
import type { Cards } from '../../chinchon/cards.ts';
import { deckFor } from '../../chinchon/deck.ts';
import { isMeld } from '../../chinchon/melds.ts';
import type { ChinchonOptions } from '../../chinchon/options.ts';
import { type Mistyped, parseCardLists, parseCards } from '../../chinchon/typed.ts';
import { quoted } from '../../core/names.ts';
import type { Words } from '../../text/words.ts';
import { misuse } from '../arguments.ts';

type CliWords = Words['chinchon']['cli'];

export const refuse = (say: (words: CliWords) => string): Error =>
  misuse((_, { chinchon }) => say(chinchon.cli));

function complaint(
  words: CliWords,
  { refusal, word, other = '' }: Mistyped,
  options: ChinchonOptions,
): string {
  if (refusal === 'mixedDecks') return words.mixedDecks(quoted(word), quoted(other));
  if (refusal !== 'notInDeck') return words[refusal](quoted(word));
  const isJoker = 'refusal' in parseCards(word, { ...options, deck: 48 });
  return (isJoker ? words.noJokers : words.notInShortDeck)(quoted(word));
}

export function readCards(
  typedHand: string,
  typedOnto: string | undefined,
  options: ChinchonOptions,
): { hand: Cards; onto: Cards[] | undefined } {
  const typedMelds = typedOnto?.split(/[/|]/).filter((meld) => meld.trim()) ?? [];
  const lists = parseCardLists([typedHand, ...typedMelds], options);
  if ('refusal' in lists) throw refuse((words) => complaint(words, lists, options));
  const [hand, ...onto] = lists;
  if (hand.length !== 7 && hand.length !== 8) throw refuse((words) => words.cardCount(hand.length));
  if (typedOnto === undefined) return { hand, onto: undefined };
  if (onto.length === 0) throw misuse((cli) => cli.needsValue('--onto'));
  if (hand.length !== 7) throw refuse((words) => words.ontoCount(hand.length));
  const deck = deckFor(options);
  const wrong = onto.findIndex((meld) => !isMeld(deck, deck.set(meld)));
  if (wrong >= 0) throw refuse((words) => words.notAMeld(quoted(typedMelds[wrong].trim())));
  return { hand, onto };
}

/** Whether cards were typed as Spanish ones, which is when a French one can't join them. */
export function areSpanish(typed: string, options: ChinchonOptions): boolean {
  const mixed = parseCardLists([typed, 'A♠'], options);
  return 'refusal' in mixed && mixed.refusal === 'mixedDecks';
}
