import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { runGit } from './run.js';

export interface Scratch {
  readonly path: string;
  remove(): void;
}

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** Its input closes when this process ends, however it ends. */
const JANITOR = `process.stdin.resume().on('close', () => require('node:fs').rmSync(process.argv[1], ${JSON.stringify(REMOVAL)}))`;

/**
 * A private temporary folder. A scan is synchronous, so a signal handler would hold back Ctrl-C until it ended;
 * instead a second process waits to remove the folder.
 */
export function createScratch(): Scratch {
  const path = resolve(mkdtempSync(join(tmpdir(), 'agent-lint-')));
  const janitor = spawn(process.execPath, ['--eval', JANITOR, path], {
    cwd: dirname(process.execPath),
    env: { ...process.env, NODE_OPTIONS: '', NODE_EXTRA_CA_CERTS: '' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  // Without a janitor the folder is still removed on every other way out.
  janitor.on('error', () => undefined);
  return {
    path,
    remove() {
      janitor.kill('SIGKILL');
      rmSync(path, REMOVAL);
    },
  };
}

/** Makes a scratch folder a bare repository with no hooks and no settings, whatever it was before. */
export function initialise(gitDir: string, objectFormat: 'sha1' | 'sha256'): void {
  for (const name of ['config', 'HEAD']) rmSync(join(gitDir, name), { force: true });
  runGit({ gitDir }, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
}
