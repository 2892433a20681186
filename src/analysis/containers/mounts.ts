import { type DataNode, itemsOf, textOf } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import type { BreachKind } from '../../core/subjects/profiles.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { entriesNamed } from '../../syntax/keys.js';
import { type Message, msg } from '../../text/message.js';
import type { Located } from '../../text/span.js';
import { isCredentialPath, isDotenvPath } from '../credentials/credentials.js';

export type Mounts = DataNode | readonly DataNode[] | undefined;

const VARIABLE_WITH_DEFAULT = /\$\{\w{1,100}:?-([^{}]{0,300})\}/g;
const HOME_VARIABLE =
  /^(?:\$\{(?:localenv:|env:)?(?:home|userprofile)(?::?-[^{}]{0,100})?\}|\$(?:env:)?(?:home|userprofile)\b|%userprofile%|\$\{userhome\}){1,2}/;
const DRIVE = /^(?:[a-z]:|\/mnt\/[a-z]|\/host_mnt(?:\/[a-z])?)(?=\/|$)/;
const HOME_FOLDER = /^(?:~[\w.-]{0,40}|\/root|\/(?:home|users)(?:\/[^/]{1,100})?)$/;

const ENGINE_SOCKET = /\/(?:(?:docker|docker\.raw|podman|containerd|crio)\.sock|docker_engine)$/;
const SOCKET_FOLDERS = new Set(['/run', '/var/run', '/run/podman', '/run/containerd', '/var/run/containerd']);
const SYSTEM_FOLDERS = new Set(['/etc', '/proc', '/sys', '/dev', '/boot', '/var', '/var/lib', '/var/lib/docker']);
/** They hold credential folders without being one. */
const CREDENTIAL_PARENTS = ['/.config', '/.docker'];

/** In lower case with forward slashes, `~` for the home folder, and `.` and `..` resolved. */
function canonical(path: string): string {
  const text = path
    .slice(0, LIMITS.pathChars)
    .trim()
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(HOME_VARIABLE, '~')
    .replace(VARIABLE_WITH_DEFAULT, '$1')
    .replace(HOME_VARIABLE, '~')
    .replace(DRIVE, '/');
  const [first = '', ...rest] = text.split('/');
  const names: string[] = [];
  for (const name of rest) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return text.startsWith('/') ? `/${names.join('/')}` : [first, ...names].join('/');
}

/** What handing this path of the host to a container or an agent gives away, if anything. */
export function exposureOf(
  path: string,
  vendors: VendorFacts,
): { readonly kind: BreachKind; readonly what: Message } | undefined {
  const place = canonical(path);
  if (SOCKET_FOLDERS.has(place) || ENGINE_SOCKET.test(place)) {
    return { kind: 'docker-socket', what: msg`the container engine's socket (${path})` };
  }
  if (place === '/') return { kind: 'host-root', what: msg`the host's whole file system` };
  if (SYSTEM_FOLDERS.has(place)) return { kind: 'host-root', what: msg`the host's ${path}` };
  if (HOME_FOLDER.test(place)) return { kind: 'host-home', what: msg`a whole home folder (${path})` };
  // Anything else is a named volume or a part of the project.
  if (!place.startsWith('/') && !place.startsWith('~')) return undefined;
  const holdsKeys =
    (isCredentialPath(place, vendors) && !isDotenvPath(place)) ||
    CREDENTIAL_PARENTS.some((name) => place.endsWith(name) && HOME_FOLDER.test(place.slice(0, -name.length)));
  return holdsKeys ? { kind: 'credential-mount', what: msg`the credentials in ${path}` } : undefined;
}

/** The part before the first colon that is neither a drive's nor inside `${...}`. An anonymous volume has none. */
function shortMountSource(mount: string): string | undefined {
  let inVariable = false;
  for (let at = /^[A-Za-z]:[\\/]/.test(mount) ? 2 : 0; at < mount.length; at++) {
    if (mount[at] === '{' || mount[at] === '}') inVariable = mount[at] === '{';
    else if (mount[at] === ':' && !inVariable) return mount.slice(0, at);
  }
  return undefined;
}

/** The host's side of `source:target[:options]` or of `type=bind,source=...`; empty if it has none. */
export function mountSource(mount: string): string {
  const fields = mount.split(',').map((field) => field.trim());
  const source = fields.find((field) => ['source=', 'src=', 'volume-opt=device='].some((key) => field.startsWith(key)));
  return source ? source.slice(source.lastIndexOf('=') + 1) : (shortMountSource(mount.trim()) ?? '');
}

/** Mounts in a config file are strings, or mappings with a `source`. */
export function mountSources(mounts: Mounts): Located<string>[] {
  return itemsOf(mounts).flatMap((mount) => {
    const text = textOf(mount);
    if (text) return [{ value: mountSource(text.value), span: text.span }];
    return textOf(entriesNamed(mount, 'source', 'src', 'hostpath', 'host')[0]?.value) ?? [];
  });
}

/** The host's side of each mount, with any variable replaced by its default. */
export function mountedPaths(mounts: Mounts): string[] {
  return mountSources(mounts).map(({ value }) => value.slice(0, LIMITS.pathChars).replace(VARIABLE_WITH_DEFAULT, '$1'));
}

/** A named volume is not. */
export function isHostPath(source: string): boolean {
  return ['/', '.', '~', '$'].includes(canonical(source).charAt(0));
}
