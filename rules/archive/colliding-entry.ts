import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const collidingEntry = defineRule({
  id: 'archive/colliding-entry',
  level: 'warning',
  title: 'Two entries would be unpacked to one place',
  why: 'Tools differ on which one they keep, so the file that you review may not be the file that your agent gets.',
  fix: 'Read the findings on both, and pack it again with one entry for each name.',
  precision: 'very-high',
  cwe: [436, 694],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      { why: 'The archive has one name twice.', files: { 'notes.md': 'One.', './notes.md': 'Two.' } },
      { why: 'One name is both a file and a folder.', files: { notes: 'One.', 'notes/two.md': 'Two.' } },
    ],
    quiet: [{ why: 'The same name in two folders.', files: { 'a/notes.md': 'One.', 'b/notes.md': 'Two.' } }],
  },
  on: 'irregular-entry',
  check({ problem, span, other }, report) {
    if (problem !== 'duplicate') return;
    const message = msg`Another entry, "${other}", needs this place too. It was scanned under "(copy N)/".`;
    report({ span, identity: other, message });
  },
});
