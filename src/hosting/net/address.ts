// A table's address, `http://HOST:PORT/CODE`. It imports nothing, so the page can use it too.

/** Case and dashes make no difference to a code. */
export const plainCode = (code: string): string => code.toUpperCase().replace(/[^\dA-Z]/g, '');

/** The last part of a path, since a proxy may put parts of its own before it. */
export const codeIn = (path: string): string =>
  path.replace(/\?.*/s, '').split('/').findLast(Boolean) ?? '';

export const withoutCode = (path: string): string => path.replace(/[^/]+\/*$/, '');

/** The path with another code, which may come with its whole address. `-` stands for no code. */
export const withCode = (path: string, typed: string): string =>
  withoutCode(path) + (plainCode(codeIn(typed.normalize('NFKC'))) || '-');

/** Reads an address as people type it, with or without its `http://`. */
export function parseAddress(typed: string): URL | undefined {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/[‐-―−]/g, '-');
  const address = URL.parse(/^\w+:\/\//.test(text) ? text : `http://${text}`);
  return address && /^https?:$/.test(address.protocol) && codeIn(address.pathname)
    ? address
    : undefined;
}
