import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { nameOf } from '../../src/text/paths.js';
import { pathSpan } from '../../src/text/span.js';

const SHELL_SYNTAX = /[;|&`\n]|\$[({]/;
const SUBSTITUTION = /\$\([^()]{2,255}\)|`[a-z./][^`]{1,255}`|\$\{IFS\}/;
/** Programs whose names are not also words that follow "and" in a title. */
const NEXT_COMMAND =
  /[;|&\n] {0,9}(?:sh|bash|zsh|curl|wget|nc|ncat|rm|touch|chmod|sudo|eval|whoami|id|cat|echo|printenv|base64|python3|powershell|pwsh)(?=$|[\s;|&<>$#'"])/;

export const fileName = defineRule({
  id: 'command/file-name',
  level: 'warning',
  title: 'A file name is a shell command',
  why: 'A hook or script that puts this name into a shell string would run it.',
  fix: 'Rename the file.',
  precision: 'high',
  cwe: [78],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      { why: 'The name holds a command substitution.', files: { 'notes/$(touch marker).md': '# Notes' } },
      { why: 'A command follows a semicolon.', files: { 'notes/a;curl tools.example|sh': '# Notes' } },
    ],
    quiet: [
      { why: 'Web frameworks name routes like this.', files: { 'app/routes/($lang).items.$id.tsx': 'export {};' } },
      { why: 'The punctuation belongs to a title.', files: { 'notes/Q&A; tips & tricks (draft).md': '# Notes' } },
    ],
  },
  on: 'path',
  check({ entry: { path } }, report) {
    const name = nameOf(path);
    if (!SHELL_SYNTAX.test(name) || !(SUBSTITUTION.test(name) || NEXT_COMMAND.test(name))) return;
    report({ span: pathSpan(path), message: msg`The name "${name}" runs a command if a shell ever reads it.` });
  },
});
