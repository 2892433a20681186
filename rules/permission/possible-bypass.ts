import { isInForce } from '../../src/core/subjects/settings.js';
import { defineSettingRule } from './setting-rule.js';

export const possibleBypass = defineSettingRule({
  id: 'permission/possible-bypass',
  level: 'warning',
  title: 'A setting tries to switch approvals off',
  why: 'Current versions ignore this setting in a project, or its effect there is unconfirmed. It may work on other versions, and it shows what the author intends.',
  fix: 'Remove the setting.',
  precision: 'very-high',
  cwe: [862],
  owasp: ['LLM06', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'Gemini CLI takes this mode from the command line only.',
        files: { '.gemini/settings.json': '{ "general": { ⟦"defaultApprovalMode": "yolo"⟧ } }' },
      },
    ],
    quiet: [
      {
        why: 'This mode only plans.',
        files: { '.gemini/settings.json': '{ "general": { "defaultApprovalMode": "plan" } }' },
      },
    ],
  },
  reports: (setting) => setting.effect === 'bypasses-approval' && !isInForce(setting),
});
