import { lookup } from 'node:dns/promises';
import { BlockList, isIP, isIPv6 } from 'node:net';
import { AgentLintError } from '../core/errors.js';
import type { FetchRules } from './fetch-rules.js';

export type Resolver = (name: string) => Promise<readonly string[]>;

export interface CheckedAddress {
  readonly url: URL;
  /** What its name resolved to. Empty if the host is a number, or one that the user named. */
  readonly addresses: readonly string[];
}

function blockList(type: 'ipv4' | 'ipv6', subnets: string): BlockList {
  const list = new BlockList();
  for (const [network = '', bits] of subnets.split(/\s+/).map((subnet) => subnet.split('/')))
    list.addSubnet(network, Number(bits), type);
  return list;
}

// IANA's special-purpose registries, with multicast, and the one public number that Azure keeps for its hosts.
const SPECIAL_V4 = blockList(
  'ipv4',
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
  192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
const GLOBAL_V6 = blockList('ipv6', '2000::/3');
const SPECIAL_V6 = blockList('ipv6', '2001::/23 2001:db8::/32 2002::/16 3fff::/20');
const LOCAL_NAME = /^[^.]*\.?$|\.(?:localhost|local|internal|home\.arpa)\.?$/;

/** An IPv6 address that carries an IPv4 one is never public, whatever it carries. */
export function isPublicAddress(address: string): boolean {
  if (isIPv6(address)) return GLOBAL_V6.check(address, 'ipv6') && !SPECIAL_V6.check(address, 'ipv6');
  return isIP(address) === 4 && !SPECIAL_V4.check(address);
}

const systemResolver: Resolver = async (name) => (await lookup(name, { all: true })).map(({ address }) => address);

/** Throws unless `address` may be fetched for someone other than the user. */
export async function checkAddress(
  address: string,
  { hosts = [], onlyHosts }: FetchRules,
  resolve = systemResolver,
): Promise<CheckedAddress> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'https:') throw new AgentLintError('it is not an https address');
  if (url.username || url.password || url.search) throw new AgentLintError('the address holds credentials or a query');
  const { host, hostname } = url;
  if (hosts.some((named) => named.toLowerCase().replace(/:443$/, '') === host)) return { url, addresses: [] };
  if (onlyHosts) throw new AgentLintError(`${host} is not among the allowed hosts`);
  const refusal = new AgentLintError(`${host} is a private or local address`);
  const number = hostname.replace(/^\[|\]$/g, '');
  if (isIP(number) ? !isPublicAddress(number) : LOCAL_NAME.test(hostname)) throw refusal;
  if (isIP(number)) return { url, addresses: [] };
  const addresses = await resolve(hostname).catch(() => []);
  if (addresses.length === 0) throw new AgentLintError(`the name ${hostname} could not be resolved`);
  if (!addresses.every(isPublicAddress)) throw refusal;
  return { url, addresses };
}
