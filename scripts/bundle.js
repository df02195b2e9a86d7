import { build } from 'esbuild';
import { standIn } from './stand-ins.js';

/** Functions that few runs call, and whose packages are slow to start. */
const SELDOM_CALLED = /^(string-width|wrap-ansi|cli-truncate|terminal-size|patch-console)$/;

/** Modules that turn an import into a `require`, which is all that CommonJS has. */
const WRAPPERS = {
  builtin: (name) => `module.exports = require('${name}');`,
  lazy: (name) => `export default (...args) => require('${name}').default(...args);`,
};

const plugin = {
  name: 'hackahtzee',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /.*/, namespace: 'file' }, ({ path, importer }) => {
      const file = standIn(path, importer);
      if (file) return { path: file };
      if (path === './main.ts') return { path: './main.cjs', external: true };
      if (path.startsWith('node:')) return { path, namespace: 'builtin' };
      return SELDOM_CALLED.test(path) ? { path, namespace: 'lazy' } : undefined;
    });
    for (const [namespace, wrap] of Object.entries(WRAPPERS))
      onLoad({ filter: /.*/, namespace }, ({ path }) => ({
        contents: wrap(path),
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
