import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AgentLintError, reasonOf } from '../core/errors.js';
import { within } from '../project/check/workspace.js';

function nearestExisting(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : nearestExisting(dirname(folder));
}

/** The change under review may have put a link at the report's path or above it, to have another file overwritten. */
export function writeSarifFile(path: string, text: string, workspace: string): void {
  try {
    const folder = realpathSync(nearestExisting(dirname(path)));
    if (within(workspace, path) !== undefined && within(realpathSync(workspace), folder) === undefined) {
      throw new Error('a link leads out of the workspace');
    }
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    throw new AgentLintError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}
