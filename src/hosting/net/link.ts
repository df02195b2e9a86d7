// One guest's connection, on the host. It passes on only valid messages that are within the limits,
// and reports its end exactly once.

import type { WebSocket } from 'ws';
import type { World } from '../../live/world.ts';
import { type GuestMessage, parseGuestMessage } from './messages.ts';
import type { PageMessage } from './page-messages.ts';
import { type Farewell, HEARTBEAT, LIMITS } from './protocol.ts';

export interface Link {
  send(message: PageMessage): void;
  end(why: Farewell): void;
  isOpen(): boolean;
}

export type LinkWorld = Pick<World, 'wait' | 'now' | 'log'>;

interface Listener {
  onMessage(message: GuestMessage): void;
  /** There is no reason if the connection was lost. */
  onEnd(why: Farewell | undefined): void;
}

/** How many milliseconds a guest has to read why their connection was ended. */
const LAST_WORD = 1000;

/** Returns a function that spends some of a guest's keys, and says whether they had that many. */
function keyAllowance({ now }: LinkWorld): (keys: number) => boolean {
  let left: number = LIMITS.keysAtOnce;
  let at = now().getTime();
  return (keys) => {
    const earned = (Math.max(0, now().getTime() - at) / 1000) * LIMITS.keysPerSecond;
    at = now().getTime();
    left = Math.min(left + earned, LIMITS.keysAtOnce) - keys;
    return left >= 0;
  };
}

/** A paste costs one key for each character, since pasted digits are played one by one. */
const keysIn = (message: GuestMessage): number =>
  message.type === 'input' && message.input.type === 'text' ? message.input.text.length : 1;

/** The log gets only this much of a message, since the rest may hold a key, the code or a hand. */
function summaryOf(message: GuestMessage | PageMessage): object {
  if (message.type === 'view') return { positionId: message.view.game?.positionId };
  return 'positionId' in message ? { positionId: message.positionId.slice(0, 80) } : {};
}

/** `number` tells this connection from the others in the debug log. */
export function createLink(
  socket: WebSocket,
  number: number,
  world: LinkWorld,
  { onMessage, onEnd }: Listener,
): Link {
  const closed = new AbortController();
  const spend = keyAllowance(world);
  let isOpen = true;
  let hasGreeted = false;
  let isPage = false;
  let hasAnswered = true;
  let label = `#${number}`;

  function send(message: PageMessage): void {
    if (message.type === 'welcome') label = `#${number} ${message.name}`;
    if (message.type !== 'heartbeat')
      world.log({ to: label, message: message.type, ...summaryOf(message) });
    if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  function end(why?: Farewell): void {
    if (!isOpen) return;
    isOpen = false;
    world.log({ closed: label, why: why ?? 'lost' });
    if (why) {
      send({ type: 'farewell', why });
      socket.close();
      void world.wait(LAST_WORD, closed.signal).then(() => socket.terminate());
    }
    onEnd(why);
  }

  function receive(text: string): void {
    const message = parseGuestMessage(text);
    // The first message is a hello, and no other is.
    if (!message || (message.type === 'hello') === hasGreeted) return end('nonsense');
    hasGreeted = true;
    world.log({ from: label, message: message.type, ...summaryOf(message) });
    if (message.type === 'hello') isPage = message.page !== undefined;
    if (message.type === 'hello' && message.page === 'television') label += ' television';
    if (!spend(keysIn(message))) end('tooFast');
    else if (message.type === 'leave') end('left');
    else onMessage(message);
  }

  function onPingOrPong(): void {
    hasAnswered = true;
    if (!spend(1)) end('tooFast');
  }

  /** A machine that goes to sleep closes nothing, so it is found out by its silence. */
  async function keepInTouch(): Promise<void> {
    while (hasAnswered) {
      hasAnswered = false;
      socket.ping();
      if (isPage) send({ type: 'heartbeat' });
      await world.wait(HEARTBEAT, closed.signal);
    }
    socket.terminate();
  }

  socket
    .on('message', (data) => isOpen && receive(String(data)))
    .on('ping', onPingOrPong)
    .on('pong', onPingOrPong)
    .on('error', () => end('nonsense'))
    .on('close', () => {
      closed.abort();
      end();
    });
  void keepInTouch();
  return { send, end, isOpen: () => isOpen };
}

/** Returns a function that sends a message, unless it is the same as the last of its type. */
export function sendingChanges(link: Link): Link['send'] {
  const sent = new Map<string, string>();
  return (message) => {
    const json = JSON.stringify(message);
    if (json !== sent.get(message.type)) link.send(message);
    sent.set(message.type, json);
  };
}
