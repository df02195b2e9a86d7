// Bundles the program into CommonJS files, which Node starts faster than ES modules. The files
// are split, so that a run loads only the game, the language and the command that it uses.

import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { standIn } from './stand-ins.js';

/** Packages whose default export is a function that most runs never call. */
const LAZY_PACKAGE = /^(string-width|wrap-ansi|cli-truncate|terminal-size|patch-console)$/;
/**
 * The same in the source: each language's words, each game's computers and screens, the lobby, and
 * the second JSON parser.
 */
const LAZY_SOURCE = /(\.\/[a-z]{2}\.ts|coach\/computer\.ts|\/screens\.tsx|\/json-fault\.ts)$/;
/** The files that list those. Any other file that imports one needs it at once. */
const LIST = /(words|games?|components.screens|storage.own-rules)\.ts$/;

/** Replaces such an import with a function that loads the module, and then calls it. */
const loadAtFirstCall = {
  name: 'load-at-first-call',
  async resolveId(specifier, importer = '') {
    const isLazy =
      LAZY_PACKAGE.test(specifier) || (LAZY_SOURCE.test(specifier) && LIST.test(importer));
    return isLazy ? `\0lazy:${(await this.resolve(specifier, importer)).id}` : undefined;
  },
  load(id) {
    if (!id.startsWith('\0lazy:')) return undefined;
    const file = JSON.stringify(id.slice('\0lazy:'.length));
    return `let loaded; export default (...args) => (loaded ??= LOAD_NOW(import(${file})).value.default)(...args);`;
  },
  // Only `import()` gives a module a file of its own. It is built as a promise that goes on to
  // `require` the file, and here that promise becomes an object whose `then` doesn't wait.
  renderChunk(code) {
    const atOnce =
      '(function atOnce(value) { return { value, then: (next) => atOnce(next(value)) }; })()';
    const rendered = code.replaceAll('LOAD_NOW(Promise.resolve()', `(${atOnce}`);
    if (rendered.includes('LOAD_NOW')) throw new Error('A lazy import was left as a promise');
    return { code: rendered, map: null };
  },
};

const standIns = { name: 'stand-ins', resolveId: standIn };

/** CommonJS can't await as it loads, and two packages do. */
const noAwait = {
  name: 'no-await',
  load(id) {
    // Ink awaits only for its devtools, which a stand-in keeps off.
    if (/ink.build.reconciler\.js$/.test(id))
      return readFileSync(id, 'utf8').replaceAll('await ', '');
    // Yoga holds its WebAssembly as text, and awaits it. Here that becomes a file, started at once.
    if (id.endsWith('yoga-wasm-base64-esm.js')) {
      const source = readFileSync(id, 'utf8');
      const [base64] = /(?<=base64,)[\w+/=]{1000,}/.exec(source);
      writeFileSync('dist/yoga.wasm', base64, 'base64');
      return source.replace(base64, '');
    }
    if (!/yoga-layout.dist.src.index\.js$/.test(id)) return undefined;
    return `
      import { readFileSync } from 'node:fs';
      import loadYoga from '../binaries/yoga-wasm-base64-esm.js';
      import wrapAssembly from './wrapAssembly.js';
      const wasm = new WebAssembly.Module(readFileSync(import.meta.dirname + '/yoga.wasm'));
      const yoga = { instantiateWasm: (imports, done) => done(new WebAssembly.Instance(wasm, imports)) };
      loadYoga(yoga);
      export default wrapAssembly(yoga);`;
  },
};

/** Writes `dist/NAME.cjs` and the files that it loads, and returns the files that went into them. */
export async function bundle(name, entry) {
  const { output } = await build({
    input: { [name]: entry },
    platform: 'node',
    write: false,
    // `ws` uses these native packages if they are installed, and is told below not to look.
    external: ['bufferutil', 'utf-8-validate'],
    plugins: [standIns, noAwait, loadAtFirstCall],
    transform: {
      target: 'node20',
      define: {
        'process.env.NODE_ENV': '"production"',
        'import.meta.url': '""',
        'process.env.WS_NO_BUFFER_UTIL': '"1"',
        'process.env.WS_NO_UTF_8_VALIDATE': '"1"',
      },
    },
    output: {
      dir: 'dist',
      format: 'cjs',
      strict: true,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      dynamicImportInCjs: false,
      sourcemap: 'hidden',
      minify: !process.env.PROFILE,
      comments: false,
    },
  });
  // The entry goes last, since its presence is what says that a build is whole.
  for (const { fileName, code, source } of output.toSorted(
    (a, b) => Number(a.isEntry === true) - Number(b.isEntry === true),
  ))
    writeFileSync(`dist/${fileName}`, code ?? source);
  return output.flatMap(({ moduleIds = [] }) => moduleIds).filter((id) => !id.startsWith('\0'));
}
