import { type Card, isJoker, rank, suit } from '../../src/games/chinchon/rules/cards.ts';

// Side by side: swords, cups, coins, clubs, and the joker's cap. The first row also holds the rank,
// except on a slim card.
const DRAWINGS = {
  slim: [' ▲ |███|▄▀▄| ▟█|▖▲▗', ' █ |▝█▘|█●█|▗█▘|▜█▛', '▀█▀|▄█▄|▀▄▀|▛▘ |▀▀▀'],
  small: [
    '  ▲  |     |     |   ▄▖|     ',
    '  █  |█████|▄▀▀▀▄|  ▟██|▖ ▲ ▗',
    '  █  |▝▜█▛▘|█ ● █| ▗█▛ |▜▟█▙▛',
    ' ▀█▀ | ▄█▄ |▀▄▄▄▀|▟▛▘  | ▀▀▀ ',
  ],
  large: [
    '    ▲    |         |         |         |         ',
    '   ▐█▌   |▄▄▄▄▄▄▄▄▄|         |     ▄██▄|    ●    ',
    '   ▐█▌   |▜███████▛|  ▄███▄  |  ▗ ▟████|●  ▟█▙  ●',
    '   ▐█▌   |▝███████▘|▗█▀ ▄ ▀█▖|  ▝████▛ |▜▙▗███▖▟▛',
    '   ▐█▌   |  ▀███▀  |██ ███ ██|  ▟███▀▄ |▝███████▘',
    ' ▄▄▟█▙▄▄ |    █    |▝█▄ ▀ ▄█▘| ▗██▛    | ▜█████▛ ',
    ' ▘  █  ▝ |   ▐█▌   |  ▀███▀  |▗█▛▘     | ▄▄▄▄▄▄▄ ',
    '    ●    | ▄█████▄ |         |█▀       |         ',
  ],
};

const ASCII_DRAWINGS = {
  slim: [' ^ |\\=/|,@,| %%|ooo', ' H | Y |@O@|,% |\\!/', '=T=|_H_|"@"|%  |==='],
  small: [
    '  ^  |     |     |     |     ',
    '  H  |\\===/|,@@@,|   %%|o o o',
    '  H  |  Y  |@ O @| ,%% |\\\\!//',
    ' =T= | _H_ |"@@@"|%"   | === ',
  ],
  large: [
    '    ^    |         |         |         |         ',
    '   /H\\   | _______ |         |     .%%.|    o    ',
    '   !H!   |(#######)|  ,@@@,  |  . %%%%%|o  /!\\  o',
    '   !H!   | \\#####/ |,@"   "@,|  `%%%%" |\\\\/ ! \\//',
    '   !H!   |  `-#-’  |@@ (O) @@|  %%%%-. | \\  !  / ',
    ' o==H==o |    H    |"@,   ,@"| .%%"    |  \\_!_/  ',
    '    H    |   (H)   |  "@@@"  |.%%      |  =====  ',
    '    O    | _/###\\_ |         |%"       |         ',
  ],
};

/** The emblem of a Spanish suit, or of a joker. */
export function emblem(card: Card, size: keyof typeof DRAWINGS, ascii: boolean): string[] {
  return (ascii ? ASCII_DRAWINGS : DRAWINGS)[size].map((line) => line.split('|')[suit(card)]);
}

// Side by side: the jack, the knight and the king. A small emblem of the suit goes over each.
const FIGURES = {
  small: [' ▐█▌ | ▄█▙ |▚▄█▄▞', '▞▜█▛▚|▀▀██▌| ▐█▌ ', ' ▟▀▙ | ▟██▙|▟███▙'],
  large: [
    '   ▄▄▞   |   ▖▖    | ▌ ▄█▄ ▐ ',
    '  ▝██▘   |  ▟███▄  | ███████ ',
    '  ▄██▄  ▌| ▟█▄███▙ |  █▄█▄█  ',
    ' ▞████▚▄▌|██▛▀████▌|  ▝███▘  ',
    ' ▘████  ▌|▝▀ ▗████▌| ▄██▄██▄ ',
    '  ▐▌▐▌  ▌|  ▟█████▌|▟███████▙',
    '  ▟▌▐▙  ▌| ▟██████▙|█████████',
  ],
};

const ASCII_FIGURES = {
  small: ['  O  | /^\\ |\\WWW/', ' /H\\ |(_. )| (") ', ' / \\ | /__\\|/_H_\\'],
  large: [
    '    _/   |   /\\/\\  | \\\\WWW// ',
    '   (")  !|  / o  \\ |  =====  ',
    '  __H__ !| /      )|  (o o)  ',
    ' / HHH \\!|(__/\\   )|   \\V/   ',
    '   HHH  !|    /   )|  /HHH\\  ',
    '   ! !  !|   /    \\| /HHHHH\\ ',
    '  _! !_ !|  /_____\\|/HHHHHHH\\',
  ],
};

const SMALL_EMBLEMS = ['╋━▸', '╰┳╯', '(●)', '╺━●'];
const ASCII_SMALL_EMBLEMS = ['+=>', '\\_/', '(O)', '-=%'];

export const smallEmblem = (card: Card, ascii: boolean): string =>
  (ascii ? ASCII_SMALL_EMBLEMS : SMALL_EMBLEMS)[suit(card)];

/** A Spanish jack, knight or king. Its first row is the suit's emblem, to go beside the rank. */
export function courtFigure(card: Card, size: 'small' | 'large', ascii: boolean): string[] {
  const rows = (ascii ? ASCII_FIGURES : FIGURES)[size].map(
    (line) => line.split('|')[rank(card) - 9],
  );
  return [smallEmblem(card, ascii).padStart(rows[0].length), ...rows];
}

/** Where the pips of a large French card lie, from the ace to the nine: three to a row. */
const PIPS = [
  '   |   | x |   |   ',
  ' x |   |   |   | x ',
  ' x |   | x |   | x ',
  'x x|   |   |   |x x',
  'x x|   | x |   |x x',
  'x x|   |x x|   |x x',
  'x x| x |x x|   |x x',
  'x x| x |x x| x |x x',
  'x x|x x| x |x x|x x',
];

const COURT = ['┌─────┐', '│x    │', '│  R  │', '│    x│', '└─────┘'];

export function pips(rank: number, rankName: string, symbol: string): string[] {
  const rows = PIPS[rank]?.split('|').map((row) => [...row].join(' ')) ?? COURT;
  return rows.map((row) => row.replaceAll('x', symbol).replace('R', rankName));
}

/**
 * Where a Spanish card's frame has gaps. As on real cards, coins have none, cups one, swords two
 * and clubs three.
 */
export function breaks(card: Card, width: number): number[] {
  const middle = width >> 1;
  const step = Math.round(width / 5);
  const places = [[-step, step], [0], [], [-2 * step, 0, 2 * step]];
  return isJoker(card) ? [] : places[suit(card)].map((place) => middle + place);
}
