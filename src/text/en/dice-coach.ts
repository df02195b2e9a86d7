export const diceCoach = {
  coach: {
    freeze: (faces: string): string => `Freeze ${faces} and roll again`,
    freezeMarked: (dice: number): string =>
      `Freeze only the marked ${dice === 1 ? 'die' : 'dice'} and roll again`,
    rollAll: 'Roll all five again',
    write: (gain: number, box: string): string => `Write ${gain} in ${box}`,
    kept: (faces: string): string => `keep ${faces}`,
    keptNone: 'roll all five',
    goingFor: (goals: string): string => `, going for ${goals}`,
    expect: (points: string): string => `Expect to end on ${points}.`,
    standing: {
      behind: (points: number): string => `Behind by ${points}`,
      ahead: (points: number): string => `Ahead by ${points}`,
      laggingCard: 'Set to finish behind',
      betterCard: 'Set to finish ahead',
      short: (points: number): string => `With ${points} still to score`,
      onCourse: 'On course for the target',
    },
    need: (box: string): string => `you need ${box}`,
    risk: 'take a risk',
    safe: 'play safe',
    gambit: (plan: string, chance: string, otherwise: string): string =>
      `${plan}: ${chance} to win, against ${otherwise} playing for points.`,
    shadeBetter: 'It wins a shade more often than playing for points.',
    forPoints: (play: string): string => `For points: ${play}.`,
    units: { points: 'points', chance: 'to win' },
    asGood: 'as good',
    noBook: "The coach's book is missing or damaged, so early hints play for points.",
  },

  review: {
    title: 'Review',
    opening: 'at the start',
    luck: 'luck',
    lost: 'decisions',
    final: 'final score',
    soFar: 'expected now',
    forTarget: (points: string): string =>
      `${points} of those went on playing to win, which was right.`,
    course: 'Expected final score, round by round',
    costliest: 'Costliest decisions',
    columns: ['Round', 'Dice', 'Played', 'Better', 'Points'],
    onPointsAlone: 'For points; your move may have been right to win.',
    flawless: 'No mistakes. The coach has nothing to add.',
  },

  cli: {
    badDie: (word: string): string => `“${word}” is not a die: faces go from 1 to 6.`,
    diceCount: (count: number): string => `A roll has five dice, not ${count}.`,
    rollsWithoutDice: '--rolls-left needs the dice on the table.',
    badEntry: (entry: string, flag: string): string => `Write “${entry}” in ${flag} as BOX=POINTS.`,
    unknownBox: (box: string): string => `There is no box called “${box}”.`,
    repeatedBox: (box: string): string => `${box} is on the card twice.`,
    impossibleBox: (box: string, points: string): string => `No roll scores ${points} in ${box}.`,
    impossibleBonus: (points: string): string =>
      `This card can't have earned ${points} in Yahtzee bonuses.`,
    fullCard: 'The card is full, so there is nothing left to advise.',
    targetAndRivals: "--target is for a player alone, so it doesn't go with --rival.",
    tooManyRivals: (count: number, most: number): string =>
      `--rival is given ${count} times, and a player has ${most} rivals at most.`,
    play: 'Play',
    expected: 'Expected',
    chance: 'To win',
    cost: 'Cost',
    toBeat: (target: number, chance: string): string => `Chance of beating ${target}: ${chance}.`,
    toWin: (chance: string): string => `Chance of winning: ${chance}.`,
  },
};
