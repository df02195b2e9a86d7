// Opens a table's port, and works out the address that guests can reach it at.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Listen } from '../../commands/options.ts';
import { causeOf, codeOf } from '../../storage/files.ts';
import { Problem } from '../../words/words.ts';
import { hostingWords } from '../words/words.ts';

/** Home networks first. The 172 block is often a container's, and 169.254 has no router. */
const LIKELIEST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)\d+\./, /^\d+\./, /^(?!fe80)/];

/** The host for a table's address. For one that listens everywhere, that is its local network's. */
export function shownHost(
  { host }: Listen,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]>,
): string {
  const local = (): string[] =>
    Object.values(interfaces())
      .flatMap((each) => each ?? [])
      .flatMap(({ address, internal }) => (internal ? [] : address));
  const [shown] =
    host && !['0.0.0.0', '::'].includes(host)
      ? [host]
      : LIKELIEST.flatMap((kind) => local().filter((address) => kind.test(address)));
  if (!shown) throw new Problem((text) => hostingWords(text).host.noNetwork);
  return shown.includes(':') ? `[${shown}]` : shown;
}

async function bind({ host, port }: Listen): Promise<Server> {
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
  /** With the port that it got. */
  readonly where: Listen;
  readonly origin: string;
}

/** Listens where it is `asked` to, or else where this table did `before`, or else everywhere. */
export async function listen(
  asked: Listen | undefined,
  before: Listen | undefined,
): Promise<Listening> {
  const wanted = asked ?? before ?? { port: 0 };
  const host = shownHost(wanted, networkInterfaces);
  // If any free port will do, the best is the one that the guests are trying to come back to.
  const server = await (wanted.port === 0 && before
    ? bind({ ...wanted, port: before.port }).catch(() => bind(wanted))
    : bind(wanted));
  const { port } = server.address() as AddressInfo;
  return { server, where: { ...wanted, port }, origin: `http://${host}:${port}` };
}
