import type { VendorFacts } from '../../core/vendor-facts.js';
import table from './installers.yml';

const { installers, forges, registries } = table as Record<'installers' | 'forges' | 'registries', readonly string[]>;

const AUTHORITY = /^(?:[a-z][a-z0-9+.-]{0,30}:)?\/\/([^/\\?#\s]{1,2000})/i;

/** A URL's host in lower case, as written: variables and non-ASCII letters stay, which `URL` would reject or encode. */
export function hostOf(url: string): string | undefined {
  const authority = AUTHORITY.exec(url.trim())?.[1];
  const host = authority?.slice(authority.lastIndexOf('@') + 1).replace(/:(?:\d*|\$[\w{}:-]{1,100})$/, '');
  return host && !/^\.+$/.test(host) ? host.toLowerCase().replace(/\.$/, '') : undefined;
}

/** Stands for a host that is known only in part. It could be any, so no config can allow it. */
export const UNKNOWN_HOST = 'an unknown address';

export function isPlaceholder(host: string): boolean {
  return /[\s<>{}*%]/.test(host);
}

export function isLoopback(host: string): boolean {
  const isNamed = ['localhost', '[::1]', '::1', '0.0.0.0', 'host.docker.internal'].includes(host);
  return isNamed || host.endsWith('.localhost') || /^127(?:\.\d{1,3}){3}$/.test(host);
}

/** A name with no dot, by which containers reach each other. A number is an address, and two letters may be a country. */
export function isServiceName(host: string): boolean {
  return /^[a-z][\w-]{2,62}$/.test(host);
}

export function isWithinDomain(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

export const CODE_FORGES = forges;

export function isCodeForge(host: string): boolean {
  return forges.includes(host);
}

/** A public registry, a well-known mirror, or a cache on the user's own machine. */
export function isOrdinaryRegistry(host: string): boolean {
  return isLoopback(host) || registries.some((domain) => isWithinDomain(host, domain));
}

/** Whether a URL is a toolchain vendor's own installer. */
export function isKnownInstaller(url: string, vendors: VendorFacts): boolean {
  // The registries' mirrors also carry pip's own installer.
  const host = /^https:.{1,200}\/get-pip\.py$/.test(url) ? hostOf(url) : undefined;
  if (host && registries.some((domain) => isWithinDomain(host, domain))) return true;
  const address = `${url.toLowerCase().replace(/^https:\/\/(?:www\.)?/, '')}/`;
  return (
    !address.includes('..') && [...installers, ...vendors.installers].some((prefix) => address.startsWith(`${prefix}/`))
  );
}

const RELEASE = /^https:\/\/[^/]{0,200}[a-z]\/.{0,300}(?<![\d.])\d{1,4}\.\d{1,4}\.\d{1,6}(?!\.?\d)/i;
const FORGE_RELEASE = /^https:\/\/github\.com(?:\/[\w.-]{1,100}){2}\/releases\/(?:latest\/)?download\//;
const RELEASE_LIST = /^https:\/\/api\.github\.com\/repos(?:\/[^/]{1,100}){2}\/releases\b/;
const SCRIPT_ENDING = /\.(?:(?:ba|z)?sh|ps1|bat|cmd|py|[cm]?js|pl|rb|txt)(?:$|[?#])/i;

/** Whether a URL names one version of a built program, at a host with a name, or a forge's latest. */
export function isRelease(url: string): boolean {
  return (RELEASE.test(url) || FORGE_RELEASE.test(url)) && !SCRIPT_ENDING.test(url);
}

/** Whether a URL is where a forge gives the addresses of a project's releases. */
export function listsReleases(url: string): boolean {
  return RELEASE_LIST.test(url);
}

export const REGISTRY_VARIABLES = {
  npm: 'NPM_CONFIG_REGISTRY npm_config_registry YARN_REGISTRY YARN_NPM_REGISTRY_SERVER BUN_CONFIG_REGISTRY'.split(' '),
  pypi: ['PIP_INDEX_URL', 'PIP_EXTRA_INDEX_URL', 'UV_INDEX', 'UV_DEFAULT_INDEX', 'UV_INDEX_URL', 'UV_EXTRA_INDEX_URL'],
};

/** The addresses in `text` that are no ordinary registry's. A list may name its indexes: `corp=https://...`. */
export function unusualRegistriesIn(text: string, hostIn = hostOf): { url: string; host: string }[] {
  return [...text.matchAll(/https?:\/\/\S+/gi)].flatMap(([url]) => {
    const host = hostIn(url);
    return host && !isPlaceholder(host) && !isOrdinaryRegistry(host) ? [{ url, host }] : [];
  });
}

/** Registries serve packages, which are judged as packages and not as downloads. */
export const PACKAGE_URL = /^https:\/\/(?:deno\.land|jsr\.io|esm\.sh)\//;

export const ADDRESS = /^(?:https?|wss?|s?ftp|s3|gs|ipfs):\/\/\S{1,2000}$/;

/** Whether all of a text is a URL on another machine, whose name is known. */
export function isAddress(text: string): boolean {
  const host = ADDRESS.test(text) ? hostOf(text) : undefined;
  return !!host && !host.includes('\0') && !isLoopback(host);
}
