// CPU time of guard, open and machine, each beside what it is held to. All of it happens in a made-up home.
//   node bench/personal.mjs REPOSITORY SKILLS [DIST]     each folder in SKILLS is one skill; util-linux's `script` is needed
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ROOT } from '../scripts/build.mjs';
import { measure } from './measure.mjs';

const [repository, skills, dist = join(ROOT, 'dist')] = process.argv.slice(2).map((path) => resolve(path));
if (!skills) throw new Error('name a repository and a folder of skills');
const cli = join(dist, 'cli.js');
const home = mkdtempSync(join(tmpdir(), 'agent-lint-bench-'));

function secondsOf(run) {
  const { cpu, failure } = measure(run, home);
  if (failure !== undefined) throw new Error(failure);
  return Number(cpu.toFixed(2));
}

/** GNU time counts in hundredths of a second, so short runs take many rounds. They alternate, to meet the same load. */
function compared(own, other, rounds) {
  const totals = [0, 0];
  for (let round = 0; round < rounds; round++)
    for (const [i, run] of [own, other].entries()) totals[i] += secondsOf(run);
  const [seconds, against] = totals.map((total) => Number((total / rounds).toFixed(3)));
  return { seconds, against, ratio: Number((totals[0] / totals[1]).toFixed(2)) };
}

try {
  const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command: 'git add . && npm test' } });
  const guard = compared({ args: [cli, 'guard', 'claude-code'], input }, { args: ['-e', '0'] }, 50);

  const opening = [cli, 'open', repository, '--', 'true'];
  const line = [process.execPath, ...opening].map((word) => `"${word}"`).join(' ');
  spawnSync('script', ['-qec', line, '/dev/null'], { input: 'yes\n', env: { PATH: process.env.PATH, HOME: home } });
  const open = compared({ args: opening }, { args: [cli, 'scan', repository] }, 3);

  cpSync(skills, join(home, '.claude/skills'), { recursive: true });
  const against = secondsOf({ args: [cli, 'machine', 'approve', '--all', '--home', home] });
  const seconds = secondsOf({ args: [cli, 'machine', '--home', home] });
  console.table({
    'guard, against a bare Node start': guard,
    'open on an unchanged folder, against scan': open,
    [`machine with ${readdirSync(skills).length} skills, against its first run`]: { seconds, against },
  });
} finally {
  rmSync(home, { recursive: true });
}
