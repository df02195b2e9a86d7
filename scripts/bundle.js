import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';

const SHARED = {
  bundle: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  minify: !process.env.PROFILE,
  legalComments: 'none',
};

const tuned = (name) => ({ path: resolve(`src/terminal/tuning/${name}.ts`) });

/** Functions that few runs call, and whose packages are slow to start. */
const SELDOM_CALLED = /^(string-width|wrap-ansi|cli-truncate|terminal-size|patch-console)$/;

const plugin = {
  name: 'hackahtzee',
  setup({ onResolve, onLoad }) {
    const generate = (namespace, contentsOf) =>
      onLoad({ filter: /.*/, namespace }, ({ path }) => ({
        contents: contentsOf(path),
        resolveDir: '.',
      }));

    onResolve({ filter: /^\.\/(output|measure-text|sanitize-ansi)\.js$/ }, ({ path, importer }) =>
      /[\\/]ink[\\/]/.test(importer) ? tuned(path.slice(2, -3)) : undefined,
    );
    onResolve({ filter: SELDOM_CALLED }, ({ path, importer, namespace }) => {
      if (namespace === 'lazy') return undefined;
      const isTuned = path === 'string-width' && importer !== tuned(path).path;
      return isTuned ? tuned(path) : { path, namespace: 'lazy' };
    });
    generate('lazy', (name) => `export default (...args) => require('${name}').default(...args);`);

    // Ink's link to React's devtools, and its stack-trace screen: the program reports errors itself.
    onLoad({ filter: /ink[\\/]build[\\/](devtools|components[\\/]ErrorOverview)\.js$/ }, () => ({
      contents: 'export default () => null;',
    }));

    // A bundle is a function body, so it has no imports: it is handed `require` and `loadBundle`.
    onResolve({ filter: /^node:/ }, ({ path, namespace }) =>
      namespace === 'node' ? { path, external: true } : { path, namespace: 'node' },
    );
    generate('node', (name) => `module.exports = require('${name}');`);
    onResolve({ filter: /^\.\/play\.tsx$/ }, () => ({ path: 'play', namespace: 'bundle' }));
    generate(
      'bundle',
      (name) =>
        `export const ${name} = async (opening) => (await loadBundle('${name}')).${name}(opening);`,
    );
  },
};

/** Writes `dist/NAME.js` and its bytecode for the launcher, and returns the files that went in. */
export async function bundle(name, entry) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `import * as entry from '${entry}'; exported = entry;`, resolveDir: '.' },
    ...SHARED,
    write: false,
    format: 'esm',
    // V8 builds a literal's Unicode classes while it parses, whether or not they are ever used.
    supported: {
      'regexp-unicode-property-escapes': false,
      'regexp-set-notation': false,
      'dynamic-import': false,
    },
    define: {
      'process.env.NODE_ENV': '"production"',
      'import.meta.dirname': 'dist',
      'import.meta.url': '""',
      // Yoga would load Node's whole HTTP client to fetch its own inline WebAssembly.
      fetch: 'undefined',
    },
    banner: { js: '(async (require, loadBundle, dist) => { "use strict"; let exported;' },
    footer: { js: 'return exported; })' },
    plugins: [plugin],
  });
  const [{ text }] = outputFiles;
  writeFileSync(`dist/${name}.js`, text);

  // Compiled in full. The flag goes back before saving, as bytecode is only good under the same flags.
  setFlagsFromString('--no-lazy');
  const script = new Script(text);
  setFlagsFromString('--lazy');
  writeFileSync(`dist/${name}.bytecode`, script.createCachedData());
  return Object.keys(metafile.inputs);
}

/** The worker starts while the player reads the first frame, so it needs none of the above. */
export async function bundleWorker(entry) {
  const { metafile } = await build({
    ...SHARED,
    entryPoints: [entry],
    outfile: 'dist/worker.cjs',
    define: { 'import.meta.dirname': '__dirname' },
  });
  return Object.keys(metafile.inputs);
}
