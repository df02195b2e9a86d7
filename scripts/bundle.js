import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { standIn } from './stand-ins.js';

const require = createRequire(import.meta.url);

/** Functions that few runs call, and whose packages are slow to start. */
const SELDOM_CALLED = /^(string-width|wrap-ansi|cli-truncate|terminal-size|patch-console)$/;
/** CommonJS modules that many files import. esbuild would copy all their exports for each file. */
const OFTEN_IMPORTED = /^(node:.*|react|react\/jsx-runtime)$/;

const loadAtFirstCall = (name) =>
  `export default (...args) => require('${name}').default(...args);`;

function exportOnce(name) {
  const names = Object.keys(require(name));
  const picks = names.map((key) => `export const ${key} = /* @__PURE__ */ (() => $.${key})();`);
  return `const $ = require('${name}'); export default $; ${picks.join('')}`;
}

const plugin = {
  name: 'hackahtzee',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /.*/, namespace: 'file' }, ({ path, importer, kind }) => {
      const file = standIn(path, importer);
      if (file) return { path: file };
      if (path === './main.ts') return { path: './main.cjs', external: true };
      if (kind !== 'import-statement') return undefined;
      return SELDOM_CALLED.test(path) || OFTEN_IMPORTED.test(path)
        ? { path, namespace: 'wrapped' }
        : undefined;
    });
    onLoad({ filter: /.*/, namespace: 'wrapped' }, ({ path }) => ({
      contents: SELDOM_CALLED.test(path) ? loadAtFirstCall(path) : exportOnce(path),
      resolveDir: '.',
    }));
  },
};

/** Yoga awaits at its top level, which CommonJS can't, and Node starts ES modules more slowly. */
export const IN_ASYNC_FUNCTION = {
  format: 'esm',
  banner: { js: '"use strict"; (async () => {' },
  footer: { js: '})();' },
};

/** Writes a CommonJS bundle with its source map, and returns the files that went in. */
export async function bundle(entry, outfile, options) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    metafile: true,
    platform: 'node',
    target: 'node20',
    minify: !process.env.PROFILE,
    legalComments: 'none',
    sourcemap: 'external',
    supported: {
      // V8 builds a literal's Unicode classes while it parses, whether or not they are ever used.
      'regexp-unicode-property-escapes': false,
      'regexp-set-notation': false,
      'dynamic-import': false,
    },
    define: {
      'process.env.NODE_ENV': '"production"',
      'import.meta.dirname': '__dirname',
      'import.meta.filename': '__filename',
      'import.meta.url': '""',
      // Yoga would load Node's whole HTTP client to fetch its own inline WebAssembly.
      fetch: 'undefined',
    },
    plugins: [plugin],
    ...options,
  });
  return Object.keys(metafile.inputs);
}
