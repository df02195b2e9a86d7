import { register } from 'tsx/esm/api';
import { onTestFinished } from 'vitest';

let copies = 0;

/** Returns an `import` for files in `src`, whose modules are this test's own to change. */
export function freshModules() {
  const loader = register({ namespace: `copy-${++copies}` });
  onTestFinished(() => loader.unregister());
  return (file) => loader.import(`../../src/${file}`, import.meta.url);
}
