import { networkInterfaces } from 'node:os';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '');
  return bare === 'localhost' || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === 'loopback');
}

export function baseUrl(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** What the links that are given to this client begin with. */
export const linkBase = ({ protocol, host }: FastifyRequest, publicUrl: string | null): string =>
  publicUrl ?? `${protocol}://${host}/`;

export function isEveryInterface(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|VirtualBox|VMware|u?tun|tap|wg|tailscale|zt)/i;

/** Where phones on the same network find a server that listens on this host, if they can. */
export function lanUrl(host: string, port: number, interfaces = networkInterfaces()): string | null {
  if (!isEveryInterface(host)) return isLoopback(host) ? null : baseUrl(host, port);
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === 'IPv4' && !internal && !/^169\.254\./.test(address),
      )
      .map(({ address }) => {
        const isPrivate = ipaddr.parse(address).range() === 'private';
        return { address, rank: (VIRTUAL.test(name) ? 2 : 0) + (isPrivate ? 0 : 1) };
      }),
  );
  const [best] = candidates.sort((a, b) => a.rank - b.rank);
  return best ? baseUrl(best.address, port) : null;
}
