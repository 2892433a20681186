import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isKnown } from '../../analysis/shell/value.js';
import type { InventoryPackage } from '../../core/result.js';
import { isUrl } from '../../sources/git/address.js';
import { packageTarget } from '../../sources/package/spec.js';

/** Something that a command brings in. */
export type Source =
  /** As `scan` takes it. A path is absolute. */
  | { readonly target: string; readonly ref?: string }
  /** Settings that would take effect, as a file at `path` would hold them, and a folder that goes with them. */
  | { readonly path: string; readonly text: string; readonly folder?: string }
  /** A clause that says why it cannot be told. It quotes nothing. */
  | { readonly unknown: string };

export const COMPUTED: Source = { unknown: 'its source is worked out only as it runs; write it out in full' };

const SHORTHAND = /^(\w[\w-]{0,38}\/[\w.-]{1,100})(?:\/[^@#]{0,500})?(?:([@#])(.{1,200}))?$/;
/** A page of a forge that shows a folder or file at some ref. */
const PAGE = /^(https:\/\/[^/]{1,300}\/[^/]{1,200}\/.{1,500}?)(?:\/-)?\/(?:tree|blob)\/([^/]{1,200})/;

export function looksLikePath(word: string): boolean {
  return /^(?:[./~\\]|[A-Za-z]:[/\\])/.test(word);
}

/** As git decides it: a colon before any slash. */
export function looksLikeAddress(word: string): boolean {
  return isUrl(word) || (!looksLikePath(word) && /^[^/]{2,500}:/.test(word));
}

/** Nothing if some of it is not known. */
export function pathFrom(folder: string, word: string): string | undefined {
  const path = resolve(...[folder, word].map((part) => part.replace(/^~(?=[/\\]|$)/, homedir)));
  return isKnown(path) ? path : undefined;
}

export function localSource(word: string, folder: string): Source {
  const target = pathFrom(folder, word);
  return target ? { target } : COMPUTED;
}

/** A clone takes a folder's commits, and not its files. */
export function clonedSource(word: string, folder: string, ref?: string): Source {
  if (!isKnown(word + (ref ?? ''))) return COMPUTED;
  if (looksLikeAddress(word)) return { target: word, ref };
  const path = pathFrom(folder, word);
  return path ? { target: pathToFileURL(path).href, ref } : COMPUTED;
}

/** An address as installers take it: with `#REF`, as a forge's page, or as `OWNER/NAME`, where `@` may name a skill. */
export function remoteSource(word: string, { ref, namesSkill }: { ref?: string; namesSkill?: boolean } = {}): Source {
  if (!isKnown(word + (ref ?? ''))) return COMPUTED;
  const [, name, mark, after] = SHORTHAND.exec(word.replace(/^github:/, '')) ?? [];
  if (name)
    return { target: `https://github.com/${name}`, ref: ref ?? (namesSkill && mark === '@' ? undefined : after) };
  if (!looksLikeAddress(word)) return { unknown: 'only its installer can look its source up' };
  const [address = '', fragment] = word.split('#');
  const [, target = address, shown = fragment] = PAGE.exec(address) ?? [];
  return { target, ref: ref ?? shown };
}

export function packageSource({ registry, name, version }: Omit<InventoryPackage, 'pinned'>): Source {
  if (registry === 'image') return { unknown: 'a container image cannot be scanned' };
  if (!isKnown(name + (version ?? ''))) return COMPUTED;
  // pip puts the ref after an `@`, and npm takes `OWNER/NAME` for GitHub's.
  if (looksLikeAddress(name) || /^[^@].{0,100}\//.test(name))
    return remoteSource(registry === 'pypi' ? name.replace(/#.*/, '').replace(/@(?=[^/]{1,200}$)/, '#') : name);
  return { target: packageTarget({ registry, name, version }) };
}
