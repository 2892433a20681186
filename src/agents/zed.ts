import { get, itemsOf, select, textOf, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { commandAt, emitCommand, joinedLine, programsAt } from './shared/commands.js';
import { providersAt } from './shared/endpoints.js';
import { environmentAt, variablesAt } from './shared/environment.js';
import { readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { ANY_SHELL, APPROVES_EVERYTHING, choiceAt, flagAt, verdict } from './shared/settings.js';
import { all, configReader, endsOf, type GatedAdapter, type Part, under, unverified } from './shared/site.js';

const formatter = under('formatter', programsAt('external', 'use', 'command', 'arguments'));

const settings = all(
  serversAt('context_servers'),
  programsAt('lsp.*', 'open', 'binary.path', 'binary.arguments'),
  programsAt('dap.*', 'request', 'binary'),
  commandAt('terminal.shell.program', 'use'),
  programsAt('terminal.shell.with_arguments', 'use', 'program'),
  environmentAt('terminal.env', 'terminal'),
  formatter,
  under('languages.*', formatter),
  unverified(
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
  files: [
    { patterns: ['.rules'], role: 'instructions', read: readInstructions },
    { patterns: ['{.zed,.config/zed}/settings.json'], role: 'settings', read: configReader(settings) },
    { patterns: ['{.zed,.config/zed}/tasks.json'], role: 'settings', read: configReader(tasks) },
  ],
  facts: {
    projectVariables: ['ZED_WORKTREE_ROOT'],
  },
};
