// Which of this computer's addresses a guest's phone can reach.

import { type NetworkInterfaceInfo, networkInterfaces, release } from 'node:os';
import { internalIpV4 } from 'internal-ip';
import { around } from '../../core/lists.ts';
import type { World } from '../../live/world.ts';

/** What the system says of its networks. */
export interface Networks {
  readonly interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
  /** The address that the default route leaves from. */
  readonly routed: string | undefined;
  /** The kernel's version, which tells WSL from other Linux. */
  readonly release: string;
}

/** `internalIpV4` finds the default route by connecting a UDP socket, which sends nothing. */
export const readNetworks = async (): Promise<Networks> => ({
  interfaces: networkInterfaces(),
  routed: await internalIpV4(),
  release: release(),
});

const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

const VPN =
  /^(u?tun|tap|wg|ppp|ipsec|zt|gpd|cscotun)|vpn|wireguard|tailscale|zerotier|nordlynx|proton|mullvad|warp/i;

/** A network of this computer's own virtual machines or containers. */
const VIRTUAL =
  /^(vbox|virbr|vmnet|vmenet|bridge\d{3}|docker|podman|br-|lx[cd]br|cni|veth)|virtualbox|vmware/i;

/**
 * Windows may call such a network just "Ethernet 2", so these MAC prefixes give it away:
 * VirtualBox's, VMware's and Hyper-V's.
 */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d)/;

/** Inside a VirtualBox machine, the default route leaves by this unreachable address. */
const BEHIND_VIRTUALBOX = '10.0.2.15';

type Interface = NetworkInterfaceInfo & { readonly name: string };

const interfacesIn = ({ interfaces }: Networks): Interface[] =>
  Object.entries(interfaces).flatMap(([name, each = []]) =>
    each.map((info) => ({ ...info, name })),
  );

/** The lower, the likelier it is to be on the home's network. */
function rank({ name, address, mac, cidr, family }: Interface, routed: string | undefined): number {
  if (address.startsWith('169.254.')) return 6;
  // A VPN also has the default route and a private address, so go by its name, MAC or /32.
  const isVpn = VPN.test(name) || mac === '00:00:00:00:00:00' || cidr?.endsWith('/32');
  if (isVpn || address === BEHIND_VIRTUALBOX) return 5;
  if (address === routed && PRIVATE.test(address)) return 0;
  if (VIRTUAL.test(name) || VIRTUAL_MAC.test(mac)) return 4;
  if (family === 'IPv6') return 3;
  return PRIVATE.test(address) ? 1 : 2;
}

/** The addresses to offer, likeliest first. IPv6 is long, so one is offered only if it is first. */
export function localAddresses(networks: Networks): string[] {
  const usable = interfacesIn(networks)
    .filter(({ internal, address }) => !internal && !address.startsWith('fe80'))
    .sort((a, b) => rank(a, networks.routed) - rank(b, networks.routed));
  return usable
    .filter(({ family }, place) => family === 'IPv4' || place === 0)
    .map(({ address }) => address);
}

/** WSL2 has a network of its own that no phone can reach, unless it is set to mirror Windows'. */
export const isInsideWsl = (networks: Networks, address: string): boolean =>
  /microsoft-standard/i.test(networks.release) &&
  interfacesIn(networks).some((each) => each.address === address && VIRTUAL_MAC.test(each.mac));

/** Where a table can be reached, as its lobby shows it. */
export interface Addresses {
  readonly port: number;
  origin(): string;
  count(): number;
  /** Moves `origin` on to the next address. */
  step(): void;
  isInsideWsl(): boolean;
}

const originOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** For a table that listens on just one address. */
export const oneAddress = (host: string, port: number): Addresses => ({
  port,
  origin: () => originOf(host, port),
  count: () => 1,
  step() {},
  isInsideWsl: () => false,
});

/** In milliseconds. */
const NETWORK_CHECK = 2000;

interface Watcher extends Pick<World, 'wait'> {
  readonly signal: AbortSignal;
  read(): Promise<Networks>;
  onChange(): void;
}

/** For a hosted table on every interface. With no network, it keeps its last addresses. */
export function followAddresses(
  first: Networks,
  port: number,
  { wait, signal, read, onChange }: Watcher,
): Addresses {
  let networks = first;
  let addresses = localAddresses(first);
  let chosen = '';
  const shown = (): string => (addresses.includes(chosen) ? chosen : addresses[0]);

  async function follow(): Promise<void> {
    while (!signal.aborted) {
      await wait(NETWORK_CHECK, signal);
      // A system may fail to list its interfaces while one comes or goes.
      const now = await read().catch(() => networks);
      const found = localAddresses(now);
      if (found.length === 0 || found.join() === addresses.join()) continue;
      [networks, addresses] = [now, found];
      onChange();
    }
  }

  void follow();
  return {
    port,
    origin: () => originOf(shown(), port),
    count: () => addresses.length,
    step() {
      chosen = addresses[around(addresses.indexOf(shown()) + 1, addresses.length)];
      onChange();
    },
    isInsideWsl: () => isInsideWsl(networks, shown()),
  };
}
