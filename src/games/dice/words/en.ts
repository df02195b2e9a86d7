import type { GameWords } from '../../../core/language.ts';
import type { Value } from '../../../core/options.ts';
import { capitalized } from '../../../words/format.ts';
import type { PrincipleWords } from '../../../words/principles.ts';
import type { PrincipleId } from '../coach/principles.ts';
import type { DicePadRefusal } from '../pad/rules.ts';
import type { DiceRefusal, UndoRefusal } from '../rules/play.ts';
import type { RuleSetName } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import type { Joker } from '../rules/scorecard.ts';
import { boxNames, type RuleSetWords, ruleSetChoices } from './rule-sets.ts';

const boxes: Record<BoxId, string> = {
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
  straight: 'Straight',
  generala: 'Generala',
  'double-generala': 'Double generala',
  'one-pair': 'One pair',
  'two-pairs': 'Two pairs',
  yatzy: 'Yatzy',
};

const ruleSets: Record<RuleSetName, RuleSetWords> = {
  hackahtzee: {
    name: 'Hackahtzee',
    meaning: 'Upper bonus at 64, and no Joker',
    title: 'Hackahtzee',
    cheer: 'Y A H T Z E E !',
  },
  official: {
    name: 'Official',
    meaning: 'Upper bonus at 63, and a Yahtzee Joker',
    title: 'Hackahtzee',
    cheer: 'Y A H T Z E E !',
  },
  generala: {
    name: 'Generala',
    meaning: "Argentina's game: a first roll pays more",
    title: 'Generala',
    cheer: 'G E N E R A L A !',
    boxes: { 'four-of-a-kind': 'Poker' },
  },
  yatzy: {
    name: 'Yatzy',
    meaning: "Scandinavia's game: 15 boxes, with pairs",
    title: 'Yatzy',
    cheer: 'Y A T Z Y !',
  },
};

const points = (count: number): string => (count === 1 ? '1 point' : `${count} points`);

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five'];
const FACE_NAMES = ['one', 'two', 'three', 'four', 'five', 'six'];

/** "a single six", or "three twos". */
function alike(count: number, face: number): string {
  const name = FACE_NAMES[face - 1];
  return count === 1 ? `a single ${name}` : `${COUNTS[count]} ${name}${face === 6 ? 'es' : 's'}`;
}

/** Each reason is the end of a sentence, after the play and a colon. */
const reasons = {
  face: (box: string, count: number, often: string): string =>
    `going for ${box}, you get ${count === 5 ? 'all five' : `${COUNTS[count]} or more`} ${often}`,
  pattern: (box: string, often: string): string => `${box} comes ${often}`,
  fiveAlike: (bonus: number, often: string): string =>
    `five alike ${bonus ? `earn a bonus of ${bonus}` : 'are a Joker'}, and come ${often}`,
  fallback: (score: string): string => `; if not, take ${score}`,
  sum: (box: string, points: number): string => `you can expect about ${points} in ${box}`,
  against: (figure: string, kept: string): string =>
    `, against ${figure} keeping ${kept || 'none'}`,
  couldPayMore: (box: string): string => `${box} could pay more with higher dice`,
  anotherTurn: (box: string): string => `you can try for more, and come back to ${box}`,
  goodTry: (boxes: string): string => `that leaves you a good try for ${boxes}`,
  needs: (needed: number, often: string): string =>
    `you need ${points(needed)} to win, and get there ${often}`,
  risk: (box: string): string => `to win you must take a risk, and go for ${box}`,
  safe: (box: string): string => `you are set to win, and ${box} is the safer try`,
  keepToWin: (box: string): string => `your best hope of winning is to keep ${box} open`,
  surePoints: 'those sure points give you your best chance of winning',
  wins: 'that is enough to win',
  earnsBonus: (bonus: number): string => `that earns the bonus of ${bonus}`,
  towardBonus: (count: number, face: number): string =>
    `${alike(count, face)} are a ${count > 3 ? 'big' : 'good'} step toward the bonus`,
  savesForBonus: (box: string, lacks: number): string =>
    `that keeps ${box} open for the bonus, which needs ${lacks} more`,
  wastes: (box: string, count: number, face: number): string =>
    `${alike(count, face)} would waste ${box}, a box to save for three or more`,
  saves: (box: string, pays: number, usual: number): string =>
    `${box} usually pays ${usual}, not ${pays}`,
  shortOfBonus: (pays: number, box: string, total: number, at: number): string =>
    `${pays} in ${box} would make ${total}, and the bonus needs ${at}`,
  canWait: (box: string, hope: string): string => `${box} can wait, and ${hope}`,
  cheap: (reason: string): string => `you lose little there, and ${reason}`,
  neededForBonus: (box: string): string => `using ${box} now would put the bonus out of reach`,
  setsBack: (box: string): string => `these dice in ${box} would set the bonus back further`,
  isFilled: (box: string, hope: string): string => `${box} is filled, and ${hope}`,
  paysMore: (box: string, more: number): string => `it pays ${more} more than ${box}`,
  forBadRoll: (box: string): string => `that saves ${box} for a bad roll`,
  easier: (box: string): string => `that keeps ${box} open, which is easier to make`,
  moreUse: (box: string): string => `${box} is the better box to have left`,
  onlyBox: 'no other box can take these dice',
  paysMost: 'no other box pays as much',
  cheapestZero: 'nothing scores, and a zero costs least there',
  cantImprove: 'no open box can pay more, so there is no need to roll',
  goodEnough: 'on average, another roll would gain nothing',
  bestOnAverage: 'no box is near, and this does best on average',
  hopeless: 'no roll can score now, so any move will do',
};

