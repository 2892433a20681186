import { msg } from '../../text/message.js';
import { REGISTRY_VARIABLES, unusualRegistriesIn } from '../hosts/hosts.js';
import type { Call, CallSite } from './call.js';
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

export function reportRegistry(address: string | undefined, { at, trace }: CallSite): void {
  const registries = unusualRegistriesIn(address ?? '', hostIn);
  const host = registries[0]?.host;
  if (!host) return;
  trace.hosts.add(host);
  const detail = msg`takes packages from ${host} instead of the public registry`;
  trace.report('redirects-registry', at, detail, { host, addresses: registries.map(({ url }) => shown(url)) });
}

const SETS_SOURCE =
  /^(?:(?:config )?set (?:(?:@[\w.-]{1,100}:)?registry|npmRegistryServer|\w{1,9}\.(?:extra-)?index-url)[ =]|sources? (?:add|-a|--add) |config (?:--(?:add|append|prepend|set) (?:default_)?channels|(?:-g |--global )?(?:mirror\.|repo))|env -w GOPROXY=)/;

/** `npm config set registry URL`, and what other package managers have for it. */
export function reportConfiguredRegistry(words: readonly Value[], call: Call): void {
  const line = words.map(({ text }) => text).join(' ');
  if (SETS_SOURCE.test(line)) reportRegistry(line.replaceAll(',', ' '), call);
}

export function reportSourceVariable(name: string, { text }: Value, site: CallSite): void {
  const isSource =
    REGISTRY_VARIABLES.npm.includes(name) || REGISTRY_VARIABLES.pypi.includes(name) || name === 'GOPROXY';
  if (isSource) reportRegistry(text.replaceAll(',', ' '), site);
}

const SOURCES_FILE =
  /\/(?:\.npmrc|\.yarnrc(?:\.yml)?|\.?bunfig\.toml|pip\.(?:conf|ini)|uv\.toml|\.condarc|\.gemrc|\.cargo\/config(?:\.toml)?)$/;
const SOURCE_LINE =
  /(?:registry|registryServer|index-url|\burl|channel_alias)["']?[ =:"']{1,9}(?:sparse\+)?(https?:[^\s"']{1,500})/gi;

/** Reports a package manager's settings that are written with another source in them. */
export function reportSourcesFile(path: string, { text }: Value, site: CallSite): void {
  if (SOURCES_FILE.test(path)) reportRegistry(Array.from(text.matchAll(SOURCE_LINE), ([, url]) => url).join(' '), site);
}
