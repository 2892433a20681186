// CPU time and memory of each interface on real repositories, beside another build.
//   npm run bench -- DIR [--against OTHER/dist] [--only scan,check] [--list]     each folder in DIR is one repository
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../scripts/build.mjs';
import { INTERFACES, prepare } from './interfaces.mjs';
import { measure } from './measure.mjs';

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
