import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { AgentLintError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { ArchiveTree } from '../archive/tree.js';

// A publisher writes the registry's listing apart from the archive's package.json, and an install may obey either.

/** Where the scan finds what only the listing declares. */
export const LISTING = '(registry)/package.json';
/** An install from a registry runs no other script. */
export const INSTALL_EVENTS = ['preinstall', 'install', 'postinstall'];
export const DEPENDENCY_KEYS = ['dependencies', 'optionalDependencies', 'peerDependencies'];
/** npm prints a lone key's value without the key, so two are asked for that every listing has. */
export const LISTED_KEYS = ['name', 'version', 'scripts', 'bin', ...DEPENDENCY_KEYS];

type Manifest = Record<string, unknown>;

/** npm keeps the path of a program inside the package, however it is written. */
export function programPath(written: string): string {
  return posix.join('/', written.replace(/[\\:]/g, '/')).slice(1);
}

function manifestIn(text: string): Manifest | undefined {
  try {
    return Object([JSON.parse(text)].flat()[0]);
  } catch {
    return undefined;
  }
}

function entriesOf(value: unknown): [string, string][] {
  return Object.entries(typeof value === 'string' ? [value] : Object(value)).map(([key, item]) => [key, String(item)]);
}

/** Adds a file with the scripts, programs and dependencies of `printed` that the archive's own manifest lacks. */
export async function addListing(tree: ArchiveTree, printed: string): Promise<void> {
  const listing = manifestIn(printed);
  if (!listing) throw new AgentLintError("the registry's listing of it could not be read");
  const entry = tree.list('').find(({ path, kind }) => path === 'package.json' && kind === 'file');
  const own = (entry && manifestIn(new TextDecoder().decode(tree.read(entry, 0, LIMITS.windowBytes).bytes))) ?? {};
  const programs = new Set(entriesOf(own.bin).map(([, path]) => programPath(path)));
  const isNew = (key: string, name: string, value: string): boolean => {
    if (key === 'bin') return !programs.has(programPath(value));
    if (key === 'scripts') return INSTALL_EVENTS.includes(name) && Object(own.scripts)[name] !== value;
    return DEPENDENCY_KEYS.every((kind) => Object(own[kind])[name] !== value);
  };
  const added = ['scripts', 'bin', ...DEPENDENCY_KEYS].flatMap((key) => {
    const entries = entriesOf(listing[key]).filter(([name, value]) => isNew(key, name, value));
    return entries.length > 0 ? [[key, Object.fromEntries(entries)]] : [];
  });
  if (added.length === 0) return;
  const bytes = Buffer.from(JSON.stringify({ name: listing.name, ...Object.fromEntries(added) }, null, 2));
  const contents = await tree.store.store(LISTING, bytes.length, Readable.from([bytes]));
  tree.catalogue.add(`package/${LISTING}`, { kind: 'file', contents });
}
