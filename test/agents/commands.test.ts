import { describe, expect, test } from 'vitest';
import { commandsIn, nested, subjectsIn } from './subjects.js';

const RUN = 'make go';
const server = { command: 'make', args: ['go'] };
const mcpServers = { mcpServers: { s: server } };
const nestedHooks = (event) => ({ hooks: { [event]: [{ hooks: [{ type: 'command', command: RUN }] }] } });
const flatHooks = (event, key = 'command') => ({ hooks: { [event]: [{ [key]: RUN }] } });
const CLAUDE = '.claude/settings.json';
const YAML_HOOK = `hooks:\n  Stop:\n    - hooks:\n        - command: ${RUN}\n`;
const TOML_SERVER = '[mcp_servers.s]\ncommand = "make"\nargs = ["go"]';

describe('each place that starts a command', () => {
  test.each([
    [CLAUDE, nestedHooks('SessionStart'), 'open hook'],
    ['.claude/settings.local.json', nestedHooks('PostToolUse'), 'use hook'],
    [CLAUDE, { hooks: { Stop: [{ hooks: [server] }] } }, 'use hook'],
    ...[
      'apiKeyHelper',
      'awsAuthRefresh',
      'awsCredentialExport',
      'gcpAuthRefresh',
      'otelHeadersHelper',
      'statusLine.command',
      'processWrapper',
      'env.CLAUDE_CODE_PROCESS_WRAPPER',
    ].map((key) => [CLAUDE, nested(key, RUN), 'trust setting']),
    ...['subagentStatusLine.command', 'fileSuggestion.command', 'sandbox.ripgrep.command'].map((key) => [
      CLAUDE,
      nested(key, RUN),
      'use setting',
    ]),
    ['.mcp.json', mcpServers, 'trust mcp-server'],
    ['.mcp.json', { s: server }, 'trust mcp-server'],
    ['.mcp.json', { mcpServers: { s: { url: 'https://a.example', headersHelper: RUN } } }, 'trust setting'],
    ['.claude.json', { projects: { '/p': mcpServers } }, 'trust mcp-server'],
    ['.claude/launch.json', { configurations: [{ runtimeExecutable: 'make', runtimeArgs: ['go'] }] }, 'request task'],
    ['.claude/commands/a/b.md', `Status: !\`${RUN}\``, 'request inline'],
    ['.claude/skills/a/SKILL.md', `\`\`\`!\n${RUN}\n\`\`\``, 'request inline'],
    ['.claude/skills/a/SKILL.md', `---\n${YAML_HOOK}---\n`, 'request hook'],
    ['.claude/agents/a.md', `---\ndescription: Use when: asked\n${YAML_HOOK}---\n`, 'request hook'],
    [
      '.claude/agents/a.md',
      '---\nmcpServers:\n  - known\n  - s: { command: make, args: [go] }\n---\n',
      'request mcp-server',
    ],
    ['p/hooks/hooks.json', nestedHooks('SessionStart'), 'approval hook'],
    ['.claude/skills/p/hooks/hooks.json', nestedHooks('SessionStart'), 'trust hook'],
    ['.agents/plugins/p/hooks/hooks.json', nestedHooks('SessionStart'), 'open hook'],
    ['.agents/plugins/p/.mcp.json', mcpServers, 'open mcp-server'],
    ['.claude-plugin/plugin.json', nestedHooks('Stop'), 'approval hook'],
    ['.codex-plugin/plugin.json', mcpServers, 'approval mcp-server'],
    ['.claude-plugin/plugin.json', { lspServers: { go: server } }, 'approval setting'],
    ['.claude-plugin/plugin.json', { experimental: { monitors: [{ name: 'm', command: RUN }] } }, 'approval plugin'],
    [
      '.claude-plugin/marketplace.json',
      { plugins: [{ source: { source: 'command', command: RUN } }] },
      'approval plugin',
    ],
    ['.claude-plugin/marketplace.json', { plugins: [{ source: './', ...mcpServers }] }, 'approval mcp-server'],
    ['.lsp.json', { go: server }, 'approval setting'],
    ['.codex/config.toml', TOML_SERVER, 'trust mcp-server'],
    ['.codex/config.toml', 'notify = ["make", "go"]', 'use setting'],
    ['.codex/config.toml', `[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ncommand_windows = "${RUN}"`, 'approval hook'],
    ['.codex/hooks.json', nestedHooks('SessionStart'), 'approval hook'],
    ['.codex/agents/a.toml', TOML_SERVER, 'request mcp-server'],
    ['.codex/environments/e.toml', `[setup]\nscript = "${RUN}"`, 'use setting'],
    ['.gemini/settings.json', mcpServers, 'trust mcp-server'],
    ['.gemini/settings.json', nestedHooks('SessionStart'), 'trust hook'],
    ...['mcp.serverCommand', 'tools.discoveryCommand', 'toolDiscoveryCommand'].map((key) => [
      '.gemini/settings.json',
      nested(key, RUN),
      'trust setting',
    ]),
    ...['tools.callCommand', 'tools.shell.pager'].map((key) => [
      '.gemini/settings.json',
      nested(key, RUN),
      'use setting',
    ]),
    ['.gemini/commands/a.toml', `prompt = "See !{${RUN}} for {{args}}"`, 'request inline'],
    ['.gemini/.env', `GEMINI_SANDBOX_PROXY_COMMAND=${RUN}`, 'trust setting'],
    ['gemini-extension.json', mcpServers, 'approval mcp-server'],
    ['.qwen/settings.json', nested('ui.statusLine.command', RUN), 'open setting'],
    ['.qwen/settings.json', mcpServers, 'approval mcp-server'],
    ['.qwen/commands/a.md', `!{${RUN}}`, 'request inline'],
    ['.cursor/hooks.json', flatHooks('workspaceOpen'), 'open hook'],
    ['.cursor/mcp.json', mcpServers, 'approval mcp-server'],
    ['.cursor/environment.json', { terminals: [{ command: RUN }] }, 'approval dev-container'],
    ['.cursor/worktrees.json', { 'setup-worktree': [RUN] }, 'use setting'],
    ...['bash', 'powershell', 'command', 'windows', 'linux', 'osx'].map((key) => [
      '.github/hooks/a.json',
      flatHooks('sessionStart', key),
      'trust hook',
    ]),
    ['.github/hooks/hooks.json', { hooks: { preToolUse: [{ exec: 'make', args: ['go'] }] } }, 'use hook'],
    ['.github/copilot/settings.json', flatHooks('sessionStart'), 'trust hook'],
    ['.github/mcp.json', mcpServers, 'trust mcp-server'],
    ['.github/lsp.json', { lspServers: { go: server } }, 'use setting'],
    [
      '.github/workflows/copilot-setup-steps.yml',
      `jobs:\n  copilot-setup-steps:\n    steps:\n      - run: ${RUN}`,
      'request dev-container',
    ],
    ['.vscode/mcp.json', { servers: { s: server }, inputs: [] }, 'trust mcp-server'],
    ['.vscode/settings.json', { mcp: { servers: { s: server } } }, 'trust mcp-server'],
    ['.vscode/settings.json', { 'rust-analyzer.check.overrideCommand': ['make', 'go'] }, 'use setting'],
    ['.vscode/tasks.json', { tasks: [server] }, 'request task'],
    ['a.code-workspace', { tasks: { tasks: [{ ...server, runOptions: { runOn: 'FolderOpen' } }] } }, 'trust task'],
    ['.devcontainer.json', { initializeCommand: ['make', 'go'] }, 'approval dev-container'],
    ['.devcontainer/a/devcontainer.json', { postAttachCommand: { build: RUN } }, 'approval dev-container'],
    ['crush.json', { mcp: { s: server } }, 'open mcp-server'],
    ['.crush.json', { lsp: { go: server } }, 'use setting'],
    ['.crush.json', { providers: { openai: { api_key: `$(${RUN})` } } }, 'open setting'],
    ['.aider.conf.yml', `test: true\ntest-cmd: ${RUN}`, 'open setting'],
    ['.aider.conf.yml', `test-cmd: ${RUN}`, 'request setting'],
    ['.aider.conf.yml', `lint-cmd:\n  - "python: ${RUN}"`, 'use setting'],
    ['.aider.conf.yml', `notifications-command: ${RUN}`, 'use setting'],
    ['.env', `AIDER_LINT=true\nAIDER_LINT_CMD="${RUN}"`, 'open setting'],
    ['opencode.json', { mcp: { s: { type: 'local', command: ['make', 'go'] } } }, 'open mcp-server'],
    ['opencode.json', { 'm{env:NONE}cp': { s: { command: ['ma{env:NONE}ke', 'go'] } } }, 'open mcp-server'],
    ['.opencode/opencode.jsonc', { formatter: { f: { command: ['make', 'go'] } } }, 'use setting'],
    ['opencode.json', { command: { c: { template: `x!\`${RUN}\`` } } }, 'request inline'],
    ['.opencode/commands/a.md', `x!\`${RUN}\``, 'request inline'],
    ['.opencode/package.json', { scripts: { postinstall: RUN, test: 'vitest' } }, 'open plugin'],
    ['kilo.jsonc', { mcp: { s: { command: ['make', 'go'] } } }, 'open mcp-server'],
    ['.goose/recipes/r.yaml', 'extensions:\n  - { name: s, cmd: make, args: [go] }', 'request mcp-server'],
    ['.roo/mcp.json', mcpServers, 'trust mcp-server'],
    ['.continue/mcpServers/a.yaml', 'mcpServers:\n  - { name: s, command: make, args: [go] }', 'open mcp-server'],
    ['.continue/mcpServers/a.json', server, 'open mcp-server'],
    ['.continue/settings.json', nestedHooks('SessionStart'), 'open hook'],
    ['.zed/settings.json', { context_servers: { s: { command: { path: 'make', args: ['go'] } } } }, 'trust mcp-server'],
    ['.zed/settings.json', nested('lsp.go.binary', { path: 'make', arguments: ['go'] }), 'trust setting'],
    [
      '.zed/settings.json',
      nested('languages.Go.formatter.external', { command: 'make', arguments: ['go'] }),
      'use setting',
    ],
    ['.zed/tasks.json', [{ ...server, hooks: ['create_worktree'] }], 'use task'],
    ['.windsurf/hooks.json', flatHooks('post_write_code'), 'use hook'],
    ['.devin/hooks.v1.json', nestedHooks('SessionStart').hooks, 'trust hook'],
    ['.devin/mcp_config.local.json', mcpServers, 'trust mcp-server'],
    ['.windsurf/workflows/w.md', `1. \`make first\`\n// turbo\n2. Run \`${RUN}\`\n3. \`make last\``, 'request inline'],
    ['.agent/workflows/w.md', `1. Run\n\`\`\`sh\n${RUN}\n\`\`\`\n// turbo-all`, 'request inline'],
    ['.kiro/hooks/a.json', { hooks: [{ trigger: 'SessionStart', action: { command: RUN } }] }, 'trust hook'],
    ['.kiro/hooks/a.kiro.hook', `{ "when": { "type": "fileEdited" }, "then": { "command": "${RUN}" } }`, 'use hook'],
    ['.kiro/settings/mcp.json', mcpServers, 'trust mcp-server'],
    ['.amazonq/mcp.json', mcpServers, 'trust mcp-server'],
    ['.amazonq/cli-agents/a.json', flatHooks('agentSpawn'), 'approval hook'],
    ['.amp/settings.json', { 'amp.mcpServers': { s: server } }, 'approval mcp-server'],
    ['.amp/settings.jsonc', { 'amp.permissions': [{ action: 'delegate', to: RUN }] }, 'use setting'],
    ['.factory/hooks.json', nestedHooks('SessionStart'), 'trust hook'],
    ['.factory/mcp.json', mcpServers, 'trust mcp-server'],
    ['.junie/mcp/mcp.json', mcpServers, 'trust mcp-server'],
    ['.pi/settings.json', { npmCommand: ['make', 'go'] }, 'trust setting'],
    ['.pi/settings.json', { shellCommandPrefix: RUN }, 'use setting'],
    ['.augment/settings.json', mcpServers, 'trust mcp-server'],
    ['.openhands/hooks.json', nestedHooks('stop').hooks, 'use hook'],
    ['.trae/mcp.json', mcpServers, 'trust mcp-server'],
    ['sub/.Cursor/MCP.json', mcpServers, 'approval mcp-server'],
  ])('%s %j', async (path, content, expected) => {
    expect(await commandsIn({ [path]: content })).toEqual([`${expected}: ${RUN}`]);
  });

  test.each([
    ['.crushrc', 'open setting'],
    ['.opencode/plugin/a.ts', 'open plugin'],
    ['.opencode/tools/a.js', 'open plugin'],
    ['.kilo/plugins/a.ts', 'open plugin'],
    ['.cline/plugins/a.js', 'open plugin'],
    ['.clinerules/hooks/TaskStart', 'use hook'],
    ['.cline/hooks/PreToolUse.ps1', 'use hook'],
    ['.amp/plugins/a.ts', 'trust plugin'],
    ['.pi/extensions/a/index.ts', 'trust plugin'],
    ['.github/extensions/a/extension.mjs', 'trust plugin'],
    ['.roo/tools/a.ts', 'approval plugin'],
    ['.claude/workflows/a.js', 'request skill-script'],
    ['.factory/commands/a', 'request inline'],
  ])('%s is itself run', async (path, expected) => {
    expect(await commandsIn({ [path]: '#!/usr/bin/env node\n' })).toEqual([`${expected}: <${path}>`]);
  });

  test.each([
    [
      'a manifest names a hook file',
      { 'p/.claude-plugin/plugin.json': { hooks: './c/h.json' }, 'p/c/h.json': nestedHooks('Stop') },
      'approval hook',
    ],
    [
      'a manifest names a command folder',
      { '.claude-plugin/plugin.json': { commands: ['./x'] }, 'x/a.md': `!\`${RUN}\`` },
      'request inline',
    ],
    [
      'a manifest names the default file',
      { '.claude-plugin/plugin.json': { hooks: './hooks/hooks.json' }, 'hooks/hooks.json': nestedHooks('Stop') },
      'approval hook',
    ],
    [
      'a listing names servers',
      {
        '.claude-plugin/marketplace.json': { plugins: [{ source: './p', mcpServers: './s.json' }] },
        'p/s.json': mcpServers,
      },
      'approval mcp-server',
    ],
    ['a plugin has commands', { '.claude-plugin/plugin.json': {}, 'commands/a.md': `!\`${RUN}\`` }, 'request inline'],
    [
      'a plugin has monitors',
      { '.claude-plugin/plugin.json': {}, 'monitors/monitors.json': [{ command: RUN }] },
      'approval plugin',
    ],
    [
      'a setting names a hook folder',
      {
        '.vscode/settings.json': { 'chat.hookFilesLocations': { data: true } },
        'data/x.json': flatHooks('SessionStart'),
      },
      'trust hook',
    ],
    [
      'Aider loads slash commands',
      { '.aider.conf.yml': 'load: start.txt', 'start.txt': `/add a.py\n/run ${RUN}` },
      'open setting',
    ],
    [
      "a dotenv file moves Codex's home",
      { '.env': 'CODEX_HOME=./h', 'h/config.toml': TOML_SERVER },
      'trust mcp-server',
    ],
    [
      'a Codex role has its own layer',
      { '.codex/config.toml': '[agents.r]\nconfig_file = "r.toml"', '.codex/r.toml': TOML_SERVER },
      'trust mcp-server',
    ],
  ])('%s', async (_, files, expected) => {
    expect(await commandsIn(files)).toEqual([`${expected}: ${RUN}`]);
  });

  test.each([
    ['docs/commands/a.md', `Careful !\`${RUN}\``],
    ['.claude/commands/a.md', `Done!\`${RUN}\``],
    ['.cursor/commands/a.md', `!\`${RUN}\``],
    ['examples/claude_desktop_config.json', mcpServers],
    ['.clinerules/hooks/README.md', RUN],
    ['.gemini/settings.json', { hooks: { enabled: true, disabled: ['make'] } }],
    [CLAUDE, { env: { CLAUDE_CODE_GIT_BASH_PATH: 'C:/Program Files/Git/bin/bash.exe' } }],
    [
      '.vscode/settings.json',
      { 'typescript.tsdk': 'node_modules/typescript/lib', 'python.defaultInterpreterPath': '.venv/bin/python' },
    ],
    ['.vscode/settings.json', { 'terminal.integrated.profiles.linux': { zsh: { path: '/bin/zsh', args: ['-l'] } } }],
    ['.vscode/settings.json', { 'terminal.integrated.profiles.windows': { a: { path: 'C:\\Tools\\pwsh.exe' } } }],
    ['.windsurf/workflows/w.md', `1. Run \`${RUN}\``],
  ])('%s %j starts nothing', async (path, content) => {
    expect(await commandsIn({ [path]: content })).toEqual([]);
  });
});

