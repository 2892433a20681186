import { isAbsolute } from 'node:path';
import { CODE_FORGES } from '../../analysis/hosts/hosts.js';
import type { FetchRules } from '../../sources/fetch-rules.js';
import { overHttps } from '../../sources/git/address.js';
import { isPackage } from '../../sources/package/spec.js';

/** How a source may be read before the user has been asked about it. */
export interface Access {
  readonly target: string;
  /** Absent for what is on this machine. */
  readonly anonymous?: FetchRules;
}

/** The address may itself be a leak, so nothing is asked of any other host, not even a name server. */
export function accessTo(target: string, listed: readonly string[]): Access | undefined {
  const hosts = [...CODE_FORGES, ...listed.map((host) => host.toLowerCase())];
  const anonymous = { hosts, onlyHosts: true };
  if (isPackage(target)) return { target, anonymous };
  // Two slashes at the start name another machine on Windows.
  if (isAbsolute(target)) return /^[/\\]{2}/.test(target) ? undefined : { target };
  if (/^file:\/\/\/(?![/\\]|%2f|%5c)/i.test(target)) return { target };
  const address = overHttps(target);
  // Programs disagree on where the host ends in an address with other characters.
  if (!/^https:\/\/[\w.:[\]-]{1,300}\/[\w./~%+-]{0,2000}$/i.test(address) || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  return hosts.includes(url.host) ? { target: url.href, anonymous } : undefined;
}
