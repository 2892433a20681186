import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, sep } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import type { Repository } from '../../core/repository.js';
import { quoted } from '../../core/subjects/commands.js';
import { originOf } from './installation.js';
import { OWNER, type StarterFile, starterFiles } from './starter-files.js';
import { openWorkspace, within, workTree } from './workspace.js';

function create(root: string, repository: Repository, { names: [path], text }: StarterFile): void {
  try {
    if (repository.resolve(path).status === 'outside') throw new Error('a link leads out of the repository');
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
  } catch (error) {
    throw new AgentLintError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** By name where that finds this very copy, so that the hook also works for others who have installed it. */
function commandFor(script: string, root: string): string {
  const inside = within(root, script);
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'agent-lint'))
    .find(existsSync);
  // npx puts a package on the PATH only for one run.
  if (!inside && onPath && realpathSync(onPath) === script && !onPath.includes('node_modules')) return 'agent-lint';
  return `node ${quoted(inside ?? script.replaceAll(sep, '/'))}`;
}

/** Writes the starter files that are not there yet, and returns what to tell the user. `script` is the running CLI. */
export function init(script: string, cwd?: string): string {
  const workspace = openWorkspace(cwd);
  const repository = workTree(workspace);
  const real = realpathSync(script);
  const [origin, command] = [originOf(real), commandFor(real, workspace.root)];
  const lines = starterFiles({ origin, command }).map((starter) => {
    const existing = starter.names.find((name) => repository.entryAt(name));
    if (existing === undefined) {
      create(workspace.root, repository, starter);
      return `Wrote ${starter.names[0]}.`;
    }
    const lacksEntry = starter.addition && !repository.peek(existing)?.text.includes('agent-lint');
    return `Left ${existing} as it is.${lacksEntry ? ` Add this to its list of repos:\n\n${starter.addition}` : ''}`;
  });
  const steps = [
    `Run "pre-commit install".${origin ? '' : ` The hook starts this copy, as: ${command}`}`,
    'Run "agent-lint check", fix what it finds, and record the rest with "agent-lint approve".',
    ...(origin?.github
      ? []
      : [
          `This copy has no known address on GitHub. Replace ${OWNER} in the workflow with the account that holds one,\n     and the version with one of its commits.`,
        ]),
  ];
  return [...lines, '', 'Next:', ...steps.map((step, i) => `  ${i + 1}. ${step}`), ''].join('\n');
}
