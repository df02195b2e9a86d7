import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DOWN, dice, ESC, openApp, thinkers, UP } from '../support/app.tsx';
import { homeWith, rounds, SAVES } from '../support/fixtures.ts';

const filesIn = (home) => readdirSync(join(home, 'games'));

test('Continue brings back the only game at once, frozen dice and all', async () => {
  const first = await openApp(dice(['Ana']));
  await first.type('l24');
  const next = await openApp({ at: 'menu' }, { home: first.home });
  expect(next.frame).toMatch(/▸ Continue[\s\S]*Hackahtzee: Ana 0, target/);
  await next.type('\r');
  expect(next.frame).toBe(first.frame);
});

test('with nothing to continue it says so', async () => {
  const app = await openApp({ at: 'menu' }, { home: homeWith('dice-finished') });
  await app.type('1');
  expect([app.screen.name, app.notice]).toEqual(['menu', 'There is no unfinished game.']);
});

test('several games are chosen among and deleted, and a pending computer then moves', async () => {
  const home = homeWith(...SAVES);
  writeFileSync(join(home, 'games', 'bad.json'), '{');
  const app = await openApp({ at: 'menu' }, { home });
  await app.type('1');
  expect(app.frame).toMatch(/Ana 55, CPU normal 69.*\n.*Zoë 88.*\n.*bad.json: it is cut short/);
  await app.type(`${UP}d`);
  expect(app.notice).toContain('bad.json');
  await app.type(`${UP}d${ESC}`);
  expect(filesIn(home)).toHaveLength(5);
  await app.type('d\r');
  expect(filesIn(home)).not.toContain('dice-unfinished.json');
  await app.type(`${DOWN}\r`);
  await app.tick();
  expect(app.screen.match).toMatchObject({ seat: 1, phase: { name: 'discard' } });
});

test('history shows records, and any past game with its card and review', async () => {
  const app = await openApp({ at: 'menu' }, { home: homeWith(...SAVES), think: thinkers.working });
  await app.type('5\t');
  expect(app.frame).toMatch(
    /Luis +Chinchón +1 +1 +1 +74 +74[\s\S]*Ana +Hackahtzee +1 +0 +0 +184 +184/,
  );
  await app.type(`\t${UP}\r`);
  expect(app.lineWith('Total')).toContain('184');
  await app.type('a');
  expect(app.frame).toMatch(
    /252\.1 at the start.*= 184 final score[\s\S]*█[\s\S]*Costliest decisions/,
  );
  await app.type(ESC + ESC);
  expect(app.frame).toContain('4 of 4');
});

test("today's challenge is the same for everyone, and the first attempt is the one that counts", async () => {
  const [ana, bea] = [await openApp({ at: 'challenge' }), await openApp({ at: 'challenge' })];
  await ana.type('Ana\rl');
  await bea.type('Bea\rl');
  expect(bea.screen.game).toEqual(ana.screen.game);
  await ana.type(`${ESC}5d`);
  expect(ana.notice).toContain("can't be deleted");
  await ana.type(`${ESC}4\t1\r${rounds(2, 13)}`);
  const result = ana.frame;
  expect(result).toMatch(/Hackahtzee 2026-12-26 .*\n \d+\/2\d\d ✗ [▁-█]{13}/);
  await ana.type('r');
  expect([ana.screen.record.marks, ana.screen.record.challenge]).toEqual([['seed'], undefined]);
  await ana.type(`${ESC}4`);
  expect(ana.frame).toBe(result);
});

test('when the disk fails the game plays on, says so, and is saved once it can be', async () => {
  const home = homeWith();
  rmSync(join(home, 'games'), { recursive: true });
  writeFileSync(join(home, 'games'), '');
  const app = await openApp(dice(['Ana']), { home });
  await app.type('l1');
  expect(app.frame).toMatch(/NOT SAVED[\s\S]*FROZEN[\s\S]*This game isn't being saved/);
  await app.type(`${ESC}\r`);
  expect(app.frame).toContain('FROZEN');
  rmSync(join(home, 'games'));
  await app.type('l');
  expect([app.frame.includes('NOT SAVED'), filesIn(home).length]).toEqual([false, 1]);
});
