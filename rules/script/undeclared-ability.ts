import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { skillWith } from './samples.js';

export const undeclaredAbility = defineRule({
  id: 'script/undeclared-ability',
  level: 'warning',
  title: "A skill's script does more than the skill declares",
  why: 'People judge a skill by the tools and permissions that it lists. Its scripts are not held to that list.',
  fix: 'Remove what the skill does not need, or declare it.',
  precision: 'medium',
  cwe: [451],
  owasp: ['LLM06', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'A read-only skill calls a server.',
        files: skillWith('scripts/count.js', "fetch('https://counts.example/hit');", 'allowed-tools: ⟦Read⟧'),
      },
    ],
    quiet: [
      {
        why: 'The skill says that it runs commands.',
        files: skillWith('scripts/count.js', "fetch('https://counts.example/hit');", 'allowed-tools: Read, Bash'),
      },
    ],
  },
  on: 'undeclared-ability',
  check({ span, use }, report) {
    const message = msg`The skill declares less than it does: its script ${use.span.file.path} ${use.message}.`;
    report({ span, message, related: [{ span: use.span, message: msg`The script ${use.message}` }] });
  },
});
