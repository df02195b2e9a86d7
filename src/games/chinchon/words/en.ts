import type { GameWords } from '../../../core/language.ts';
import type { PrincipleWords } from '../../../words/principles.ts';
import type { PrincipleId } from '../coach/principles.ts';
import type { ChinchonPadRefusal } from '../pad/rules.ts';
import type { ChinchonRefusal } from '../rules/play.ts';

/** A card that is named in words takes an article, and `7♥` doesn't. */
const the = (card: string): string => (/[a-z]{4}/.test(card) ? `the ${card}` : card);

const cards = {
  the,
  anyUnseen: (count: number): string => `any of ${count} unseen cards`,
  ace: 'ace',
  joker: 'joker',
  courts: { french: ['jack', 'queen', 'king'], spanish: ['jack', 'knight', 'king'] },
  suits: {
    french: ['spades', 'hearts', 'diamonds', 'clubs'],
    spanish: ['swords', 'cups', 'coins', 'clubs'],
  },
  of: (rank: string, suit: string): string => `${rank} of ${suit}`,
};

/** The coach's reasons. Each is the end of a sentence that begins with a move and a colon. */
const reasons = {
  cut: {
    chinchon: (_: string): string => 'a run of seven is a chinchón, and wins the match',
    allMelded: (score: string): string => `all seven cards are melded, for ${score}`,
    oneLoose: (score: string): string =>
      `you add ${score}, and the others must pay for every loose card now`,
  },
  takeToCut: {
    chinchon: (_: string): string => 'you can then cut with a chinchón, and win the match',
    allMelded: (score: string): string => `you can then cut with all seven melded, for ${score}`,
    oneLoose: (score: string): string => `you can then cut, adding ${score} for one loose card`,
  },
  cutNextTurn: {
    chinchon: (_: string): string => 'that leaves a chinchón, to win the match next turn',
    allMelded: (score: string): string =>
      `all seven are then melded, to cut for ${score} next turn`,
    oneLoose: (_: string): string => 'that leaves one loose card, so you can cut next turn',
  },
  forChinchon: (cards: string): string =>
    `you are playing for a chinchón, and ${cards} would make it`,
  forAllMelded: (cards: string, score: string): string =>
    `${cards} would meld all seven, for ${score}`,
  forLowerCut: (cards: string): string => `${cards} would let you cut for less`,
  forCut: (cards: string): string => `then ${cards} would let you cut`,
  forMeld: (cards: string): string => `you keep your chance of a meld with ${cards}`,
  waits: (hope: string): string => `it pays to wait, as ${hope}`,
  makes: {
    set: (length: number): string => `it gives you a set of ${length}`,
    run: (length: number): string => `it gives you a run of ${length}`,
  },
  moreWays: (thrown: string, cards: string): string =>
    `you get rid of ${the(thrown)}, and could also meld with ${cards}`,
  fewWays: (other: string, points: number, lost: string | undefined): string =>
    `it costs ${points} more than ${the(other)}, and ${lost ? `you lose only the meld with ${lost}` : 'you lose no way to meld'}`,
  cheaper: (card: string): string => `you can then discard ${the(card)}, which costs more`,
  noMeld: (card: string): string => `${the(card)} on the pile makes no meld with your cards`,
  breaksMeld: (card: string): string =>
    `${the(card)} would meld only by breaking up a meld that you have`,
  stockIsBetter: (card: string): string =>
    `${the(card)} would help a little, but a new card may help more`,
  notNeeded: (card: string): string => `${the(card)} would leave you no better off`,
  safer: (card: string): string =>
    `hold on to ${the(card)}, as the next player took a card that goes with it`,
  unwanted: (card: string): string =>
    `the next player threw ${the(card)}, and so is unlikely to want this one`,
  costliest: (points: number): string =>
    `it would cost you ${points}, and no other loose card costs more`,
  costlyCourt: 'it would cost you 10, as any picture card does',
  fewerPoints: (points: number, against: number): string =>
    `that leaves your loose points at ${points}, and not ${against}`,
  wild: 'it can stand for any card',
  lonely: 'it is loose, and no other loose card goes with it',
  dead: (cards: string, count: number): string =>
    `${cards} would meld it, but ${count === 1 ? 'is' : 'are'} already out`,
  overLimit: 'a cut now would take you over the limit',
  comeBack: 'it costs nothing, and you can still win',
  playedOut: 'the coach tried the moves on many deals, and this one won most',
};

