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
import { center } from '../../src/words/format.ts';
import { type Words, wordsIn } from '../../src/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { accent } from '../paint.ts';
import { type CardStyle, suitColor } from './card-style.ts';
import { breaks, courtFigure, emblem, pips } from './drawings.ts';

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
  /** It is standing for another card, which its bottom edge says. */
  readonly wild?: boolean;
}

const paper = chalk.bgWhiteBright;

function picture(card: Card, size: Size, style: CardStyle): string[] {
  if (style.suits === 'spanish' || isJoker(card)) {
    const draw = isCourt(card) ? courtFigure : emblem;
    return draw(card, size === 'large' ? 'large' : 'small', style.ascii);
  }
  const [name, symbol] = showCard(card);
  if (size === 'large') return ['', '', ...pips(rank(card), name, symbol), ''];
  return size === 'medium' ? ['', '', symbol, ''] : ['', symbol, ''];
}

/** What lies inside the frame. A Spanish ace or figure has its Spanish name, in any language. */
function front(card: Card, size: Size, style: CardStyle): string[] {
  const width = SIZES[size].width - 2;
  const ink = chalk[suitColor(card, style)];
  const isFrench = style.suits === 'french' && !isJoker(card);
  const corner = isFrench ? showCard(card) : cornerName(style.suits, card);
  const name =
    !isFrench && (isCourt(card) || rank(card) === 0) && rankName(wordsIn('es'), 'spanish', card);
  const print = isFrench ? ink : chalk.black;
  const [top, ...drawing] = picture(card, size, style).map((line) => center(line, width));
  const lines = [
    print(corner) + ink(top.slice(corner.length)),
    ...drawing.map((line) => ink(line)),
    print(name ? center(name, width) : corner.padStart(width)),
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

const wildLabel = (text: Words, width: number = SIZES.tile.width): string =>
  chalk.whiteBright.inverse.bgMagenta(center(chinchonWords(text).wild, width));

/**
 * A tile has no frame. It is drawn in inverse text, so that it still shows as a block with colour
 * off.
 */
function tile(text: Words, card: Card, style: CardStyle, wild = false): string[] {
  const words = chinchonWords(text);
  const block = chalk.whiteBright.inverse;
  const ink = block[BACKGROUNDS[suitColor(card, style)]];
  const line = (name: string): string => center(name, SIZES.tile.width);
  if (isJoker(card)) return [block.bgBlack(line(cornerName(style.suits, card))), wildLabel(text)];
  const [top, bottom] =
    style.suits === 'french'
      ? [ink(` ${showCard(card)}    `), ink(`    ${showCard(card)} `)]
      : [
          block.bgBlack(line(rankName(text, 'spanish', card))),
          ink(line(words.cards.suits.spanish[suit(card)])),
        ];
  return [top, wild ? wildLabel(text) : bottom];
}

/** The lines of a card, which with no `card` lies face down. */
function drawCard(
  text: Words,
  card: Card | undefined,
  size: Size,
  style: CardStyle,
  { chosen, advised, hotkey, wild }: Marks = {},
): string[] {
  if (card !== undefined && size === 'tile') return tile(text, card, style, wild);
  const width = SIZES[size].width - 2;
  const [across, down, ...corners] = chosen ? '━┃┏┓┗┛' : '─│╭╮╰╯';
  const frame = chosen ? accent : chalk.blackBright;
  const gaps = card !== undefined && style.suits === 'spanish' ? breaks(card, width) : [];
  const edge = range(width).map((place) => (gaps.includes(place) ? ' ' : across));
  const label = advised ? ` ✓ ${hotkey ?? '✓'} ` : hotkey;
  const side = across.repeat((width - (label?.length ?? 0)) / 2);
  const key = advised ? chalk.green.bgBlack.inverse(label) : label;
  return [
    frame(corners[0] + edge.join('') + corners[1]),
    ...(card === undefined ? back(size) : front(card, size, style)).map(
      (line) => frame(down) + line + frame(down),
    ),
    wild
      ? wildLabel(text, width + 2)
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
  /** With none it lies face down. */
  readonly card?: Card;
  readonly size: Size;
  readonly style: CardStyle;
  readonly presses?: string;
  /**
   * A note to go over the card. With one, even an empty one, a chosen card moves up a line and the
   * note goes under it.
   */
  readonly note?: string;
}

export const PlayingCard = memo(({ card, size, style, presses, note, ...marks }: Props) => {
  const { width } = SIZES[size];
  const lines = drawCard(useText(), card, size, style, marks);
  if (note !== undefined) lines.splice(marks.chosen ? lines.length : 0, 0, center(note, width));
  return (
    <Clickable presses={presses} width={width + 1} height={lines.length}>
      <Lines>{lines}</Lines>
    </Clickable>
  );
});