/** What the principles' words depend on, in the rules that are being played. */
interface Traits {
  readonly bonus: number;
  /** Three of every face fall just short of the bonus. */
  readonly needsOneMore: boolean;
  readonly pairsAddUp: boolean;
  /** The boxes that are hard to make, as a list. */
  readonly hard: string;
  readonly hasShortStraight: boolean;
  readonly hasFourRolls: boolean;
  /** The names of Ones and Sixes, if they pay as in the rule sets. */
  readonly ends?: readonly [string, string];
}

const principles = (traits: Traits): Record<PrincipleId, PrincipleWords> => ({
  'three-first': {
    name: 'Three first',
    says: 'on a first roll, three alike beat a full house',
    more: `While their upper box is open, keep the three and roll the pair. ${traits.hasFourRolls ? 'Three' : 'Two'} rolls may bring a fourth or a fifth, and a full house will come again.`,
  },
  'hard-box': {
    name: 'Hard boxes',
    says: `take ${traits.hard} when you have it`,
    more: 'They are hard to get, so take them even if another box pays a little more. Roll on only if a loose die could still make them better.',
  },
  'four-in-a-row': {
    name: 'Four in a row',
    says: 'keep them, and roll for a straight',
    more: traits.hasShortStraight
      ? 'They are a small straight already, and one more die makes a large one. If only one face would do, a pair is often better.'
      : 'When either end would finish the straight, each roll does so one time in three. If only one face would do, a pair is better.',
  },
  'two-pairs': {
    name: 'Both pairs',
    says: `with one roll left, keep two ${traits.pairsAddUp ? 'high ' : ''}pairs`,
    more: 'The last die makes a full house one time in three. With two rolls left, one pair can still grow into more.',
  },
  'most-alike': {
    name: 'Most alike',
    says: 'keep the face you have most of, the higher on a tie',
    more: 'Dice of one face can fill their upper box, or grow into four or five alike. Roll all the others, even the high ones.',
  },
  'open-box': {
    name: 'Open boxes',
    says: 'keep dice for a box that you still need',
    more: 'A pair is little use once its box is filled. Start again from a face whose box is open, even with one die, and the higher the better.',
  },
  'no-pair': {
    name: 'No good pair',
    says: 'keep the start of a straight',
    more: 'If no face leads to an upper box, keep one of each that fits a straight. The middle faces fit more straights than a 1 or a 6.',
  },
  'high-dice': {
    name: 'High dice',
    says: 'keep them for a box that adds up the dice',
    more: 'A die that is rolled makes three and a half, on average. So keep 5s and 6s, and on the last roll 4s as well.',
  },
  'three-of-each': {
    name: 'Three of each',
    says: `three of every face${traits.needsOneMore ? ', and one die more,' : ''} earn the bonus`,
    more: `Write three or more alike in their upper box, even if another box pays more now. The bonus of ${traits.bonus} makes up for it.`,
  },
  'usual-score': {
    name: 'Beat the usual',
    says: 'pick the box where you beat its usual score by most',
    more: 'If a box usually pays 13, then 20 beats that by 7. That is better than 24 in a box that usually pays 22.',
  },
  'late-zero': {
    name: 'Late zero',
    says: 'near the end, give up the hardest box',
    more: `Five alike come in only one turn of ${traits.hasFourRolls ? 'ten' : 'twenty'}. With few turns left, a zero there costs less than spoiling a box that you can still fill well.`,
  },
  'bad-roll': {
    name: 'Bad roll',
    says: 'put it where you lose least',
    more:
      (traits.ends
        ? `${traits.ends[0]} usually pays 2, so a zero there loses only 2. A zero in ${traits.ends[1]} loses far more.`
        : 'A zero loses what its box usually pays, so put it in a box that pays little.') +
      (traits.bonus ? ' Save the high faces for the bonus.' : ''),
  },
});

const moreRolls = (rolls: number): string => (rolls === 3 ? 'twice more' : 'three more times');

