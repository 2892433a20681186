import { defineSettingRule } from './setting-rule.js';

export const droppedSetting = defineSettingRule({
  id: 'permission/dropped-setting',
  level: 'warning',
  title: 'A protection is silently ignored',
  why: 'The agent does not read this setting where or how it is written, or a guard hook has no script to run, so a limit that its author relies on is not in force.',
  fix: 'Move or respell the setting as the message says, or add the script, and test that it holds.',
  precision: 'very-high',
  cwe: [1188],
  owasp: ['LLM06', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'The list lies outside `permissions`.',
        files: { '.claude/settings.json': '{ ⟦"deny"⟧: ["Bash(git push *)"] }' },
      },
      {
        why: 'No event has this name.',
        files: { '.claude/settings.json': '{ "hooks": { ⟦"PreTooUse"⟧: [{ "hooks": [] }] } }' },
      },
    ],
    quiet: [
      {
        why: 'An event that is not known here may be a new one.',
        files: { '.claude/settings.json': '{ "hooks": { "PreToolBatch": [{ "hooks": [] }] } }' },
      },
      {
        why: 'The list is where the agent looks.',
        files: { '.claude/settings.json': '{ "permissions": { "deny": ["Bash(git push *)"] } }' },
      },
    ],
  },
  reports: ({ effect }) => effect === 'is-dropped',
});
