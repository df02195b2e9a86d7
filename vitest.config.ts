import { defineConfig } from 'vitest/config';
import { standIn } from './scripts/stand-ins.js';

export default defineConfig(({ mode }) => ({
  // Ink's source maps name files that it doesn't ship, which is a warning for each.
  logLevel: 'error',
  plugins: [{ name: 'stand-ins', enforce: 'pre', resolveId: standIn }],
  test: {
    include: [mode === 'browser-tests' ? 'test/browser/*.test.ts' : 'test/**/*.test.{ts,tsx}'],
    exclude: mode === 'browser-tests' ? [] : ['test/browser'],
    globalSetup: 'test/support/scratch.ts',
    env: { FORCE_COLOR: '0' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    // A package gets the stand-ins only if Vitest, rather than Node, loads it.
    server: { deps: { inline: [/node_modules\/(ink|widest-line|wrap-ansi|cli-truncate)/] } },
  },
}));
