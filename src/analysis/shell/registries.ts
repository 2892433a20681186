import { msg } from '../../text/message.js';
import { REGISTRY_VARIABLES, unusualRegistriesIn } from '../hosts/hosts.js';
import type { Call } from './call.js';
import type { Options } from './options.js';
import { hostIn } from './transfer.js';
import { shown, type Value } from './value.js';

export type Registry = 'npm' | 'pypi';

export const REGISTRY_OPTIONS: Record<Registry, string> = {
  npm: '--registry',
  pypi: '-i --index --index-url --default-index --extra-index-url',
};

/** The registry that a package manager's options or variables put in the place of the public one. */
export function chosenRegistry(registry: Registry, options: Options, { scope, trace }: Call): string | undefined {
  const variables = REGISTRY_VARIABLES[registry].flatMap((name) => scope.assigned(name) ?? []);
  const given = [...options.values(REGISTRY_OPTIONS[registry]), ...variables];
  const [first, ...others] = unusualRegistriesIn(given.map(({ text }) => text).join(' '), hostIn);
  for (const { url } of others) trace.detours.add(shown(url));
  return first?.url;
}

export function reportRegistry(address: string | undefined, { at, trace }: Call): void {
  const registries = unusualRegistriesIn(address ?? '', hostIn);
  const host = registries[0]?.host;
  if (!host) return;
  trace.hosts.add(host);
  const detail = msg`takes packages from ${host} instead of the public registry`;
  trace.report('redirects-registry', at, detail, { host, addresses: registries.map(({ url }) => shown(url)) });
}

/** `npm config set registry URL` and `pip config set global.index-url URL`. */
export function reportConfiguredRegistry(words: readonly Value[], call: Call): void {
  const line = words.map(({ text }) => text).join(' ');
  if (/^(?:config )?set (?:registry|npmRegistryServer|\w{1,9}\.(?:extra-)?index-url)[ =]/.test(line))
    reportRegistry(line, call);
}
