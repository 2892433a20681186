import { isatty } from 'node:tty';
import { guardHookOf, type ShellCall, shellCallIn } from '../agents/user/guard-hooks.js';
import { mayInstall } from '../project/guard/prefilter.js';
import { lazy } from '../text/lazy.js';

/** The command in the hook's input, if it may clone or install something. Rejects if that is no hook's input. */
export const suspectCall = lazy(async (): Promise<ShellCall | undefined> => {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  const call = shellCallIn(new TextDecoder().decode(Buffer.concat(chunks)));
  return call && mayInstall(call) ? call : undefined;
});

/** Whether this is a run as a hook that has nothing to say. Any fault is left to the whole program to report. */
export async function isUnrelated([agent = '', ...options]: readonly string[]): Promise<boolean> {
  const isHook =
    guardHookOf(agent) &&
    options.every((word, i) => i % 2 === 1 || word === '--host' || word === '--timeout') &&
    !isatty(0);
  return !!isHook && (await suspectCall().catch(() => true)) === undefined;
}
