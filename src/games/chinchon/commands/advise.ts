import {
  type CommandContext,
  type Invocation,
  misuse,
  type Report,
} from '../../../commands/command.ts';
import { parseOptions } from '../../../commands/options.ts';
import { filledIn } from '../../../core/options.ts';
import { savedOptions } from '../../../core/settings.ts';
import { quoted } from '../../../core/text.ts';
import { figure } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { spareCard } from '../coach/spare-card.ts';
import { CHINCHON } from '../game.ts';
import { type Arrangement, arrange } from '../rules/arrange.ts';
import { type Card, type Cards, formatCard, without } from '../rules/cards.ts';
import { cuttingHand } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import { isMeld } from '../rules/melds.ts';
import {
  type ChinchonOptions,
  DISPLAY_OPTIONS,
  OPTIONS,
  type Suits,
  suitsFor,
} from '../rules/options.ts';
import { type Mistyped, parseCardLists, parseCards } from '../rules/parse-cards.ts';
import { cardList, fullNames } from '../words/cards.ts';
import type { ChinchonWords } from '../words/en.ts';
import { chinchonWords } from '../words/words.ts';

type CliWords = ChinchonWords['cli'];

const refuse = (say: (words: CliWords) => string): Error =>
  misuse((_, text) => say(chinchonWords(text).cli));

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

function readCards(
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

/**
 * Whether the cards were typed as Spanish ones. It finds out by adding a French card, which would
 * then be refused.
 */
function areSpanish(typed: string, options: ChinchonOptions): boolean {
  const mixed = parseCardLists([typed, 'A♠'], options);
  return 'refusal' in mixed && mixed.refusal === 'mixedDecks';
}

interface HandAdvice {
  readonly discard: Card | undefined;
  readonly kept: Arrangement;
  /** There is none without `--onto`. */
  readonly laidOff: Cards | undefined;
  readonly cut: ReturnType<typeof cuttingHand>;
}

function cutLine(text: Words, cut: HandAdvice['cut'], { cutMax }: ChinchonOptions): string {
  const { cli, showdown } = chinchonWords(text);
  if (cut === 'tooManyLoose') return cli.tooManyLoose;
  if (cut === 'looseTooHigh') return cli.looseTooHigh(cutMax);
  const say = cut.kind === 'oneLoose' ? cli.cutScores : showdown.kinds[cut.kind];
  return `${cli.mayCut} ${say(figure(cut.score))}`;
}

function lines(text: Words, advice: HandAdvice, options: ChinchonOptions, suits: Suits): string[] {
  const { discard, kept, laidOff, cut } = advice;
  const { cli, loosePoints } = chinchonWords(text);
  const named = fullNames(text, suits);
  const listed = (cards: Cards): string => cardList(cards, named) || text.common.none;
  return [
    ...(discard === undefined ? [] : [cli.discard(named(discard))]),
    `${cli.melds}: ${kept.melds.map(listed).join('  |  ') || text.common.none}`,
    ...(laidOff ? [`${cli.laidOff}: ${listed(laidOff)}`] : []),
    `${loosePoints}: ${kept.points}${kept.points > 0 ? ` (${listed(kept.loose)})` : ''}`,
    ...(laidOff ? [] : [cutLine(text, cut, options)]),
  ];
}

function json({ discard, kept, laidOff, cut }: HandAdvice): object {
  const canCut = typeof cut === 'object';
  return {
    ...(discard !== undefined && { discard: formatCard(discard) }),
    melds: kept.melds.map((meld) => meld.map(formatCard)),
    ...(laidOff && { laidOff: laidOff.map(formatCard) }),
    loose: kept.loose.map(formatCard),
    points: kept.points,
    canCut,
    chinchon: canCut && cut.kind === 'chinchon',
    cutScore: canCut ? cut.score : null,
  };
}

export function adviseChinchon({ words, flags }: Invocation, { settings }: CommandContext): Report {
  const given = parseOptions(CHINCHON, flags);
  if ('onto' in flags && given.layOff === 'off') throw refuse(({ ontoOff }) => ontoOff);
  const options = filledIn(OPTIONS, given);
  const typed = words.join(' ');
  const { hand, onto } = readCards(typed, flags.onto, options);
  const discard = hand.length === 8 ? spareCard(hand, options) : undefined;
  const seven = discard === undefined ? hand : without(hand, discard);
  const kept = arrange(seven, options, onto);
  const laidOff = onto && kept.added.flat();
  const advice = { discard, kept, laidOff, cut: cuttingHand(seven, options) };
  const isAuto = savedOptions(settings, DISPLAY_OPTIONS).suits === 'auto';
  const suits = isAuto && areSpanish(typed, options) ? 'spanish' : suitsFor(settings, options);
  return { json: json(advice), lines: (text) => lines(text, advice, options, suits) };
}