/** The tips of a guided first game. */
const guide = {
  aim: 'Each turn you roll, and write the dice in one box of your card. When the cards are full, the highest total wins.',
  aimAlone: (target: number): string =>
    `Each turn you roll, and write the dice in one box of your card. To win, your total must beat ${target}.`,
  aimHigh: (target: number): string =>
    `Each turn you roll, and write the dice in one box. Hardly anyone beats ${target}, so just see how high you can get.`,
  stop: 'You can freeze more dice, or release some. If you like these, you can write them now.',
  upper: (uppers: string, example: string): string =>
    `${uppers} each pay the dice of their own face. ${example}`,
  upperExample: (face: number, box: string): string =>
    `${capitalized(alike(3, face))} pay ${3 * face} in ${box}.`,
  topDown:
    'This card is filled from the top down. Freeze dice for its first open box, and roll the rest.',
  lower:
    'Most of the other boxes need a pattern, such as a full house. Choose a box to read what it needs.',
  zero: "Dice that don't fit a box can still go there, for a zero. Sometimes they have to.",
  made: (box: string, terms: string): string => `These dice fit ${box} – ${terms}.`,
  upperBonus: (points: number, at: number, uppers: string, threes: number): string =>
    `If ${uppers} add up to ${at}, you earn a bonus of ${points}. Three of every face make ${threes}.`,
  served: (boxes: string): string =>
    `A turn's first roll is called served. ${boxes} pays 5 more if you write it then.`,
  servedWins: 'Five alike on a first roll win the whole game on the spot.',
  yahtzeeBonus: (points: number, box: string, holds: string): string =>
    `Once your ${box} box holds ${holds}, every further five alike earns ${points} more.`,
  joker: (box: string): string =>
    `Once your ${box} box is filled, five alike are a Joker. If that happens, you will be told where they can go.`,
  double: (box: string, after: string): string =>
    `${box} pays only once your ${after} box has scored.`,
  keys: {
    write:
      'Now the dice must go in a box. Each open box shows what it would pay, and can be used only once.',
    freeze: (rolls: number): string =>
      `You may roll ${moreRolls(rolls)}. Frozen dice stay as they are, so freeze some that match.`,
    hint: 'Not sure what to do? H asks the coach, who names a move and says why.',
    undo: 'Wrote the wrong box? U takes it back, until the next roll.',
    afterwards:
      'This is your last box. Afterwards A shows your mistakes, and the main menu has lessons.',
  },
  touch: {
    write: 'Now tap an open box, and Write. Each shows what it would pay, and is used only once.',
    freeze: (rolls: number): string =>
      `You may roll ${moreRolls(rolls)}. Tap dice that match to freeze them, and they stay as they are.`,
    hint: 'Not sure what to do? Hint asks the coach, who marks a move and says why.',
    undo: 'Wrote the wrong box? Undo takes it back, until the next roll.',
    afterwards:
      'This is your last box. Afterwards Review shows your mistakes, and the menu has lessons.',
  },
};

