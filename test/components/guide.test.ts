import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/language.ts';
import { range } from '../../src/core/lists.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { guideStage, guideTip } from '../../src/games/chinchon/words/guide.ts';
import { wordsIn } from '../../src/words/words.ts';
import { ARGENTINE, computer, newMatch, playOn } from '../games/chinchon/support.ts';
import { besideTheCard, chinchon, dice, openApp, thinkers } from '../support/app.tsx';
import { homeWith, rounds } from '../support/fixtures.ts';

const open = (start, { settings, ...more } = {}) =>
  openApp(start, {
    ...more,
    settings: { diceTaught: undefined, chinchonTaught: undefined, ...settings },
  });
const isOffered = ({ frame }) => frame.includes('Press G to be guided');

test('the guide is offered to a new name for one turn, and never again', async () => {
  const app = await open(dice(['Ana']));
  expect(isOffered(app)).toBe(true);
  await app.type(rounds(1, 1));
  expect(isOffered(app)).toBe(false);
  const { home } = app;
  const starts = [dice(['ANA']), dice(['Bo']), chinchon(['Ana'])];
  const offers = [];
  for (const start of starts) offers.push(isOffered(await open(start, { home })));
  expect(offers).toEqual([false, true, true]);
});

test('a name that has finished a game is not offered it', async () => {
  const home = homeWith('dice-finished');
  const app = await open(dice(['Ana']), { home });
  expect(isOffered(app)).toBe(false);
});

test('it says one thing at each roll, lasts through a resume, and ends with G', async () => {
  const app = await open(dice(['Ana', 'Bo']));
  await app.type('g');
  expect(besideTheCard(app)).toContain('Each turn you roll');
  await app.type('l');
  expect(besideTheCard(app)).toMatch(/You may roll twice more/);
  expect(besideTheCard(app)).not.toContain('Each turn you roll');
  const again = await open({ at: 'save', file: app.live.save().file }, { home: app.home });
  expect(besideTheCard(again)).toContain('You may roll twice more');
  await app.type('\t\r');
  expect([isOffered(app), app.frame.includes('Coach')]).toEqual([true, false]);
  await again.type('g');
  expect(again.frame).not.toContain('Coach');
  expect(app.record.marks).toEqual(['seed']);
});

test.each(LANGUAGES)(
  'a guided game in %s tells its own rules, and then the guide is over',
  async (lang) => {
    const app = await open(dice(['Ana'], 'a', { rules: 'generala' }), { settings: { lang } });
    await app.type('g');
    let told = '';
    for (const round of range(11)) {
      told += besideTheCard(app);
      await app.type(rounds(round + 1, round + 1));
    }
    expect(told).toMatch(/served|servido/);
    expect(told).not.toMatch(/bonus|bono/i);
    expect(app.store.getState().settings.people).toContainEqual({ name: 'Ana', diceTaught: true });
  },
);

test('a guided match tells the aim, the melds, cutting, the wilds and the scores', () => {
  const tips = new Set();
  for (const { match } of playOn(newMatch(ARGENTINE, 2, 'guide'), ['easy', 'easy'].map(computer))) {
    const view = CHINCHON.view(match, 0);
    if (guideStage(view, 0) === 'end') break;
    if (view.toMove === 0) tips.add(guideTip(wordsIn('en'), view, 'spanish', 'keys'));
  }
  expect([...tips].join(' ')).toMatch(
    /The aim.*A meld is.*worth up to 5.*joker.*over 100.*chinchón.*ends here/,
  );
});

test('the hints say once in a game that they play for points', async () => {
  const app = await openApp(dice(['Ana'], 'a', { target: 560 }), {
    think: thinkers.working,
    settings: { chances: 'off' },
  });
  await app.type('lh');
  expect(app.notice).toBe('Your chance of winning is under 1%, so the hints play for points.');
  await app.type('lh');
  expect([app.notice, app.frame.includes('Coach')]).toEqual(['', true]);
});
