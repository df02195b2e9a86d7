// Preloaded by `npm run dev` and the tests, in each thread: runs TypeScript, with the stand-ins that ship.
import { register } from 'node:module';
import { register as registerTypeScript } from 'tsx/esm/api';

process.setSourceMapsEnabled(true);
registerTypeScript();
register('./source-hooks.js', import.meta.url);
