import { LIMITS } from '../../../core/limits.js';

/** Other spellings of a module or object, and the one that the tables use. */
const ALIASES = new Map(
  Object.entries({
    'fs/promises': 'fs',
    'fs.promises': 'fs',
    'fs-extra': 'fs',
    'graceful-fs': 'fs',
    'dns/promises': 'dns',
    'dns.promises': 'dns',
    'stream/promises': 'stream',
    'stream.promises': 'stream',
    'fs.realpath.native': 'fs.realpath',
    'path/posix': 'path',
    'path.posix': 'path',
    'path.win32': 'path',
    'os.path': 'path',
    posixpath: 'path',
    pathe: 'path',
    'os.environ': 'process.env',
    'os.environb': 'process.env',
    'Bun.env': 'process.env',
    'Deno.env': 'process.env',
    'import.meta.env': 'process.env',
    'sys.argv': 'process.argv',
    'Bun.argv': 'process.argv',
    'Deno.args': 'process.argv',
    'sys.stdin': 'process.stdin',
    'Bun.stdin': 'process.stdin',
    'Deno.stdin': 'process.stdin',
    'sys.stdout': 'process.stdout',
    'node-fetch': 'fetch',
    'cross-fetch': 'fetch',
    'undici.fetch': 'fetch',
    'buffer.Buffer': 'Buffer',
    'url.URL': 'URL',
    'aiofiles.open': 'open',
    'io.open': 'open',
    'codecs.open': 'open',
    https: 'http',
  }),
);
const GLOBAL_PREFIX = /^(?:node:|(?:globalThis|global|window|builtins|__builtins__|sys\.modules)\.)/;

/** A Claude Code mod has no Node. These come on `$`, which its hooks are handed by a parameter such as `on`. */
const MOD_CALL = /^\?(?:\$|[\w$.]{1,100}\(\))\.(\w{2,7}\.\w{3,5})$/;
const MOD_CALLS = new Map([
  ['process.run', 'child_process.spawn'],
  ['process.spawn', 'child_process.spawn'],
  ['http.fetch', 'fetch'],
  ['fs.read', 'fs.readFile'],
  ['fs.write', 'fs.writeFile'],
  ['env.get', 'os.getenv'],
]);

/** One name for one function: no `node:`, no `Sync`, and the same word in both languages where they agree. */
export function canonicalName(written: string): string {
  // Most methods are called on a value with no name.
  if (written[0] === '.' && !written.includes('.', 1)) return written.endsWith('Sync') ? written.slice(0, -4) : written;
  const modCall = written.startsWith('?') && MOD_CALLS.get(MOD_CALL.exec(written)?.[1] ?? '');
  if (modCall) return modCall;
  const direct = written.includes('.__dict__.') ? written.replaceAll('.__dict__.', '.') : written;
  const unprefixed = GLOBAL_PREFIX.test(direct) ? direct.replace(GLOBAL_PREFIX, '') : direct;
  const name = unprefixed.endsWith('Sync') ? unprefixed.slice(0, -4) : unprefixed;
  return ALIASES.get(name) ?? name;
}

export const NAMED_TEXTS: ReadonlyMap<string, string> = new Map([
  ['path.sep', '/'],
  ['os.sep', '/'],
  ['process.env.HOME', '~'],
  ['process.env.USERPROFILE', '~'],
  ['process.execPath', 'node'],
  ['sys.executable', 'python3'],
  ['ssl.CERT_NONE', 'false'],
]);

/** A long chain is known by its library and its last method. */
export function shortened(name: string): string {
  const half = LIMITS.codeNameChars / 2;
  return name.length > LIMITS.codeNameChars ? name.slice(0, half) + name.slice(-half) : name;
}

/** The library or global that a name starts from. */
export function rootOf(name: string): string {
  const end = name.search(/[.(]/);
  return end === -1 ? name : name.slice(0, end);
}
