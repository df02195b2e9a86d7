// Serves the page that a guest's browser opens: a fixed list of files, which the build has made.

import type { IncomingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import parseRange from 'range-parser';
import type { Assets } from '../../core/game.ts';
import { memoize } from '../../core/memo.ts';
import { codeIn } from './address.ts';

const PAGE = 'index.html';

/** By a file's ending. */
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.webm': 'video/webm',
  '.mp4': 'video/mp4',
};

const HEADERS = new Map(
  Object.entries({
    'content-security-policy': [
      "default-src 'none'",
      "script-src 'self'",
      "style-src 'self'",
      "img-src 'self'",
      "media-src 'self'",
      "connect-src 'self'",
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
    ].join('; '),
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
    vary: 'accept-encoding',
  }),
);

/**
 * Any code gets the same page, so asking for it is no way to try codes: only the socket checks
 * them. A file is found by the last part of its path, since a proxy may add parts before that.
 */
export function pageServer(assets: Assets, onFault: (error: unknown) => void): RequestListener {
  const read = memoize((file: string) => Buffer.from(assets.read(`page/${file}`)));
  const zipped = memoize((file: string) => gzipSync(read(file)));

  function send(response: ServerResponse, file: string, asked: IncomingHttpHeaders): void {
    const content = read(file);
    // Safari plays a video only from a server that sends the part that it asks for.
    const ranges = parseRange(content.length, asked.range ?? '');
    if (typeof ranges === 'object') {
      const [{ start, end }] = ranges;
      response.statusCode = 206;
      response.setHeader('content-range', `bytes ${start}-${end}/${content.length}`);
      response.end(content.subarray(start, end + 1));
    } else if (/\bgzip\b/.test(String(asked['accept-encoding'])))
      response.setHeader('content-encoding', 'gzip').end(zipped(file));
    else response.end(content);
  }

  return ({ method, url = '', headers }, response) => {
    const last = codeIn(url);
    const file = /\.[a-z\d]+$/.test(last) ? last : PAGE;
    response.setHeaders(HEADERS);
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    try {
      const listed: string[] = JSON.parse(String(read('files.json')));
      if (!listed.includes(file)) return void response.writeHead(404).end();
      send(response.setHeader('content-type', TYPES[extname(file)]), file, headers);
    } catch (error) {
      onFault(error);
      response.writeHead(500).end();
    }
  };
}
