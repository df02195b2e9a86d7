import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { shuffle, stream } from '../../../../src/core/random.ts';
import { CHINCHON_PAD } from '../../../../src/games/chinchon/game.ts';
import { dealerOf } from '../../../../src/games/chinchon/pad/tally.ts';
import { formatCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../../../src/games/chinchon/rules/deck.ts';
import { RULE_SETS } from '../../../../src/games/chinchon/rules/options.ts';
import { isIn } from '../../../../src/games/chinchon/rules/standings.ts';

const { original, spanish, argentine } = RULE_SETS;
const play = (pad, move) => CHINCHON_PAD.play(pad, CHINCHON_PAD.parseMove(move));
const points = (...scores) => scores.map((score) => `points ${score}`);
const after = (options, seats, ...moves) =>
  moves.flat().reduce(play, CHINCHON_PAD.start({ options, seats }));
const totals = (pad) => CHINCHON_PAD.outcome(pad).scores;
const SHORT = { ...original, limit: 50 };

test.each([
  [2, [points(3, 20), 'mend 1 2 points 76'], 'noSuchScore'],
  [2, [points(-10, 20), 'mend 1 2 points -10'], 'twoCutters'],
  [2, [points(3, 20), 'mend 2 1 points 5'], 'notWritten'],
  [2, [points(3, 20), 'mend 1 3 points 5'], 'notWritten'],
  [2, [points(3, 20), 'mend 1 2 re-enter'], 'notWritten'],
  [3, [points(3, 60, 5), 'drop 2'], 'seatOut'],
  [3, ['drop 2', 'drop 2'], 'seatOut'],
  [3, ['drop 8'], 'seatOut'],
  [3, ['return 2'], 'notDropped'],
  [2, [points(3), 'join', 'drop 2'], 'finishHand'],
  [2, [points(3, 60), 'join'], 'matchOver'],
  [4, ['join', 'cards 4h 5h 6h Ks Kh Kd 2c'], 'twoDecks'],
  [2, [points(3), Array(201).fill('mend 1 1 points 4')], 'tooManyChanges'],
])('change %# is refused', (seats, moves, refusal) => {
  expect(after(SHORT, seats, ...moves)).toBe(refusal);
});

test.each([
  [
    'a latecomer starts on the highest total still in',
    [points(3, 60, 20), 'join', points(1, 2, 3)],
    [4, 60, 22, 23],
  ],
  [
    'one who comes in mid-hand waits for the next',
    [points(3), 'join', points(30, 20)],
    [3, 30, 20, 30],
  ],
  ['their start follows a mend', [points(3, 30, 20), 'join', 'mend 1 2 points 5'], [3, 5, 20, 20]],
  [
    'one who leaves keeps what they have entered',
    [points(3, 40, 20, 45), 'drop 1', points(1, 2)],
    [48, 41, 22],
  ],
  [
    'one who is back before missing a hand never left',
    [points(3, 40, 20), 'drop 1', 'return 1'],
    [3, 40, 20],
  ],
  [
    'one who left comes back no lower',
    [points(3, 40, 20), 'drop 2', points(1, 2), 'return 2'],
    [4, 40, 22],
  ],
  ['or on the highest total', [points(3, 4, 20), 'drop 2', points(1, 2), 'return 2'], [4, 22, 22]],
  [
    'entries that a mend left out come back with it',
    [points(3, 4, 5, 1, 2, 3), 'mend 1 2 points 70', 'mend 1 2 points 6'],
    [4, 8, 8],
  ],
])('%s', (_, moves, expected) => {
  expect(totals(after(SHORT, 3, ...moves))).toEqual(expected);
});

test('the last one left after a drop wins', () => {
  expect(CHINCHON_PAD.outcome(after(SHORT, 2, points(3, 20), 'drop 1'))).toMatchObject({
    winners: [1],
    dropped: [0],
  });
});

test('someone who is dropped while asked about re-entry stays out', () => {
  const pad = after({ ...spanish, limit: 50 }, 3, points(3, 20, 60), 'drop 3');
  expect([pad.standings.asked, pad.sheet[0].wentOut]).toEqual([[], [2]]);
});

test('a drop that a mended match never reaches takes nothing from its winner', () => {
  const pad = after(SHORT, 2, points(30, -10), 'drop 2', 'mend 1 1 points 60');
  expect(CHINCHON_PAD.outcome(pad)).toMatchObject({ winners: [1], dropped: [] });
});

test('two decks have two wild aces, and so allow −25', () => {
  expect([
    after(spanish, 4, points(-25)),
    after(spanish, 5, points(-25)).entries[0].points,
  ]).toEqual(['noSuchScore', -25]);
});

test.each([
  [original, [], 2],
  [original, points(30, 2, 20), 0],
  [original, points(3, 2, 20), 0],
  [original, points(30, 20, 2), 1],
  [spanish, points(30, 20, 2), 0],
  [SHORT, points(30, 60, 2), 0],
])('whoever sits before the opener deals (%#)', (options, moves, dealer) => {
  expect(dealerOf(after(options, 3, moves))).toBe(dealer);
});

const HANDS = 7;

/** An evening as it was really played: each seat's entry and answer in each hand, and who came and went. */
function randomEvening(random) {
  const seats = random(2, 7);
  const options = { ...[original, spanish, argentine][random(0, 2)], limit: 80 };
  const hands = range(HANDS).map((hand) => {
    const cutter = random(0, seats);
    const cards = shuffle(deckFor(options).cards, random).slice(0, 7).map(formatCard).join(' ');
    return range(seats + 1).map((seat) => ({
      entry:
        seat === cutter
          ? 'points -10'
          : seats < 4 && seat === hand
            ? `cards ${cards}`
            : `points ${random(13, 35)}`,
      answer: random(0, 2) ? 're-enter' : 'leave',
    }));
  });
  return { options, seats, hands, joinsAt: random(1, 2 * HANDS), dropsAt: random(1, 2 * HANDS) };
}

/** Gives the pad whatever it asks for, to the end of the evening. */
function typeIn(from, { seats, hands, joinsAt, dropsAt }) {
  for (let pad = from; ; ) {
    const { hands: hand, asked, winner } = pad.standings;
    const seat = CHINCHON_PAD.seatToMove(pad);
    if (winner !== undefined || (hand === HANDS && asked.length === 0)) return pad;
    if (asked.length > 0) pad = play(pad, hands[hand - 1][seat].answer);
    else if (hand === joinsAt && pad.entries.length === seats) pad = play(pad, 'join');
    else if (hand === dropsAt && isIn(pad.standings.seats[0])) pad = play(pad, 'drop 1');
    else pad = play(pad, hands[hand][seat].entry);
  }
}

test('a mended pad equals one typed rightly from the start', () => {
  const seen = { mends: 0, changedWhoWentOut: 0, changedWinner: 0, askedForMore: 0 };
  for (const seed of range(300)) {
    const random = stream(`evening ${seed}`, 'pad');
    const evening = randomEvening(random);
    const { options, seats, hands } = evening;
    const right = typeIn(after(options, seats), evening);
    const [hand, seat] = [random(0, right.sheet.length - 1), random(0, seats - 1)];
    if (right.sheet[hand].scores[seat] === null) continue;
    const slip = { ...hands[hand][seat], entry: `points ${[13, 60][random(0, 1)]}` };
    const wrong = typeIn(after(options, seats), {
      ...evening,
      hands: hands.with(hand, hands[hand].with(seat, slip)),
    });
    const mended = play(wrong, `mend ${hand + 1} ${seat + 1} ${hands[hand][seat].entry}`);
    const completed = typeIn(mended, evening);

    // If the wrong match ran on longer, a latecomer may have a seat that never played.
    const played = ({ sheet, standings }) => ({
      winner: standings.winner,
      seats: standings.seats.slice(0, right.entries.length),
      lines: sheet.map(({ cutter, scores, wentOut, cameBack }) => [
        cutter,
        scores.slice(0, right.entries.length),
        wentOut,
        cameBack,
      ]),
    });
    expect(played(completed), `evening ${seed}`).toEqual(played(right));
    const outs = ({ standings }) => standings.seats.map(({ outIn }) => outIn).join();
    seen.mends++;
    seen.changedWhoWentOut += Number(outs(wrong) !== outs(right));
    seen.changedWinner += Number(wrong.standings.winner !== right.standings.winner);
    seen.askedForMore += Number(completed !== mended);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
