// Opens a table's port.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Listen } from '../../commands/options.ts';
import { causeOf, codeOf } from '../../storage/files.ts';
import { Problem } from '../../words/words.ts';
import { hostingWords } from '../words/words.ts';

/** A browser keeps a guest's name and settings by the address, so hosts try the same port. */
const USUAL_PORT = 7264;

async function bind(host: string | undefined, port: number): Promise<Server> {
  const server = createServer();
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Problem((text) => {
      const { portInUse, notHere, cannotListen } = hostingWords(text).host;
      if (codeOf(error) === 'EADDRINUSE') return portInUse(port);
      const isUnknown = /^(EADDRNOTAVAIL|ENOTFOUND|EAI_)/.test(codeOf(error) ?? '');
      return isUnknown ? notHere(host ?? '') : cannotListen(causeOf(text, error));
    });
  }
  // Failing to accept one connection, as when files run out, is no reason to stop the game.
  return server.on('error', () => {});
}

export interface Listening {
  readonly server: Server;
  readonly host: string | undefined;
  readonly port: number;
}

/** Listens where it is `asked` to, or else where this table did `before`, or else everywhere. */
export async function listen(
  asked: Listen | undefined,
  before: Listen | undefined,
): Promise<Listening> {
  const { host } = asked ?? before ?? {};
  // Unless a port is named, the best is the one that the guests are trying to come back to.
  const [first, ...others] = asked?.port
    ? [asked.port]
    : [before?.port, asked?.port ?? USUAL_PORT, 0].filter((port) => port !== undefined);
  let binding = bind(host, first);
  for (const port of others) binding = binding.catch(() => bind(host, port));
  const server = await binding;
  return { server, host, port: (server.address() as AddressInfo).port };
}
