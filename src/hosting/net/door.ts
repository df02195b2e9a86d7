// The door of a hosted table. It checks each connection's code or key, and gives it a screen.

import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { codeIn } from './address.ts';
import { newSecret } from './codes.ts';
import { createLink, type Link, type LinkWorld } from './link.ts';
import type { GuestMessage, Hello } from './messages.ts';
import type { Proof } from './proof.ts';
import { type Farewell, LIMITS, PROTOCOL } from './protocol.ts';

/** What a guest has shown at the door: their hello, the code in their address, and their proof. */
export interface Visit extends Hello {
  readonly code: string;
  readonly nonce: string;
  readonly proof: Proof;
}

export interface GuestScreen {
  /** Starts the screen. It is registered by now, so `close` is called even if this throws. */
  begin(): void;
  /** A screen whose guest has no name yet may be dropped to make room: see `limitNameless`. */
  hasName(): boolean;
  receive(message: GuestMessage): void;
  /** The connection has ended, because the guest chose to leave or for any other reason. */
  close(onPurpose: boolean): void;
}

interface Doorkeeper extends LinkWorld {
  hasCode(visit: Visit): boolean;
  isKnown(visit: Visit): boolean;
  hasRoom(visit: Visit): boolean;
  open(link: Link, visit: Visit): GuestScreen;
  /** Notes a fault of the program's own, which ends the guest's connection and nothing else. */
  onFault(error: unknown): void;
}

/** After a wrong code, no other is looked at for this many milliseconds. */
export const WRONG_CODE_PAUSE = 500;

/** For this many milliseconds after their last key, a guest counts as typing their name. */
const TYPING_TIME = 60_000;

/**
 * A browser lets any site open a socket to the table, but says which site asked. `join` names none.
 * A proxy that changes `Host` puts the one that it was asked for in `X-Forwarded-Host`.
 */
function isSameOrigin({ headers }: IncomingMessage): boolean {
  if (headers.origin === undefined) return true;
  const origin = URL.parse(headers.origin);
  const hosts = [headers.host, ...String(headers['x-forwarded-host'] ?? '').split(',')];
  return (
    origin !== null &&
    hosts.some(
      (host) => host && URL.parse(`${origin.protocol}//${host.trim()}`)?.origin === origin.origin,
    )
  );
}

/** Returns a function that starts each piece of work once the one before it has finished. */
function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** Starts letting guests in. It returns a function that stops, and tells every guest `why`. */
export function openDoor(server: Server, keeper: Doorkeeper): (why: Farewell) => void {
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    verifyClient: ({ req }, answer) => answer(isSameOrigin(req), 403),
    maxPayload: LIMITS.guestMessageBytes,
    maxFragments: LIMITS.fragments,
    // One message in each turn of the event loop, so that no guest keeps the others waiting.
    allowSynchronousEvents: false,
  });
  const atTheDoor = new Set<Duplex>();
  const links = new Set<Link>();
  const screens = new Map<Link, GuestScreen>();
  const typedAt = new WeakMap<Link, number>();
  const [guesses, arrivals] = [oneAtATime(), oneAtATime()];
  let connections = 0;
  const pause = (milliseconds: number): Promise<void> =>
    keeper.wait(milliseconds, new AbortController().signal);

  function keepAtTheDoor(stream: Duplex): void {
    if (!stream.destroyed) atTheDoor.add(stream);
    const [oldest] = atTheDoor;
    if (atTheDoor.size > LIMITS.atTheDoor && atTheDoor.delete(oldest)) oldest.destroy();
  }

  function guarded(link: Link, work: () => void): void {
    try {
      work();
    } catch (error) {
      keeper.onFault(error);
      link.end('fault');
    }
  }

  /**
   * Past the limit of nameless screens, drops the oldest with nobody typing. That may be the one
   * that has just arrived.
   */
  function limitNameless(): void {
    const nameless = [...screens].filter(([link, screen]) => link.isOpen() && !screen.hasName());
    if (nameless.length <= LIMITS.nameless) return;
    const now = keeper.now().getTime();
    const [idle] = nameless.find(([link]) => now - (typedAt.get(link) ?? 0) > TYPING_TIME) ?? [];
    idle?.end('full');
  }

  async function hasCode(link: Link, visit: Visit): Promise<boolean> {
    if (!link.isOpen()) return false;
    if (keeper.hasCode(visit)) return true;
    await pause(WRONG_CODE_PAUSE);
    return false;
  }

  async function greet(link: Link, stream: Duplex, visit: Visit): Promise<void> {
    if (!keeper.isKnown(visit) && !(await guesses(() => hasCode(link, visit))))
      return link.end('wrongCode');
    await arrivals(async () => {
      // A first frame is slow to draw, so let other guests' waiting keys be handled first.
      await pause(0);
      if (!link.isOpen()) return;
      if (!keeper.hasRoom(visit)) return link.end('full');
      atTheDoor.delete(stream);
      guarded(link, () => {
        const screen = keeper.open(link, visit);
        screens.set(link, screen);
        screen.begin();
      });
      limitNameless();
    });
  }

  function serve(socket: WebSocket, stream: Duplex, code: string): void {
    const nonce = newSecret();
    let hello: Hello;
    let visit: Visit | undefined;
    const link = createLink(socket, ++connections, keeper, {
      onMessage(message) {
        if (message.type === 'hello') {
          hello = message;
          return hello.protocol === PROTOCOL
            ? link.send({ type: 'nonce', nonce })
            : link.end('version');
        }
        if (message.type === 'proof') {
          if (visit) return link.end('nonsense');
          visit = { ...hello, code, nonce, proof: message };
          return void greet(link, stream, visit);
        }
        // A window may change while its guest is still at the door.
        if (message.type === 'size') (visit ?? hello).size = message.size;
        else if (screens.has(link)) typedAt.set(link, keeper.now().getTime());
        guarded(link, () => screens.get(link)?.receive(message));
      },
      onEnd(why) {
        links.delete(link);
        keepAtTheDoor(stream);
        // This may be in the middle of a key or a frame, which has to finish first.
        setImmediate(() => {
          guarded(link, () => screens.get(link)?.close(why === 'left'));
          screens.delete(link);
        });
      },
    });
    links.add(link);
  }

  server
    .on('connection', (stream) => keepAtTheDoor(stream.on('close', () => atTheDoor.delete(stream))))
    .on('upgrade', (request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) =>
        serve(socket, stream, codeIn(request.url ?? '')),
      ),
    );

  return (why) => {
    for (const link of links) link.end(why);
    server.close().closeAllConnections();
  };
}