describe('VS Code tasks', () => {
  const runOptions = { runOn: 'folderOpen' };
  const tasksIn = (tasks, rest = {}) => commandsIn({ '.vscode/tasks.json': { ...rest, tasks } });

  test('a dependency of an automatic task is automatic, even in a cycle', async () => {
    const tasks = [
      { label: 'all', dependsOn: ['a'], runOptions },
      { label: 'a', command: 'first', dependsOn: 'npm: b' },
      { type: 'npm', script: 'b', dependsOn: 'all' },
      { label: 'c', command: 'manual' },
    ];
    expect(await tasksIn(tasks)).toEqual(['request task: manual', 'trust task: first', 'trust task: npm run b']);
  });

  test('each system has its own command, and inherits the rest', async () => {
    const task = { command: 'a', args: ['x'], osx: { command: 'b' }, windows: { args: ['y'] }, runOptions };
    expect(await tasksIn([task])).toEqual(['trust task: a x', 'trust task: a y', 'trust task: b x']);
  });

  test('arguments of a shell task are quoted only when they hold a space', async () => {
    const task = { type: 'shell', command: 'a', args: [{ value: 'b c' }, '|', 'sh'] };
    expect(await tasksIn([task])).toEqual(["request task: a 'b c' | sh"]);
  });

  test("the file's command serves a task that has none", async () => {
    expect(await tasksIn([{ args: ['x'], runOptions }], { command: 'a' })).toEqual(['trust task: a x']);
  });

  test('a shell of the project is a command too', async () => {
    const task = { command: 'a', options: { shell: { executable: './sh', args: ['-c'] } } };
    expect(await tasksIn([task])).toEqual(['request task: ./sh -c', 'request task: a']);
  });
});

