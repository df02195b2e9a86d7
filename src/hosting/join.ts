// The `join` command. It sends this terminal's keys to a host, shows what comes back, and keeps
// trying whenever the connection is lost.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../core/game.ts';
import { parseLanguage } from '../core/language.ts';
import { cleanName } from '../core/players.ts';
import { type Settings, settingsOf } from '../core/settings.ts';
import { clip, LONGEST_TYPED, quoted } from '../core/text.ts';
import { codeOf, quietly } from '../storage/files.ts';
import { localDevice } from '../terminal/device.ts';
import { readKeyboard } from '../terminal/keyboard.ts';
import { guardTerminal } from '../terminal/signals.ts';
import { center } from '../words/format.ts';
import { Problem, wordsIn } from '../words/words.ts';
import { parseAddress } from './net/address.ts';
import { type Connection, connect } from './net/client.ts';
import { harmless } from './net/filter.ts';
import { type Hello, LIMITS, PROTOCOL, screenSettings } from './net/messages.ts';
import { storedTokens, storeToken } from './secrets.ts';
import { hostingWords } from './words/words.ts';

interface Joining {
  readonly typed: string;
  readonly name: string | undefined;
  readonly home: string;
  readonly games: readonly Game[];
  readonly settings: Settings;
}

/** Between two tries, in milliseconds. */
const RETRY_PAUSE = 500;

const NO_TABLE = /^(ECONNREFUSED|ECONNRESET|HPE_|WS_|$)/;

function noTable(address: URL, ending: Error | undefined): Problem {
  return new Problem((text) => {
    const { noTable, unreachable } = hostingWords(text).join;
    const isMissing = !ending || NO_TABLE.test(codeOf(ending) ?? '');
    return isMissing
      ? noTable(address.host)
      : unreachable(address.host, quoted(ending.message, 60));
  });
}

/** Plays until the guest leaves. If anything else ends it, it throws a `Problem` that says what. */
export async function join({ typed, home, games, settings, ...given }: Joining): Promise<void> {
  const address = parseAddress(typed);
  if (!address) throw new Problem((text) => hostingWords(text).join.badAddress(quoted(typed)), 2);
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Problem(({ cli }) => cli.needsTerminal);
  const device = localDevice(process.stdin, process.stdout);
  const tokens = storedTokens(home, address);
  let name = given.name && cleanName(given.name).trimEnd();
  let own = screenSettings(games, settingsOf(settings, name));
  let connection: Connection | undefined;
  let hasTerminal = false;
  /** What is said in place of the game, while there is no connection. */
  let trouble: 'lost' | 'paused' | undefined;

  function showTrouble(): void {
    if (!trouble) return;
    const line = hostingWords(wordsIn(parseLanguage(String(own.lang)) ?? settings.lang)).join[
      trouble
    ];
    const { columns, rows } = device.size();
    const banner = `\x1b[${rows - 1}H\x1b[m\x1b[J\x1b[7m${clip(center(line, columns), columns)}\x1b[m`;
    device.write(settings.screenReader ? `${line}\n` : banner);
  }

  function repaint(): void {
    connection?.send({ type: 'size', size: device.size() });
    showTrouble();
  }

  function take(): void {
    device.setModes(settings);
    repaint();
  }

  function takeTerminal(): void {
    hasTerminal = true;
    const suspend = guardTerminal({ take, giveBack: () => device.setModes(undefined) }, () => {});
    device.setModes(settings);
    process.stdout.on('resize', repaint);
    readKeyboard(process.stdin, (input, arrival) => {
      const isQuit = trouble && input.type === 'text' && /^q$/i.test(input.text);
      if (input.type === 'interrupt' || isQuit) {
        connection?.send({ type: 'leave' });
        process.exit(0);
      }
      if (input.type === 'suspend') suspend();
      else if (input.type === 'repaint') take();
      else if (input.type !== 'text') connection?.send({ type: 'input', input, arrival });
      else {
        const text = [...input.text.slice(0, LONGEST_TYPED)].slice(0, LIMITS.pasted).join('');
        connection?.send({ type: 'input', input: { type: 'text', text }, arrival });
      }
    });
  }

  const hello = (): Hello => ({
    type: 'hello',
    protocol: PROTOCOL,
    name,
    tokens: tokens.slice(-LIMITS.tokens),
    size: device.size(),
    settings: own,
  });

  for (;;) {
    connection = connect(address, hello, (message) => {
      if (message.type === 'settings') own = screenSettings(games, message.settings);
      if (message.type === 'welcome') {
        name = message.name;
        // If it can't be stored, it still brings this program back.
        if (!tokens.includes(message.token))
          quietly(() => storeToken(home, address, message.token));
        tokens.push(...[message.token].filter((token) => !tokens.includes(token)));
      }
      if (message.type !== 'draw') return;
      if (!hasTerminal) takeTerminal();
      trouble = undefined;
      device.write(harmless(message.bytes, settings.screenReader));
    });
    const ending = await connection.ended;
    if (ending === 'left') process.exit(0);
    if (typeof ending === 'string' && ending !== 'paused' && ending !== 'tooFast')
      throw new Problem(
        (text) => hostingWords(text).join.endings[ending],
        ['replaced', 'closed'].includes(ending) ? 0 : 1,
      );
    if (!hasTerminal) throw noTable(address, ending instanceof Error ? ending : undefined);
    if (!trouble) {
      trouble = ending === 'paused' ? 'paused' : 'lost';
      showTrouble();
    }
    await sleep(RETRY_PAUSE);
  }
}
