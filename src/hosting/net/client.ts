// A guest's side of the socket.

import { WebSocket } from 'ws';
import { type GuestMessage, type Hello, type HostMessage, parseHostMessage } from './messages.ts';
import type { Proof } from './proof.ts';
import { type Farewell, LIMITS, SILENCE } from './protocol.ts';

/** How a connection ended: with the host's reason, with an error, or in silence. */
type Ending = Farewell | Error | undefined;

export interface Connection {
  /** What is sent while it isn't open is dropped. */
  send(message: GuestMessage): void;
  readonly ended: Promise<Ending>;
}

/** In milliseconds. */
const TIME_TO_CONNECT = 5000;

export function connect(
  address: URL,
  hello: () => Hello,
  prove: (nonce: string) => Proof,
  receive: (message: Exclude<HostMessage, { type: 'nonce' | 'farewell' }>) => void,
): Connection {
  const socket = new WebSocket(address.origin + address.pathname, {
    handshakeTimeout: TIME_TO_CONNECT,
    maxPayload: LIMITS.hostMessageBytes,
    perMessageDeflate: false,
    // One message in each turn of the event loop, so that Ctrl+C is read whatever the host sends.
    allowSynchronousEvents: false,
  });

  function send(message: GuestMessage): void {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  // A host whose machine has gone to sleep closes nothing.
  const silence = setTimeout(() => socket.terminate(), SILENCE);
  const ended = new Promise<Ending>((resolve) => {
    socket
      .on('open', () => send(hello()))
      .on('ping', () => silence.refresh())
      .on('message', (data) => {
        const message = parseHostMessage(String(data));
        if (message?.type === 'farewell') resolve(message.why);
        else if (message?.type === 'nonce') send({ type: 'proof', ...prove(message.nonce) });
        else if (message) receive(message);
      })
      .on('error', resolve)
      .on('close', () => resolve(undefined));
  });
  void ended.then(() => {
    clearTimeout(silence);
    socket.removeAllListeners('message').removeAllListeners('ping').terminate();
  });
  return { send, ended };
}
