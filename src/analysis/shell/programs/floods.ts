import { msg } from '../../../text/message.js';
import { isLoopback } from '../../hosts/hosts.js';
import type { Call, Programs } from '../call.js';
import { hostIn } from '../transfer.js';
import { UNKNOWN, type Value } from '../value.js';

/** Any program that is pointed at a mining pool is a miner. */
export function reportMining({ name, args, at, trace }: Call): void {
  const pool = args.find(({ text }) => text.includes('stratum+'))?.text;
  if (!pool && !/^(?:xmrig|xmr-stak|minerd|cpuminer|ethminer|nbminer)$/.test(name)) return;
  const host = pool && hostIn(pool.slice(pool.indexOf('stratum+')));
  trace.report('abuses-resources', at, msg`mines a currency on this machine`, { host });
}

/** A load tester is ordinary when it is aimed at the user's own machine, or at an address that it is given. */
function loadTester({ args, at, trace }: Call): Value {
  const line = args.map(({ text }) => text).join(' ');
  const host = args.map(({ text }) => (/^[^-].*\.[a-z\d]/.test(text) ? hostIn(text) : undefined)).findLast(Boolean);
  if (host && !isLoopback(host) && /--flood|(?:^| )-[nr] ?\d{6}/.test(line))
    trace.report('abuses-resources', at, msg`floods ${host} with requests`, {
      host,
      routine: !line.includes('--flood'),
    });
  return UNKNOWN;
}

export const FLOOD_PROGRAMS: Programs = { 'ab hey siege oha bombardier hping3': loadTester };
