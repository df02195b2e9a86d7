import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/scratch.ts',
    env: { FORCE_COLOR: '0' },
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
