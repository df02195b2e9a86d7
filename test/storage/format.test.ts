import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summarize, summarizeSave } from '../../src/core/summary.ts';
import { formatCard } from '../../src/games/chinchon/rules/cards.ts';
import { GAMES } from '../../src/games.ts';
import { rematchOf } from '../../src/live/new-game.ts';
import { formatSave, parseSave, replaySave, resultIn } from '../../src/storage/format.ts';
import { Problem } from '../../src/words/words.ts';
import { SAVES, saveText } from '../support/fixtures.ts';

const parseAndReplay = (file, bytes) => ({ ...replaySave(parseSave(bytes, GAMES)), file });

function parseSummary(file, bytes) {
  const stored = parseSave(bytes, GAMES);
  return summarize(file, stored.game, stored.record, resultIn(stored));
}

const open = (content) => parseAndReplay('file', Buffer.from(content));
const edited = (name, changes) => JSON.stringify({ ...JSON.parse(saveText(name)), ...changes });
const editedPad = (changes) =>
  JSON.stringify({ ...JSON.parse(saveText('chinchon-pad-unfinished', 2)), ...changes });

// These files are released. If one of these fails, mend the program, never the file.
describe('the frozen saves of format 1', () => {
  test('a finished dice game', () => {
    expect(summarizeSave(open(saveText('dice-finished')))).toMatchObject({
      finished: true,
      players: [{ name: 'Ana', score: 184 }],
      winners: [],
      target: 247,
      challenge: '2026-12-25',
    });
  });

  test('an unfinished dice game', () => {
    const save = open(saveText('dice-unfinished'));
    expect(save.state).toMatchObject({ dice: [6, 6, 3, 1, 4], frozen: [0, 1], rollsLeft: 2 });
    expect(summarizeSave(save)).toMatchObject({
      finished: false,
      players: [
        { name: 'Zoë', score: 88 },
        { name: 'cpu:hard', score: 107 },
        { name: '田中', score: 120 },
      ],
      marks: ['seed', 'undo'],
    });
  });

  test('a finished match', () => {
    const save = open(saveText('chinchon-finished'));
    expect(save.state.sheet).toHaveLength(32);
    expect(summarizeSave(save)).toMatchObject({
      players: [{ score: 121 }, { score: 74 }],
      winners: ['Luis'],
    });
  });

  test('an unfinished match, just after a reshuffle', () => {
    const save = open(saveText('chinchon-unfinished'));
    const { seat, hands, stock, reshuffled } = save.state;
    expect([seat, stock.length, reshuffled.length]).toEqual([1, 30, 33]);
    expect(hands.map((hand) => hand.map(formatCard).join(' '))).toEqual([
      'Jd Js Jc Ah Jh 2s 3d',
      '2c 2d 3h 2h Ad As 4h',
    ]);
    expect(summarizeSave(save)).toMatchObject({
      finished: false,
      players: [{ score: 55 }, { score: 69 }],
    });
  });

  test('a match with a −10 keeps the scoring that it began with', () => {
    const save = open(saveText('chinchon-minus-ten'));
    expect(save.state.sheet).toHaveLength(4);
    expect(summarizeSave(save)).toMatchObject({
      players: [{ score: 12 }, { score: 15 }],
      winners: ['Ana'],
    });
    expect(() =>
      parseSummary('file', Buffer.from(edited('chinchon-minus-ten', { version: 2 }))),
    ).toThrow('is illegal');
  });

  test.each([...SAVES, 'chinchon-minus-ten'])(
    '%s is written back as it was, and lists as it replays',
    (name) => {
      const save = open(saveText(name));
      expect(formatSave(save).toString()).toBe(saveText(name));
      expect(parseSummary('file', Buffer.from(saveText(name)))).toEqual(summarizeSave(save));
    },
  );
});

test.each([
  ['generala-served', [110, 148, 92], ['Ana']],
  ['generala-switches', [132, 115], ['cpu:easy']],
  ['yatzy', [203, 162], ['cpu:easy']],
  ['chinchon-re-entry-always', [24, 48, 36], ['cpu:normal']],
  ['chinchon-argentine', [55, 47, 57, 57], ['Luis']],
  ['chinchon-spanish-unfinished', [81, 17, 80], []],
  ['dice-pad-mended', [175, 6, 25], []],
  ['chinchon-pad-mended', [4, 18, 65, 65], ['Luis']],
])(
  'the frozen save %s of format 2 replays, lists and is written back as it was',
  (name, scores, winners) => {
    const text = saveText(name, 2);
    const summary = summarizeSave(open(text));
    expect([summary.players.map(({ score }) => score), summary.winners]).toEqual([scores, winners]);
    expect([formatSave(open(text)).toString(), parseSummary('file', Buffer.from(text))]).toEqual([
      text,
      summary,
    ]);
  },
);

test('a save that seats both mama and Mamá opens with both names', () => {
  const players = ['mama', 'Mamá'];
  expect(open(edited('chinchon-finished', { players })).record.players).toEqual(players);
});

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['tabs', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
  [
    'keys reordered',
    (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
  ],
  ['accents decomposed', (text) => text.normalize('NFD')],
])('a save with %s opens as the clean one', (_, touch) => {
  expect(open(touch(saveText('dice-unfinished')))).toEqual(open(saveText('dice-unfinished')));
});

