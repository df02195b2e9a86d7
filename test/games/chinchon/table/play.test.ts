import { expect, test } from 'vitest';
import { showCard } from '../../../../src/games/chinchon/rules/cards.ts';
import { groupHand } from '../../../../src/games/chinchon/table/order.ts';
import { chinchon, ESC, LEFT, openApp, RIGHT, thinkers } from '../../../support/app.tsx';
import { ARGENTINE, after, dealt, SPANISH } from '../support.ts';
import { openAt, shownIn, stackTheDeck, TO_THE_CUT } from './support.ts';

const FOUR = ['Ana', 'Bea', 'Cruz', 'Dani'];
const LAYING_OFF = [
  '4h 5h 6h Ks Kh Kd 2c 9s',
  '7h 8h Kc 2s 2d 2h Qs',
  'As 3s 5s 7d 9d Jc Qh',
  '3c 4c 5c 6s 6d 6c Ad',
];

test('the hand groups itself, marks the new card, and keeps the cursor on a card through a sort', async () => {
  const app = await openApp(chinchon(['Ana']));
  expect(app.frame).toMatch(/CPU normal[\s\S]*Stock 33[\s\S]*Loose points 48/);
  await app.type('m');
  expect(app.frame).toMatch(/new[\s\S]*─ run ─.*─ loose ─/);
  await app.type(`4ss${LEFT}${RIGHT}\r`);
  expect(app.record.moves).toEqual(['stock', 'discard 4d']);
});

test('a cut that is not allowed says why, and the turn goes on', async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { cutMax: 5 }));
  await app.type('c');
  expect(app.notice).toContain('Take a card first');
  await app.type('mc');
  expect(app.notice).toContain('whichever card you discard');
  await app.type('4\rp7c');
  expect([app.notice, app.state.phase.name]).toEqual([
    expect.stringContaining('more than this table allows'),
    'discard',
  ]);
});

test('a strict table says that nobody cuts on a first turn', async () => {
  const app = await openAt(FOUR, dealt(LAYING_OFF, { ...ARGENTINE, firstTurn: true }));
  await app.type('\rc');
  expect(app.notice).toContain('first turn');
});

test('each cut is offered with its score, opens the hands with their arithmetic, and goes on the sheet', async () => {
  const app = await openApp(chinchon(['Ana']));
  await app.type(TO_THE_CUT);
  expect(app.frame).toMatch(
    /From stock, threw K♦[\s\S]*You can cut: press C on 8♥ \(\+8\)\.[\s\S]*cut \+8[\s\S]*cut \+8/,
  );
  await app.type('1c');
  expect(app.notice).toContain('more than one would still be loose');
  await app.type('7c');
  expect(app.frame).toMatch(
    /Ana cuts[\s\S]*0 \+ 8 = 8[\s\S]*0 \+ 42 = 42[\s\S]*1 \+ 1 \+ 5 \+ 6 \+ 9 \+ 9 \+ 11 = 42/,
  );
  await app.type('\t');
  expect(app.frame).toMatch(/1 +• \+8 +8 +\+42 +42/);
  await app.type(`${ESC}\r`);
  expect(app.frame).toMatch(/Hand 2[\s\S]*▸ ● Ana +★ leads/);
});

test('going over the limit ends the match, and the result of a rematch shows the series', async () => {
  const app = await openApp(chinchon(['Ana'], 'a', { limit: 41 }));
  await app.type(`${TO_THE_CUT}c`);
  expect(app.frame).toMatch(/Ana wins![\s\S]*CPU normal is over 41, with 42[\s\S]*R rematch/);
  stackTheDeck(after(dealt(LAYING_OFF.slice(0, 2), { totals: [0, 99] }), 'cut 9s'));
  await app.type('r');
  expect(app.frame).toMatch(/Series, 2 games +Wins +Points/);
});

test("a rival's place shows what they took from the pile, and the log has every turn", async () => {
  const app = await openApp(chinchon(['Ana', 'Bea', 'Cruz']));
  const top = /(\w[♠♥♦♣])/.exec(app.frame)[1];
  await app.type('\rp\r');
  expect(app.frame).toContain(`Holds ${top}`);
  await app.type('\rm\rl');
  expect(app.frame).toMatch(
    new RegExp(`Turned up: ${top}.*\n.*Ana +${top} .*\n.*Bea +stock +\\w[♠♥♦♣]`),
  );
});

test("a computer's cut is on show with its loose card, before any hand is opened or scored", async () => {
  const app = await openAt(['cpu:normal', 'Ana'], dealt(LAYING_OFF.slice(0, 2)));
  await app.tick();
  expect(app.frame).toMatch(
    /Total 0\/100[\s\S]*CPU normal took from the stock, threw 9♠ and cut with 2♣/,
  );
  expect(shownIn(app, [app.frame], 0)).toEqual(['2♣']);
  expect(app.frame).not.toContain('review');
  await app.tick();
  expect(shownIn(app, [app.frame], 0)).toHaveLength(7);
});

test('the showdown of four shows what was laid off, and on which meld', async () => {
  const match = after(dealt(LAYING_OFF, { ...ARGENTINE, rules: 'original' }), 'cut 9s');
  const app = await openAt(FOUR, match);
  expect(app.frame).toMatch(
    /set \+ K♣.*run \+ 7♥, 8♥[\s\S]*Bea .*0 \+ 11 = 11[\s\S]*laid off on ● Ana/,
  );
  expect(FOUR.map((_, seat) => shownIn(app, [app.frame], seat).length)).toEqual([7, 7, 7, 7]);
});

