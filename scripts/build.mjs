import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { parse } from 'yaml';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const parsedAtRunTime = (value) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** Tables under rules/ are YAML for people and JSON in the bundle, so no run pays for parsing them. */
export const yamlTables = {
  name: 'yaml-tables',
  setup(bundler) {
    bundler.onLoad({ filter: /\.yml$/ }, ({ path }) => ({
      contents: `export default ${parsedAtRunTime(parse(readFileSync(path, 'utf8')))};`,
      loader: 'js',
    }));
  },
};

const builtExports = new Map();

/** A `.built.ts` module exports only plain data, which is worked out here and stored in its place. */
export const builtModules = {
  name: 'built-modules',
  setup(bundler) {
    bundler.onLoad({ filter: /\.built\.ts$/ }, async ({ path }) => {
      if (!builtExports.has(path)) builtExports.set(path, importSource(`export * from ${JSON.stringify(path)};`));
      const exports = Object.entries(await builtExports.get(path));
      return {
        contents: exports.map(([name, value]) => `export const ${name} = ${parsedAtRunTime(value)};`).join('\n'),
      };
    });
  },
};

const PROVIDE_REQUIRE = [
  "import { createRequire as createBundleRequire } from 'node:module';",
  'const require = createBundleRequire(import.meta.url);',
].join('\n');

/** Bundles the project's TypeScript for Node; `options` are esbuild's. */
export function bundle(options) {
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    preserveSymlinks: true,
    legalComments: 'none',
    logLevel: 'warning',
    banner: { js: PROVIDE_REQUIRE },
    plugins: [yamlTables],
    ...options,
  });
}

/** Imports the project's TypeScript into a script. `contents` is a module whose paths start at the root. */
export async function importSource(contents) {
  const folder = mkdtempSync(join(tmpdir(), 'agent-lint-source-'));
  try {
    await bundle({ stdin: { contents, resolveDir: ROOT }, outfile: join(folder, 'source.mjs') });
    return await import(pathToFileURL(join(folder, 'source.mjs')));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
