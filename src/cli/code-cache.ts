// Compiling the bundle is half of a short scan, so V8's compiled form is kept from one run to the next.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** The digest of the bundle and its libraries, filled in by the build. */
declare const BUNDLE_ID: string;

const isCacheWanted = !process.env.AGENT_LINT_NO_CACHE;
const loaded = new Map<string, unknown>();
const unsaved: [cachePath: string, script: Script][] = [];

/** Inside the installation, so that only someone who could replace the code itself can plant it. */
function cachePathOf(file: string): string {
  return join(
    __dirname,
    '..',
    '.cache',
    `${basename(file, '.js')}-${BUNDLE_ID}-${process.version}-${process.arch}.bin`,
  );
}

function readCache(cachePath: string): Buffer | undefined {
  try {
    return readFileSync(cachePath);
  } catch {
    // The first run.
    return undefined;
  }
}

function writeCache(cachePath: string, script: Script): void {
  const partial = `${cachePath}.${process.pid}`;
  try {
    mkdirSync(dirname(cachePath), { recursive: true });
    try {
      writeFileSync(partial, script.createCachedData(), { flag: 'wx' });
      renameSync(partial, cachePath);
    } finally {
      rmSync(partial, { force: true });
    }
  } catch {
    // A read-only installation only starts more slowly.
  }
}

function evaluate(file: string): unknown {
  const [filename, cachePath] = [join(__dirname, file), cachePathOf(file)];
  const cachedData = isCacheWanted ? readCache(cachePath) : undefined;
  const source = `(function (module, require, __filename, exports) {${readFileSync(filename, 'latin1')}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (isCacheWanted && (!cachedData || script.cachedDataRejected)) unsaved.push([cachePath, script]);
  const module = { exports: {} };
  script.runInThisContext()(module, load, filename, module.exports);
  return module.exports;
}

/** `require`, with the cache for the files of dist/. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  if (!loaded.has(name)) loaded.set(name, evaluate(name));
  return loaded.get(name);
}

export function loadBundle(): typeof import('../bundle.js') {
  return load('./agent-lint.js') as typeof import('../bundle.js');
}

export function saveCompiledCode(): void {
  for (const [cachePath, script] of unsaved) writeCache(cachePath, script);
}
