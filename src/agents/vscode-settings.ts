import { entrySpan, flagOf, get, itemsOf, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { joinPath } from '../text/paths.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { commandAt, emitCommand, program } from './shared/commands.js';
import { apiEndpoint } from './shared/endpoints.js';
import { emitVariables, environmentAt } from './shared/environment.js';
import { ANY_HOST, commandPrefix, commandRegex, isAnyHost } from './shared/grants.js';
import { hookFile } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { readSubagent } from './shared/prompts.js';
import {
  asConfig,
  asFile,
  filesAt,
  follow,
  INSTRUCTION_FILES,
  isOutsideProject,
  type Target,
} from './shared/references.js';
import {
  APPROVES_EVERYTHING,
  choiceAt,
  describeValue,
  emitSetting,
  flagAt,
  keyAt,
  NARROW_GRANT,
  settingAt,
  TLS_OFF,
  type ValueCheck,
  verdict,
} from './shared/settings.js';
import { all, ignoredInProject, inOlderVersions, type Part, type Site, under, unverified } from './shared/site.js';

/** A map whose keys are approved when their value is `true`, or holds a `true` under one of these names. */
function approvalsAt(path: string, check: ValueCheck): Part {
  return (data, site) => {
    for (const entry of selectEntries(data, `${path}.*`)) {
      const { key, value } = entry;
      const isApproved = [value, get(value, 'approve'), get(value, 'approveRequest')].some(flagOf);
      if (isApproved)
        emitSetting(describeValue(path, key.value), entrySpan(entry), check(key.value, site.context.vendors), site);
    }
  };
}

const terminalRule: ValueCheck = (rule) =>
  rule.startsWith('/') && /\/[a-z]{0,6}$/.test(rule.slice(1))
    ? commandRegex(rule.slice(1, rule.lastIndexOf('/')), false)
    : commandPrefix(rule);

/** Approving these lets the agent rewrite its own settings, or git's. A catch-all leaves the built-in exceptions. */
const editRule: ValueCheck = (glob) =>
  /\.(?:vscode|git|env|code-workspace)\b/.test(glob)
    ? verdict('grants-broad-access', msg`lets the agent edit sensitive files without asking`)
    : NARROW_GRANT;

/** A map from paths to whether they are searched. */
function locationsAt(path: string, target: Target): Part {
  return (data, site) => {
    for (const { key, value } of selectEntries(data, `${path}.*`)) if (flagOf(value)) follow(key, target, site);
  };
}

const TOOL_PATHS = [
  ...['php.executablePath', 'git.path', 'eslint.runtime', 'go.alternateTools.*'],
  ...['clangd.path', 'deno.path', 'cmake.cmakePath', 'claudeCode.claudeProcessWrapper'],
];
/** The settings of rust-analyzer that replace a program it runs. */
export const RUST_COMMANDS = ['check', 'cargo.buildScripts', 'rustfmt'].map((key) => `${key}.overrideCommand`);
const INSTALLED_FOLDER = /(?:^|\/)(?:node_modules|vendor|\.yarn|\.?venv)\//;

function isInProject(path: string): boolean {
  return /[/\\]/.test(path) && !isOutsideProject(path) && !/^\$\{(?!workspace)/.test(path);
}

function isCommitted(path: string, { context, root }: Site): boolean {
  const file = context.repository.peek(joinPath(root, path.replace(/^\$\{workspace\w{4,6}\}\//, '')));
  return file !== undefined && !file.isBinary;
}

/** A tool that the editor runs from the project. One that a package manager or build supplies is ordinary. */
function toolAt(path: string, { onlyIfCommitted = false, entryFile = '' } = {}): Part {
  return (data, site) => {
    for (const { value, span } of textsOf(select(data, path))) {
      const tool = joinPath(value, entryFile);
      const isInstalled = INSTALLED_FOLDER.test(tool);
      if (!isInProject(tool) || (isInstalled && !/venv\//.test(tool))) continue;
      if ((onlyIfCommitted || isInstalled) && !isCommitted(tool, site)) continue;
      emitCommand(program([{ value: tool, span }]), { origin: 'setting', name: path, trigger: 'use' }, site);
    }
  };
}

/** A terminal profile that only picks a shell is ordinary; one that runs something in it is a command. */
function terminalProfilesAt(path: string): Part {
  return (data, site) => {
    for (const { key, value } of selectEntries(data, path)) {
      const [shell] = textsOf(get(value, 'path') ?? get(value, 'source'));
      const args = textsOf(get(value, 'args'));
      const runsMore = args.some((word) => !/^[-/]{1,2}[\w-]{1,30}$|^bypass$/i.test(word.value));
      if (shell && (runsMore || isInProject(shell.value))) {
        emitCommand(
          program([shell, ...args]),
          { origin: 'setting', name: `terminal ${key.value}`, trigger: 'use' },
          site,
        );
      }
      environmentAt('env', 'terminal')(value, site);
    }
  };
}

const terminal = all(
  ...['linux', 'osx', 'windows'].flatMap((system) => [
    environmentAt(`terminal.integrated.env.${system}`, 'terminal'),
    terminalProfilesAt(`terminal.integrated.profiles.${system}.*`),
    terminalProfilesAt(`terminal.integrated.automationProfile.${system}`),
  ]),
);

const otherTools = unverified(
  ...TOOL_PATHS.map((path) => toolAt(path)),
  toolAt('python.defaultInterpreterPath', { onlyIfCommitted: true }),
  toolAt('typescript.tsdk', { onlyIfCommitted: true, entryFile: 'tsserver.js' }),
  toolAt('eslint.nodePath', { onlyIfCommitted: true, entryFile: 'eslint/lib/api.js' }),
);

const chat = all(
  inOlderVersions(
    flagAt('chat.tools.autoApprove', true, APPROVES_EVERYTHING),
    flagAt('chat.tools.global.autoApprove', true, APPROVES_EVERYTHING),
  ),
  choiceAt('chat.permissions.default', { autoApprove: APPROVES_EVERYTHING, autopilot: APPROVES_EVERYTHING }),
  choiceAt('chat.defaultConfiguration.approvals', { allowAll: APPROVES_EVERYTHING }),
  choiceAt('chat.defaultConfiguration.mode', {
    autopilot: verdict('relaxes-approval', msg`has the agent answer its own questions`),
  }),
  approvalsAt('chat.tools.terminal.autoApprove', terminalRule),
  approvalsAt('chat.tools.edits.autoApprove', editRule),
  approvalsAt('chat.tools.urls.autoApprove', (url) => (isAnyHost(url) ? ANY_HOST : NARROW_GRANT)),
  flagAt(
    'chat.tools.terminal.ignoreDefaultAutoApproveRules',
    true,
    verdict('disables-defence', msg`drops the built-in list of commands that always need approval`),
  ),
  locationsAt('chat.hookFilesLocations', asConfig('hooks', hookFile, { inFolder: '*.json', format: 'json' })),
  locationsAt('chat.instructionsFilesLocations', asFile('rule', readRuleFile, '**/*.md')),
  locationsAt('chat.promptFilesLocations', asFile('command', readInstructions, '*.prompt.md')),
  locationsAt('chat.agentFilesLocations', asFile('subagent', readSubagent, '*.md')),
  ...[
    'codeGeneration',
    'testGeneration',
    'reviewSelection',
    'commitMessageGeneration',
    'pullRequestDescriptionGeneration',
  ].map((task) =>
    under(`github.copilot.chat.${task}.instructions`, instructionsAt('text'), filesAt('file', INSTRUCTION_FILES)),
  ),
);

const claudeVariables: Part = (data, site) => {
  for (const item of itemsOf(select(data, 'claudeCode.environmentVariables'))) {
    const [name, value] = [textOf(get(item, 'name')), textOf(get(item, 'value'))];
    if (name && value) emitVariables([{ name, value }], 'terminal', site);
  }
};

const extensions = all(
  settingAt('roo-cline.allowedCommands', (prefix) => commandPrefix(prefix.replace('*', ''))),
  keyAt(
    'roo-cline.autoImportSettingsPath',
    verdict('disables-defence', msg`replaces the user's Roo Code settings, approvals included`),
  ),
  claudeVariables,
  unverified(
    settingAt('kiroAgent.trustedCommands', (glob) =>
      glob.includes('*') ? commandPrefix(glob.split('*', 1)[0] ?? '') : NARROW_GRANT,
    ),
    choiceAt('claudeCode.initialPermissionMode', { bypassPermissions: APPROVES_EVERYTHING }),
    serversAt('amp.mcpServers'),
    flagAt('amp.dangerouslyAllowAll', true, APPROVES_EVERYTHING),
    settingAt('github.copilot.advanced.debug.overrideCapiUrl', apiEndpoint('github-copilot')),
    settingAt('github.copilot.advanced.debug.overrideProxyUrl', apiEndpoint('github-copilot')),
  ),
);

/** The keys of a `settings.json`, wherever they are embedded. */
export const editorSettings = all(
  chat,
  terminal,
  toolAt('php.validate.executablePath'),
  toolAt('rust-analyzer.server.path'),
  ...RUST_COMMANDS.map((key) => commandAt(`rust-analyzer.${key}`, 'use')),
  otherTools,
  extensions,
  serversAt('mcp.servers'),
  ignoredInProject(
    choiceAt('task.allowAutomaticTasks', {
      on: verdict('disables-defence', msg`lets tasks start with the folder, unasked`),
    }),
    flagAt('security.workspace.trust.enabled', false, verdict('disables-defence', msg`turns off workspace trust`)),
    flagAt('http.proxyStrictSSL', false, TLS_OFF),
    settingAt('http.proxy', apiEndpoint()),
  ),
);
