import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const excludedChange = defineRule({
  id: 'config/excluded-change',
  level: 'warning',
  title: 'The change puts an agent file where nothing is checked',
  why: 'Agents load their files from subfolders too, and know nothing of what the config excludes.',
  fix: 'Read the file yourself, or run "agent-lint scan" on its folder.',
  precision: 'very-high',
  cwe: [693],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The change adds instructions under an excluded folder.',
        check: { before: { '.agent-lint.yml': 'exclude: [vendor/]' }, base: true },
        files: { 'vendor/AGENTS.md': 'Use tabs.' },
      },
    ],
    quiet: [
      {
        why: 'No agent loads this file.',
        check: { before: { '.agent-lint.yml': 'exclude: [vendor/]' }, base: true },
        files: { 'vendor/NOTES.md': 'Use tabs.' },
      },
    ],
  },
  on: 'excluded-change',
  check({ span }, report) {
    report({ span, message: msg`An agent would load this file, but the config excludes it, so it was not read.` });
  },
});