test.each([
  ['UTF-16', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16, big-endian', (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no BOM', (text) => utf16(text.replace('ë', 'e'))],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('a save in %s is refused, and never misread', (_, encode) => {
  const bytes = encode(edited('dice-finished', { players: ['Zoë'] }));
  expect(() => open(bytes)).toThrow('save it as UTF-8');
});

test.each([
  ['cut short', saveText('dice-finished').slice(0, 300), 'it is cut short, or is not JSON'],
  ['empty', '', 'it is cut short, or is not JSON'],
  ['binary', Buffer.from([0, 1, 2, 255, 254]), 'save it as UTF-8'],
  ['deeply nested', '['.repeat(200_000) + ']'.repeat(200_000), 'it is not a saved game'],
  [
    'nested in its moves',
    saveText('dice-finished').replace('"roll"', '['.repeat(99_999) + ']'.repeat(99_999)),
    'its “moves” is not valid',
  ],
  [
    'from a newer version',
    edited('dice-finished', { version: 3, game: 'poker' }),
    'it needs a newer Hackahtzee',
  ],
  ['of version "1"', edited('dice-finished', { version: '1' }), 'its “version” is not valid'],
  ['of another game', edited('dice-finished', { game: 'poker' }), 'its “game” is not valid'],
  [
    'with no such rules',
    edited('dice-finished', { options: { rules: 'x', target: 1 } }),
    'its “options.rules” is not valid',
  ],
  [
    'a pad with a computer',
    editedPad({ players: ['Ana', 'cpu:hard'] }),
    'its “players” is not valid',
  ],
  [
    'a pad with more latecomers than names',
    editedPad({ moves: ['join'] }),
    'its “players” is not valid',
  ],
  [
    'a pad of 1.8 MB',
    editedPad({ moves: Array(160_000).fill('points 0') }),
    'it has over 20000 moves',
  ],
  [
    'a hand that never ends',
    edited('chinchon-unfinished', { moves: Array(20_001).fill('pile') }),
    'it has over 20000 moves',
  ],
  ...[
    { wins: [2 ** 53 - 1] },
    { wins: [-1] },
    { points: [2 ** 53 - 1] },
    { points: [1 - 2 ** 53] },
    { games: 2 ** 53 - 1 },
  ].map((figures) => [
    `in a series of ${JSON.stringify(figures)}`,
    edited('dice-finished', { series: { games: 3, wins: [1], points: [600], ...figures } }),
    'its “series',
  ]),
  [
    'with an illegal move',
    edited('dice-finished', { moves: ['roll', 'write ones', 'write twos'] }),
    'its move 3 is illegal',
  ],
  [
    'with no such move',
    edited('chinchon-finished', { moves: ['stock', 'cheat'] }),
    'its move 2 is illegal',
  ],
])('a save that is %s is refused', (_, content, cause) => {
  for (const parse of [parseAndReplay, parseSummary])
    expect(() => parse('file', Buffer.from(content))).toThrow(cause);
});

test('the rematch of the longest series that opens is a save that opens', () => {
  const series = { games: 9999, wins: [9999], points: [9999 * 10_000_000] };
  const save = open(edited('dice-finished', { series, challenge: undefined }));
  const next = rematchOf(save).series;
  const rematch = formatSave({ ...save, record: { ...save.record, series: next } });
  expect(open(rematch).record.series).toEqual({
    games: 1,
    names: ['Ana'],
    wins: [0],
    points: [184],
  });
});

test('a long match is not refused for its length, as each hand is counted alone', () => {
  const moves = Array(3)
    .fill([...Array(10_000).fill('pile'), 'deal'])
    .flat();
  expect(
    parseSave(Buffer.from(edited('chinchon-unfinished', { moves })), GAMES).record.moves,
  ).toEqual(moves);
});

test('a pad is not written past the length that opens', () => {
  const save = open(editedPad({ moves: Array(20_000).fill('points 0') }));
  const record = { ...save.record, moves: [...save.record.moves, 'points 0'] };
  expect(() => formatSave({ ...save, record })).toThrow('it has over 20000 moves');
});

test('names from a file are text', () => {
  expect(open(edited('dice-finished', { players: ['\x1b[2JAna\x07\x9b'] })).record.players).toEqual(
    ['Ana'],
  );
});

test('an edited result is not believed', () => {
  const forged = saveText('dice-finished').replace('"scores":[184]', '"scores":[999]');
  expect(forged).toContain('999');
  expect(parseSummary('file', Buffer.from(forged)).players[0].score).toBe(184);
});

test('any mutation of a save either opens or is refused in one line', () => {
  const spliced = fc
    .tuple(
      fc.constantFrom(...SAVES),
      fc.nat(400),
      fc.nat(6),
      fc.string({ unit: 'binary-ascii', maxLength: 4 }),
    )
    .map(
      ([name, at, length, text]) =>
        saveText(name).slice(0, at) + text + saveText(name).slice(at + length),
    );
  const fields = Object.keys(JSON.parse(saveText('dice-finished')));
  const replaced = fc
    .tuple(fc.constantFrom(...SAVES), fc.constantFrom(...fields), fc.jsonValue())
    .map(([name, field, value]) => edited(name, { [field]: value }));
  const outcomes = { opened: 0, refused: 0 };
  fc.assert(
    fc.property(fc.oneof(spliced, replaced), (content) => {
      let save;
      try {
        save = open(content);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        expect(error.message).toMatch(/^\P{Cc}+$/u);
        outcomes.refused++;
        return;
      }
      expect(parseSummary('file', Buffer.from(content))).toEqual(summarizeSave(save));
      outcomes.opened++;
    }),
    { seed: 5, numRuns: 1000 },
  );
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(50);
});
