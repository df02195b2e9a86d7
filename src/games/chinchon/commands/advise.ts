import {
  type CommandContext,
  type Invocation,
  misuse,
  type Report,
} from '../../../commands/command.ts';
import { parseOptions } from '../../../commands/options.ts';
import { filledIn } from '../../../core/options.ts';
import { FORMAT_VERSION } from '../../../core/record.ts';
import { savedOptions } from '../../../core/settings.ts';
import { quoted } from '../../../core/text.ts';
import { figure } from '../../../words/format.ts';
import { type Words, wordsIn } from '../../../words/words.ts';
import { advise } from '../coach/advice.ts';
import { spareCard } from '../coach/spare-card.ts';
import { CHINCHON } from '../game.ts';
import { type Arrangement, arrange } from '../rules/arrange.ts';
import { type Card, type Cards, formatCard, without } from '../rules/cards.ts';
import { cuttingHand } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import { changed } from '../rules/match.ts';
import { isMeld } from '../rules/melds.ts';
import {
  type ChinchonOptions,
  DISPLAY_OPTIONS,
  OPTIONS,
  type Suits,
  suitsFor,
} from '../rules/options.ts';
import { type Mistyped, parseCardLists, parseCards } from '../rules/parse-cards.ts';
import { start } from '../rules/play.ts';
import { type View, view } from '../rules/view.ts';
import { cardList, fullNames } from '../words/cards.ts';
import type { ChinchonWords } from '../words/en.ts';
import { hintSentence } from '../words/hint.ts';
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

interface Hint {
  readonly card: Card;
  readonly cut: boolean;
  readonly principle: string | null;
  why(text: Words): string;
}

interface HandAdvice {
  /** `hint` and `discard` are set only for a hand of eight cards. */
  readonly hint: Hint | undefined;
  readonly discard: Card | undefined;
  readonly kept: Arrangement;
  /** Set only when `--onto` is given. */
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
  const { hint, discard, kept, laidOff, cut } = advice;
  const { cli, loosePoints } = chinchonWords(text);
  const named = fullNames(text, suits);
  const listed = (cards: Cards): string => cardList(cards, named) || text.common.none;
  return [
    ...(hint && discard !== undefined ? [hint.why(text), '', cli.discard(named(discard))] : []),
    `${cli.melds}: ${kept.melds.map(listed).join('  |  ') || text.common.none}`,
    ...(laidOff ? [`${cli.laidOff}: ${listed(laidOff)}`] : []),
    `${loosePoints}: ${kept.points}${kept.points > 0 ? ` (${listed(kept.loose)})` : ''}`,
    ...(laidOff ? [] : [cutLine(text, cut, options)]),
  ];
}

function json(text: Words, { hint, discard, kept, laidOff, cut }: HandAdvice): object {
  const canCut = typeof cut === 'object';
  return {
    ...(hint && {
      hint: {
        discard: formatCard(hint.card),
        cut: hint.cut,
        why: hint.why(text),
        principle: hint.principle,
      },
    }),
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

/** Makes up a view for the coach: these eight cards on a first turn, against one rival, at 0–0. */
function viewOf(hand: Cards, given: ChinchonOptions): View {
  const options = { ...given, strictCut: 'off' } as const;
  const stock = deckFor(options).cards.filter((card) => !hand.includes(card));
  const dealt = start({ options, seats: 2, seed: '', version: FORMAT_VERSION });
  const phase = { name: 'discard', taken: hand[7], from: 'stock' } as const;
  return view(changed(dealt, { hands: [hand, stock.splice(0, 7)], stock, pile: [], phase }), 0);
}

/** The coach's own choice, which may wait for a better hand than the one with the fewest points. */
function hintFor(hand: Cards, options: ChinchonOptions, suits: Suits): Hint {
  const seen = viewOf(hand, options);
  const advice = advise(seen);
  const { move, follows } = advice;
  if (!('card' in move)) throw new Error('Eight cards end in a discard');
  const why = (text: Words): string =>
    hintSentence(text, seen, advice, fullNames(text, suits), true);
  return { card: move.card, cut: move.type === 'cut', principle: follows ?? null, why };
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
  const isAuto = savedOptions(settings, DISPLAY_OPTIONS).suits === 'auto';
  const suits = isAuto && areSpanish(typed, options) ? 'spanish' : suitsFor(settings, options);
  const hint = discard === undefined ? undefined : hintFor(hand, options, suits);
  const advice = { hint, discard, kept, laidOff, cut: cuttingHand(seven, options) };
  return {
    json: json(wordsIn(settings.lang), advice),
    lines: (text) => lines(text, advice, options, suits),
  };
}
