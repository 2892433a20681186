import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, delimiter, isAbsolute, join, resolve } from 'node:path';
import { AgentLintError, reasonOf } from '../core/errors.js';

const IS_WINDOWS = process.platform === 'win32';

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (IS_WINDOWS || (stats.mode & 0o111) !== 0);
  } catch {
    return false;
  }
}

/** The working folder is never searched, as it is on Windows or by a relative entry of PATH: it may hold an impostor. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const endings = IS_WINDOWS && !/\.(?:exe|cmd|bat)$/i.test(name) ? ['.exe', '.cmd', '.bat'] : [''];
  const paths = basename(name) === name ? folders.map((folder) => join(folder, name)) : [resolve(name)];
  return paths.flatMap((path) => endings.map((ending) => path + ending)).find(isProgram);
}

/** Only `cmd` can start a batch file, and no quoting gets these characters through it unchanged. */
function batchLine(words: readonly string[]): string {
  if (words.some((word) => /["%\r\n]/.test(word)))
    throw new AgentLintError(`${words[0]} is a batch file, whose arguments cannot hold ", % or a line break`);
  return words.map((word) => `"${word.replace(/\\{1,100}$/, '$&$&')}"`).join(' ');
}

/** Hands the terminal to a program, and takes its exit status for our own. */
export async function startProgram(path: string, args: readonly string[], cwd: string): Promise<void> {
  const options = { cwd, stdio: 'inherit' } as const;
  // A batch file would look for `node` in the working folder first.
  const env = { ...process.env, NoDefaultCurrentDirectoryInExePath: '1' };
  const child =
    IS_WINDOWS && !/\.exe$/i.test(path)
      ? spawn(batchLine([path, ...args]), { ...options, env, shell: true })
      : spawn(path, args, options);
  // The terminal sends these to the program too, which may carry on.
  for (const signal of ['SIGINT', 'SIGQUIT']) process.on(signal, () => undefined);
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  try {
    const [status, signal] = await once(child, 'exit');
    process.exitCode = status ?? 128 + constants.signals[signal as NodeJS.Signals];
  } catch (error) {
    throw new AgentLintError(`cannot start ${path}: ${reasonOf(error)}`);
  }
}
