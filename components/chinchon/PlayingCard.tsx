import chalk from 'chalk';
import { memo } from 'react';
import { range } from '../../src/core/lists.ts';
import {
  type Card,
  isCourt,
  isJoker,
  rank,
  showCard,
  suit,
} from '../../src/games/chinchon/rules/cards.ts';
import { cornerName, rankName } from '../../src/games/chinchon/words/cards.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { center, firstToFit } from '../../src/words/format.ts';
import { type Words, wordsIn } from '../../src/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { accent, type Paint, unpainted } from '../paint.ts';
import type { CardStyle } from './card-style.ts';
import { breaks, courtFigure, emblem, pips, smallEmblem } from './drawings.ts';
import { suitColor } from './suit-colors.ts';

/** A card has `gap` blank columns after it. */
export const SIZES = {
  large: { width: 13, height: 11, gap: 1 },
  medium: { width: 9, height: 7, gap: 1 },
  small: { width: 7, height: 6, gap: 1 },
  /** Eight of these fill the narrowest window. */
  slim: { width: 5, height: 6, gap: 0 },
  /** A slim card without its frame. */
  bare: { width: 4, height: 4, gap: 1 },
  /** These two have only a rank and a suit, for a showdown of many hands in a small window. */
  tile: { width: 7, height: 2, gap: 1 },
  slimTile: { width: 4, height: 2, gap: 1 },
} as const;

export type CardSize = keyof typeof SIZES;

export interface Marks {
  readonly chosen?: boolean;
  readonly advised?: boolean;
  /** The key that chooses the card, written in its bottom edge. */
  readonly hotkey?: string;
  /** The card is being used as a wild, and its bottom edge says so. */
  readonly wild?: boolean;
  /** The card that a wild now stands for, if laying off has moved the wild along its run. */
  readonly standsFor?: Card;
}

const paper = chalk.bgWhiteBright;

const isFrench = (card: Card, { suits }: CardStyle): boolean =>
  suits === 'french' && !isJoker(card);

function picture(card: Card, size: CardSize, style: CardStyle): string[] {
  if (!isFrench(card, style)) {
    const draw = isCourt(card) ? courtFigure : emblem;
    return draw(card, size === 'large' ? 'large' : 'small', style.ascii);
  }
  const [name, symbol] = showCard(card);
  if (size === 'large') return ['', '', ...pips(rank(card), name, symbol), ''];
  return size === 'medium' ? ['', '', symbol, ''] : ['', symbol, ''];
}

/** Three columns hold a rank, and under it the suit. */
function slimFront(card: Card, style: CardStyle): string[] {
  const ink = chalk[suitColor(card, style)];
  if (isFrench(card, style)) {
    const [name, symbol] = showCard(card);
    return [`${name}${symbol} `, ` ${symbol} `, '   ', ` ${name}${symbol}`].map((line) =>
      ink(line),
    );
  }
  const corner = isJoker(card) ? 'JKR' : cornerName(style.suits, card).padEnd(3);
  return [chalk.black(corner), ...emblem(card, 'slim', style.ascii).map((line) => ink(line))];
}

/**
 * What lies inside the frame. A Spanish ace or court card has its Spanish name, in any language.
 */
function front(card: Card, size: CardSize, style: CardStyle): string[] {
  if (size === 'slim') return slimFront(card, style);
  const width = SIZES[size].width - 2;
  const ink = chalk[suitColor(card, style)];
  const corner = isFrench(card, style) ? showCard(card) : cornerName(style.suits, card);
  const name =
    !isFrench(card, style) &&
    (isCourt(card) || rank(card) === 0) &&
    rankName(wordsIn('es'), 'spanish', card);
  const print = isFrench(card, style) ? ink : chalk.black;
  const [top, ...drawing] = picture(card, size, style).map((line) => center(line, width));
  const lines = [
    print(corner) + ink(top.slice(corner.length)),
    ...drawing.map((line) => ink(line)),
    print(name ? center(name, width) : corner.padStart(width)),
  ];
  return lines.slice(0, SIZES[size].height - 2);
}

