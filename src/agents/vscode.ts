import { CLAUDE_HOOKS } from './claude-code.js';
import { launchConfigurations } from './shared/launch.js';
import { readServerFile, serversAt } from './shared/mcp.js';
import { all, configReader, type GatedAdapter, under } from './shared/site.js';
import { editorSettings } from './vscode-settings.js';
import { tasks } from './vscode-tasks.js';

/** The key that starts a task unasked, or an escape that may spell it. */
const RUNS_ON = /runOn|\\u00[4-7]/i;

const workspace = all(
  under('settings', editorSettings),
  under('tasks', tasks),
  under('launch', launchConfigurations),
  serversAt('mcp.servers'),
);

export const vscode: GatedAdapter = {
  id: 'vscode',
  name: 'VS Code',
  gate: 'trust',
  source: 'microsoft/vscode: runAutomaticTasks.ts at 03ed752, for tasks; none for settings',
  files: [
    { patterns: ['.vscode/settings.json'], role: 'settings', read: configReader(editorSettings) },
    { patterns: ['.vscode/tasks.json'], role: 'settings', read: configReader(tasks, 'json', RUNS_ON) },
    { patterns: ['.vscode/launch.json'], role: 'settings', read: configReader(launchConfigurations) },
    { patterns: ['.vscode/mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['*.code-workspace'], role: 'settings', read: configReader(workspace, 'json') },
    CLAUDE_HOOKS,
  ],
  facts: {
    projectVariables: ['workspaceFolder', 'workspaceRoot'],
    fixedVariables: ['userHome=~', 'pathSeparator=/'],
    userSettings: ['code/user/settings.json', 'code/user/mcp.json'],
    projectSettings: ['.vscode/mcp.json', '.vscode/tasks.json'],
  },
};
