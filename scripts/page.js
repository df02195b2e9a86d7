// Builds the page that a hosted table serves to browsers, into `dist/page`.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import subsetFont from 'subset-font';

const FONTS = 'node_modules/dejavu-fonts-ttf/ttf';

/** Latin letters and all that the game draws with. The phone's own fonts show any other name. */
const RANGES = [
  ' ~',
  '\xa0ſ',
  '–—',
  '‘”',
  '••',
  '……',
  '‼‼',
  '←↓',
  '−−',
  '≈≈',
  '─◿',
  '★☆',
  '♠♦',
  '✓✦',
  '❄❄',
];

const charactersIn = ([first, last]) =>
  Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, step) =>
    String.fromCharCode(first.charCodeAt(0) + step),
  ).join('');

export const FONT_CHARACTERS = RANGES.map(charactersIn).join('');

/** Returns the files that went into it. */
export async function bundlePage() {
  mkdirSync('dist/page', { recursive: true });
  for (const file of ['index.html', 'icon.svg'])
    copyFileSync(`src/page/${file}`, `dist/page/${file}`);
  const styles = ['node_modules/@xterm/xterm/css/xterm.css', 'src/page/page.css'];
  writeFileSync('dist/page/page.css', styles.map((file) => readFileSync(file, 'utf8')).join('\n'));

  const fonts = {
    regular: `${FONTS}/DejaVuSansMono.ttf`,
    bold: `${FONTS}/DejaVuSansMono-Bold.ttf`,
  };
  for (const [name, file] of Object.entries(fonts)) {
    const subset = await subsetFont(readFileSync(file), FONT_CHARACTERS, { targetFormat: 'woff2' });
    writeFileSync(`dist/page/${name}.woff2`, subset);
  }

  const { output } = await build({
    input: 'src/page/page.ts',
    platform: 'browser',
    transform: { target: 'es2022' },
    output: { file: 'dist/page/page.js', format: 'iife', minify: true, comments: false },
  });
  return [...output[0].moduleIds, ...Object.values(fonts)];
}
