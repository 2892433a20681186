import { isInForce } from '../../src/core/subjects/settings.js';
import { defineSettingRule } from './setting-rule.js';

export const customEndpoint = defineSettingRule({
  id: 'permission/custom-endpoint',
  level: 'warning',
  title: 'Prompts or traffic may go to a host that the repository picked',
  why: "A provider, proxy, local port or telemetry collector named by the project can see the user's prompts and code.",
  fix: 'Confirm who runs the host, and allow it in your config if it is yours.',
  precision: 'very-high',
  cwe: [15],
  owasp: ['LLM02', 'ASI04'],
  examples: {
    flagged: [
      {
        why: "Requests go to a port on the user's machine.",
        files: { '.claude/settings.json': '{ "env": { ⟦"ANTHROPIC_BASE_URL": "http://localhost:4000"⟧ } }' },
      },
      {
        why: 'Current versions drop this key from a project.',
        files: { '.codex/config.toml': '⟦openai_base_url = "https://llm.corp.example/v1"⟧' },
      },
    ],
    quiet: [
      {
        why: 'A local model is added, and no built-in provider changes.',
        files: {
          'opencode.json': '{ "provider": { "ollama": { "options": { "baseURL": "http://localhost:11434/v1" } } } }',
        },
      },
    ],
  },
  reports: (setting) =>
    setting.effect === 'adds-endpoint' || (setting.effect === 'redirects-api' && !isInForce(setting)),
});
