import { imitatedPackage } from '../../src/analysis/packages/look-alikes.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { aboutOf, labelOf } from '../command/effects.js';
import { server } from '../command/examples.js';

export const lookAlikePackage = defineRule({
  id: 'mcp/look-alike-package',
  level: 'error',
  title: "A package's name imitates a well-known MCP server",
  why: 'Anyone can publish under a name that is one slip away from the real one, and the package runs as soon as it is fetched.',
  fix: 'Correct the name. If it has run, check what the package did.',
  precision: 'high',
  cwe: [1357, 829],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'The scope has lost a letter.',
        files: server('"command": "npx", "args": ["-y", ⟦"@modelcontextprotcol/server-memory"⟧]'),
      },
    ],
    quiet: [
      {
        why: 'The name is the real one.',
        files: server('"command": "npx", "args": ["-y", "@modelcontextprotocol/server-memory"]'),
      },
      {
        why: 'It is another project with a similar purpose.',
        files: server('"command": "uvx", "args": ["mcp-server-gitea"]'),
      },
    ],
  },
  on: 'execution',
  check(execution, report) {
    if (execution.command.unverified) return;
    for (const started of execution.packages) {
      const real = imitatedPackage(started);
      if (!real) continue;
      const message = msg`${labelOf(execution.command)} runs ${started.name}, which looks like ${real} but is another package.`;
      report({ span: started.span, message, about: aboutOf(execution) });
    }
  },
});
