// The `join` command. It connects this terminal to a host, and tries again whenever the connection
// is lost.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../core/game.ts';
import { parseLanguage } from '../core/language.ts';
import { cleanName } from '../core/players.ts';
import { type Settings, settingsOf } from '../core/settings.ts';
import { quoted } from '../core/text.ts';
import { codeOf } from '../storage/files.ts';
import { Problem } from '../words/words.ts';
import { createGuestTerminal } from './guest-terminal.ts';
import { codeIn, parseAddress, withCode } from './net/address.ts';
import { type Connection, connect } from './net/client.ts';
import { type Hello, type HostMessage, screenSettings } from './net/messages.ts';
import { prove } from './net/proof.ts';
import { isWorthRetrying, LONG_WAIT, PROTOCOL, RETRY_PAUSE } from './net/protocol.ts';
import { guestSecret, tokenFor } from './secrets.ts';
import { hostingWords } from './words/words.ts';

interface Joining {
  readonly typed: string;
  readonly name: string | undefined;
  readonly dataFolder: string;
  readonly games: readonly Game[];
  readonly settings: Settings;
}

/** The codes of errors that mean nothing is there, or something that isn't a table. */
const NO_TABLE = /^(ECONNREFUSED|ECONNRESET|EPROTO|HPE_|WS_|$)/;

function noTable({ origin }: URL, error: Error | undefined): Problem {
  return new Problem((text) => {
    const { noTable, unreachable } = hostingWords(text).join;
    return !error || NO_TABLE.test(codeOf(error) ?? '')
      ? noTable(origin)
      : unreachable(origin, quoted(error.message, 60));
  });
}

/** Plays until the guest leaves. If anything else ends it, it throws a `Problem` that says what. */
export async function join({
  typed,
  dataFolder,
  games,
  settings,
  ...given
}: Joining): Promise<void> {
  const address = parseAddress(typed);
  if (!address) throw new Problem((text) => hostingWords(text).join.badAddress(quoted(typed)), 2);
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Problem(({ cli }) => cli.needsTerminal);
  const secret = guestSecret(dataFolder);
  const token = tokenFor(secret, address);
  let code = codeIn(address.pathname);
  /** Once let in, a guest reconnects without the code, so another host here can't learn it. */
  let isKnown = false;
  let heardAt = 0;
  let name = given.name && cleanName(given.name).trimEnd();
  let own = screenSettings(games, settingsOf(settings, name));
  let connection: Connection | undefined;
  const terminal = createGuestTerminal(settings, (message) => connection?.send(message));
  const hello = (): Hello => ({
    type: 'hello',
    protocol: PROTOCOL,
    name,
    size: terminal.size(),
    settings: own,
  });

  function receive(message: Exclude<HostMessage, { type: 'nonce' | 'farewell' }>): void {
    if (message.type === 'draw') terminal.draw(message.bytes);
    else if (message.type === 'settings') own = screenSettings(games, message.settings);
    else [name, isKnown] = [message.name, true];
  }

  for (;;) {
    const at = new URL(withCode(address.pathname, isKnown ? '' : code), address);
    connection = connect(at, hello, (nonce) => prove(secret, token, nonce, code), receive);
    const ending = await connection.ended;
    const words = hostingWords({ lang: parseLanguage(String(own.lang)) ?? settings.lang }).join;
    if (ending === 'left') process.exit(0);
    if (ending === 'wrongCode' && terminal.isTaken()) {
      code = codeIn(
        await terminal.ask(isKnown ? words.anotherTable : words.endings.wrongCode, words.newCode),
      );
      isKnown = false;
      continue;
    }
    if (typeof ending === 'string' && !isWorthRetrying(ending))
      throw new Problem(
        () => words.endings[ending],
        ending === 'replaced' || ending === 'closed' ? 0 : 1,
      );
    if (!terminal.isTaken()) throw noTable(address, ending instanceof Error ? ending : undefined);
    if (!terminal.hasTrouble()) {
      heardAt = Date.now();
      terminal.showTrouble(ending === 'paused' ? words.paused : words.lost);
    } else if (Date.now() - heardAt > LONG_WAIT) terminal.showTrouble(words.mayHaveClosed);
    await sleep(RETRY_PAUSE);
  }
}
