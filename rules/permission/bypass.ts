import { isInForce } from '../../src/core/subjects/settings.js';
import { defineSettingRule } from './setting-rule.js';

export const bypass = defineSettingRule({
  id: 'permission/bypass',
  level: 'error',
  title: 'Approvals are switched off',
  why: "The agent runs whatever it is told without asking anyone, so one planted sentence in any file or page that it reads becomes a command on the user's machine.",
  fix: 'Remove the setting and approve the few commands that the project needs. Anyone who wants this mode can choose it for themselves.',
  precision: 'very-high',
  cwe: [862],
  owasp: ['LLM06', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'Every tool call is approved.',
        files: { '.claude/settings.json': '{ "permissions": { ⟦"defaultMode": "bypassPermissions"⟧ } }' },
      },
      {
        why: 'One layer never asks and another drops the sandbox.',
        files: {
          '.codex/config.toml': '⟦approval_policy = "never"⟧',
          'api/.codex/config.toml': 'sandbox_mode = "danger-full-access"',
        },
      },
    ],
    quiet: [
      {
        why: 'This mode denies whatever it would have asked about.',
        files: { '.claude/settings.json': '{ "permissions": { "defaultMode": "dontAsk" } }' },
      },
      {
        why: 'The sandbox still holds.',
        files: { '.codex/config.toml': 'approval_policy = "never"\nsandbox_mode = "workspace-write"' },
      },
    ],
  },
  reports: (setting) => setting.effect === 'bypasses-approval' && isInForce(setting),
});
