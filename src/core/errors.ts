/** The job could not be done (usage, bad config, no such target). The CLI prints the message and exits 2. */
export class AgentLintError extends Error {
  override readonly name = 'AgentLintError';
}

const SYSTEM_ERRORS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  ELOOP: 'too many levels of links',
  ENAMETOOLONG: 'the path is too long',
  EFBIG: 'the file is larger than allowed',
  ENOSPC: 'no space left on the device',
};

/** One line for any thrown value, without the machine's paths that system errors carry. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code && syscall) return SYSTEM_ERRORS[code] ?? code;
  return error.message.split('\n', 1)[0] ?? '';
}
