import { nodeTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const wholeEnvironment = defineWeaknessRule('whole-environment', {
  id: 'tool/whole-environment',
  title: "The whole environment is handed to an MCP server or the model's command",
  why: "The agent's environment holds its provider keys and the user's tokens. The child, and any command that the model gives it, can read them all.",
  fix: 'Pass only the variables that the child needs, by name. For deepagents, leave inherit_env off.',
  precision: 'high',
  cwe: [526],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'The server gets every key.',
        files: nodeTool("new StdioClientTransport({ command: 'notes', ⟦env: { ...process.env, CI: '1' }⟧ });"),
      },
    ],
    quiet: [
      {
        why: 'One variable is picked.',
        files: nodeTool("new StdioClientTransport({ command: 'notes', env: { PATH: process.env.PATH } });"),
      },
    ],
  },
});
