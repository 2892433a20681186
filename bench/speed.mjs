// CPU time and memory of each interface on real repositories, beside another build.
//   npm run bench -- DIR [--against OTHER/dist] [--only scan,check] [--list]     each folder in DIR is one repository
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../scripts/build.mjs';
import { INTERFACES, prepare } from './interfaces.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    build: { type: 'string', default: join(ROOT, 'dist') },
    against: { type: 'string' },
    only: { type: 'string', default: Object.keys(INTERFACES).join() },
    list: { type: 'boolean' },
  },
});
if (positionals.length !== 1) throw new Error('name one folder of repositories');

/** GNU time counts threads and child processes. The bare environment keeps caches and extra certificates out. */
function measure({ args, cwd, env }, scratch) {
  const figures = join(scratch, 'time');
  const { status, stderr, error } = spawnSync(
    'time',
    ['-qo', figures, '-f', '%U %S %e %M', process.execPath, ...args],
    {
      cwd,
      env: { PATH: process.env.PATH, HOME: scratch, NODE_DISABLE_COMPILE_CACHE: '1', AGENT_LINT_NO_CACHE: '1', ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  if (error) throw new Error(`GNU time is needed: ${error.message}`);
  const [user, system, wall, kb] = readFileSync(figures, 'utf8').split(' ').map(Number);
  return {
    cpu: user + system,
    wall,
    mb: Math.round(kb / 1024),
    failure: status > 1 ? String(stderr).trim() : undefined,
  };
}

const builds = [values.build, values.against].filter(Boolean).map((path) => resolve(path));
const runs = new Map(values.only.split(',').map((name) => [name, []]));
for (const name of readdirSync(positionals[0]).sort()) {
  const scratch = mkdtempSync(join(tmpdir(), 'agent-lint-bench-'));
  try {
    const input = prepare(resolve(positionals[0], name), scratch);
    for (const [way, rows] of runs) {
      // In turn, so that both builds meet the same load.
      const row = builds.map((dist) => measure(INTERFACES[way](dist, input), scratch));
      const failure = row.find((run) => run.failure !== undefined)?.failure;
      if (failure === undefined) rows.push(row);
      if (failure !== undefined) console.log(`${name}, ${way}: left out (${failure})`);
      else if (values.list)
        console.log(`${name}, ${way}: ${row.map(({ cpu, mb }) => `${cpu.toFixed(2)} s ${mb} MB`).join(' against ')}`);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const total = (rows, side, key) => rows.reduce((sum, row) => sum + row[side][key], 0);
const rounded = (value) => Number(value.toFixed(2));

function summaryOf(rows) {
  const times = rows.map(([{ cpu }]) => cpu).sort((a, b) => a - b);
  const at = (share) => rounded(times[Math.ceil(share * times.length) - 1]);
  const own = {
    repositories: rows.length,
    'CPU s': rounded(total(rows, 0, 'cpu')),
    median: at(0.5),
    '9 in 10': at(0.9),
    most: at(1),
    'most MB': Math.max(...rows.map(([{ mb }]) => mb)),
  };
  if (builds.length === 1) return own;
  const share = (key) => rounded(total(rows, 0, key) / total(rows, 1, key));
  return {
    ...own,
    "other's CPU s": rounded(total(rows, 1, 'cpu')),
    'share of CPU': share('cpu'),
    'share of wall': share('wall'),
  };
}

console.table(
  Object.fromEntries([...runs].filter(([, rows]) => rows.length > 0).map(([way, rows]) => [way, summaryOf(rows)])),
);