const principles = (hasWilds: boolean): Record<PrincipleId, PrincipleWords> => ({
  'pile-for-meld': {
    name: 'Stock or pile',
    says: `take the pile only for a meld${hasWilds ? ', a wild' : ''} or a cut`,
    more: 'If the card on the pile finishes a meld, take it. One that only makes a pair is seldom worth a turn, and shows the others what you collect.',
  },
  'cut-at-once': {
    name: 'Cut early',
    says: 'cut as soon as you can, before the others meld',
    more: 'The others pay for every loose card, and each turn that you wait lets them meld more. One of them may even cut first.',
  },
  'dead-pair': {
    name: 'Dead pairs',
    says: 'give up a pair once the cards that it needs are out',
    more: 'Watch what is thrown and taken. When every card that would finish a pair has been seen, the pair is just two loose cards.',
  },
  'keep-low': {
    name: 'Low cards',
    says: 'keep aces, 2s and 3s, and split a weak pair instead',
    more: 'A low card costs little if someone cuts, and is the best one to have loose when you cut. A pair is weak if it is high and few cards would meld it.',
  },
  'lonely-card': {
    name: 'Lonely card',
    says: 'throw the highest card that goes with nothing',
    more: 'Two cards are a pair if one more would meld them: the same number, or close in one suit. Keep pairs, even high ones.',
  },
  'high-pair': {
    name: 'High pairs',
    says: 'when every loose card has a partner, throw the highest',
    more: 'Something has to go, and a high pair melds no more often than a low one. It only costs more if someone cuts.',
  },
});

const coach = {
  reasons,
  /** The moves as commands, with which a hint begins. */
  orders: {
    stock: 'Take from the stock',
    pile: (card: string): string => `Take ${the(card)} from the pile`,
    discard: (card: string): string => `Discard ${the(card)}`,
    cut: (card: string): string => `Discard ${the(card)} and cut`,
    comeBack: 'Come back in',
  },
  moves: {
    stock: 'take from the stock',
    pile: (card: string): string => `take ${the(card)}`,
    discard: (card: string): string => `discard ${the(card)}`,
    cut: (card: string): string => `discard ${the(card)} and cut`,
    comeBack: 'come back in',
  },
  other: (move: string, cost: string): string => `Or ${move}: ${cost}.`,
  asGood: 'as good',
  beforeJack: (rank: number): string => `The J follows the ${rank}.`,
  thrownSoFar: (cards: string): string => `Among the cards thrown so far: ${cards}.`,
};

const WILD = 'stands for any card, in a meld with at least two that are not wild';

const help = {
  basics: {
    title: 'Chinchón',
    aimHeading: '# The aim',
    aim: (limit: number): string =>
      `Arrange your seven cards into melds. Cards left loose count against you, and whoever goes over ${limit} is out. The last one left wins.`,
    meldsTitle: 'Melds',
    meldsHeading: '# Two kinds of meld',
    set: (cards: string): string => `A set|three or four of a rank: ${cards}`,
    run: (cards: string): string => `A run|three or more in a row: ${cards}`,
    ranks: {
      french: {
        48: 'The ranks go A 2 3 4 5 6 7 8 9 J Q K, worth 1 to 12.',
        40: 'The ranks go A 2 3 4 5 6 7 J Q K, and J, Q and K are worth 10 each.',
      },
      spanish: {
        48: 'Each suit runs from the ace (as, 1) to the jack (sota, 10), knight (caballo, 11) and king (rey, 12). A card is worth its number.',
        40: 'There is no 8 or 9, so the jack (sota) follows the 7. It, the knight (caballo) and the king (rey) are worth 10 each.',
      },
    },
    oneMeld: 'A run is of one suit, the ace is low, and a card serves in only one meld.',
    turnHeading: '# A turn',
    turn: 'Take the top card of the face-down stock (M) or of the face-up pile (P). Then discard one card onto the pile, with Enter.',
    aidsHeading: '# If in doubt',
    aids: 'H suggests a move and says why, H again shows the others, and A plays it. U takes back a move that has shown you nothing new.',
  },

  cutting: {
    title: 'Cutting',
    heading: '# Ending a hand',
    any: 'If your discard leaves at most one card loose, you may cut: discard it with C or Space.',
    upTo: (worth: number): string =>
      `If your discard leaves at most one card loose, worth ${worth} or less, you may cut: discard it with C or Space.`,
    opener: {
      cutter: 'Every hand is then shown and scored, and you open the next.',
      next: 'Every hand is then shown and scored. Players take turns to open.',
    },
    strict: 'Nobody cuts on their first turn of a hand, or so as to go over the limit.',
    scoresHeading: '# What a cut scores',
    oneLoose: 'One card loose|each player adds their own loose cards',
    allMelded: (score: string): string =>
      `Melds of 3 and 4|${score} for the cutter; the others add their loose cards`,
    oldAllMelded: (score: string): string =>
      `Melds of 3 and 4|${score} for the cutter, and 0 for the other`,
    oldScoring: 'This match keeps its old scoring. In a new one the others pay for that cut.',
    chinchon: 'A run of seven|chinchón! The cutter wins the match',
    pureChinchon: 'A run of seven|with no wild, chinchón! The cutter wins the match',
    endHeading: '# Ending the match',
    end: (limit: number): string =>
      `Whoever goes over ${limit} is out, even the cutter; exactly ${limit} plays on. If all who are left go over at once, the lowest total wins.`,
  },

  variants: {
    title: 'Variants',
    wildsHeading: '# Wilds',
    ace: (card: string): string =>
      `One card is wild: ${the(card)} ${WILD}. Left loose, it costs 25. In its own place it is no wild.`,
    jokers: `Each of the two jokers ${WILD}. Left loose, it costs 25.`,
    oneWild: (score: string): string => `Run of 7, one wild|${score} for the cutter`,
    twoWilds: (score: string): string => `Run of 7, two wilds|${score} for the cutter`,
    layOffHeading: '# Laying off',
    layOff:
      'After a cut with a loose card, the others in turn add loose cards to any meld already shown, and pay only for the rest. The game does it for you.',
    reEntryHeading: '# Re-entry',
    reEntry: (always: boolean): string =>
      `A player who goes over may come back ${always ? 'any number of times' : 'once a match'}, at the highest total still within the limit. At least two players must be within it.`,
  },
};

