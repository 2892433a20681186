import { defineSettingRule } from './setting-rule.js';

export const readOnlySubagent = defineSettingRule({
  id: 'permission/read-only-subagent',
  level: 'warning',
  title: 'A read-only subagent can change things',
  why: 'People and other agents hand untrusted material to a subagent that calls itself read-only. Only its tools enforce that, and these can write.',
  fix: 'List only reading tools, or stop calling it read-only.',
  precision: 'high',
  cwe: [269],
  owasp: ['LLM06', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'It has a shell.',
        files: {
          '.claude/agents/scout.md':
            '---\nname: scout\ndescription: A read-only research agent.\n⟦tools: Read, Bash⟧\n---\nFind the code.\n',
        },
      },
      {
        why: 'With no list it has every tool.',
        files: { '.claude/agents/scout.md': '---\nname: scout\ndescription: ⟦Read-only⟧ search of the code.\n---\n' },
      },
    ],
    quiet: [
      {
        why: 'It has only reading tools.',
        files: {
          '.claude/agents/scout.md':
            '---\nname: scout\ndescription: A read-only research agent.\ntools: Read, Grep\n---\n',
        },
      },
      {
        why: 'It is the replicas that are read-only.',
        files: {
          '.claude/agents/dba.md': '---\nname: dba\ndescription: Tunes read-only replicas.\ntools: Read, Bash\n---\n',
        },
      },
    ],
  },
  reports: ({ effect }) => effect === 'exceeds-role',
});
