// Compiles each kernel (AssemblyScript) to the `.generated.json` beside it. With --check, fails if one is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import { ROOT } from './build.mjs';

/** One with `simd` is built a second time without, for processors that lack it. */
const KERNELS = {
  'src/analysis/prose/lexer': {},
  'src/analysis/prose/reader/network': { simd: true },
};
const OPTIONS = ['--baseDir', ROOT, '--outFile', 'out.wasm', '--runtime', 'stub', '-O3', '--use', 'abort='];

async function compiled(name, ...flags) {
  let binary;
  const writeFile = (_, contents) => {
    binary = Buffer.from(contents);
  };
  const { error, stderr } = await asc.main([`${name}.kernel.ts`, ...OPTIONS, ...flags], { writeFile });
  if (error) throw new Error(stderr.toString());
  return binary.toString('base64');
}

for (const [name, { simd }] of Object.entries(KERNELS)) {
  const builds = [
    ...(simd ? [await compiled(name, '--enable', 'simd')] : []),
    await compiled(name, '--disable', 'simd'),
  ];
  const [path, text] = [join(ROOT, `${name}.generated.json`), `${JSON.stringify(builds, null, 2)}\n`];
  if (process.argv[2] !== '--check') writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) throw new Error(`${path} is stale: run "npm run kernels".`);
}