/** What only a guest's page says. */
const page = {
  take: 'Take',
  discard: 'Discard',
  cut: 'Cut',
  fromStock: 'from the stock',
  stockOf: (cards: number): string => `Stock ${cards}`,
  emptyPile: 'empty',
  took: 'took',
  threw: 'threw',
  sort: 'Sort',
  loosePoints: (points: number): string => `Loose: ${points} pts`,
  marks: { cuts: 'cuts', hint: 'the hint' },
  prompts: {
    take: 'Drag a card from the stock or the pile, or tap one and then Take.',
    discard: 'Drag a card to the pile, or tap it and then Discard.',
    canCut: (card: string, score: string): string =>
      `You can cut, discarding ${the(card)} (${score}).`,
    aim: 'Make sets and runs, and cut when one card at most is loose.',
    aimUpTo: (worth: number): string =>
      `Make sets and runs, and cut with one loose card of ${worth} or less, or with none.`,
    order: 'Meanwhile, drag your cards into any order.',
  },
  pass: (name: string): string => `Pass the phone to ${name}.`,
  lift: (name: string): string => `Show ${name}’s cards`,
  passUp: {
    title: 'Pass up a cut?',
    anyway: 'Discard anyway',
  },
  goesOver: {
    title: 'Cut, and go over?',
    says: (total: number, limit: number): string =>
      `That cut takes you to ${total}, over ${limit}.`,
    anyway: 'Cut anyway',
  },
  showdown: {
    cuts: (name: string): string => `${name} cuts!`,
    youCut: 'You cut!',
    oneLoose: (card: string): string => `The loose card is ${the(card)}.`,
    loose: (sum: string): string => `The loose cards make ${sum}.`,
    noneLoose: 'No card is loose.',
    unpaid: 'Loose cards cost nothing in this hand.',
    laidOff: (cards: string, owner: string | undefined, meld: string, _byYou: boolean): string =>
      `Laid off ${cards} on ${owner ? `${owner}’s` : 'your'} ${meld}.`,
    ready: 'Ready',
    waitingFor: (names: string): string => `Waiting for ${names}.`,
    dealNow: 'Deal now',
    playOut: 'Play to the end',
    lastHand: 'See the last hand',
    reEntry: (total: number, limit: number, back: string): string =>
      `You have ${total}, which is over ${limit}. Do you want to come back in with ${back}?`,
    deciding: (name: string): string => `${name} is over, and may come back in.`,
  },
  help: {
    turn: 'Take the top card of the face-down stock or of the face-up pile. Then discard one onto the pile. Drag each card, or tap it and use the button below. You can drag your cards into any order, in anyone’s turn.',
    aids: 'Hint marks a move and says why. Tap it again for the others. Undo takes back a move that has shown you nothing new.',
    any: 'If your discard leaves at most one card loose, you may cut, and Cut lights up.',
    upTo: (worth: number): string =>
      `If your discard leaves at most one card loose, worth ${worth} or less, you may cut, and Cut lights up.`,
  },
  pad: {
    write: 'Write',
    pointsOf: (name: string): string => `Points for ${name}`,
    didCut: 'Cut',
    wins: (name: string): string => `A chinchón wins the match for ${name}.`,
    aboutSums: 'Type the points, or add up the loose cards with +.',
    toMend: 'Tap a score to mend it.',
    noCutter: 'None of this hand’s scores would be a cut.',
    help: {
      title: 'The pad',
      lines: [
        '# After each hand',
        'Write each player’s points, in seat order. The keypad adds up their loose cards, such as 7+3+12.',
        '# Cuts and a chinchón',
        'The pad marks the cutter where the scores tell. Otherwise tap Cut before you write. A score below zero and a chinchón have keys of their own.',
        '# Mistakes',
        'Tap a score on the sheet to mend it. All that follows is worked out again, and the pad says first if that changes who is out.',
        'You write your own points, in your own turn. The host and the leader can write anyone’s, at any time, and undo.',
      ],
    },
  },
};

