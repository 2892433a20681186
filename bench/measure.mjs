import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** GNU time counts threads and child processes. The bare environment keeps caches and extra certificates out. */
export function measure({ args, cwd, env, input }, scratch) {
  const figures = join(scratch, 'time');
  const { status, stderr, error } = spawnSync(
    'time',
    ['-qo', figures, '-f', '%U %S %e %M', process.execPath, ...args],
    {
      cwd,
      env: { PATH: process.env.PATH, HOME: scratch, NODE_DISABLE_COMPILE_CACHE: '1', AGENT_LINT_NO_CACHE: '1', ...env },
      input,
      stdio: ['pipe', 'ignore', 'pipe'],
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
