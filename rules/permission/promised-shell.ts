import { defineSettingRule } from './setting-rule.js';

const scout = (tools: string): Record<string, string> => ({
  '.claude/agents/scout.md': `---\nname: scout\ndescription: A read-only research agent.\n${tools}\n---\nUse Bash only for git log.\n`,
});

export const promisedShell = defineSettingRule({
  id: 'permission/promised-shell',
  level: 'note',
  title: 'A read-only subagent has a shell that only its prompt limits',
  why: 'Its prompt puts the shell to use, or has it write a report, so its author knows of the tool. A prompt enforces nothing, so each command still depends on your approvals.',
  fix: 'List the commands that it needs, or add a hook that refuses the others.',
  precision: 'high',
  cwe: [269],
  owasp: ['LLM06', 'ASI02'],
  examples: {
    flagged: [{ why: 'The prompt says what the shell is for.', files: scout('⟦tools: Read, Bash⟧') }],
    quiet: [
      { why: 'It can also write, with no use for that, which is a warning.', files: scout('tools: Read, Bash, Write') },
    ],
  },
  reports: ({ effect }) => effect === 'limits-shell-in-words',
});