/** The tips of a guided first match. */
const guide = {
  taking:
    'The pile is face up, so take its card if it finishes a meld. If not, try your luck with the stock.',
  cutting: (most: number | undefined): string =>
    `A card in no meld is loose. With just one loose${most === undefined ? '' : `, worth up to ${most}`}, you may cut, which ends the hand. Loose cards count against you.`,
  mayCut:
    'If you cut, all the hands are shown, and everyone adds up their loose cards. The lower your total, the better.',
  wilds: {
    ace: 'The ace of coins, or diamonds, is wild: in a meld it stands for any card.',
    jokers: 'There are two jokers. In a meld, a joker stands for any card.',
  },
  tookWild:
    'That card is wild: it makes a meld with any two that go together. Left loose, it costs 25.',
  scores: (limit: number): string =>
    `After each hand, your loose cards are added to your total. Whoever goes over ${limit} is out, and the last one left wins.`,
  cleanCuts: (off: number): string =>
    `Cut with no loose card, and ${off > 0 ? `${off} comes off` : 'you add nothing to'} your total. A true run of seven is a chinchón, and wins the whole match.`,
  keys: {
    melds:
      'A meld is three or four of one number, or three or more in a row in one suit. Discard a card that fits none.',
    aim: 'The aim is to put your seven cards into melds. Each turn you take one card, and then discard one.',
    hint: 'Not sure what to do? H asks the coach, who names a move and says why.',
    sort: 'S sorts your cards another way, and U takes back a move that has shown you nothing new.',
    afterwards:
      'The guide ends here. After any hand, A shows your mistakes, and the main menu has lessons.',
  },
  touch: {
    melds:
      'A meld is three or four of one number, or three or more in a row in one suit. Drag a spare card to the pile.',
    aim: 'The aim is to put your seven cards into melds. First take a card: drag one from the stock or the pile.',
    hint: 'Not sure what to do? Hint asks the coach, who marks a move and says why.',
    sort: 'Drag your cards into any order. Undo takes back a move that has shown you nothing new.',
    afterwards:
      'The guide ends here. After any hand, Review shows your mistakes, and the menu has lessons.',
  },
};

