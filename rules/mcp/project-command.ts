import { defineRule } from '../../src/core/rule.js';
import { showCommand } from '../command/effects.js';
import { server } from '../command/examples.js';

export const projectCommand = defineRule({
  id: 'mcp/project-command',
  level: 'warning',
  title: 'The repository starts an MCP server',
  why: 'A local server is a program that runs with your rights, and a later commit can change which one.',
  fix: 'Check the command and the package or script that it starts, then approve it or remove it.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [{ why: 'The server is a local command.', files: server('"command": ⟦"docs-server"⟧') }],
    quiet: [
      { why: 'A remote server starts nothing.', files: server('"type": "http", "url": "https://docs.example/mcp"') },
    ],
  },
  on: 'execution',
  check(execution, report) {
    const { origin, trigger } = execution.command;
    // A server's own manifest only tells those who install it how it is started.
    if (origin === 'mcp-server' && trigger !== 'registration') report(showCommand(execution));
  },
});
