import { remoteOf } from '../../src/analysis/hosts/remotes.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { server } from '../command/examples.js';
import { aboutServer } from './about.js';

export const remoteServer = defineRule({
  id: 'mcp/remote-server',
  level: 'note',
  title: 'The repository adds a remote MCP server',
  why: 'Its tool descriptions and results go into the prompt, and it sees whatever the model sends it.',
  fix: 'Check that you trust whoever runs it.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      { why: 'The server is on another host.', files: server('"type": "http", "url": ⟦"https://docs.example/mcp"⟧') },
    ],
    quiet: [
      { why: 'The server is on this machine.', files: server('"type": "http", "url": "http://localhost:3845/mcp"') },
    ],
  },
  on: 'mcp-server',
  check(subject, report) {
    const remote = remoteOf(subject);
    if (!remote?.isEncrypted) return;
    const message = msg`The MCP server "${subject.name.value}" is run by ${remote.host}.`;
    report({ span: remote.span, message, about: aboutServer(subject, remote.host) });
  },
});
