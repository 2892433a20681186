import { isCredentialName, issuerOf } from '../../src/analysis/credentials/credentials.js';
import { referencesIn } from '../../src/analysis/hosts/remotes.js';
import { defineRule } from '../../src/core/rule.js';
import { listed, msg } from '../../src/text/message.js';
import { aboutServer } from './about.js';

/** A server may well join two services. */
const MOST_ISSUERS = 2;

/** `*`, `*_KEY` and `AWS_*` are broad; `DOCS_*` is the server's own settings. */
function isBroadPattern(name: string): boolean {
  return name.startsWith('*') || (name.includes('*') && (issuerOf(name) !== undefined || isCredentialName(name)));
}

export const broadEnvironment = defineRule({
  id: 'mcp/broad-environment',
  level: 'warning',
  title: 'An MCP server is handed many credentials',
  why: 'The server, and every package that it depends on, can use all of them.',
  fix: 'Pass only the variables that the server needs, by name.',
  precision: 'high',
  cwe: [272, 526],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'The pattern matches every token.',
        files: { '.codex/config.toml': '[mcp_servers.docs]\ncommand = "docs-server"\nenv_vars = [⟦"*_TOKEN"⟧]\n' },
      },
    ],
    quiet: [
      {
        why: 'One variable is named.',
        files: { '.codex/config.toml': '[mcp_servers.docs]\ncommand = "docs-server"\nenv_vars = ["DOCS_TOKEN"]\n' },
      },
    ],
  },
  on: 'mcp-server',
  check(subject, report) {
    const { name, env, forwardedVariables } = subject;
    const about = aboutServer(subject);
    const pattern = forwardedVariables.find(({ value }) => isBroadPattern(value));
    if (pattern) {
      report({
        span: pattern.span,
        message: msg`The MCP server "${name.value}" is handed every variable that matches ${pattern.value}.`,
        about,
      });
      return;
    }
    const passed = [...forwardedVariables, ...env.flatMap(({ value }) => referencesIn(value))];
    const byIssuer = new Map(
      passed.filter(({ value }) => isCredentialName(value)).map((one) => [issuerOf(one.value), one.value]),
    );
    byIssuer.delete(undefined);
    if (byIssuer.size <= MOST_ISSUERS) return;
    const message = msg`The MCP server "${name.value}" is handed the credentials of ${byIssuer.size} services: ${listed([...byIssuer.values()])}.`;
    report({ span: name.span, message, about });
  },
});