function back(size: CardSize): string[] {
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

/** What a wild's bottom edge may say, from the longest to the shortest. */
function wildWords(text: Words, { suits }: CardStyle, standsFor: Card | undefined): string[] {
  const { wild, short } = chinchonWords(text);
  if (standsFor === undefined) return [wild, short.wild];
  const name = cornerName(suits, standsFor);
  return [`${wild} = ${name}`, `${short.wild}=${name}`, `= ${name}`];
}

const wildLabel = (words: readonly string[], width: number = SIZES.tile.width): string =>
  chalk.whiteBright.inverse.bgMagenta(center(firstToFit(width, words), width));

const tileInk = (card: Card, style: CardStyle): Paint =>
  chalk.whiteBright.inverse[BACKGROUNDS[suitColor(card, style)]];

function bareCard(card: Card, style: CardStyle, wild: string[] | undefined): string[] {
  const lines = slimFront(card, style).map((line) => tileInk(card, style)(`${unpainted(line)} `));
  return wild ? lines.with(-1, wildLabel(wild, SIZES.bare.width)) : lines;
}

function slimTile(card: Card, style: CardStyle, wild: string[] | undefined): string[] {
  const { width } = SIZES.slimTile;
  const ink = tileInk(card, style);
  if (wild && isJoker(card)) return [ink(center('JKR', width)), wildLabel(wild, width)];
  const [name, symbol] = isFrench(card, style)
    ? showCard(card)
    : [cornerName(style.suits, card), smallEmblem(card, style.ascii)];
  return [
    ink(` ${name}`.padEnd(width)),
    wild ? wildLabel(wild, width) : ink(center(symbol, width)),
  ];
}

/**
 * A tile has no frame. It is drawn in inverse text, so that it still shows as a block with colour
 * off.
 */
function tile(text: Words, card: Card, style: CardStyle, wild: string[] | undefined): string[] {
  const words = chinchonWords(text);
  const block = chalk.whiteBright.inverse;
  const ink = tileInk(card, style);
  const line = (name: string): string => center(name, SIZES.tile.width);
  if (wild && isJoker(card))
    return [block.bgBlack(line(cornerName(style.suits, card))), wildLabel(wild)];
  const [top, bottom] =
    style.suits === 'french'
      ? [ink(` ${showCard(card)}    `), ink(`    ${showCard(card)} `)]
      : [
          block.bgBlack(line(rankName(text, 'spanish', card))),
          ink(line(words.cards.suits.spanish[suit(card)])),
        ];
  return [top, wild ? wildLabel(wild) : bottom];
}

/** The lines of a card, which with no `card` lies face down. */
function drawCard(
  text: Words,
  card: Card | undefined,
  size: CardSize,
  style: CardStyle,
  { chosen, advised, hotkey, ...marks }: Marks,
): string[] {
  const wild = marks.wild ? wildWords(text, style, marks.standsFor) : undefined;
  if (card !== undefined && size === 'tile') return tile(text, card, style, wild);
  if (card !== undefined && size === 'bare') return bareCard(card, style, wild);
  if (card !== undefined && size === 'slimTile') return slimTile(card, style, wild);
  const width = SIZES[size].width - 2;
  const [across, down, ...corners] = chosen ? '━┃┏┓┗┛' : '─│╭╮╰╯';
  const frame = chosen ? accent : chalk.blackBright;
  const gaps =
    card !== undefined && style.suits === 'spanish' && size !== 'slim' ? breaks(card, width) : [];
  const edge = range(width).map((place) => (gaps.includes(place) ? ' ' : across));
  const ticked = hotkey ? firstToFit(width, [` ✓ ${hotkey} `, `✓ ${hotkey}`]) : ' ✓ ';
  const label = advised ? ticked : hotkey;
  const side = across.repeat((width - (label?.length ?? 0)) / 2);
  const key = advised ? chalk.green.bgBlack.inverse(label) : label;
  return [
    frame(corners[0] + edge.join('') + corners[1]),
    ...(card === undefined ? back(size) : front(card, size, style)).map(
      (line) => frame(down) + line + frame(down),
    ),
    wild
      ? wildLabel(wild, width + 2)
      : frame(corners[2] + (label ? side + key + side : edge.join('')) + corners[3]),
  ].map((line) => paper(line));
}

/** A hand face down, with each card over the one before. */
export function drawFan(cards: number, height: number): string[] {
  const row = (left: string, fill: string, right: string): string =>
    paper.blackBright(`${(left + fill).repeat(cards)}${fill.repeat(4)}${right}`);
  const middle = row('│', chalk.blue('▒'), '│');
  return [row('╭', '─', '╮'), ...range(height - 2).map(() => middle), row('╰', '─', '╯')];
}

interface Props extends Marks {
  /** Without a `card`, a card's back is drawn. */
  readonly card?: Card;
  readonly size: CardSize;
  readonly style: CardStyle;
  readonly presses?: string;
  /**
   * A note to go over the card. If a note is given, even an empty one, a chosen card moves up a
   * line and the note goes under it.
   */
  readonly note?: string;
}

export const PlayingCard = memo(({ card, size, style, presses, note, ...marks }: Props) => {
  const { width, gap } = SIZES[size];
  const lines = drawCard(useText(), card, size, style, marks);
  if (note !== undefined) lines.splice(marks.chosen ? lines.length : 0, 0, center(note, width));
  return (
    <Clickable presses={presses} width={width + gap} height={lines.length}>
      <Lines>{lines}</Lines>
    </Clickable>
  );
});
