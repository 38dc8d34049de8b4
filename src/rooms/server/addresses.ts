import { isIPv6 } from 'node:net';
import type { networkInterfaces } from 'node:os';

/** These belong to containers, virtual machines and tunnels, which a phone in the same room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|VMware|VirtualBox|utun|tun|tap|wg)/i;

const isEverywhere = (address: string) => address === '0.0.0.0' || address === '::';

/** The site's addresses for a server that listens on `listening`, with the likeliest for a phone first. */
export function addressesOf(
  listening: { address: string; port: number },
  interfaces: ReturnType<typeof networkInterfaces>,
): string[] {
  const onNetworks = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, all = []]) => all)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  const everywhere = onNetworks.length > 0 ? onNetworks : ['127.0.0.1'];
  const hosts = isEverywhere(listening.address) ? everywhere : [listening.address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${listening.port}/`);
}
