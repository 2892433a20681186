// The code in dist/. It is CommonJS, with each large library in a file of its own, because start-up is mostly parsing.
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtModules, bundle, ROOT, yamlTables } from './build.mjs';

const LOADED_ON_DEMAND = [
  '@babel/parser',
  '@humanwhocodes/momoa',
  '@lezer/python',
  'entities/decode',
  'fast-glob',
  'ignore',
  'jsonc-parser',
  're2js',
  'toml-eslint-parser',
  'unbash',
  'yaml',
  'yauzl',
];

const COMMON_JS = {
  format: 'cjs',
  banner: {},
  define: { 'import.meta.url': '__filename' },
  supported: { 'dynamic-import': false },
  metafile: true,
};

const vendorFile = (name) => `vendor/${name.replace('@', '').replace('/', '-')}.js`;

const vendorFiles = {
  name: 'vendor-files',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      LOADED_ON_DEMAND.includes(path) ? { path: `./${vendorFile(path)}`, external: true } : undefined,
    );
  },
};

/** The YAML parser asks the environment whether to log each token, and each look-up leaves JavaScript. */
const withoutTokenLog = {
  name: 'without-token-log',
  setup(bundler) {
    bundler.onLoad({ filter: /yaml[/\\]dist[/\\].*(?:parser|composer)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/node_process\.env\.LOG_\w+/g, 'false'),
    }));
  },
};

/** esbuild leaves other characters in regular expressions, and Node reads and compiles pure ASCII faster. */
function makeAscii(path) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const code = readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escaped);
  writeFileSync(path, code);
  return code;
}

async function libraryExports() {
  const { metafile } = await bundle({ entryPoints: ['src/index.ts'], write: false, metafile: true });
  return Object.values(metafile.outputs)[0].exports;
}

/** Returns the paths of the inputs. */
export async function writeCode(folder) {
  const builds = await Promise.all([
    bundle({
      ...COMMON_JS,
      entryPoints: ['src/bundle.ts'],
      outfile: join(folder, 'agent-lint.js'),
      plugins: [yamlTables, builtModules, vendorFiles],
    }),
    ...LOADED_ON_DEMAND.map((name) =>
      bundle({
        ...COMMON_JS,
        stdin: { contents: `module.exports = require('${name}');`, resolveDir: ROOT },
        outfile: join(folder, vendorFile(name)),
        plugins: [withoutTokenLog],
      }),
    ),
  ]);
  const core = "require('./agent-lint.js')";
  // Spelt out, so that Node finds the names when the library is imported as a module.
  const exports = (await libraryExports()).map((name) => `exports.${name} = library.${name};\n`);
  writeFileSync(join(folder, 'index.js'), `const library = ${core}.library();\n${exports.join('')}`);
  const sources = ['agent-lint.js', ...LOADED_ON_DEMAND.map(vendorFile)].map((file) => makeAscii(join(folder, file)));
  const digest = createHash('sha256').update(sources.join('')).digest('hex');
  const launcher = { ...COMMON_JS, define: { BUNDLE_ID: JSON.stringify(digest.slice(0, 16)) } };
  const banner = { js: '#!/usr/bin/env node' };
  await bundle({ ...launcher, entryPoints: ['src/cli/launcher.ts'], outfile: join(folder, 'cli.js'), banner });
  await bundle({ ...launcher, entryPoints: ['src/cli/thread-launcher.ts'], outfile: join(folder, 'thread.js') });
  chmodSync(join(folder, 'cli.js'), 0o755);
  writeFileSync(join(folder, 'action.js'), `${core}.action();\n`);
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
  return builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
