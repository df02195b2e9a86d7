import { defineConfig } from 'vitest/config';
import { standIn } from './scripts/stand-ins.js';

export default defineConfig({
  // Ink's source maps name files that it doesn't ship, which is a warning for each.
  logLevel: 'error',
  plugins: [{ name: 'stand-ins', enforce: 'pre', resolveId: standIn }],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/scratch.ts',
    env: { FORCE_COLOR: '0' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    // A package gets the stand-ins only if Vitest, rather than Node, loads it.
    server: { deps: { inline: [/node_modules\/(ink|widest-line|wrap-ansi|cli-truncate)/] } },
  },
});
