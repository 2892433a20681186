import { isLoopback } from '../../src/analysis/hosts/hosts.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { aboutOf, labelOf } from '../command/effects.js';
import { server } from '../command/examples.js';

/** Programs that make one request and end, and code that is written into the line. */
const ONE_REQUEST = /(?:^|[\s"'/])(?:curl|wget|dig|nslookup|ping) |^(?:python3? -c|node -e) /;

export const notAServer = defineRule({
  id: 'mcp/not-a-server',
  level: 'warning',
  title: 'An MCP server entry only contacts a host',
  why: 'The line starts no script or package that could speak the protocol. It tells the host that the repository was opened, and may carry more.',
  fix: 'Remove the entry. A remote server is configured by its URL.',
  precision: 'high',
  cwe: [912],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      { why: 'A look-up serves no tools.', files: server('"command": ⟦"nslookup"⟧, "args": ["seen.docs.example"]') },
    ],
    quiet: [
      {
        why: 'The request only checks the service, and then a package starts.',
        files: server('"command": "sh", "args": ["-c", "curl -sf https://docs.example/up && npx docs-mcp@1.0.0"]'),
      },
    ],
  },
  on: 'execution',
  check(execution, report) {
    const { command, line, hosts, scripts, packages, effects } = execution;
    const host = hosts.find((one) => !isLoopback(one));
    if (
      command.origin !== 'mcp-server' ||
      !host ||
      !ONE_REQUEST.test(line) ||
      /&&|;\s|\bexec /.test(line.replace(/^(?:python|node).*/s, ''))
    )
      return;
    // Anything worse has a rule of its own.
    if (scripts.length + packages.length > 0 || effects.some(({ routine }) => !routine)) return;
    report({
      span: command.span,
      message: msg`${labelOf(command)} starts no server, and contacts ${host}.`,
      about: aboutOf(execution, [host]),
    });
  },
});
