import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { parse } from 'yaml';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const parsedAtRunTime = (value) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** Tables are YAML for people and JSON in the bundle, so no run pays for parsing them. */
export const yamlTables = {
  name: 'yaml-tables',
  load: (id) =>
    id.endsWith('.yml')
      ? { code: `export default ${parsedAtRunTime(parse(readFileSync(id, 'utf8')))};`, moduleType: 'js' }
      : undefined,
};

/** A `.built.ts` module exports only plain data, which is worked out here and stored in its place. */
export const builtModules = {
  name: 'built-modules',
  async load(id) {
    if (!id.endsWith('.built.ts')) return undefined;
    const exports = Object.entries(await importSource(`export * from ${JSON.stringify(id)};`));
    return exports.map(([name, value]) => `export const ${name} = ${parsedAtRunTime(value)};`).join('\n');
  },
};

/** An entry point that is not on disk. Its paths start at the root. */
export function virtualEntry(name, code) {
  const id = join(ROOT, name);
  return {
    name,
    resolveId: (source) => (source === name ? id : undefined),
    load: (loaded) => (loaded === id ? code : undefined),
  };
}

/** Bundles for Node as CommonJS, which starts faster than modules do. The options are Rolldown's. */
export function bundle({ output, ...options }) {
  return build({
    cwd: ROOT,
    platform: 'node',
    transform: { target: 'node20.19' },
    resolve: { mainFields: ['module', 'main'], symlinks: false },
    experimental: { attachDebugInfo: 'none' },
    // tree-sitter's loader has an `eval` for code embedded in a grammar, of which Python's has none.
    checks: { eval: false },
    ...options,
    output: { format: 'cjs', dynamicImportInCjs: false, topLevelVar: true, comments: false, ...output },
  });
}

/** The reader opens its weights only when it needs them, by which time a script's bundle has been removed. */
const weightsInPlace = {
  name: 'weights-in-place',
  transform: (code, id) =>
    /reader.weights\.ts$/.test(id) ? code.replace('import.meta.url', JSON.stringify(pathToFileURL(id))) : undefined,
};

/** Imports the project's TypeScript into a script. `code` is a module whose paths start at the root. */
export async function importSource(code) {
  const dir = mkdtempSync(join(tmpdir(), 'agent-lint-source-'));
  try {
    const plugins = [virtualEntry('source.mjs', code), yamlTables, weightsInPlace];
    await bundle({ input: 'source.mjs', plugins, output: { file: join(dir, 'source.cjs'), codeSplitting: false } });
    return createRequire(import.meta.url)(join(dir, 'source.cjs'));
  } finally {
    rmSync(dir, { recursive: true });
  }
}
