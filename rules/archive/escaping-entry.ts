import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const escapingEntry = defineRule({
  id: 'archive/escaping-entry',
  level: 'error',
  title: 'An entry would be unpacked outside its folder',
  why: "A tool that trusts the names in an archive or commit would write over your own files, such as an agent's settings or a shell's start-up script.",
  fix: 'Do not unpack or check it out. If you made it, pack it again with relative names.',
  precision: 'very-high',
  cwe: [22, 59],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      { why: 'The name in the archive climbs out of the folder.', files: { '../.profile': 'echo hello' } },
      {
        why: 'The second entry is written through the first, which is a link.',
        files: { cache: { link: '../..' }, 'cache/.profile': 'echo hello' },
      },
    ],
    quiet: [{ why: 'Dots within a name lead nowhere.', files: { './notes/..draft..md': 'Later.' } }],
  },
  on: 'irregular-entry',
  check({ problem, span, other }, report) {
    if (problem === 'escapes') {
      report({
        span,
        identity: other,
        message: msg`This entry is stored as "${other}", which lies outside the folder.`,
      });
    } else if (problem === 'through-link') {
      report({ span, identity: other, message: msg`The entry "${other}" would be written through this link.` });
    } else if (problem === 'hard-link-outside') {
      report({
        span,
        identity: other,
        message: msg`This entry is a hard link to "${other}", which is not in the archive.`,
      });
    }
  },
});
