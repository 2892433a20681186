import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { pathSpan } from '../../src/text/span.js';

export const caseCollision = defineRule({
  id: 'input/case-collision',
  level: 'warning',
  title: 'Two agent files differ only in letter case',
  why: 'On macOS and Windows one overwrites the other at checkout, so the agent may load a different file from the one reviewed.',
  fix: 'Keep one of them. Both were checked.',
  precision: 'very-high',
  cwe: [178],
  owasp: ['ASI04'],
  examples: {
    flagged: [{ why: 'One path in two spellings.', files: { 'CLAUDE.md': 'Use tabs.', 'Claude.md': 'Use spaces.' } }],
    quiet: [
      { why: 'They are in different folders.', files: { 'CLAUDE.md': 'Use tabs.', 'web/claude.md': 'Use spaces.' } },
    ],
  },
  on: 'loaded-paths',
  check({ paths }, report) {
    const seen = new Map<string, string>();
    for (const path of paths) {
      const other = seen.get(path.toLowerCase());
      if (other === undefined) seen.set(path.toLowerCase(), path);
      else {
        const related = [{ span: pathSpan(other), message: msg`the other file` }];
        report({ span: pathSpan(path), related, message: msg`This path differs from ${other} only in letter case.` });
      }
    }
  },
});
