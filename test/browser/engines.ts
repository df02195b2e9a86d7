// WebKit and Firefox, as Debian ships them. Playwright drives only builds of its own, and the
// WebDriver packages need a newer Node, so these speak the few commands that a game takes.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { PHONES, PLAIN_HOST } from '../../scripts/phone.ts';
import { newHome } from '../../scripts/pty.ts';
import { soon } from './phones.ts';

/** Starts a program with a home of its own. All that it has started ends with the test. */
function launch(home, command, ...args) {
  const child = spawn(command, args, { detached: true, env: { ...process.env, HOME: home } });
  onTestFinished(() => void process.kill(-child.pid));
  return child;
}

const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });

/** With one place it is a click, and with more a drag. */
const pressing = ([from, ...rest]) => ({
  type: 'pointer',
  id: 'mouse',
  actions: [
    moveTo(from),
    { type: 'pointerDown', button: 0 },
    ...rest.map(moveTo),
    { type: 'pointerUp', button: 0 },
  ],
});

const typing = (text) => ({
  type: 'key',
  id: 'keyboard',
  actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
});

const withInput = (perform, rest) => ({
  ...rest,
  press: (...places) => perform([pressing(places)]),
  type: (text) => perform([typing(text)]),
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function webKit(address) {
  const port = await freePort();
  launch(newHome(), 'xvfb-run', '-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`);
  async function ask(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await soon(() => ask('status')).toMatchObject({ ready: true });
  const binary = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const session = `session/${(await ask('session', { capabilities: { alwaysMatch } })).sessionId}`;
  await ask(`${session}/window/rect`, { width: 450, height: 720 });
  await ask(`${session}/url`, { url: address });
  return withInput((actions) => ask(`${session}/actions`, { actions }), {
    evaluate: (expression) =>
      ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: () => ask(`${session}/screenshot`),
  });
}

/** It reaches the table by a name that is no secure context, and can find no other machine. */
export async function firefox(address) {
  const home = newHome();
  writeFileSync(
    join(home, 'user.js'),
    `user_pref("network.dns.localDomains", "${PLAIN_HOST}");
    user_pref("network.dns.native-is-localhost", true);`,
  );
  const flags = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0'];
  let output = '';
  launch(home, 'firefox-esr', ...flags).stderr.on('data', (more) => (output += more));
  await soon(() => output).toMatch(/ws:\S+\s/);
  const socket = new WebSocket(`${/ws:\S+/.exec(output)}/session`).on('error', () => {});
  await once(socket, 'open');
  async function ask(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { error, message, result } = JSON.parse(
      await once(socket, 'message').then(([data]) => data),
    );
    if (error) throw new Error(`${error}: ${message}`);
    return result;
  }
  await ask('session.new', { capabilities: {} });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  await ask('browsingContext.setViewport', { context, viewport: PHONES.small });
  await ask('browsingContext.navigate', {
    context,
    url: address.replace('127.0.0.1', PLAIN_HOST),
    wait: 'complete',
  });
  return withInput((actions) => ask('input.performActions', { context, actions }), {
    async evaluate(code) {
      const expression = `JSON.stringify(${code} ?? null)`;
      const { result } = await ask('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: false,
      });
      return JSON.parse(result.value);
    },
    screenshot: async () => (await ask('browsingContext.captureScreenshot', { context })).data,
  });
}