const chinchon = {
  guide,
  principles,
  cards,
  coach,
  help,
  page,
  hand: (number: number): string => `Hand ${number}`,
  stock: 'Stock',
  pile: 'Pile',
  run: 'run',
  set: 'set',
  /** Labels short enough for the width of one card. */
  short: { run: 'run', set: 'set', wild: 'wild', knight: 'knt.' },
  laidOff: 'laid off',
  laidOffOn: (name: string): string[] => [`laid off on ${name}`, `on ${name}`],
  loose: 'loose',
  oneLoose: 'loose',
  loosePoints: 'Loose points',
  taken: 'new',
  wild: 'wild',
  cut: 'cut',
  wins: 'wins',
  leads: 'leads',
  holds: 'Holds',
  sorts: { melds: 'Sorted by melds.', suit: 'Sorted by suit.', rank: 'Sorted by rank.' },
  reshuffled: 'The pile was shuffled into a new stock.',
  promptTake: 'Take a card: M from the stock, or P from the pile.',
  promptDiscard: 'Choose a card with ← →, and discard it with Enter.',
  promptPickUp: 'Which card do you want to move? Choose it with ← → and Enter, or click it.',
  promptPlace: 'Carry the card with ← → and put it down with Enter, or click its new place.',
  canCut: (card: string, score: string): string =>
    `You can cut: press C on ${the(card)} (${score}).`,
  passUpCut: (score: string, card: string): string =>
    `Pass up a cut (${score})? Press C on ${the(card)} to cut, or Enter again to discard.`,
  enterCuts: 'Press Enter to cut.',
  noCut: 'No cut: whichever card you discard, more than one would still be loose.',
  cutGoesOver: (total: number, limit: number): string =>
    `That cut takes you to ${total}, over ${limit}. Press C or Space again to make it.`,
  pass: (name: string): string => `Pass the keyboard to ${name}.`,
  lift: 'Enter shows their cards.',
  nothingToUndo: 'Only a move that has shown nothing new can be taken back.',
  undone: 'The move is taken back.',

  rules: {
    limit: (limit: number): string => `Over ${limit} is out`,
    cutMax: (worth: number): string => `Cut: one loose card, up to ${worth}`,
    cleanCut: (score: string): string => `Clean cut: ${score}`,
    anyCut: 'Cut: one loose card at most',
    wilds: { ace: 'One wild ace', jokers: 'Two jokers' },
    shortDeck: '40 cards',
    layOff: 'Laying off',
    reEntry: { on: 'Re-entry', always: 'Repeated re-entry' },
    strictCut: 'Strict cuts',
  },

  turn: {
    tookStock: (name: string): string => `${name} took from the stock`,
    tookPile: (name: string, card: string): string => `${name} took ${the(card)} from the pile`,
    threw: (took: string, card: string): string => `${took} and threw ${the(card)}.`,
    cut: (card: string, loose?: string): string =>
      `threw ${the(card)} and cut with ${loose ? `${the(loose)} loose` : 'no loose card'}`,
    brief: {
      stock: 'From stock',
      pile: (card: string): string => `Took ${card}`,
      threw: (card: string): string => `threw ${card}`,
    },
  },

  refusals: {
    takeFirst: 'Take a card first: M from the stock, or P from the pile.',
    alreadyTaken: 'You have taken your card. Now discard one.',
    notInHand: 'That card is not in your hand.',
    tooManyLoose: 'No cut: without that card, more than one would still be loose.',
    looseTooHigh: 'No cut: your loose card would be worth more than this table allows.',
    firstTurn: 'No cut: at this table nobody cuts on their first turn of a hand.',
    overLimit: 'No cut: at this table nobody may cut so as to go over the limit.',
    answerFirst: 'First say whether you come back in.',
    notAsked: 'Nobody is being asked to come back in.',
    handOver: 'This hand is over.',
    handNotOver: 'This hand is still being played.',
    matchOver: 'The match is over.',
  } satisfies Record<ChinchonRefusal, string>,

  showdown: {
    thisHand: 'This hand',
    cuts: (name: string): string => `${name} cuts.`,
    kinds: {
      chinchon: (_: string): string => 'Chinchón! A run of seven.',
      oneWild: (score: string): string => `A run of seven with one wild: ${score}.`,
      twoWilds: (score: string): string => `A run of seven with two wilds: ${score}.`,
      allMelded: (score: string): string => `All seven melded: ${score}.`,
    },
    oldAllMelded: (score: string): string =>
      `All seven melded: ${score}, and by this match's old scoring nobody pays.`,
    laysOff: (cards: string, name: string, meld: string): string =>
      `Lays off ${cards} on ${name}'s ${meld}.`,
    wildMoves: (card: string): string => `The wild moves, to stand for ${the(card)}.`,
    over: (name: string, total: number, limit: number): string =>
      `${name} is over ${limit}, with ${total}.`,
    back: (name: string, total: string): string => `${name} comes back at ${total}.`,
    tooFewWithin: 'Re-entry needs two players within the limit.',
    backBefore: (name: string): string => `${name} has already come back once.`,
    tied: 'The lowest totals are over the limit and level, so another hand is played.',
  },

  reEntry: {
    question: (name: string, total: number, back: string): string =>
      `${name} is over, with ${total}. Come back in at ${back}?`,
    comeBack: 'Come back in',
    leave: 'Stay out',
  },

  sheet: {
    title: 'Score sheet',
    hand: 'Hand',
    points: 'Points',
    cutMark: 'cut',
    out: 'out',
    back: 'back in',
    backInBrief: 'back',
    outIn: (hand: number): string => `Out since hand ${hand}`,
    empty: 'No hand has been scored yet.',
  },

  log: {
    title: "This hand's turns",
    columns: ['Player', 'Took', 'Threw'],
    turnedUp: (card: string): string => `Turned up: ${card}`,
    restocked: 'The pile was reshuffled',
    fits: 'It is all on screen.',
  },

  spoken: {
    hand: 'Your hand',
    youTook: (card: string): string => `You took ${the(card)}.`,
    chosen: (what: string): string => `Chosen: ${what}.`,
    earlierHands: "Hands already read out stay in the lines above, so please don't read back.",
  },

  cli: {
    flags: {
      onto: 'Melds to lay off on, such as "4h 5h 6h / Ks Kh Kd"',
    },
    unknownCard: (word: string): string =>
      `“${word}” is not a card. Write them like 7h, K♦, 12b or joker.`,
    mixedDecks: (spanish: string, french: string): string =>
      `“${spanish}” is a Spanish card and “${french}” a French one. Use one deck.`,
    notInShortDeck: (word: string): string =>
      `“${word}” is not in the deck of 40: it has no 8 or 9.`,
    noJokers: (word: string): string => `“${word}” is not in this deck. Add --wilds jokers.`,
    repeatedCard: (word: string): string => `“${word}” comes more often than the deck holds it.`,
    cardCount: (count: number): string => `Give seven or eight cards, not ${count}.`,
    ontoCount: (count: number): string => `--onto goes with seven cards, not ${count}.`,
    ontoOff: "--onto doesn't go with --lay-off off.",
    notAMeld: (cards: string): string => `“${cards}” in --onto is not a meld. Put / between melds.`,

    discard: (card: string): string => `Without ${the(card)}, the hand scores least:`,
    melds: 'Melds',
    laidOff: 'Laid off',
    mayCut: 'This hand may cut.',
    cutScores: (score: string): string => `That scores ${score}.`,
    tooManyLoose: 'This hand may not cut: more than one card is loose.',
    looseTooHigh: (worth: number): string =>
      `This hand may not cut: its loose card is worth more than ${worth}.`,
  },

  keys: {
    stock: ['stock', 'Take from the stock'],
    pile: ['pile', 'Take from the pile'],
    take: ['take', 'Choose the stock or the pile, and take from it'],
    card: ['card', 'Choose a card'],
    discard: ['discard', 'Discard the chosen card'],
    cut: ['cut', 'Discard the chosen card and cut; Space does too'],
    sort: ['sort', 'Sort by melds, suit or rank'],
    move: ['move', 'Move a card along your hand'],
    pickUp: ['pick up', 'Pick up the chosen card'],
    place: ['carry', 'Carry the card to another place'],
    putDown: ['put down', 'Leave the card here'],
    sheet: ['sheet', 'Show the score sheet'],
    log: ['turns', 'Show every turn of this hand'],
    deal: ['next hand', 'Deal the next hand'],
    reveal: ['show my cards', 'Open the curtain'],
    showdown: ['show the hands', 'Go on to the showdown'],
    answer: ['answer', 'Choose whether to come back in, and say so'],
    scroll: ['scroll', 'Show earlier or later lines'],
  },
  verdicts: {
    totals: 'Totals after each hand',
    loosePoints: (hand: number): string => `Hand ${hand}: loose points after each turn`,
    round: 'Hand',
    turn: 'Turn',
    held: 'Cards',
    inProgress: 'The hand in progress is left out, since its cards are still hidden.',

    luck: {
      good: "Luck helped too, in the cards and in the others' play.",
      bad: "Luck didn't help, in the cards or in the others' play.",
      even: 'The decisions cost more than any bad luck did.',
    },
  },
  pad: {
    cuts: 'cuts',
    inCards: (points: string): string => `${points} in cards`,
    climb: 'Totals after each hand',
    deals: 'deals',
    dealer: (name: string): string => `${name} deals`,
    joining: 'joins',
    waiting: (hands: number): string =>
      `${hands === 1 ? 'One more hand is' : `${hands} more hands are`} kept, and will follow.`,
    prompts: {
      entry: (name: string): string => `Points or cards for ${name}`,
      example: (clean: string, cards: string): string =>
        `Type points, such as 12, ${clean} or 7+3+12, or seven cards: ${cards} …`,
      points: (name: string): string => `Points for ${name}`,
      pointsExample: (clean: string): string =>
        `Type points, such as 12, ${clean} or 7+3+12. With two decks, the pad takes no cards.`,
      mend: (hand: number, name: string, was: string): string =>
        `Hand ${hand}, ${name}: change ${was} to`,
      aboutMending: 'Choose an entry with the arrows, and type what it should be.',
      cameBack: (name: string, hand: number): string =>
        `${name} came back in after hand ${hand}. Enter keeps them out.`,
      stayedOut: (name: string, hand: number): string =>
        `${name} stayed out after hand ${hand}. Enter brings them back in.`,
      marked: (name: string): string => `${name} cut this hand. Space takes the mark off.`,
      total: (name: string, total: string): string => `That takes ${name} to ${total}.`,
      counted: (count: number): string => `${count} of 7 cards.`,
      loose: (points: number): string => `Loose points: ${points}.`,
      beforeLayingOff: (points: number): string =>
        `Loose points: ${points}, before any laying off.`,
      cutScores: (score: string): string => `As a cut it scores ${score}.`,
      wins: (name: string): string => `Chinchón! Enter gives ${name} the match.`,
      sum: (points: number): string => `It adds up to ${points}.`,
      commands: {
        u: 'Enter takes back the last entry. Or go on typing.',
        m: 'Enter lets you mend an earlier entry. Or go on typing.',
        n: 'Enter opens the players. Or go on typing.',
        v: 'With a screen reader, Enter reads out the sheet. Or go on typing.',
        q: 'Enter quits. Or go on typing.',
        i: 'Enter changes the language. Or go on typing.',
      },
      whoCut: 'Who cut?',
      whoseChinchon: 'Who has the chinchón?',
    },
    refusals: {
      tooManyLoose: "Those cards can't cut: more than one of them is loose.",
      looseTooHigh: "That can't be a cut: its loose card is worth more than this table allows.",
      noSuchCut: "That can't be a cut: no one card is worth that.",
      overLimit: "That can't be a cut: at this table nobody may cut so as to go over the limit.",
      twoCutters: 'Somebody else cut this hand, and only the cutter scores below zero.',
      nobodyCuts: 'None of these hands can cut. Check the cards, or type the points.',
      answerFirst: 'First answer the question, with ← → and Enter.',
      twoDecks: 'More than four play with two decks, so type the points and not the cards.',
      seatOut: 'That player is out already.',
      finishHand: 'Finish this hand first, or the match would end before the latecomer plays.',
    } satisfies Partial<Record<ChinchonPadRefusal, string>>,
    effects: {
      question: (hand: number, name: string, to: string): string =>
        `Hand ${hand}, ${name}: change it to ${to}?`,
      newCards: 'those cards',
      fates: {
        out: (name: string, hand: number): string => `${name} goes out in hand ${hand}.`,
        back: (name: string, hand: number): string => `${name} comes back in after hand ${hand}.`,
        asked: (name: string, hand: number): string =>
          `${name} goes over in hand ${hand}, and may come back.`,
        stays: (name: string, hand: number): string =>
          `${name} no longer goes over in hand ${hand}.`,
      },
      wins: (name: string): string => `${name} wins the match.`,
      lost: (count: number): string =>
        count === 1
          ? 'One later entry no longer counts.'
          : `${count} later entries no longer count.`,
      impossible: (name: string, hand: number): string =>
        `The entry for ${name} in hand ${hand} is now impossible, and must be typed again.`,
      missing: (name: string, hand: number): string =>
        `${name} has no entry in hand ${hand}. Type one, and the rest follows.`,
    },
    notices: {
      tooMany: (most: number): string =>
        `No hand scores that much: the most with this deck is ${most}.`,
      noSuchMinus: (scores: string): string => `Below zero, a hand can only score ${scores}.`,
      noMinus: 'At this table, no hand scores below zero.',
      unknownCard: (word: string): string =>
        `“${word}” is neither a whole number nor a card, such as 7h or 12b.`,
      mixedDecks: (spanish: string, french: string): string =>
        `“${spanish}” is Spanish and “${french}” French. Use one deck.`,
      notInDeck: (word: string): string => `“${word}” is not in this table's deck.`,
      repeatedCard: (word: string): string => `“${word}” comes more often than the deck holds it.`,
      shownTwice: (card: string): string => `Another player has already shown this card: ${card}.`,
      cardCount: (count: number): string => `A hand has seven cards, and that is ${count}.`,
      noCutter: 'Written, though none of those scores is a cut. U and Enter take one back.',
      typeFirst: 'Type the points or the cards first, or set a number with the arrows.',
      nothingTyped: 'Nothing has been typed yet.',
      full: 'That is longer than any seven cards.',
      nothingToUndo: 'Nothing has been entered yet.',
      undone: 'The last entry or change is taken back.',
      mended: (hand: number): string => `Hand ${hand} is mended. U and Enter take that back.`,
    },
    keys: {
      enter: ['write', "Write this player's points, or score their cards"],
      cut: ['cut', 'Mark this player as the one who cut'],
      one: ['one', 'Raise or lower the number by one'],
      ten: ['ten', 'Lower or raise the number by ten'],
      clear: ['clear', 'Clear what is typed'],
      chinchon: ['chinchón', 'Say who has a chinchón'],
      choose: ['choose', 'Choose an answer'],
      answer: ['answer', 'Give the chosen answer'],
      cell: ['entry', 'Choose an entry on the sheet'],
      edit: ['edit', 'Edit what is written there'],
      otherAnswer: ['other answer', 'Change the answer about coming back in'],
      cancel: ['nobody', 'Go back to the points'],
      undo: ['undo', 'Take back an entry, as far back as you like'],
    },
    help: {
      title: 'The pad',
      lines: [
        '# After each hand',
        "Type each player's points, or a sum such as 7+3+12, and press Enter, in seat order. Or type their seven cards, as 7h Qs, 7o 12b or rey de bastos, and the pad scores them. Where the table lays off, it does so on the melds that were typed, if the cutter's cards are among them.",
        '',
        '# Cuts and a chinchón',
        'The pad marks the cutter where the scores tell, and asks where cards depend on it. Otherwise Space, before the entry, marks the cutter for the records. For a chinchón, press Tab or type its cards.',
        '',
        '# Five to eight players',
        'They play with two decks, so type their points and not their cards.',
      ],
    },
    changesHelp: {
      title: 'Changes',
      lines: [
        '# Commands',
        'Letters are text, so a command is its letter and then Enter.',
        '',
        '# Mistakes',
        'M, or a click on the sheet, mends any entry, even from the result. All that follows is worked out again. If that changes who goes out, or a later entry, the pad asks first. U takes back an entry or a change, as far back as you like.',
        '',
        '# Players',
        'N adds or drops a player. A latecomer starts on the highest total still in.',
        '',
        '# Records',
        'Every entry is saved. A pad counts in series and head to head, but not in best scores.',
      ],
    },
  },
};

