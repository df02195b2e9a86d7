import type { Box } from '../../dice/boxes.ts';
import type { Refusal } from '../../dice/rules.ts';
import type { Joker } from '../../dice/scorecard.ts';

const points = (count: number): string => (count === 1 ? '1 point' : `${count} points`);

export const dice = {
  boxes: {
    ones: 'Ones',
    twos: 'Twos',
    threes: 'Threes',
    fours: 'Fours',
    fives: 'Fives',
    sixes: 'Sixes',
    'three-of-a-kind': '3 of a kind',
    'four-of-a-kind': '4 of a kind',
    'full-house': 'Full house',
    'small-straight': 'Small straight',
    'large-straight': 'Large straight',
    yahtzee: 'Yahtzee',
    chance: 'Chance',
  } satisfies Record<Box, string>,
  rules: {
    hackahtzee: ['Hackahtzee', 'The upper bonus needs more than 63. There is no Joker.'],
    official: ['Official', 'The upper bonus needs 63. A second Yahtzee is a forced Joker.'],
  },
  targets: { easy: 'Easy', normal: 'Normal', hard: 'Hard', classic: 'Classic' },
  exactTarget: 'Fixed',

  round: (round: number, of: number): string => `Round ${round} of ${of}`,
  rollsLeft: (count: number): string => (count === 1 ? '1 roll left' : `${count} rolls left`),
  frozen: 'FROZEN',
  keep: 'keep',
  bonusAt: (points: number): string => `Bonus at ${points}`,
  yahtzeeBonus: 'Yahtzee bonus',
  target: 'Target',
  chance: 'Chance of beating it',
  noCoach: 'unavailable',
  wrote: (points: number, box: string): string => `${points} in ${box}`,
  yahtzee: 'Y A H T Z E E !',
  promptRoll: 'Press L to roll the dice.',
  promptFreeze: 'Freeze dice with 1-5 and roll again with L, or press Tab to score these.',
  promptBox: 'Choose a box with ↑ ↓ or its number, and write it with Enter.',
  promptWrite: (gain: number, box: string): string => `Enter writes ${points(gain)} in ${box}.`,
  promptOther: 'Choose another box with ↑ ↓ or its number.',
  plusBonus: 'It also earns a Yahtzee bonus of 100.',
  joker: {
    ownBox: 'Forced Joker: five alike must go in their own upper box while it is open.',
    lowerBox:
      'Forced Joker: their upper box is taken, so use a lower box. Full house and the straights pay in full.',
    upperZero:
      'Forced Joker: their upper box and the lower ones are taken, so an upper box takes a zero.',
  } satisfies Record<Joker, string>,

  refusals: {
    rollFirst: 'Roll the dice first, with L.',
    noRollsLeft: 'No rolls are left. Choose a box and press Enter.',
    allFrozen: 'All five dice are frozen. Release one, or press Tab to score them.',
    boxTaken: 'That box is already filled.',
    joker: "The forced Joker doesn't allow that box.",
    gameOver: 'The game is over.',
  } satisfies Record<Refusal, string>,
  onDice: 'Press Tab to go to the scorecard first.',
  noSuchBox: 'The boxes go from 1 to 13.',
  nothingToUndo: 'You can take back a box only until the next roll.',
  undone: (box: string): string => `${box} is open again.`,
  noTarget: 'With two or more players there is no target.',

  coach: {
    freeze: (faces: string): string => `Freeze ${faces} and roll again`,
    rollAll: 'Roll all five again',
    write: (gain: number, box: string): string => `Write ${gain} in ${box}`,
    kept: (faces: string): string => `keep ${faces}`,
    keptNone: 'roll all five',
    goingFor: (goals: string): string => `, going for ${goals}`,
    expect: (points: string): string => `Expect to end on ${points}.`,
    forTarget: (play: string): string => `That is for the target. For points: ${play}.`,
    cost: (points: string): string => `−${points} points`,
    asGood: 'as good',
    next: 'Next best',
  },

  result: {
    title: 'Final score',
    missed: (name: string): string => `${name} loses.`,
    beat: (total: number, target: number): string =>
      `${total} beats the target of ${target} by ${total - target}.`,
    short: (total: number, target: number): string =>
      total === target
        ? `${total} equals the target, and it had to be beaten.`
        : `${total} is ${target - total} below the target of ${target}.`,
    cleared: (ranges: string): string => `It clears every target in ${ranges}.`,
    within: (range: string): string => `It beats some of the targets in ${range}.`,
    clearedNone: 'The easiest targets start at 150.',
    margin: (margin: number): string => `By ${points(margin)}.`,
    shared: 'A shared win!',
    tied: (names: string, total: number): string => `${names} tie on ${total}.`,
    share: 'To share (also printed when you quit):',
    practice: 'This one is practice: only the first attempt counts.',
  },

  review: {
    title: 'Review',
    opening: 'at the start',
    luck: 'luck',
    lost: 'decisions',
    final: 'final score',
    soFar: 'expected now',
    forTarget: (points: string): string =>
      `${points} of those went on playing for the target, which was right.`,
    course: 'Expected final score, round by round',
    costliest: 'Costliest decisions',
    columns: ['Round', 'Dice', 'Played', 'Better', 'Cost'],
    onPointsAlone: 'For points; your move may have suited the target.',
    flawless: 'No mistakes. The coach has nothing to add.',
  },

  spoken: {
    dice: (faces: string): string => `Dice: ${faces}.`,
    frozen: (dice: string): string => `Frozen: ${dice}.`,
    die: (number: number, face: number): string => `die ${number}, a ${face}`,
    open: 'open',
    wouldPay: (gain: number): string => `open, would pay ${gain}`,
  },

  cli: {
    badDie: (word: string): string => `“${word}” is not a die: faces go from 1 to 6.`,
    diceCount: (count: number): string => `A roll has five dice, not ${count}.`,
    rollsWithoutDice: '--rolls-left needs the dice on the table.',
    badEntry: (entry: string): string => `Write “${entry}” in --card as BOX=POINTS.`,
    unknownBox: (box: string): string => `There is no box called “${box}”.`,
    repeatedBox: (box: string): string => `${box} is on the card twice.`,
    impossibleBox: (box: string, points: string): string => `No roll scores ${points} in ${box}.`,
    impossibleBonus: (points: string): string =>
      `This card can't have earned ${points} in Yahtzee bonuses.`,
    fullCard: 'The card is full, so there is nothing left to advise.',
    play: 'Play',
    expected: 'Expected',
    chance: 'Chance',
    chanceOf: (target: number, chance: string): string => `Chance of beating ${target}: ${chance}.`,
  },
  keys: {
    roll: ['roll', 'Roll the free dice (also R or Space)'],
    freeze: ['freeze', 'Freeze or release a die'],
    scorecard: ['scorecard', 'Go to the scorecard'],
    dice: ['dice', 'Go back to the dice'],
    box: ['box', 'Choose a box: 1 then 2 is box 12'],
    write: ['write', 'Write the dice in the chosen box'],
  },
  help: [
    {
      title: 'Hackahtzee',
      lines: [
        '# The aim',
        'Fill the 13 boxes of your scorecard, one each turn, for the highest total. Alone you must beat a target; with others, the highest total wins.',
        '',
        '# A turn',
        'Roll five dice with L. You may roll twice more, and before each roll you can freeze any dice with 1-5 to keep them, or release them again.',
        "Then press Tab, choose an open box and write it with Enter. If the dice don't fit a box, it takes a zero. The card previews what each box would pay, in brackets.",
        '',
        '# The coach',
        'H shows the best move and A plays it. U takes back a box. Games with either are kept out of the best scores.',
      ],
    },
    {
      title: 'Boxes',
      lines: [
        'Ones to Sixes|the dice of that face, added up',
        '3 or 4 of a kind|with that many alike, all five dice added up',
        'Full house|three of one face and two of another: 25',
        'Small straight|four faces in a row: 30',
        'Large straight|five faces in a row: 40',
        'Yahtzee|five alike: 50',
        'Chance|any dice, added up',
        '',
        'Upper bonus|35 if Ones to Sixes make 64 (official rules: 63)',
        'Yahtzee bonus|100 for each five alike once Yahtzee holds 50',
        '',
        '# The forced Joker, in the official rules only',
        'Once the Yahtzee box is filled, five alike must go in their own upper box. If that is taken they go in a lower box, where full house and the straights pay in full. Failing that, an upper box takes a zero.',
      ],
    },
  ],
};
