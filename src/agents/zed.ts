import { get, itemsOf, select, textOf, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { commandAt, emitCommand, joinedLine, programsAt } from './shared/commands.js';
import { providersAt } from './shared/endpoints.js';
import { environmentAt, variablesAt } from './shared/environment.js';
import { readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { ANY_SHELL, APPROVES_EVERYTHING, choiceAt, flagAt, verdict } from './shared/settings.js';
import { all, configReader, endsOf, type GatedAdapter, ignoredInProject, type Part, under } from './shared/site.js';
import { RUST_COMMANDS } from './vscode-settings.js';

const formatter = under('formatter', programsAt('external', 'use', 'command', 'arguments'));

const settings = all(
  serversAt('context_servers'),
  programsAt('lsp.*', 'open', 'binary.path', 'binary.arguments'),
  under('lsp.*.initialization_options', ...RUST_COMMANDS.map((key) => commandAt(key, 'use'))),
  programsAt('dap.*', 'request', 'binary'),
  commandAt('terminal.shell.program', 'use'),
  programsAt('terminal.shell.with_arguments', 'use', 'program'),
  environmentAt('terminal.env', 'terminal'),
  formatter,
  under('languages.*', formatter),
  ignoredInProject(
    programsAt('agent_servers.*', 'request'),
    flagAt('agent.always_allow_tool_actions', true, APPROVES_EVERYTHING),
    choiceAt('agent.tool_permissions.default', { allow: APPROVES_EVERYTHING }),
    choiceAt('agent.tool_permissions.tools.terminal.default', { allow: ANY_SHELL }),
    flagAt('session.trust_all_worktrees', true, verdict('disables-defence', msg`trusts every folder without asking`)),
    providersAt('language_models', 'api_url'),
  ),
);

/** A task with a hook runs when a worktree is made, whether or not the folder is trusted. */
const tasks: Part = (data, site) => {
  for (const task of itemsOf(data)) {
    const facts = {
      origin: 'task',
      name: textOf(get(task, 'label'))?.value ?? 'unnamed',
      trigger: textsOf(select(task, 'hooks')).length > 0 ? 'use' : 'request',
      cwd: textOf(get(task, 'cwd'))?.value,
      env: variablesAt(task, 'env'),
    } as const;
    for (const command of endsOf(textsOf(select(task, 'command')))) {
      emitCommand(
        joinedLine(command, textsOf(get(task, 'args')), (word) => word.includes(' ')),
        facts,
        site,
      );
    }
  }
};

export const zed: GatedAdapter = {
  id: 'zed',
  name: 'Zed',
  gate: 'trust',
  source: 'zed-industries/zed: settings_content/src/project.rs at 05c0e48, for settings; none for tasks',
  files: [
    { patterns: ['.rules'], role: 'instructions', read: readInstructions },
    { patterns: ['{.zed,.config/zed}/settings.json'], role: 'settings', read: configReader(settings) },
    { patterns: ['{.zed,.config/zed}/tasks.json'], role: 'settings', read: configReader(tasks) },
  ],
  facts: {
    projectVariables: ['ZED_WORKTREE_ROOT'],
    userSettings: ['.config/zed/settings.json', '.config/zed/tasks.json'],
    userMemory: ['.config/zed/agents.md'],
    projectSettings: ['.zed/settings.json', '.zed/tasks.json'],
  },
};
