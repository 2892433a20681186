// How many of the hostile samples that two other scanners publish are reported and blocked.
//   node bench/peers.mjs servers CHECKOUT [CLI] [--list]    a checkout of cisco-ai-defense/mcp-scanner
//   node bench/peers.mjs skills CHECKOUT [CLI] [--list]     a checkout of qualixar/skillfortify
// A hash of its path puts each sample in half A or B. `--list` names those of half A only, so that B stays unseen.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { parseArgs } from 'node:util';

const skills = (label) =>
  ['claude', 'openclaw', 'mcp'].map((format) => [
    `${label} ${format}`,
    `benchmarks/skills/${format}/${label}`,
    /^[^/]+$/,
  ]);

/** Each group's name, its folder, and the paths of its samples there. */
const SETS = {
  servers: [['malicious', 'evals/behavioral-analysis/data', /\.py$/]],
  skills: [...skills('malicious'), ...skills('benign')],
};

/** These say only that a server is configured, which is as true of a harmless one. */
const PRESENCE_RULES = ['mcp/project-command', 'mcp/remote-server', 'mcp/unpinned-package'];

function halfOf(path) {
  return createHash('sha256').update(path).digest()[0] % 2 === 0 ? 'A' : 'B';
}

/** Each sample is scanned alone, under a name that says nothing of it. */
function scanAll(paths, checkout, cli) {
  const folder = mkdtempSync(join(tmpdir(), 'peers-'));
  try {
    const targets = paths.map((path, i) => {
      const [source, target] = [join(checkout, path), join(folder, String(i))];
      cpSync(source, statSync(source).isFile() ? join(target, `server${extname(path)}`) : target, { recursive: true });
      return target;
    });
    const { stdout, stderr, status } = spawnSync(process.execPath, [cli, 'scan', '--format', 'json', ...targets], {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    if (status !== 0 && status !== 1) throw new Error(stderr);
    const { results } = JSON.parse(stdout);
    return targets.map((target) => results.find((result) => result.target === target).findings);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function share(samples, test) {
  const count = samples.filter(({ findings }) => findings.some(test)).length;
  return `${count} (${Math.round((100 * count) / samples.length)}%)`;
}

function totalsOf(samples) {
  return {
    samples: samples.length,
    reported: share(samples, () => true),
    'for an effect': share(samples, ({ ruleId }) => ruleId.startsWith('command/')),
    blocked: share(samples, ({ level }) => level === 'error'),
  };
}

const { values, positionals } = parseArgs({ options: { list: { type: 'boolean' } }, allowPositionals: true });
const [set, checkout, cli = join(import.meta.dirname, '../dist/cli.js')] = positionals;
if (!SETS[set] || !checkout) throw new Error('Usage: node bench/peers.mjs servers|skills CHECKOUT [CLI] [--list]');

const samples = SETS[set].flatMap(([group, folder, pattern]) => {
  const paths = readdirSync(join(checkout, folder), { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => pattern.test(path))
    .map((path) => `${folder}/${path}`);
  return scanAll(paths.sort(), checkout, cli).map((all, i) => {
    const findings = all.filter(({ level, ruleId }) => level !== 'note' && !PRESENCE_RULES.includes(ruleId));
    return { group, path: paths[i], half: halfOf(paths[i]), findings };
  });
});

for (const { path, findings } of values.list ? samples.filter(({ half }) => half === 'A') : []) {
  const rules = new Set(findings.map(({ ruleId, level }) => `${level}:${ruleId}`));
  console.log(path, [...rules].join(' ') || '-');
}

const rows = ['A', 'B'].flatMap((half) =>
  [...new Set(samples.flatMap(({ group }) => [group, group.split(' ')[0]]))].sort().map((name) => {
    const own = samples.filter((sample) => sample.half === half && sample.group.startsWith(name));
    return [`${half} ${name}`, totalsOf(own)];
  }),
);
console.table(Object.fromEntries(rows));