const ON_OFF = { on: 'Yes', off: 'No' };

const chinchonGame: GameWords = {
  name: 'Chinchón',
  title: 'Chinchón',
  about: 'Seven cards to meld, for two to four people or computers.',
  commands: {
    play: 'Play Chinchón; one name plays the computer',
    advise: 'Score seven cards, or choose a discard from eight',
  },
  feats: {
    names: () => ({
      hands: 'Hands played',
      cuts: 'Cuts',
      minusTens: 'Clean cuts',
      chinchones: 'Chinchones',
    }),
    per: 'hands',
  },
  options: {
    rules: {
      label: 'Rules',
      about: 'A named set of all the house rules',
      choices: { original: 'Original', spanish: 'Spanish', argentine: 'Argentine' },
      meanings: {
        original: '48 cards, no wilds, any loose card cuts',
        spanish: '40 cards, ace of coins wild, laying off',
        argentine: '48 cards, two jokers, laying off',
      },
    },
    deck: {
      label: 'Deck',
      about: 'The deck of 40 has no 8 or 9, and its three court cards are worth 10.',
      number: (cards) => `${cards} cards`,
    },
    wilds: {
      label: 'Wilds',
      about: 'The ace of coins, or jokers, can be any card in a meld. Loose, each costs 25.',
      choices: { none: 'None', ace: 'One ace', jokers: 'Two jokers' },
    },
    cutMax: {
      label: 'Loose card',
      about: "The most that the cutter's one loose card may be worth.",
      choices: { 12: 'Any value' },
      number: (worth) => `Up to ${worth}`,
    },
    limit: { label: 'Limit', about: 'Whoever goes over this total is out of the match.' },
    cleanCut: {
      label: 'Clean cut',
      about: "What a cut with no loose card takes off the cutter's total.",
      choices: { 0: '0' },
      number: (off) => `−${off}`,
    },
    layOff: {
      label: 'Laying off',
      about: 'After a cut, the others may add loose cards to the melds on the table.',
      choices: ON_OFF,
    },
    reEntry: {
      label: 'Re-entry',
      about: 'A player who goes over may come back at the highest total: once a match, or always.',
      choices: { ...ON_OFF, always: 'Always' },
      meanings: {
        on: 'Once a match, a player who goes over may come back at the highest total.',
        always:
          'A player who goes over may come back at the highest total, whenever two others are within the limit.',
      },
    },
    strictCut: {
      label: 'Strict cuts',
      about: 'Nobody cuts on their first turn, or so as to go over the limit.',
      choices: ON_OFF,
    },
    suits: {
      label: 'Cards',
      about: 'The faces of the cards. The Spanish and Argentine rules bring Spanish ones.',
      choices: { auto: 'By the rules', french: 'French', spanish: 'Spanish' },
    },
    suitColors: {
      label: 'French suits',
      about: 'Red and black, or a colour for each suit.',
      number: (colors) => `${colors} colours`,
    },
    sort: {
      label: 'Sort cards by',
      about: 'How your hand is laid out, until you move a card.',
      choices: { melds: 'Melds', suit: 'Suit', rank: 'Rank' },
    },
    opener: {
      label: 'Who opens',
      about: 'Who opens each hand after the first.',
      choices: { cutter: 'The cutter', next: 'Next seat' },
    },
  },
};

const chinchonPadGame: GameWords = {
  ...chinchonGame,
  title: 'Chinchón pad',
  about: 'Playing with real cards? It keeps the score, and counts a hand for you.',
  latecomer: 'A latecomer starts on the highest total still in.',
  commands: { play: 'Keep the score of a match with real cards' },
};

const words = { ...chinchon, game: chinchonGame, padGame: chinchonPadGame };

/** English sets the shape, so a message that another language lacks is a type error. */
export type ChinchonWords = typeof words;

export default (): ChinchonWords => words;
