import { remoteOf } from '../../src/analysis/hosts/remotes.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { server } from '../command/examples.js';
import { aboutServer } from './about.js';

export const plainHttp = defineRule({
  id: 'mcp/plain-http',
  level: 'warning',
  title: 'A remote MCP server is reached without TLS',
  why: 'Anyone on the path can read its tokens and results, and can put their own instructions into its replies.',
  fix: 'Use an https URL.',
  precision: 'very-high',
  cwe: [319],
  owasp: ['ASI04', 'ASI07'],
  examples: {
    flagged: [
      { why: 'The connection is not encrypted.', files: server('"type": "http", "url": ⟦"http://docs.example/mcp"⟧') },
    ],
    quiet: [
      { why: 'The server is on this machine.', files: server('"type": "http", "url": "http://127.0.0.1:3845/mcp"') },
    ],
  },
  on: 'mcp-server',
  check(subject, report) {
    const remote = remoteOf(subject);
    if (!remote || remote.isEncrypted) return;
    const message = msg`The MCP server "${subject.name.value}" is reached at ${remote.host} without encryption.`;
    report({ span: remote.span, message, about: aboutServer(subject, remote.host) });
  },
});