test('the sheet shows who went out and who came back', async () => {
  const match = dealt(LAYING_OFF, { ...ARGENTINE, totals: [20, 95, 90, 30] });
  const app = await openAt(FOUR, after(match, 'cut 9s', 're-enter', 'leave'));
  await app.type('\t');
  expect(app.frame).toMatch(/• \+2 +22 +\+11 +31 +\+\d+ +1\d\d +\+1 +31 .*\n.* back in +↑ out /);
});

test.each([
  ['en', /● Ana +■ hard[\s\S]* back +out /],
  ['es', /● Ana +■ dif…[\s\S]* vuelve +fuera /],
])(
  'in %s a narrow sheet says so in whole words, and calls a computer by its level',
  async (lang, sheet) => {
    const match = dealt(LAYING_OFF, { ...ARGENTINE, totals: [20, 95, 90, 30] });
    const app = await openAt(
      FOUR.with(1, 'cpu:hard'),
      after(match, 'cut 9s', 're-enter', 'leave'),
      {
        settings: { lang },
        window: { columns: 40, rows: 30 },
      },
    );
    await app.type('\t');
    expect(app.frame).toMatch(sheet);
  },
);

test('the regional rules bring Spanish cards, unless the player has chosen French ones', async () => {
  const match = dealt(['Ad 2h 3s 4c Jh Qs Kc', '2c 3c 5h 6h 7s Ks Kd'], SPANISH);
  const { frame } = await openAt(['Ana', 'cpu:easy'], match);
  expect(frame).toMatch(/│2 +│.*│10╰┳╯│ │11╋━▸│ │12╺━●│/);
  expect(frame).not.toMatch(/[♠♥♦♣]/);
  for (const edge of ['╭─────╮', '╭── ──╮', '╭─ ─ ─╮', '╭ ─ ─ ╮']) expect(frame).toContain(edge);
  const french = await openAt(['Ana', 'cpu:easy'], match, { settings: { suits: 'french' } });
  expect(french.frame).toContain('K♣');
});

test('a larger window has larger cards, and the log beside the table', async () => {
  const app = await openApp(chinchon(['Ana']), { window: { columns: 160, rows: 48 } });
  await app.type(TO_THE_CUT);
  expect(app.frame).toContain('╭───────────╮');
  expect(app.frame).toMatch(/│ ● Ana +stock +4♦\n.*│ ■ CPU normal +stock +K♦\n.*│ ● Ana +K♦ +…/);
});

test('a hint gives its reason, a second H the other moves, and A plays it', async () => {
  const app = await openApp(chinchon(['Ana']), { think: thinkers.working });
  await app.type('mh');
  expect(app.frame).toMatch(/Coach +Discard .*: /);
  expect(app.frame).not.toContain('Or ');
  await app.type('h');
  expect(app.frame.match(/Or discard .*: (as good|−[\d.]+% to win)\./g)).toHaveLength(2);
  await app.type('4\rxh');
  expect(app.frame).toMatch(/Coach +Take K♦ from the pile\. Stock or pile: /);
  await app.type('aha');
  expect(app.record).toMatchObject({
    marks: ['seed', 'hint'],
    moves: expect.arrayContaining(['pile', expect.stringMatching(/^(cut|discard) 8/)]),
  });
});

test('the mouse takes and discards', async () => {
  const app = await openApp(chinchon(['Ana']));
  for (const text of ['Pile', '3♣', '3♣']) await app.click(text);
  expect(app.record.moves).toEqual(['pile', 'discard 3c']);
});

test('eight cards are grouped by the best seven, and the cursor is on the eighth', async () => {
  const app = await openApp(chinchon(['Leo', 'cpu:hard'], 'keen1', { rules: 'spanish' }));
  await app.type('m');
  const groups = groupHand(app.live.view(0).view.hand, 'melds', SPANISH);
  expect(groups.map(({ kind, cards }) => [kind, cards.map(showCard).join(' ')])).toEqual([
    ['set', '5♠ 5♥ 5♦ 5♣'],
    ['run', 'A♥ A♦ 3♥'],
    ['loose', '7♥'],
  ]);
  await app.type('\r');
  expect(app.record.moves.at(-1)).toBe('discard 7h');
});

test.each([
  ['Ad 5h 6h Ks Kh Kd 2c 9s', 'wild'],
  ['Ad 2d 3d Ks Kh Kd 2c 9s', undefined],
])('at the showdown of %s, the ace of coins is marked as %s', async (hand, mark) => {
  const match = dealt([hand, '7h 8h Kc 2s 4d 2h Qs'], { wilds: 'ace' });
  const app = await openAt(FOUR.slice(0, 2), after(match, 'cut 9s'));
  expect(app.frame.split('\n').slice(1).join().match(/wild/)?.[0]).toBe(mark);
});

test('a star marks the leader, and neither a joker nor a hint', async () => {
  const match = dealt(['* 2h 3s 4c Jh Qs Kc 9d', '2c 3c 5h 6h 7s Ks Kd'], {
    ...ARGENTINE,
    totals: [5, 0],
  });
  const app = await openAt(['Ana', 'cpu:easy'], match, { think: thinkers.working });
  await app.type('h');
  expect(app.frame).toMatch(/CPU easy ★ leads[\s\S]*JOKER[\s\S]*✓ \d/);
  expect(app.frame.match(/★/g)).toHaveLength(1);
});
