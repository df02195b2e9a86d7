import { type Arrangement, arrange } from '../../chinchon/arrange.ts';
import { type Card, type Cards, formatCard, without } from '../../chinchon/cards.ts';
import { greedyDiscard } from '../../chinchon/computer/normal.ts';
import { cuttingHand, waysToCut } from '../../chinchon/cut.ts';
import { CHINCHON } from '../../chinchon/game.ts';
import { DISPLAY_OPTIONS, type Suits, suitsFor } from '../../chinchon/looks.ts';
import { type ChinchonOptions, OPTIONS } from '../../chinchon/options.ts';
import { filledIn } from '../../core/options.ts';
import { savedOptions } from '../../core/settings.ts';
import { cardList, fullNames } from '../../text/chinchon/cards.ts';
import { figure } from '../../text/format.ts';
import type { Words } from '../../text/text.ts';
import type { Invocation } from '../arguments.ts';
import { parseOptions } from '../options.ts';
import type { CommandContext, Report } from '../report.ts';
import { areSpanish, readCards, refuse } from './typed.ts';

interface HandAdvice {
  readonly discard: Card | undefined;
  readonly kept: Arrangement;
  /** There is none without `--onto`. */
  readonly laidOff: Cards | undefined;
  readonly cut: ReturnType<typeof cuttingHand>;
}

function cutLine({ chinchon }: Words, cut: HandAdvice['cut'], { cutMax }: ChinchonOptions): string {
  const { cli, showdown } = chinchon;
  if (cut === 'tooManyLoose') return cli.tooManyLoose;
  if (cut === 'looseTooHigh') return cli.looseTooHigh(cutMax);
  const say = cut.kind === 'oneLoose' ? cli.cutScores : showdown.kinds[cut.kind];
  return `${cli.mayCut} ${say(figure(cut.score))}`;
}

function lines(text: Words, finding: HandAdvice, options: ChinchonOptions, suits: Suits): string[] {
  const { discard, kept, laidOff, cut } = finding;
  const { cli, loosePoints } = text.chinchon;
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
  // With no table to go by, the one sure advice is to cut, or else to leave the fewest points.
  const discard =
    hand.length === 8
      ? (waysToCut(hand, options).at(0)?.card ?? greedyDiscard(hand, options))
      : undefined;
  const seven = discard === undefined ? hand : without(hand, discard);
  const kept = arrange(seven, options, onto);
  const laidOff = onto && kept.added.flat();
  const finding = { discard, kept, laidOff, cut: cuttingHand(seven, options) };
  const looks = savedOptions(settings, DISPLAY_OPTIONS);
  const suits =
    looks.suits === 'auto' && areSpanish(typed, options) ? 'spanish' : suitsFor(looks, options);
  return { json: json(finding), lines: (text) => lines(text, finding, options, suits) };
}
