import type { Refusal } from '../../games/dice/rules/play.ts';
import type { Joker } from '../../games/dice/rules/scorecard.ts';
import { diceCoach } from './dice-coach.ts';
import { diceRules } from './dice-rules.ts';

const points = (count: number): string => (count === 1 ? '1 point' : `${count} points`);

export const dice = {
  ...diceRules,
  ...diceCoach,
  targets: { easy: 'Easy', normal: 'Normal', hard: 'Hard', classic: 'Classic' },

  round: (round: number, of: number): string => `Round ${round} of ${of}`,
  rollsLeft: (count: number): string => (count === 1 ? '1 roll left' : `${count} rolls left`),
  /** What is written by a die: the first form that fits. */
  frozen: ['FROZEN', 'HELD'],
  keep: ['▼ keep', 'keep'],
  release: ['release', 'free'],
  bonus: {
    row: (points: number, at: number): string => `Bonus ${points} at ${at}`,
    legend: '↑↓ against three of each',
    lacks: (points: number, lacks: number, pace: string): string =>
      `Bonus of ${points}: ${lacks} to go, and ${pace} three of each face.`,
    pace: (ahead: number): string =>
      ahead === 0 ? 'level with' : `${Math.abs(ahead)} ${ahead > 0 ? 'ahead of' : 'behind'}`,
  },
  yahtzeeBonus: 'Yahtzee bonus',
  target: 'Target',
  targetChance: 'Chance of beating it',
  toWin: 'To win',
  noChance: 'unavailable',
  log: 'Latest turns',
  allCards: 'All the cards',
  wrote: (points: number, box: string): string => `${points} in ${box}`,
  served: (premium: number): string => `Served! Written now, it pays ${premium} more.`,

  prompts: {
    roll: 'Press L to roll the dice.',
    freeze: 'Freeze dice with 1-5 and roll again with L, or press Tab to score these.',
    box: "The dice can't go in this box.",
    write: (gain: number, box: string): string => `Enter writes ${points(gain)} in ${box}.`,
    other: 'Choose any box with ↑ ↓ or its number.',
    plusBonus: (bonus: number): string => `It also earns a Yahtzee bonus of ${bonus}.`,
  },
  lastRound: {
    toWin: (name: string, needs: number): string =>
      needs > 0 ? `${name} needs ${needs} to win.` : `${name} has enough to win.`,
    toLead: (name: string, needs: number): string =>
      needs > 0 ? `${name} needs ${needs} to take the lead.` : `${name} leads into the last turn.`,
  },
  joker: {
    ownBox: 'Forced Joker: five alike must go in their own upper box while it is open.',
    lowerBox:
      'Forced Joker: their upper box is taken, so use a lower box. Full house and the straights pay in full.',
    upperZero:
      'Forced Joker: their upper box and the lower ones are taken, so an upper box takes a zero.',
  } satisfies Record<Joker, string>,

  refusals: {
    rollFirst: 'Roll the dice first, with L or Space.',
    noRollsLeft: 'No rolls are left. Choose a box and press Enter.',
    allFrozen: 'All five dice are frozen. Release one, or press Tab to score them.',
    boxTaken: 'That box is already filled.',
    joker: "The forced Joker doesn't allow that box.",
    gameOver: 'The game is over.',
  } satisfies Record<Refusal, string>,
  notices: {
    onDice: 'Press Tab to go to the scorecard first.',
    noDie: 'Press Tab to score these dice, or ← → to choose one to freeze.',
    backToDice: 'Not rolled: those numbers chose a box. Here on the dice, 1-5 freeze.',
    noSuchBox: (boxes: number): string => `The boxes go from 1 to ${boxes}.`,
    nothingToUndo: 'You can take back a box only until the next roll by a person.',
    seatsChanged: "A box can't be taken back once the names have changed.",
    undone: (box: string): string => `${box} is open again.`,
    chances: {
      on: 'The chances of winning are shown. They are not a hint.',
      off: 'The chances of winning are hidden. C shows them again.',
    },
  },

  result: {
    title: 'Final score',
    scored: (name: string, total: number): string => `${name} scores ${total}`,
    missed: (name: string): string => `${name} loses.`,
    beat: (total: number, target: number): string =>
      `${total} beats the target of ${target} by ${total - target}.`,
    short: (total: number, target: number): string =>
      total === target
        ? `${total} equals the target, and it had to be beaten.`
        : `${total} is ${target - total} below the target of ${target}.`,
    cleared: (ranges: string): string => `It clears every target in ${ranges}.`,
    within: (range: string): string => `It beats some of the targets in ${range}.`,
    clearedNone: (lowest: number): string => `The easiest targets start at ${lowest}.`,
    margin: (margin: number): string => `By ${points(margin)}.`,
    sudden: 'Five alike, served, win on the spot.',
    shared: 'A shared win!',
    tied: (names: string, total: number): string => `${names} tie on ${total}.`,
  },

  spoken: {
    dice: (faces: string): string => `Dice: ${faces}.`,
    frozen: (dice: string): string => `Frozen: ${dice}.`,
    marked: (dice: string): string => `Marked: ${dice}.`,
    chosen: (die: string): string => `Chosen: ${die}.`,
    die: (number: number, face: number): string => `die ${number}, a ${face}`,
    open: 'open',
    wouldPay: (gain: number): string => `open, would pay ${gain}`,
  },

  keys: {
    roll: ['roll', 'Roll the free dice (also R or Space)'],
    freeze: ['freeze', 'Freeze or release a die'],
    die: ['die', 'Choose a die'],
    freezeChosen: ['freeze it', 'Freeze or release the chosen die'],
    card: ['scorecard', 'Go to the scorecard'],
    dice: ['dice', 'Go back to the dice'],
    box: ['box', 'Choose a box: 1 and at once 0 is box 10'],
    write: ['write', 'Write the dice in the chosen box'],
    undo: ['undo', 'Take back a box, until a person rolls'],
    chances: ['chances', 'Show or hide the chances of winning'],
    allCards: ['all cards', "Show every player's card"],
  },
};
