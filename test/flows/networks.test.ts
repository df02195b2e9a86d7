// A host and a guest on two machines: network namespaces of this test's own, joined by a veth pair.

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { PROGRAM } from '../../scripts/pty.ts';
import { start } from '../support/program.ts';

const hasNamespaces = spawnSync('unshare', ['-Urn', 'ip', 'link']).status === 0;

/** A new network, which lasts as long as the process that the `command` starts in it. */
async function machine(...command) {
  const holder = spawn(command[0], [...command.slice(1), 'sh', '-c', 'echo; read _']);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, 'data');
  const inside = ['nsenter', '-t', String(holder.pid), '-U', '-n', '--preserve-credentials'];
  return {
    pid: holder.pid,
    inside,
    ip: (...lines) =>
      execFileSync('nsenter', [...inside.slice(1), 'ip', '-batch', '-'], {
        input: lines.join('\n'),
      }),
    start: (args, first) => start(args, first, { command: [...inside, process.execPath, PROGRAM] }),
  };
}

const addressOn = ({ screen }) => /http:\S+/.exec(screen)[0];

// CI has them, and must not pass without this.
test.runIf(hasNamespaces || process.env.NEED_NAMESPACES)(
  'a table is reached at its usual port on the home network, and follows that to a new address',
  async () => {
    const laptop = await machine('unshare', '-Urn');
    const phone = await machine(...laptop.inside, 'unshare', '-n');
    laptop.ip(
      'link set lo up',
      'link add vboxnet0 type veth peer name vm0',
      'address add 192.168.56.1/24 dev vboxnet0',
      'link add wlan1 type veth peer name other0',
      'address add 192.168.7.1/24 dev wlan1',
      `link add wlan0 type veth peer name wlan0 netns ${phone.pid}`,
      'address add 10.1.2.3/24 dev wlan0',
      ...['vboxnet0', 'vm0', 'wlan1', 'other0', 'wlan0'].map((name) => `link set ${name} up`),
      'route add default via 10.1.2.1',
    );
    phone.ip(
      'address add 10.1.2.4/24 dev wlan0',
      'address add 10.9.9.4/24 dev wlan0',
      'link set wlan0 up',
    );

    const table = await laptop.start('host', 'http://10.1.2.3:7264/');
    await phone.start(`join ${addressOn(table)} --name Bo`, 'You are Bo');
    const second = await laptop.start('host --listen 10.1.2.3', 'Lobby');
    expect(addressOn(second)).toMatch(/^http:\/\/10\.1\.2\.3:(?!7264)/);

    laptop.ip(
      'address flush dev wlan0',
      'address add 10.9.9.3/24 dev wlan0',
      'route add default via 10.9.9.1',
    );
    await table.until('http://10.9.9.3:7264/');
    await phone.start(`join ${addressOn(table)} --name Cy`, 'You are Cy');
    await table.type('w', 'http://192.168.7.1:7264/');
  },
);
