// Builds the page that a hosted table serves to browsers, into `dist/page`.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import videos from 'nosleep.js/src/media.js';
import { build } from 'rolldown';

/** The page's own styles come first, and then each game's. */
function styles() {
  const files = readdirSync('components', { recursive: true }).filter((file) =>
    file.endsWith('.css'),
  );
  const shell = files.filter((file) => file.startsWith('page'));
  return [...new Set([...shell.sort(), ...files.sort()])]
    .map((file) => readFileSync(`components/${file}`, 'utf8'))
    .join('\n');
}

/** The page's policy allows no `data:` address, so the videos that keep a screen on become files. */
const videosAsFiles = {
  name: 'videos-as-files',
  load: (id) =>
    /nosleep\.js.src.media\.js$/.test(id)
      ? "module.exports = { webm: 'awake.webm', mp4: 'awake.mp4' };"
      : undefined,
};

/** Returns the files that went into it. */
export async function bundlePage() {
  rmSync('dist/page', { recursive: true, force: true });
  mkdirSync('dist/page', { recursive: true });
  for (const file of ['index.html', 'icon.svg'])
    copyFileSync(`src/page/${file}`, `dist/page/${file}`);
  writeFileSync('dist/page/page.css', styles());
  for (const [type, address] of Object.entries(videos))
    writeFileSync(`dist/page/awake.${type}`, address.split(',')[1], 'base64');

  const { output } = await build({
    input: 'src/page.tsx',
    platform: 'browser',
    plugins: [videosAsFiles],
    resolve: { alias: { 'nosleep.js': 'nosleep.js/src/index.js' } },
    // The page measures no text, and this package's patterns would stop an older Safari as it loads.
    treeshake: {
      moduleSideEffects: [{ test: /string-width|ansi-regex|strip-ansi/, sideEffects: false }],
    },
    transform: { target: 'es2022', define: { 'process.env.NODE_ENV': '"production"' } },
    preserveEntrySignatures: false,
    // With a hash in its name, a game's file can't be taken for that of another version.
    output: { dir: 'dist/page', chunkFileNames: '[hash].js', minify: true, comments: false },
  });
  const used = output
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([, { code }]) => code);
  return used.map(([id]) => id);
}
