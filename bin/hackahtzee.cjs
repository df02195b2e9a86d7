#!/usr/bin/env node
// With `ignore-scripts`, npm packs whatever is there without building it.
if (require('node:fs').existsSync(`${__dirname}/../dist/hackahtzee.cjs`)) {
  require('../dist/hackahtzee.cjs');
} else {
  console.error('hackahtzee: This copy was packed unbuilt. Pack it again with: npm run tarball');
  process.exitCode = 1;
}
