// The page's socket. It connects again for as long as there is a seat to come back to.

import { codeIn, withCode } from '../hosting/net/address.ts';
import type { GuestMessage, Hello } from '../hosting/net/messages.ts';
import type { PageMessage } from '../hosting/net/page-messages.ts';
import { prove } from '../hosting/net/proof.ts';
import {
  HEARTBEAT,
  isWorthRetrying,
  type LastFarewell,
  RETRY_PAUSE,
  SILENCE,
} from '../hosting/net/protocol.ts';
import { recall } from './memory.ts';

interface Listener {
  hello(): Hello;
  onMessage(message: PageMessage): void;
  /** The connection is down, and is being tried again. */
  onTrouble(why: 'lost' | 'paused'): void;
  /** It won't be tried again. */
  onEnd(why: LastFarewell): void;
}

let socket: WebSocket | undefined;
let hasEnded = false;

/** What is sent while the socket is down is dropped. */
export function send(message: GuestMessage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Hangs up for good, so that the table shows this guest as away. */
export function disconnect(): void {
  hasEnded = true;
  socket?.close();
}

export function connect({ hello, onMessage, onTrouble, onEnd }: Listener): void {
  let asking = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let heardAt = 0;
  let hasLastSocketWorked = false;
  /** Once let in, a guest reconnects without the code, so another host here can't learn it. */
  let isKnown = false;
  const code = codeIn(location.pathname);

  function setTimer(work: () => void, milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  }

  function hangUp(): void {
    clearTimeout(timer);
    asking.abort();
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function retry(why: 'lost' | 'paused' = 'lost'): void {
    hangUp();
    if (hasEnded) return;
    onTrouble(why);
    // A hidden tab waits until it is looked at, or it would take the seat from one that is in use.
    setTimer(() => document.hidden || reopen(), RETRY_PAUSE);
  }

  /** A host that has gone out of reach closes nothing, so it is found out by its silence. */
  function expectMore(): void {
    heardAt = Date.now();
    setTimer(retry, SILENCE);
  }

  function receive(message: PageMessage): void {
    expectMore();
    hasLastSocketWorked = true;
    if (message.type === 'nonce') {
      const { secret, token } = recall();
      return send({ type: 'proof', ...prove(secret, token, message.nonce, code) });
    }
    isKnown ||= message.type === 'welcome';
    if (message.type !== 'farewell') return onMessage(message);
    if (isWorthRetrying(message.why)) return retry(message.why === 'paused' ? 'paused' : 'lost');
    hasEnded = true;
    hangUp();
    onEnd(message.why);
  }

  function open(): void {
    hangUp();
    hasLastSocketWorked = false;
    socket = new WebSocket(
      location.origin.replace(/^http/, 'ws') + withCode(location.pathname, isKnown ? '' : code),
    );
    socket.onopen = () => send(hello());
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = () => retry();
    expectMore();
  }

  function reopen(): void {
    // Skip the `fetch`, which could reuse an HTTP connection that died along with the socket.
    if (hasLastSocketWorked) open();
    else askThenOpen();
  }

  /** Firefox delays new sockets after some have failed, so wait until the host answers HTTP. */
  function askThenOpen(): void {
    hangUp();
    asking = new AbortController();
    const { signal } = asking;
    setTimer(retry, HEARTBEAT);
    fetch('icon.svg', { method: 'HEAD', signal }).then(
      ({ ok }) => signal.aborted || (ok ? open() : retry()),
      () => signal.aborted || retry(),
    );
  }

  /** A phone that wakes may hold a socket that looks open, but which the host has given up on. */
  function wake(): void {
    if (hasEnded || document.hidden) return;
    const looksOpen = socket?.readyState === WebSocket.OPEN;
    if (looksOpen && Date.now() - heardAt < 1.25 * HEARTBEAT) return;
    onTrouble('lost');
    reopen();
  }

  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  addEventListener('offline', () => retry());
  open();
}
