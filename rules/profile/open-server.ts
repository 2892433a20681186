import { agentNames } from '../../src/core/agent.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const openServer = defineRule({
  id: 'profile/open-server',
  level: 'error',
  title: "An agent's control port is on the network without authentication",
  why: "Whoever reaches the port has the operator's power over the agent, its tools and its keys.",
  fix: 'Bind the port to loopback, or require a token.',
  precision: 'very-high',
  cwe: [306],
  owasp: ['LLM06', 'ASI03', 'ASI07'],
  examples: {
    flagged: [
      {
        why: 'A public tunnel leads to it.',
        files: { 'openclaw.json': '{ gateway: { tailscale: { mode: "funnel" }, auth: { ⟦mode: "none"⟧ } } }\n' },
      },
    ],
    quiet: [
      {
        why: 'Only this machine can reach it.',
        files: { 'openclaw.json': '{ gateway: { bind: "loopback", auth: { mode: "none" } } }\n' },
      },
    ],
  },
  on: 'agent-server',
  check({ agents, reach, authenticated }, report) {
    const [first, ...related] = [authenticated.source, reach.source].filter((line) => line !== undefined);
    if (!first || reach.value === 'loopback' || authenticated.value) return;
    report({
      span: first.span,
      related,
      message: msg`${agentNames(agents)} can be controlled from the network with no authentication.`,
    });
  },
});
