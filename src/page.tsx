// The page that a guest's browser opens, with each game that it can draw for itself.

import { createRoot } from 'react-dom/client';
import { DICE_PAGE } from '../components/dice/page/DicePage.tsx';
import { App } from '../components/page/App.tsx';
import { alertAtTurns } from './page/alerts.ts';
import { keepAwake } from './page/awake.ts';
import { catchBack } from './page/back.ts';
import { disconnect } from './page/connection.ts';
import { joinTable } from './page/receive.ts';
import { guardAgainstSlips } from './page/slips.ts';
import { store } from './page/store.ts';

const app = <App games={[DICE_PAGE]} />;

const root = createRoot(document.getElementById('app') as HTMLElement, {
  // React has emptied the page by now. The guest is told, and offered the way back in.
  onUncaughtError(error) {
    reportError(error);
    if (store.getState().ending) return;
    disconnect();
    store.setState({ ending: 'fault' });
    root.render(app);
  },
});

guardAgainstSlips();
catchBack();
keepAwake();
alertAtTurns();
joinTable();
root.render(app);
