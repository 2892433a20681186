// Puts every native regex through a ReDoS analyser: the literals in the source, and those built while the examples are scanned.
// It takes some minutes, and needs the analyser: npm install --no-save recheck
//   npm run check-regexes [-- PATH...]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { parse } from '@babel/parser';
import { check } from 'recheck';
import { importSource, ROOT } from './build.mjs';

/** By `/source/flags`, where each was found. */
const regexes = new Map();
const add = (source, flags, place) => regexes.set(`/${source}/${flags}`, { source, flags, place });

function addLiterals(path) {
  const { tokens } = parse(readFileSync(join(ROOT, path), 'utf8'), {
    sourceType: 'module',
    plugins: ['typescript'],
    tokens: true,
  });
  for (const { type, value, loc } of tokens)
    if (type.label === 'regexp') add(value.pattern, value.flags, `${path}:${loc.start.line}`);
}

async function addBuilt() {
  const Native = RegExp;
  globalThis.RegExp = new Proxy(Native, {
    construct(_, [source, flags = '']) {
      const isOwn = /source\.cjs/.test(new Error().stack.split('\n')[2]);
      if (isOwn && typeof source === 'string') add(source, flags, 'built at run time');
      return new Native(source, flags || source.flags);
    },
  });
  const { allExamples, scanFiles } = await importSource(
    "export { allExamples } from './test/support/examples.js'; export { scanFiles } from './test/support/scan.js';",
  );
  for (const [, files] of allExamples()) await scanFiles(files);
  globalThis.RegExp = Native;
}

const wanted = process.argv.slice(2);
if (wanted.length === 0) await addBuilt();
const paths = ['src', 'rules'].flatMap((root) =>
  readdirSync(join(ROOT, root), { recursive: true }).map((path) => join(root, path)),
);
for (const path of paths) {
  if (path.endsWith('.ts') && (wanted.length === 0 || wanted.some((start) => path.startsWith(start))))
    addLiterals(path);
}

/** The analyser's fuzzer takes a large bounded repeat for a polynomial, so its attack is timed at two lengths. */
function outgrowsInput(regex, { base, pumps, suffix }) {
  const secondsAt = (chars) => {
    const times = Math.ceil(chars / pumps.reduce((sum, { pump }) => sum + pump.length, 0));
    const text = pumps.map(({ prefix, pump, bias }) => prefix + pump.repeat(base + bias + times)).join('') + suffix;
    const started = process.cpuUsage();
    runInNewContext('regex.test(text)', { regex, text }, { timeout: 10_000 });
    return process.cpuUsage(started).user / 1e6;
  };
  try {
    return secondsAt(400_000) > 20 * Math.max(secondsAt(50_000), 0.005);
  } catch (error) {
    if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return true;
    throw error;
  }
}

const counts = { safe: 0, vulnerable: 0, unknown: 0 };
for (const [shown, { source, flags, place }] of regexes) {
  // A sticky regex is tried at one place only.
  const tried = flags.includes('y') ? `^(?:${source})` : source;
  const plain = flags.replace(/[gyd]/g, '');
  const { complexity, attack, error, ...verdict } = await check(tried, plain, { timeout: 30_000 });
  const isRefuted = verdict.status === 'vulnerable' && !outgrowsInput(new RegExp(tried, plain), attack);
  const status = isRefuted ? 'safe' : verdict.status;
  counts[status]++;
  if (status !== 'safe')
    console.log(
      `${place}: ${complexity?.summary ?? error.kind} ${shown.slice(0, 200)} ${attack?.pattern.slice(0, 100) ?? ''}`,
    );
}
console.log(`${regexes.size} regexes: ${counts.safe} linear, ${counts.vulnerable} slower, ${counts.unknown} undecided`);
process.exit(counts.vulnerable > 0 ? 1 : 0);
