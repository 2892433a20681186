import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';

/** Leaves either the old file or the whole new one. A link at `path` is replaced, never written through. */
export function writeAtomically(path: string, text: string, mode?: number): void {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, text, { flag: 'wx', flush: true, mode });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new AgentLintError(`cannot write ${basename(path)}: ${reasonOf(error)}`);
  }
}
