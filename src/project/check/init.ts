import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import type { Repository } from '../../core/repository.js';
import { OWNER, STARTER_FILES, type StarterFile } from './starter-files.js';
import { openWorkspace, workTree } from './workspace.js';

function create(root: string, repository: Repository, { names: [path], text }: StarterFile): void {
  try {
    if (repository.resolve(path).status === 'outside') throw new Error('a link leads out of the repository');
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
  } catch (error) {
    throw new AgentLintError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** Writes the starter files that are not there yet, and returns what to tell the user. */
export function init(cwd?: string): string {
  const workspace = openWorkspace(cwd);
  const repository = workTree(workspace);
  const lines = STARTER_FILES.map((starter) => {
    const existing = starter.names.find((name) => repository.entryAt(name));
    if (existing === undefined) {
      create(workspace.root, repository, starter);
      return `Wrote ${starter.names[0]}.`;
    }
    const lacksEntry = starter.addition && !repository.peek(existing)?.text.includes('agent-lint');
    return `Left ${existing} as it is.${lacksEntry ? ` Add this to its list of repos:\n\n${starter.addition}` : ''}`;
  });
  return [
    ...lines,
    '',
    'Next:',
    `  1. agent-lint has no public address yet. Replace ${OWNER} in the hook entry and the workflow with the account`,
    '     that holds your copy, and the version with one of its tags or commits.',
    '  2. Run "pre-commit install".',
    '  3. Run "agent-lint check", fix what it finds, and record the rest with "agent-lint approve".',
    '',
  ].join('\n');
}
