// The page that a guest's browser opens, with each game's part of it.

import { createRoot } from 'react-dom/client';
import { App } from '../components/page/App.tsx';
import { alertAtTurns } from './page/alerts.ts';
import { keepAwake } from './page/awake.ts';
import { catchBack } from './page/back.ts';
import { fetchGamesFrom } from './page/game-pages.ts';
import { joinTable } from './page/receive.ts';
import { guardAgainstSlips } from './page/slips.ts';
import { fail, isTelevision, store } from './page/store.ts';

const root = createRoot(document.getElementById('app') as HTMLElement, {
  // React unmounts everything after an uncaught error, so render again to show the fault.
  onUncaughtError(error) {
    if (store.getState().ending) return reportError(error);
    fail(error);
    root.render(<App />);
  },
});

fetchGamesFrom({
  dice: () => import('../components/dice/page/DicePage.tsx'),
  'pad dice': () => import('../components/dice/page/PadPage.tsx'),
  chinchon: () => import('../components/chinchon/page/ChinchonPage.tsx'),
  'pad chinchon': () => import('../components/chinchon/page/PadPage.tsx'),
});
guardAgainstSlips();
if (!isTelevision) catchBack();
keepAwake();
alertAtTurns();
joinTable();
root.render(<App />);