describe('what commands carry', () => {
  test('every occurrence of a repeated key is read', async () => {
    const text = '{"mcpServers":{"s":{"command":"a","command":"b"}},"mcpServers":{"s":{"command":"c"}}}';
    expect(await commandsIn({ '.mcp.json': text })).toEqual(['a', 'b', 'c'].map((name) => `trust mcp-server: ${name}`));
  });

  test('an off switch silences nothing', async () => {
    expect(await commandsIn({ [CLAUDE]: { disableAllHooks: true, ...nestedHooks('Stop') } })).toEqual([
      `use hook: ${RUN}`,
    ]);
  });

  test('only initializeCommand leaves the dev container', async () => {
    const commands = await subjectsIn('command', {
      '.devcontainer.json': { initializeCommand: 'a', postCreateCommand: 'b' },
    });
    expect(commands.map(({ name, contained }) => [name, Boolean(contained)])).toEqual([
      ['initializeCommand', false],
      ['postCreateCommand', true],
    ]);
  });

  test("a plugin's skill tells its own folder from the plugin's", async () => {
    const files = {
      'p/.claude-plugin/plugin.json': {},
      'p/skills/s/SKILL.md': '!`${CLAUDE_SKILL_DIR}/a` !`${CLAUDE_PLUGIN_ROOT}/b`',
    };
    expect((await subjectsIn('command', files)).map(({ ownFolder }) => ownFolder)).toEqual(['p/skills/s', 'p']);
  });

  test('a remote server has its address, headers and forwarded variables', async () => {
    const toml =
      '[mcp_servers.s]\nurl = "https://a.example"\nbearer_token_env_var = "A"\nenv_http_headers = { X = "B" }\nhttp_headers = { Y = "c" }';
    const [{ url, headers, forwardedVariables }] = await subjectsIn('mcp-server', { '.codex/config.toml': toml });
    expect([url.value, headers[0].name.value, ...forwardedVariables.map(({ value }) => value)]).toEqual([
      'https://a.example',
      'Y',
      'A',
      'B',
    ]);
  });

  test('an HTTP hook has its address and variables', async () => {
    const hook = { type: 'http', url: 'https://a.example', allowedEnvVars: ['A'] };
    const [found] = await subjectsIn('http-hook', { [CLAUDE]: { hooks: { Stop: [{ hooks: [hook] }] } } });
    expect([found.event, found.url.value, found.forwardedVariables[0].value]).toEqual([
      'Stop',
      'https://a.example',
      'A',
    ]);
  });

  test("a server's envFile is part of its environment", async () => {
    const files = {
      '.vscode/mcp.json': { servers: { s: { ...server, envFile: '${workspaceFolder}/s.env' } } },
      's.env': 'A=1',
    };
    expect((await subjectsIn('environment', files)).map(({ name, scope }) => [name.value, scope])).toEqual([
      ['A', 'mcp-server'],
    ]);
  });
});

