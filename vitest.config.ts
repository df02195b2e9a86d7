import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'browser-tests' ? 'test/browser/*.test.ts' : 'test/**/*.test.ts'],
    exclude: mode === 'browser-tests' ? [] : ['test/browser'],
    globalSetup: 'test/support/scratch.js',
    // React's development build takes a stack trace for every element. This is the one that ships.
    env: { FORCE_COLOR: '0', NODE_ENV: 'production' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    // Each worker loads the program once, so a test must put back whatever it changes in a module.
    // The browser's few files each start and close a Chromium of their own.
    isolate: mode === 'browser-tests',
    restoreMocks: true,
    // Node loads the source as for `npm run dev`. Vite's loader would halve the coaches' speed.
    execArgv: ['--disable-warning=DEP0205', '--import', './scripts/source.js'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
}));
