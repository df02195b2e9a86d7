import { type Card, isJoker, suit } from '../../src/games/chinchon/rules/cards.ts';

// Side by side: swords, cups, coins, clubs, and the joker's cap. The first row also holds the rank.
const DRAWINGS = {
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
export function emblem(card: Card, size: 'small' | 'large', ascii: boolean): string[] {
  return (ascii ? ASCII_DRAWINGS : DRAWINGS)[size].map((line) => line.split('|')[suit(card)]);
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
