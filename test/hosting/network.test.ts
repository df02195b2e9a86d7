// The choice of an address, on interfaces as each kind of machine lists them.

import { expect, test } from 'vitest';
import { followAddresses, isInsideWsl, localAddresses } from '../../src/hosting/net/network.ts';
import { hostTable } from './screens.ts';

const [CARD, NO_MAC, HYPER_V] = ['a4:83:e7:12:34:56', '00:00:00:00:00:00', '00:15:5d:c8:01:02'];

/** Each interface is its name, its address with a prefix length, and its MAC. */
function machine(routed, interfaces, release = '6.8.0') {
  const list = { lo: [{ address: '127.0.0.1', family: 'IPv4', mac: NO_MAC, internal: true }] };
  for (const [name, cidr, mac = CARD] of interfaces) {
    const family = cidr.includes(':') ? 'IPv6' : 'IPv4';
    list[name] = [
      ...(list[name] ?? []),
      { address: cidr.split('/')[0], cidr, family, mac, internal: false },
    ];
  }
  return { interfaces: list, routed, release };
}

const WIFI = ['wlan0', '10.0.0.7/24'];
const VIRTUALBOX = ['vboxnet0', '192.168.56.1/24', '0a:00:27:00:00:00'];

test.each([
  ['VirtualBox on Linux', '10.0.0.7', [VIRTUALBOX, WIFI], '10.0.0.7'],
  [
    'VirtualBox on Windows, with no default route',
    undefined,
    [
      ['Ethernet 2', '192.168.56.1/24', '0a:00:27:00:00:0c'],
      ['Wi-Fi', '192.168.0.14/24'],
    ],
    '192.168.0.14',
  ],
  [
    'the inside of a VirtualBox machine',
    '10.0.2.15',
    [
      ['enp0s3', '10.0.2.15/24', '08:00:27:01:02:03'],
      ['enp0s8', '192.168.1.31/24', '08:00:27:04:05:06'],
    ],
    '192.168.1.31',
  ],
  [
    'libvirt and Docker',
    '172.20.10.3',
    [
      ['virbr0', '192.168.122.1/24', '52:54:00:aa:bb:cc'],
      ['docker0', '172.17.0.1/16', '02:42:ac:11:00:01'],
      ['wlp2s0', '172.20.10.3/28'],
    ],
    '172.20.10.3',
  ],
  [
    'a bridge that is the way out',
    '192.168.1.5',
    [
      ['virbr0', '192.168.122.1/24'],
      ['br-lan', '192.168.1.5/24'],
    ],
    '192.168.1.5',
  ],
  [
    'a Mac with virtual machines, on a VPN',
    '10.8.0.6',
    [
      ['bridge100', '192.168.64.1/24'],
      ['utun4', '10.8.0.6/24', NO_MAC],
      ['en0', 'fe80::1/64'],
      ['en0', '192.168.1.20/24'],
    ],
    '192.168.1.20',
  ],
  [
    'WireGuard under a name of its own',
    '10.64.3.2',
    [['office', '10.64.3.2/24', NO_MAC], WIFI],
    '10.0.0.7',
  ],
  [
    'a VPN on Windows',
    '10.5.0.2',
    [
      ['Ethernet 3', '10.5.0.2/32', '00:ff:3c:11:22:33'],
      ['Wi-Fi', '192.168.1.9/24'],
    ],
    '192.168.1.9',
  ],
  [
    'OpenVPN on Windows, beside WSL2',
    '10.8.0.2',
    [
      ['OpenVPN TAP-Windows6', '10.8.0.2/24', '00:ff:11:22:33:44'],
      ['vEthernet (WSL)', '172.29.48.1/20', HYPER_V],
      ['Wi-Fi', '10.0.0.9/24'],
    ],
    '10.0.0.9',
  ],
  ['Tailscale', '100.101.1.2', [['tailscale0', '100.101.1.2/32', NO_MAC], WIFI], '10.0.0.7'],
  [
    'Windows with WSL2',
    '10.0.0.9',
    [
      ['vEthernet (WSL (Hyper-V firewall))', '192.168.208.1/20', HYPER_V],
      ['Wi-Fi', '10.0.0.9/24'],
    ],
    '10.0.0.9',
  ],
  [
    'a cable and Wi-Fi',
    '192.168.2.4',
    [
      ['wlan0', '192.168.1.20/24'],
      ['eth0', '192.168.2.4/24'],
    ],
    '192.168.2.4',
  ],
  [
    'a public address and a private one',
    '203.0.113.8',
    [['eth0', '203.0.113.8/24'], WIFI],
    '10.0.0.7',
  ],
  [
    'IPv6 alone',
    undefined,
    [
      ['eth0', 'fe80::1/64'],
      ['eth0', 'fd00::5/64'],
      ['eth1', '169.254.3.3/16'],
    ],
    'fd00::5',
  ],
  ['no network', undefined, [['eth0', 'fe80::1/64']], undefined],
])('%s', (_, routed, interfaces, shown) => {
  for (const listed of [interfaces, interfaces.toReversed()])
    expect(localAddresses(machine(routed, listed))[0]).toBe(shown);
});

const WSL = '5.15.167.4-microsoft-standard-WSL2';
const INSIDE_WSL = machine('172.29.55.3', [['eth0', '172.29.55.3/20', HYPER_V]], WSL);

test('inside WSL2 an address is out of reach, unless it mirrors that of Windows', () => {
  const mirrored = machine(
    '192.168.1.9',
    [
      ['loopback0', '169.254.73.152/30', HYPER_V],
      ['eth1', '192.168.1.9/24'],
    ],
    WSL,
  );
  const hyperV = { ...INSIDE_WSL, release: '6.8.0' };
  expect(
    [INSIDE_WSL, mirrored, hyperV].map((each) => isInsideWsl(each, localAddresses(each)[0])),
  ).toEqual([true, false, false]);
});

async function lobbyOn(first) {
  let now = first;
  let check;
  const watcher = {
    signal: new AbortController().signal,
    wait: () => new Promise((resolve) => (check = resolve)),
    read: async () => now,
    onChange: () => table.refresh(),
  };
  const { table, host } = await hostTable({ addresses: followAddresses(first, 7264, watcher) });
  const shown = () => /http:\/\/(.*):7264/.exec(host.frame)[1];
  function changeTo(next) {
    now = next;
    return host.settle(check);
  }
  return { host, shown, changeTo };
}

test('the lobby steps through the addresses, follows the network, and outlasts a gap in it', async () => {
  const { host, shown, changeTo } = await lobbyOn(machine('10.0.0.7', [VIRTUALBOX, WIFI]));
  const seen = [shown()];
  for (const step of [
    () => host.type('w'),
    () => host.type('w'),
    () => changeTo(machine(undefined, [])),
    () => changeTo(machine('192.168.1.8', [VIRTUALBOX, ['wlan0', '192.168.1.8/24']])),
  ])
    seen.push(await step().then(shown));
  expect(seen).toEqual(['10.0.0.7', '192.168.56.1', '10.0.0.7', '10.0.0.7', '192.168.1.8']);
});

test('inside WSL2 the lobby says at once what to do', async () => {
  expect((await lobbyOn(INSIDE_WSL)).host.frame).toContain('networkingMode=mirrored');
});
