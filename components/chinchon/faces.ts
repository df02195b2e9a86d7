import chalk from 'chalk';
import { range } from '../../src/core/lists.ts';
import { type Card, isJoker, rank, showCard, suit } from '../../src/games/chinchon/rules/cards.ts';
import { rankName } from '../../src/games/chinchon/words/cards.ts';
import type { Words } from '../../src/text/words.ts';
import { center } from '../../src/words/format.ts';
import { TEXTS } from '../../src/words/words.ts';
import { ACCENT } from '../colors.ts';
import { breaks, emblem, pips } from './drawings.ts';
import { type CardStyle, suitColor } from './paint.ts';

export const SIZES = {
  large: { width: 13, height: 11 },
  medium: { width: 9, height: 7 },
  small: { width: 7, height: 6 },
  /** Only a rank and a suit, for a showdown of many hands in a small window. */
  tile: { width: 7, height: 2 },
} as const;

export type Size = keyof typeof SIZES;

export interface Marks {
  readonly chosen?: boolean;
  readonly advised?: boolean;
  /** The key that chooses it, written in its bottom edge. */
  readonly hotkey?: string;
}

const paper = chalk.bgWhiteBright;

function picture(card: Card, size: Size, style: CardStyle): string[] {
  if (style.suits === 'spanish' || isJoker(card))
    return emblem(card, size === 'large' ? 'large' : 'small', style.ascii);
  const [name, symbol] = showCard(card);
  if (size === 'large') return ['', '', ...pips(rank(card), name, symbol), ''];
  return size === 'medium' ? ['', '', symbol, ''] : ['', symbol, ''];
}

/** What lies inside the frame. A Spanish court card is named as the deck itself names it. */
function front(card: Card, size: Size, style: CardStyle): string[] {
  const width = SIZES[size].width - 2;
  const ink = chalk[suitColor(card, style)];
  const isFrench = style.suits === 'french' && !isJoker(card);
  const corner = isFrench ? showCard(card) : rankName(style.suits, card);
  const court = isFrench ? undefined : TEXTS.es.chinchon.cards.courts.spanish[rank(card) - 9];
  const print = isFrench ? ink : chalk.black;
  const [top, ...drawing] = picture(card, size, style).map((line) => center(line, width));
  const lines = [
    print(corner) + ink(top.slice(corner.length)),
    ...drawing.map((line) => ink(line)),
    print(court ? center(court, width) : corner.padStart(width)),
  ];
  return lines.slice(0, SIZES[size].height - 2);
}

function back(size: Size): string[] {
  const { width, height } = SIZES[size];
  return range(height - 2).map(() => chalk.blue('▒'.repeat(width - 2)));
}

const BACKGROUNDS = {
  black: 'bgBlack',
  red: 'bgRed',
  green: 'bgGreen',
  yellow: 'bgYellow',
  blue: 'bgBlue',
  magenta: 'bgMagenta',
} as const;

/** It has no frame, so it is inverse text, which is still a block with no colour. */
function tile({ chinchon: { cards } }: Words, card: Card, style: CardStyle): string[] {
  const block = chalk.whiteBright.inverse;
  const ink = block[BACKGROUNDS[suitColor(card, style)]];
  const name = isJoker(card) ? cards.joker : cards.suits.spanish[suit(card)];
  return style.suits === 'french' && !isJoker(card)
    ? [ink(` ${showCard(card)}    `), ink(`    ${showCard(card)} `)]
    : [block.bgBlack(center(rankName(style.suits, card), 7)), ink(center(name, 7))];
}

/** The lines of a card, which with no `card` lies face down. */
export function drawCard(
  text: Words,
  card: Card | undefined,
  size: Size,
  style: CardStyle,
  { chosen, advised, hotkey }: Marks = {},
): string[] {
  if (card !== undefined && size === 'tile') return tile(text, card, style);
  const width = SIZES[size].width - 2;
  const [across, down, ...corners] = chosen ? '━┃┏┓┗┛' : '─│╭╮╰╯';
  const frame = chosen ? chalk[ACCENT] : chalk.blackBright;
  const gaps = card !== undefined && style.suits === 'spanish' ? breaks(card, width) : [];
  const edge = range(width).map((place) => (gaps.includes(place) ? ' ' : across));
  const label = advised ? ` ★ ${hotkey ?? '★'} ` : hotkey;
  const side = across.repeat((width - (label?.length ?? 0)) / 2);
  const key = advised ? chalk.green.bgBlack.inverse(label) : label;
  return [
    frame(corners[0] + edge.join('') + corners[1]),
    ...(card === undefined ? back(size) : front(card, size, style)).map(
      (line) => frame(down) + line + frame(down),
    ),
    frame(corners[2] + (label ? side + key + side : edge.join('')) + corners[3]),
  ].map((line) => paper(line));
}

/** A hand face down, with each card over the one before. */
export function drawFan(cards: number, height: number): string[] {
  const row = (left: string, fill: string, right: string): string =>
    paper.blackBright(`${(left + fill).repeat(cards)}${fill.repeat(4)}${right}`);
  const middle = row('│', chalk.blue('▒'), '│');
  return [row('╭', '─', '╮'), ...range(height - 2).map(() => middle), row('╰', '─', '╯')];
}
