// Serves the page that a guest's browser opens: a fixed list of files, which the build has made.

import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Assets } from '../../core/game.ts';
import { memoize } from '../../core/memo.ts';
import { codeIn } from './address.ts';
import { newSecret } from './codes.ts';

const PAGE = 'index.html';

/** Each file, and its type. */
export const PAGE_FILES: ReadonlyMap<string, string> = new Map([
  [PAGE, 'text/html; charset=utf-8'],
  ['page.js', 'text/javascript; charset=utf-8'],
  ['page.css', 'text/css; charset=utf-8'],
  ['icon.svg', 'image/svg+xml'],
  ['regular.woff2', 'font/woff2'],
  ['bold.woff2', 'font/woff2'],
  ['LICENSES.txt', 'text/plain; charset=utf-8'],
]);

/** The nonce is for the style sheets that xterm.js writes as it runs. */
const headersWith = (nonce: string): Record<string, string> => ({
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "font-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
  vary: 'accept-encoding',
});

/**
 * Any code gets the same page, so asking for it is no way to try codes: only the socket checks them.
 * A file goes by the last part of its path, since a proxy may put parts of its own before that.
 */
export function pageServer(assets: Assets, onFault: (error: unknown) => void): RequestListener {
  const read = memoize((file: string) => Buffer.from(assets(`page/${file}`)));
  const zipped = memoize((file: string) => gzipSync(read(file)));

  function contentOf(file: string, nonce: string, zips: boolean): Buffer {
    if (file === PAGE) return Buffer.from(String(read(file)).replace('NONCE', nonce));
    return (zips ? zipped : read)(file);
  }

  return ({ method, url = '', headers }, response) => {
    const last = codeIn(url);
    const file = /\.[a-z\d]+$/.test(last) ? last : PAGE;
    const type = PAGE_FILES.get(file);
    const nonce = newSecret();
    response.setHeaders(new Map(Object.entries(headersWith(nonce))));
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    if (!type) return void response.writeHead(404).end();
    const zips = file !== PAGE && /\bgzip\b/.test(String(headers['accept-encoding']));
    try {
      const content = contentOf(file, nonce, zips);
      response
        .writeHead(200, { 'content-type': type, ...(zips && { 'content-encoding': 'gzip' }) })
        .end(content);
    } catch (error) {
      onFault(error);
      response.writeHead(500).end();
    }
  };
}