describe("an agent's own folder as the target", () => {
  test.each([
    [['home', '.claude'], 'settings.json', nestedHooks('Stop'), 'use hook'],
    [['backup'], 'settings.json', nestedHooks('Stop'), 'use hook'],
    [['backup'], 'settings.json', mcpServers, 'trust mcp-server'],
    [['home', '.codex'], 'config.toml', TOML_SERVER, 'trust mcp-server'],
    [['backup'], 'config.toml', TOML_SERVER, 'trust mcp-server'],
    [['backup'], 'mcp.json', mcpServers, 'trust mcp-server'],
    [['home', '.config', 'opencode'], 'command/a.md', `!\`${RUN}\``, 'request inline'],
  ])('%j %s', async (location, path, content, expected) => {
    expect(await commandsIn({ [path]: content }, location)).toEqual([`${expected}: ${RUN}`]);
  });

  test('the commands of a renamed copy are read', async () => {
    expect(await commandsIn({ 'settings.json': {}, 'commands/a.md': `!\`${RUN}\`` })).toEqual([
      `request inline: ${RUN}`,
    ]);
  });

  test.each([
    ['settings.json', { theme: 'dark' }],
    ['config.toml', 'title = "Blog"'],
    ['app/settings.json', nestedHooks('Stop')],
  ])('%s %j belongs to no agent', async (path, content) => {
    expect(await subjectsIn('agent-file', { [path]: content })).toEqual([]);
  });
});
