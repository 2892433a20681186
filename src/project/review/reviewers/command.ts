import { type SpawnOptionsWithoutStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { delimiter } from 'node:path';
import type { Readable } from 'node:stream';
import { LIMITS } from '../../../core/limits.js';
import { createScratch } from '../../../sources/git/scratch.js';
import { decode } from '../../../text/encoding.js';
import { liesInFolder } from '../disk.js';
import { KEY_VARIABLE } from '../options.js';
import { INSTRUCTIONS } from '../prompt.js';
import { type Reviewer, TOO_LONG } from './reviewer.js';

/** The key, and what would tell a program where the target is. */
const WITHHELD = new Set([KEY_VARIABLE, 'PWD', 'OLDPWD', 'INIT_CWD']);

/** `npx` and `npm run` put the project's own programs on the path, where one could pose as the agent. */
function environmentOutside(scanned: string | undefined): NodeJS.ProcessEnv {
  const entries = Object.entries(process.env).flatMap(([name, value = '']) => {
    if (name.toUpperCase() !== 'PATH') return WITHHELD.has(name.toUpperCase()) ? [] : [[name, value]];
    const folders = value.split(delimiter).filter((folder) => !liesInFolder(folder, scanned));
    return [[name, folders.join(delimiter)]];
  });
  return Object.fromEntries(entries);
}

/** Kills its process group, with all that the command started, once the pipe from this process closes. */
const WATCHDOG = '(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec 3<&-; ';

async function outputOf(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > LIMITS.reviewAnswerBytes) throw new Error(TOO_LONG);
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks)).text;
}

async function run(command: string, input: string, options: SpawnOptionsWithoutStdio): Promise<string> {
  const hasGroups = process.platform !== 'win32';
  const child = spawn(hasGroups ? WATCHDOG + command : command, {
    ...options,
    shell: true,
    detached: hasGroups,
    windowsHide: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  // A program that ends without reading is judged by its status and its output.
  child.stdin.on('error', () => undefined).end(input);
  try {
    const [[status, signal], stdout, stderr] = await Promise.all([
      once(child, 'exit').finally(() => child.stdio[3]?.destroy()),
      outputOf(child.stdout),
      outputOf(child.stderr),
    ]);
    if (status === 0) return stdout;
    const lastWords = (stderr.trim() || stdout.trim()).split('\n').at(-1);
    throw new Error(`the command ended with ${signal ?? `status ${status}`}${lastWords && `: ${lastWords}`}`);
  } finally {
    for (const stream of child.stdio) stream?.destroy();
    child.kill();
  }
}

/** `isWhole` says that all of `scanned` is the target, and not only some files in it. */
export function commandReviewer(command: string, scanned: string | undefined, isWhole: boolean): Reviewer {
  const env = environmentOutside(scanned);
  return async (prompt, signal) => {
    // Agents load the instructions of every folder above the one that they start in.
    if (isWhole && liesInFolder(tmpdir(), scanned)) {
      throw new Error('the temporary folder is inside the scanned folder; set TMPDIR to another');
    }
    const scratch = createScratch();
    try {
      return { text: await run(command, `${INSTRUCTIONS}\n\n${prompt}`, { cwd: scratch.path, env, signal }) };
    } finally {
      scratch.remove();
    }
  };
}
