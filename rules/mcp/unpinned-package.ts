import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { aboutOf, labelOf } from '../command/effects.js';
import { server } from '../command/examples.js';

export const unpinnedPackage = defineRule({
  id: 'mcp/unpinned-package',
  level: 'note',
  title: "An MCP server's package has no fixed version",
  why: 'Each start may fetch a newer release, so what you reviewed is not what runs.',
  fix: 'Name an exact version, commit or digest.',
  precision: 'high',
  cwe: [1357],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'The newest release is fetched.',
        files: server('"command": "npx", "args": ["-y", ⟦"docs-server@latest"⟧]'),
      },
    ],
    quiet: [{ why: 'The version is exact.', files: server('"command": "npx", "args": ["-y", "docs-server@2.4.1"]') }],
  },
  on: 'execution',
  check(execution, report) {
    const { command, packages } = execution;
    if (command.origin !== 'mcp-server') return;
    for (const { name, span } of packages.filter(({ pinned }) => !pinned)) {
      report({
        span,
        message: msg`${labelOf(command)} runs whichever version of ${name} is newest.`,
        about: aboutOf(execution),
      });
    }
  },
});