const dice = {
  guide,
  principles,
  /** The principles' wording for a top-down card, where there is no choice of box. */
  fromTheTop: {
    ownFace: {
      name: "This turn's face",
      says: 'keep only the dice for the box that is next',
      more: 'An upper box pays for its own face alone. However good the other dice look, roll them again.',
    },
    hardBox: "When it is that box's turn, write it at once. Another roll could only spoil it.",
    mostAlike:
      "When this turn's box needs dice that are alike, start from those that you have. Roll all the others, even the high ones.",
  },
  hard: {
    straight: 'a straight',
    fullHouse: 'a full house',
    poker: 'a poker',
    fiveAlike: 'five alike',
    any: 'a box with a fixed score',
  },
  /** The name for the upper boxes: `usual` if the card has all six under their usual names. */
  upperBoxes: { usual: 'Ones to Sixes', own: 'the upper boxes' },
  cheerFor: (box: string): string => `${box}!`,
  straights: 'the straights',
  lowerBoxes: 'the lower boxes',
  boxes,
  ruleSets,
  needs: {
    anything: 'anything',
    alike: (count: number): string => `${COUNTS[count]} alike`,
    alikeAndPair: (count: number): string =>
      count === 2 ? 'two different pairs' : `${COUNTS[count]} alike and a pair`,
    inARow: (count: number, also?: string): string =>
      `${COUNTS[count]} in a row${also ? ` (${also} too)` : ''}`,
    exactly: (dice: string): string => `exactly ${dice}`,
  },
  terms: {
    upper: (face: number): string => `each die showing ${face} pays ${face}`,
    points,
    all: 'sum of all five',
    matching: 'sum of those dice',
    highestPair: 'sum of the highest pair',
    after: (box: string): string => `, once ${box} has scored`,
    served: (paid: Value): string => `, served ${paid}`,
    sentence: (box: string, terms: string): string => `${box} – ${terms}.`,
  },
  help: {
    headings: { aim: '# The aim', turn: '# A turn', coach: '# The coach' },
    aim: (boxes: number): string =>
      `Fill ${boxes === 1 ? 'the one box of your scorecard' : `the ${boxes} boxes of your scorecard, one each turn,`} for the highest total. Alone you must beat a target; with others, the highest total wins.`,
    turn: (rolls: number): string =>
      `Roll five dice with L or Space. You may roll ${moreRolls(rolls)}, and before each roll you can freeze or release any dice: with 1-5, or with ← → and Enter.`,
    write: 'Then press Tab, choose an open box and write it with Enter.',
    whichBox:
      "If the dice don't fit a box, it takes a zero. The card previews what each box would pay, in brackets. The box that pays most now is not always the best one to use.",
    coach:
      'H shows the move that wins most often and why, H again shows the others, and A plays it. U takes back a box.',
    marked: 'Games with either stay out of the best scores.',
    chances: 'The chance of winning assumes best play from here on, and is no hint.',
    hideChances: 'C hides it or shows it.',
    boxesTitle: 'Boxes',
    upper: 'Ones to Sixes|the dice of that face, added up',
    topDown:
      "The card is filled from the top down: each turn goes in the first open box, for a zero if the dice don't fit it.",
    upperBonus: (points: number, at: number, uppers: string, threes: number): string =>
      `Upper bonus|${points} if ${uppers} make ${at}; three of each make ${threes}`,
    yahtzeeBonus: (points: number, box: string, holds: string): string =>
      `Yahtzee bonus|${points} for each five alike once ${box} holds ${holds}`,
    anyPoints: 'points',
    joker: {
      forced: (box: string, fits: string): string[] => [
        '# The forced Joker',
        `Once the ${box} box is filled, five alike must go in their own upper box. If that is taken they go in a lower box${fits && `, and pay in full in ${fits}`}. Failing that, an upper box takes a zero.`,
      ],
      free: (box: string, fits: string): string[] => [
        '# The free Joker',
        `Five alike may go in any open box.${fits && ` Once the ${box} box and their own upper box are both filled, they also pay in full in ${fits}.`}`,
      ],
    },
    served: [
      '# Served',
      "A turn's first roll is served. Write it at once to earn the higher figure; roll again, and the premium is gone.",
    ],
    servedWins: [
      '# The served generala',
      'With two or more players, five alike on a first roll win the game on the spot, whatever the cards hold. Such a game counts as a win, but in no mean or best score. Alone, you write them like any roll.',
    ],
  },
  coach: {
    keep: (faces: string): string => `Keep ${faces} and roll`,
    rollAll: 'Roll all five again',
    write: (score: string): string => `Write ${score}`,
    toWrite: (score: string): string => `write ${score}`,
    kept: (faces: string): string => `keep ${faces}`,
    keptNone: 'roll all five',
    expect: (points: string): string => `Expect to end on ${points}.`,
    usually: (box: string, usual: number): string => `${box} usually pays ${usual}.`,
    usualScores: (scores: string): string => `Usual scores: ${scores}.`,
    forPoints: 'Your chance of winning is under 1%, so the hints play for points.',
    longShot: (play: string, chance: string): string => `The long shot: ${play}, to win ${chance}.`,
    winsLess: '+ scores more, but wins less.',
    units: { points: 'points', chance: 'to win' },
    asGood: 'as good',
    cantWin: "won't win",
    noBook: "The coach's book is missing or damaged, or too old: early hints go by points.",
    studying: (percent: number): string => `Chances: ${percent}% worked out`,
    notKept: 'Chances: no disk for them',
    noBookYet: "Early hints go by points until this card's chances are worked out, in play.",
  },

  howOften: {
    always: 'every time',
    percent: (percent: number): string => `${percent}% of the time`,
    oneIn: (times: number): string => `1 time in ${times}`,
  },
  reasons,

  cli: {
    flags: {
      'rolls-left': 'From 0; left out, the dice are the first roll',
      card: 'The filled boxes, such as threes=9,chance=22',
      target: 'The score to beat, for a player alone',
      rival: "Another player's card as for --card, or none; once for each, in playing order",
    },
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
    wonServed: 'Served, these dice win the game at once, so there is nothing to choose.',
    toWin: (chance: string): string => `Chance of winning: ${chance}.`,
  },
  targets: { easy: 'Easy', normal: 'Normal', hard: 'Hard', classic: 'Classic' },

  cardFile: {
    needs:
      '"anything", {"alike": 3}, {"alike": 3, "pair": true}, {"inARow": 4} or {"exactly": [1, 1, 6, 6, 6]}',
    pays: (number: string): string => `"all", "matching" or ${number}`,
    fiveDice: 'five dice from 1 to 6',
    aBox: '{ … } with its name, needs or pays, or null to take it off',
    boxes: '{ … } with each box under its id',
    badId: (field: string): string =>
      `${field} needs another id, of up to 24 letters, digits and dashes, such as "lucky"`,
    notOnCard: (field: string, boxes: string): string =>
      `${field} is a new box, so give it “needs” and “pays”, or else change ${boxes}`,
    upperBox: (field: string): string =>
      `${field} can't be set, since an upper box can only be given a “name”, or be null`,
    faults: {
      boxes: (count: number, most: number): string =>
        `a card has 1 to ${most} boxes, and this one has ${count}`,
      upperBonus: (at: number, most: number): string =>
        `the bonus at ${at} can't be reached, since the upper boxes make ${most} at most`,
      yahtzeeBonus:
        "the Yahtzee bonus can't be reached without a box for five alike before the last",
    },
  },
  editor: {
    make: [
      'Make your own card…',
      'Change the boxes, the bonuses, the rolls or the order, and name it.',
    ],
    change: [
      'Change or copy this card…',
      'Under a new name it is saved as a second card. A card that scores differently has records of its own.',
    ],
    title: 'Your own card',
    unnamed: 'Type a name',
    from: 'Starts from',
    aboutFrom: 'The set of rules that this card changes. Your changes stay.',
    rolls: 'Rolls',
    aboutRolls: 'How many times the dice may be rolled in a turn.',
    order: 'Order',
    orders: { free: 'Any box', 'top-down': 'Top down' },
    aboutOrders: {
      free: 'Each turn is written in any open box.',
      'top-down': 'Each turn is written in the first open box, so there is no Joker.',
    },
    aboutBox: 'Enter changes this box. Del takes it off the card, or puts it back.',
    aboutBonus: 'Enter changes this bonus. Del takes it off the card, or puts it back.',
    sameName: (name: string): string => `Two boxes are called “${name}”. Rename one.`,
    off: 'not on the card',
    none: 'none',
    onCard: 'On the card',
    yes: 'Yes',
    no: 'No',
    aboutOnCard: 'A rule that hangs on a box, such as a Joker, goes when the box does.',
    aboutBoxName: 'Type another name, or leave it empty for the usual one.',
    needs: 'Needs',
    aboutNeeds: 'What the dice must show to score here.',
    exactly: 'five given dice',
    dice: 'The dice',
    aboutDice: 'Type the five faces.',
    pays: 'Pays',
    fixed: 'a fixed score',
    aboutPays: 'What the box pays when the dice fit it.',
    points: 'Points',
    aboutNumber: 'Type a number, or step with ← →.',
    upperBonus: 'Upper bonus',
    at: 'Earned at',
    aboutAt: (threes: number): string =>
      `The upper total that earns it. Three of each face make ${threes}.`,
    aboutYahtzeeBonus: 'For each further five alike, while their box holds points. 0 is none.',
    add: 'Add a box',
    aboutAdd: 'It goes at the foot of the card.',
    newBox: (number: number): string => `New box ${number}`,
    full: (most: number): string => `A card has ${most} boxes at most. Take one off first.`,
    goesWith: (box: string): string => `This box goes with ${box}. Put that back first.`,
    save: 'Save',
    aboutSave: 'It is then listed beside the other sets of rules.',
    expects: (points: string): string => `Best play expects ${points}`,
    unsaved: (key: string): string =>
      `Your changes aren't saved. ${key} again drops them, and Tab goes to Save.`,
    keys: {
      edit: ['change', 'Change the chosen box or bonus'],
      done: ['done', 'Go back to the card'],
      remove: ['take off', 'Take this off the card'],
      restore: ['put back', 'Put this back on the card'],
      add: ['add', 'Add a box'],
      jump: ['jump', 'Go to the card, to Save, or back to the name'],
      dice: ['dice', 'Type the five faces'],
    },
  },

  round: (round: number, of: number): string => `Round ${round} of ${of}`,
  rollsLeft: (count: number): string =>
    count === 1 ? '1 roll left' : `${count || 'No'} rolls left`,
  /** The labels by a die. Each has a long form and a short one, for narrow dice. */
  frozen: ['FROZEN', '❄'],
  keep: ['▼ keep', 'keep'],
  release: ['release', 'free'],
  bonus: {
    name: 'Bonus',
    row: (points: number, at: number): string => `Bonus ${points} at ${at}`,
    lacks: (bonus: number, lacks: number, uppers: string): string =>
      `The bonus of ${bonus} needs ${lacks} more from ${uppers}.`,
  },
  yahtzeeBonus: 'Yahtzee bonus',
  target: 'Target',
  targetNotes: {
    range: 'Score to beat',
    odds: 'Odds to win',
    unknown: 'not known',
  },
  targetChance: 'Chance of beating it',
  toWin: 'To win',
  supposed: (computer: string): string =>
    `The chances suppose perfect play, even from ${computer}.`,
  noChance: 'unavailable',
  noChanceYet: 'not yet',
  log: 'Latest turns',
  allCards: 'All the cards',
  wrote: (points: number, box: string): string => `${points} in ${box}`,
  served: (box: string, premium: number): string =>
    `Served! Written now, ${box} pays ${premium} more.`,
  noJokerYet: (box: string): string => `These are no Joker while the ${box} box is open.`,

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
  /** `fits` lists the boxes in which five alike pay only as a Joker. */
  joker: {
    ownBox: () => 'Forced Joker: five alike must go in their own upper box while it is open.',
    lowerBox: (fits) =>
      `Forced Joker: their upper box is taken, so use a lower box.${fits && ` It pays in full in ${fits}.`}`,
    upperZero: () =>
      'Forced Joker: their upper box and the lower ones are taken, so an upper box takes a zero.',
    anyBox: (fits) => `Joker: use any open box.${fits && ` It pays in full in ${fits}.`}`,
  } as Record<Joker, (fits: string) => string>,

  refusals: {
    rollFirst: 'Roll the dice first, with L or Space.',
    noRollsLeft: 'No rolls are left. Choose a box and press Enter.',
    allFrozen: 'All five dice are frozen. Release one, or press Tab to score them.',
    boxTaken: 'That box is already filled.',
    joker: "The forced Joker doesn't allow that box.",
    topDown: 'This card is filled from the top down, so use its first open box.',
    gameOver: 'The game is over.',
    nothingToUndo: 'You can take back a box only until the next roll by a person.',
    seatsChanged: "A box can't be taken back once the names have changed.",
  } satisfies Record<DiceRefusal | UndoRefusal, string>,
  notices: {
    onDice: 'Press Tab to go to the scorecard first.',
    noDie: 'Press Tab to score these dice, or ← → to choose one to freeze.',
    backToDice: 'Not rolled: those numbers chose a box. Here on the dice, 1-5 freeze.',
    noSuchBox: (boxes: number): string => `The boxes go from 1 to ${boxes}.`,
    undone: (box: string): string => `${box} is open again.`,
    chances: {
      on: 'The chances of winning are shown. They are not a hint.',
      off: 'The chances of winning are hidden. C shows them again.',
    },
  },

  result: {
    scored: (name: string, total: number): string => `${name} scores ${total}.`,
    missed: (name: string): string => `${name} loses.`,
    beat: (total: number, target: number): string =>
      `${total} beats the target of ${target} by ${total - target}.`,
    short: (total: number, target: number): string =>
      total === target
        ? `${total} equals the target, and it had to be beaten.`
        : `${total} is ${target - total} below the target of ${target}.`,
    offer: (range: string): string =>
      `Press T to play for a target that fits this score: ${range}.`,
    coach: (total: number): string => `The coach scores ${total} on the same dice.`,
    margin: (margin: number): string => `By ${points(margin)}.`,
    sudden: 'Five alike, served, win on the spot.',
    shared: 'A shared win!',
    tied: (names: string, total: number): string => `${names} tie on ${total}.`,
  },

  /** The words for a guest's page, where the player taps and doesn't press keys. */
  page: {
    roll: 'Roll',
    left: (rolls: number): string => (rolls === 0 ? 'none left' : `${rolls} left`),
    write: 'Write',
    noBox: 'choose a box',
    inBox: (box: string): string => `in ${box}`,
    die: (number: number, face?: number): string => `Die ${number}${face ? `: ${face}` : ''}`,
    marks: { frozen: 'Frozen', keep: 'Tap it', best: 'Keep', release: 'Release' },
    cardOf: (name: string): string => `${name}’s card`,
    ownCard: 'Your card',
    bonusSoFar: (upper: number, at: number): string => `${upper} of ${at}`,
    bonusLost: 'out of reach',
    wrote: (name: string, score: string): string => `${name} wrote ${score}.`,
    youWrote: (score: string): string => `You wrote ${score}.`,
    prompts: {
      roll: 'Roll the dice.',
      freeze: 'Tap dice to freeze them, or choose a box.',
      box: 'Choose a box for these dice.',
      allFrozen: 'All five are frozen. Release one, or choose a box.',
      noFit: 'These don’t fit.',
      canRoll: 'You can still roll.',
      withBonus: (bonus: number): string => `Any box also earns a bonus of ${bonus}.`,
    },
    help: {
      turn: (rolls: number): string =>
        `Roll five dice. You may roll ${moreRolls(rolls)}, and before each roll you can tap any dice to freeze or release them.`,
      write: 'Then tap an open box, and write the dice in it with the button below.',
      whichBox:
        "If the dice don't fit a box, it takes a zero. Each open box shows what it would pay. The one that pays most now is not always the best one to use.",
      coach:
        'Hint marks the move that wins most often and says why. Tap it again for the others. Undo takes back a box until the next player rolls.',
      hideChances: 'It is beside each name, and the settings can hide it.',
    },
    pad: {
      addDie: (face: number): string => `Add a ${face}`,
      rolls: ['1st roll', '2nd roll', '3rd roll', '4th roll'],
      served: 'served',
      points: 'Points',
      mend: 'Mend',
      noDice: 'no dice',
      winsServed: 'the served generala',
      bonus: (points: number): string => `+${points} bonus`,
      noScore: 'Leave open',
      empty: 'Empty this box',
      was: (points: number): string => `It holds ${points}.`,
      prompts: {
        dice: 'Roll your own dice, and tap the five faces.',
        chosen: 'A tap on a die takes it back.',
        points: 'Tap the faces, or give its points.',
        filled: 'Mend changes this box.',
      },
      help: {
        title: 'The pad',
        lines: [
          '# With the dice',
          'Tap the five faces that you rolled. Each open box then shows what it would pay: tap one, and write it. A tap on a die takes it back.',
          'The button beside the dice says which roll they are. That matters for a hint, and for a served roll at Generala.',
          '# With only the points',
          'Tap a box, then Points, and type what it pays, or a sum such as 6+6+5.',
          '# Mistakes',
          'Tap a filled box, and Mend. Later boxes are scored again, and the pad says first if that changes any.',
          'You write on your own card, in your own turn. The host and the leader can write on any card, at any time, and undo.',
        ],
      },
    },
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
    fittingTarget: ['easier target', 'Play again, for a target that fits this score (also →)'],
    allCards: ['all cards', "Show every player's card"],
  },
  verdicts: {
    chances: 'Chance of winning after each round',
    expected: 'Final score to expect after each round',
    round: 'Round',
    held: 'Dice',
    luck: {
      good: (gain: number): string => `The dice were kind: luck added about ${points(gain)}.`,
      bad: (loss: number): string => `The dice were unkind: luck took away about ${points(loss)}.`,
      even: 'The dice were about as kind as usual.',
    },
  },
  pad: {
    title: (game: string): string => `${game} pad`,
    prompts: {
      dice: 'Type the five dice and press Enter.',
      orPoints: "Or press Tab to type a box's points.",
      newDice: 'Type the dice as they lie now, or press Tab to score these.',
      enter: 'Enter puts these dice on the table.',
      served: 'They are served.',
      box: (box: string): string => `Enter asks for the points in ${box}.`,
      points: (box: string, digits: string): string => `Points in ${box}: ${digits}`,
      takes: (points: string): string => `It takes ${points}.`,
      bonus: 'If it was five alike, B adds the Yahtzee bonus.',
      rolls: 'Rolls left? Set them with ← →.',
      made: (points: number): string => `Y writes ${points}, and X a zero.`,
      mending: (name: string): string => `Mending ${name}'s card`,
      mendPoints: (box: string, was: number, digits: string): string =>
        `${box} holds ${was}. Change it to: ${digits}`,
      mend: 'Choose a box with the arrows, and type its points. Del empties it.',
      outOfTurn: (name: string): string => `This entry is out of turn: ${name} is due next.`,
      catchingUp: (name: string, turns: number): string =>
        `${name} has ${turns} turns to catch up.`,
      reRoll: 'Rolled again? Type the new dice.',
    },
    refusals: {
      noDice: 'Type the five dice and press Enter first.',
      noSuchPoints: 'No dice pay that in this box.',
      noBonus: 'No five alike pay that here, so it earns no Yahtzee bonus.',
      bonusDue: 'Only five alike pay that here, so it earns the Yahtzee bonus.',
      boxOpen: 'That box is empty already.',
      cardFull: "That player's card is full.",
      notPlaying: 'That player has left. N brings them back.',
      lastPlayer: 'Somebody has to play.',
    } satisfies Partial<Record<DicePadRefusal, string>>,
    effects: {
      wins: (names: string, count: number): string =>
        `${names} then ${count === 1 ? 'wins' : 'share the win'}.`,
      becomes: (box: string, points: number): string => `Change ${box} to ${points}?`,
      emptied: (box: string): string => `Empty ${box}?`,
      impossible: (score: string): string =>
        `${score} is then impossible, so that box opens again.`,
      points: (box: string, points: number): string => `${box} then pays ${points}.`,
      earnsBonus: (box: string): string => `${box} then earns a Yahtzee bonus.`,
      losesBonus: (box: string): string => `${box} then loses its Yahtzee bonus.`,
    },
    notices: {
      impossible: (box: string, points: number, taken: string): string =>
        `${box} can't hold ${points}. It takes ${taken}.`,
      filled: 'That box is already filled. M changes it.',
      mended: (name: string, box: string, points: number): string =>
        `${name} now has ${points} in ${box}. U takes that back.`,
      erased: (name: string, box: string): string =>
        `${box} is empty for ${name}. Fill the right box, or press Esc.`,
      noSuchFace: 'A die shows 1 to 6.',
      fiveDice: (count: number): string =>
        count === 0
          ? 'Type the five dice first.'
          : `There are five dice, and you have typed ${count}.`,
      fiveAlready: 'There are only five dice. Backspace mends one.',
      nothingTyped: 'Nothing has been typed yet.',
      noPoints: 'Type the points first, or choose them with ↑ ↓.',
      tooLong: 'No box holds that much. Backspace mends a digit.',
      noBonusHere: 'No Yahtzee bonus can be earned in this box now.',
      served: "Served: these dice are the turn's first roll.",
      notServed: 'These dice are not served.',
      noPremium: 'This box pays no more when served.',
      noServed: 'Serving pays nothing under these rules. On the card, ← → set the rolls left.',
      nothingToUndo: 'Nothing has been entered yet.',
      diceUndone: 'The dice are taken back.',
    },
    spoken: {
      typed: (faces: string): string => `Typed: ${faces}.`,
      blank: 'blank',
      die: (number: number): string => `On die ${number}.`,
    },
    keys: {
      type: ['dice', 'Type a die; Backspace mends one'],
      enter: ['done', 'Put these dice on the table'],
      face: ['face', 'Turn the chosen die'],
      noDice: ['points', "Go to the card with no dice, to type a box's points"],
      newDice: ['dice', 'Go to the dice, to type new ones'],
      rolls: ['rolls left', 'Say how many rolls are left'],
      served: ['served', "Mark the dice as the turn's first roll"],
      points: ['points', "Type this box's points"],
      number: ['points', 'Type the points, or go through the possible ones'],
      write: ['write', 'Write these points in the box'],
      bonus: ['bonus', 'Add or remove the Yahtzee bonus'],
      made: (points: number): string[] => [
        'made',
        `Write ${points}, which this box pays when it is made`,
      ],
      zero: ['zero', 'Write a zero in this box'],
      erase: ['empty', 'Empty this box'],
      otherSeat: ['out of turn', 'Enter a turn for the next player'],
      otherBox: ['other box', 'Choose another box'],
      undo: ['undo', 'Take back an entry, as far back as you like'],
    },
    help: {
      title: 'The pad',
      dice: [
        '# With the dice',
        'Type the five dice, such as 33345, and press Enter. The card previews every box: choose one and press Enter. New dice replace the old.',
        'For the coach, say with ← → how many rolls are left, and press H.',
      ],
      served: "S marks the dice as served, when they are the turn's first roll.",
      points: [
        '# With only the points',
        'Press Tab, choose a box, press Enter, and type its points, or a sum such as 6+6+5.',
      ],
      bonus: 'B adds a Yahtzee bonus to them.',
      joker: 'For a Joker, type what it pays, and add the bonus if it is due.',
      fixed: 'In a box with a fixed score, Y writes that score and X a zero.',
      changes: {
        title: 'Changes',
        lines: [
          '# Mistakes',
          'M mends any box, even from the result: choose it with the arrows or a click, and type its points. Later boxes are scored again, and if one changes the pad asks first. U takes back an entry or a change, as far back as you like.',
          '',
          '# Players',
          'P enters a turn for another player, out of turn. N adds or drops a player. A latecomer catches up the turns that they missed.',
          '',
          '# Records',
          'Every entry is saved. A pad counts in series and head to head, but not in best scores.',
        ],
      },
    },
  },
};

