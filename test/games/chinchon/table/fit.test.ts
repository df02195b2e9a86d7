import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { stream } from '../../../../src/core/random.ts';
import { sortHand } from '../../../../src/games/chinchon/table/order.ts';
import { chinchon, openApp, thinkers } from '../../../support/app.tsx';
import { computer, ownView } from '../support.ts';

const LONG = ['Maximiliano Ra', '田中さん田中さ', 'cpu:normal', 'Wenceslao Wwww'];

function nextKeys({ state, screen, frame }) {
  if (screen.cutOnShow || /Enter (show|ver|next|otra)/.test(frame)) return ['Enter'];
  if (/(Any key|Cualquier tecla)/.test(frame)) return ['x'];
  const move = computer('normal')(ownView(state));
  if (move.type === 'reEntry') return ['Enter'];
  if (move.type === 'take') return [move.from[0] === 'p' ? 'p' : 'm'];
  const place = sortHand(state.hands[state.seat], 'melds', state.options).indexOf(move.card);
  return [String(place + 1), move.type === 'cut' ? 'c' : 'Enter'];
}

// Every frame that the program comes to rest on is checked for overflow and overlap.
test.each([
  [80, 24, 'es', 'argentine', 4],
  [80, 24, 'en', 'spanish', 3],
  [80, 24, 'es', 'original', 2],
  [120, 30, 'es', 'spanish', 4],
  [160, 48, 'es', 'argentine', 4],
])(
  'at %i×%i in %s, a whole match by the %s rules fits with %i long names',
  async (columns, rows, lang, rules, seats) => {
    const random = stream(rules, lang);
    const app = await openApp(chinchon(LONG.slice(0, seats), 'fit', { rules, limit: 12 }), {
      window: { columns, rows },
      settings: { lang },
      think: thinkers.working,
    });
    for (const _ of range(600)) {
      if (app.state.phase.name === 'over' && !app.screen.cutOnShow) break;
      if (random(0, 7) === 0 && /H (hint|pista)/.test(app.frame)) await app.type('h');
      await app.pressAll(nextKeys(app));
    }
    await app.type('\t\x1b[C');
    expect(app.state.phase.name).toBe('over');
  },
);
