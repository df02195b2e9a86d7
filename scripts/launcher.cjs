#!/usr/bin/env node
// Runs the bundles from the bytecode that the build saved, which Node 20 can't do by itself.
// Another version of Node turns that bytecode down, and compiles the source as usual.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

function loadBundle(name) {
  const filename = join(__dirname, `${name}.js`);
  const cachedData = readFileSync(join(__dirname, `${name}.bytecode`));
  const run = new Script(readFileSync(filename, 'utf8'), {
    filename,
    cachedData,
  }).runInThisContext();
  return run(require, loadBundle, __dirname);
}

loadBundle('main');
