import { fileURLToPath } from 'node:url';

const tuning = (name) =>
  fileURLToPath(new URL(`../src/terminal/tuning/${name}.ts`, import.meta.url));

/** What Ink gets in place of each of these imports. */
const FOR_INK = new Map([
  ['./output.js', 'output'],
  ['./measure-text.js', 'measure-text'],
  ['./utils.js', 'no-devtools'],
  ['./devtools.js', 'no-devtools'],
  ['./ErrorOverview.js', 'no-devtools'],
]);

/** The file that stands in for an import, alike in the build, the tests and `npm run dev`. */
export function standIn(specifier, importer = '') {
  if (specifier === 'signal-exit') return tuning(specifier);
  if (specifier === 'string-width')
    return /tuning[\\/]string-width\.ts/.test(importer) ? undefined : tuning('string-width');
  const isInk = /node_modules[\\/]ink[\\/]/.test(importer);
  return isInk && FOR_INK.has(specifier) ? tuning(FOR_INK.get(specifier)) : undefined;
}
