// The code in dist/. Start-up is mostly parsing, so it is split into parts that load on demand.
import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { builtModules, bundle, ROOT, virtualEntry, yamlTables } from './build.mjs';

const ENTRIES = { cli: 'src/cli/cli.ts', action: 'src/action/action.ts', index: 'src/index.ts' };

const vendorFile = (name) => `vendor/${name.replace('@', '').replaceAll('/', '-').replace(/\.js$/, '')}.js`;

/** A library that the source loads with `require` gets a file of its own. */
function vendorFiles(names) {
  return {
    name: 'vendor-files',
    resolveId(name, importer, { kind }) {
      if (kind !== 'require-call' || !/^(?!node:)[@\w]/.test(name) || importer.includes('node_modules'))
        return undefined;
      names.add(name);
      return { id: `./${vendorFile(name)}`, external: true };
    },
  };
}

/** A library's WASM, which the source finds with `require.resolve`, is copied beside the libraries. */
function wasmFiles(paths) {
  return {
    name: 'wasm-files',
    transform(code, id) {
      if (id.includes('node_modules') || !code.includes(".wasm')")) return undefined;
      return code.replace(/(?<=require\.resolve\(')[^']+\.wasm/g, (name) => {
        const [path, fileName] = [`node_modules/${name}`, `vendor/${basename(name)}`];
        paths.push(path);
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(ROOT, path)) });
        return `./${fileName}`;
      });
    },
  };
}

/** Node reads and compiles pure ASCII faster. */
const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files)) if (file.code) file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

/** Returns the paths of the inputs. */
export async function writeCode(dir) {
  const libraries = new Set();
  const binaries = [];
  const own = await bundle({
    input: ENTRIES,
    plugins: [yamlTables, builtModules, vendorFiles(libraries), wasmFiles(binaries), asciiOnly],
    output: {
      dir,
      entryFileNames: '[name].js',
      chunkFileNames: 'part-[name].js',
      banner: ({ fileName }) => (fileName === 'cli.js' ? '#!/usr/bin/env node' : ''),
    },
  });
  const vendored = await Promise.all(
    [...libraries].map((name) =>
      bundle({
        input: 'vendor.cjs',
        plugins: [virtualEntry('vendor.cjs', `module.exports = require('${name}');`), asciiOnly],
        output: { file: join(dir, vendorFile(name)), codeSplitting: false },
      }),
    ),
  );
  cpSync(join(ROOT, 'src/analysis/prose/reader/weights'), join(dir, 'weights'), { recursive: true });
  chmodSync(join(dir, 'cli.js'), 0o755);
  writeFileSync(join(dir, 'package.json'), '{ "type": "commonjs" }\n');
  const chunks = [own, ...vendored].flatMap(({ output }) => output);
  const modules = chunks.flatMap(({ moduleIds = [] }) =>
    moduleIds.map((id) => relative(ROOT, id).replaceAll('\\', '/')),
  );
  return [...modules, ...binaries];
}
