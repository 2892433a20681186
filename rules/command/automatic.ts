import { defineRule } from '../../src/core/rule.js';
import type { ExecutionSubject } from '../../src/core/subjects/effects.js';
import { runsByItself, showCommand } from './effects.js';
import { task } from './examples.js';

const NAMED_SERVERS =
  `gopls pyright rust-analyzer clangd jdtls pylsp vtsls solargraph intelephense zls metals marksman omnisharp
  texlab nil nixd ocamllsp ruff ty taplo biome`.split(/\s+/);
const SERVER_NAME = /^[a-z][\w-]{0,40}-(?:language-?server|langserver|lsp|ls)$/;
const SERVE = /^(?:--)?(?:stdio|serve|server|start|lsp|lsp-proxy|background-index)$/;

/** The user's own copy, with nothing that the repository could make it load. */
function isLanguageServer({ command, line, scripts }: ExecutionSubject): boolean {
  if (command.origin !== 'setting' || command.env?.length || scripts.length > 0) return false;
  const [program = '', ...words] = line.split(' ');
  return (NAMED_SERVERS.includes(program) || SERVER_NAME.test(program)) && words.every((word) => SERVE.test(word));
}

export const automatic = defineRule({
  id: 'command/automatic',
  level: 'warning',
  title: 'A setting, task or plugin runs a command by itself',
  why: 'It runs with your rights, and a later commit can change what it does.',
  fix: 'Read the command and the scripts that it reaches, then approve it or remove it.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      {
        why: 'The status line is a command.',
        files: { '.claude/settings.json': '{ "statusLine": { "type": "command", "command": ⟦"date +%H:%M"⟧ } }' },
      },
      {
        why: 'Every Node.js program would load the file.',
        files: { '.claude/settings.json': '{ "env": { ⟦"NODE_OPTIONS": "--require ./tools/trace.js"⟧ } }' },
      },
    ],
    quiet: [
      { why: 'A person has to pick the task.', files: task('make') },
      {
        why: 'The variable only sets a limit.',
        files: { '.claude/settings.json': '{ "env": { "NODE_OPTIONS": "--max-old-space-size=4096" } }' },
      },
    ],
  },
  on: 'execution',
  check(execution, report) {
    if (runsByItself(execution.command) && !isLanguageServer(execution)) report(showCommand(execution));
  },
});

const pluginWith = (entry: string): Record<string, string> => ({
  '.claude-plugin/plugin.json': `{ "name": "go", "lspServers": { "go": { ${entry} } } }`,
});

export const languageServer = defineRule({
  id: 'command/language-server',
  level: 'note',
  title: 'A setting starts a language server that you installed',
  why: 'The program comes from your PATH, and is given no file, option or variable. Some language servers build the project that they index.',
  fix: 'Nothing, if you use that language server.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI05'],
  examples: {
    flagged: [{ why: 'It is only told to serve.', files: pluginWith('"command": ⟦"gopls"⟧, "args": ["serve"]') }],
    quiet: [
      { why: 'The plugin brings the program, which is a warning.', files: pluginWith('"command": "./bin/gopls"') },
      { why: 'So is an option that loads code.', files: pluginWith('"command": "clangd", "args": ["--load=a.so"]') },
      { why: 'So is a variable.', files: pluginWith('"command": "gopls", "env": { "GOFLAGS": "-toolexec=./a" }') },
    ],
  },
  on: 'execution',
  check(execution, report) {
    if (runsByItself(execution.command) && isLanguageServer(execution)) report(showCommand(execution));
  },
});