const ON_OFF = { on: 'Yes', off: 'No' };

const diceGame: GameWords = {
  name: 'Hackahtzee',
  title: 'Hackahtzee',
  about: 'Five dice and a scorecard. Alone, or with up to five others.',
  commands: {
    play: 'Play Hackahtzee',
    advise: 'Coach a game with real dice, such as 33345',
  },
  feats: {
    names: (variant) => ({
      ...boxNames(dice, variant),
      'upper-bonus': 'Upper bonus',
      'yahtzee-bonus': dice.yahtzeeBonus,
    }),
  },
  options: {
    rules: {
      label: 'Rules',
      about: 'The rule set',
      ...ruleSetChoices(dice.ruleSets),
    },
    joker: {
      label: 'Joker',
      about: 'With the official rules, where five alike may go once Yahtzee is filled.',
      choices: { forced: 'Forced', free: 'Free' },
      meanings: {
        forced: 'Once Yahtzee is filled, five alike must go in their own upper box if it is open.',
        free: 'Five alike may go in any box, and are a Joker once Yahtzee and their own upper box are filled.',
      },
    },
    double: {
      label: 'Double generala',
      about: 'At Generala, an eleventh box pays 100 for a second generala.',
      choices: ON_OFF,
      meanings: {
        on: 'An eleventh box pays 100 for a second generala.',
        off: 'The card has ten boxes, with none for a second generala.',
      },
    },
    aceStraight: {
      label: 'Ace straight',
      about: 'At Generala, 3 4 5 6 1 is a straight too.',
      choices: ON_OFF,
      meanings: {
        on: '3 4 5 6 1 is a straight too.',
        off: 'The only straights are 1 2 3 4 5 and 2 3 4 5 6.',
      },
    },
    servedWins: {
      label: 'Served wins',
      about: 'At Generala, five alike on a first roll win a game of two or more on the spot.',
      choices: ON_OFF,
      meanings: {
        on: 'Five alike on a first roll win a game of two or more on the spot.',
        off: 'Five alike on a first roll are written like any other roll.',
      },
    },
    chances: {
      label: 'Chances',
      about: "Shows each seat's chance of winning at dice. It is not a hint.",
      choices: { on: 'On', off: 'Off' },
    },
    target: {
      label: 'Target',
      about: 'You must beat a number drawn from the range. The odds are for best play.',
      choices: dice.targets,
      number: () => 'Fixed',
    },
  },
};

const dicePadGame: GameWords = {
  ...diceGame,
  title: 'Dice pad',
  about: 'Playing with real dice? It keeps the cards, adds up and coaches.',
  latecomer: 'A latecomer catches up the turns that they missed.',
  commands: { play: 'Keep the score of a game with real dice' },
};

const words = { ...dice, game: diceGame, padGame: dicePadGame };

/** English sets the shape, so a message that another language lacks is a type error. */
export type DiceWords = typeof words;

export default (): DiceWords => words;
