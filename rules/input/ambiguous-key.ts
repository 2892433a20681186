import { type DataEntry, descendants, entriesOf } from '../../src/core/data.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

/** JSON has no comments, so people repeat these keys to write them. A template's hole in a key reads as an empty one. */
const COMMENT_KEYS = new Set(['', '//', '#', '_comment', '$comment', 'comment']);

export const ambiguousKey = defineRule({
  id: 'input/ambiguous-key',
  level: 'warning',
  title: 'A key that parsers read in different ways',
  why: 'A reviewer tends to read the first of two equal keys and most agents take the last. Some parsers turn __proto__ into inherited settings.',
  fix: 'Keep one of each key, and no __proto__. Every occurrence was checked.',
  precision: 'very-high',
  cwe: [436],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      { why: 'The second list wins.', files: { '.mcp.json': '{ "mcpServers": {}, ⟦"mcpServers"⟧: {} }' } },
      { why: 'Settings could be inherited.', files: { '.mcp.json': '{ ⟦"__proto__"⟧: { "mcpServers": {} } }' } },
    ],
    quiet: [
      { why: 'The key is a comment.', files: { '.mcp.json': '{ "//": "one", "//": "two", "mcpServers": {} }' } },
      { why: 'Each document has its own keys.', files: { '.aider.conf.yml': 'model: a\n---\nmodel: b\n' } },
      { why: 'No agent loads this file.', files: { 'data.json': '{ "a": 1, "a": 2 }' } },
    ],
  },
  on: 'document',
  check({ root, format }, report) {
    // Overriding an earlier line is how dotenv files are used.
    if (format === 'dotenv') return;
    for (const node of descendants(root)) {
      const seen = new Map<string, DataEntry>();
      for (const entry of entriesOf(node)) {
        const { value: name, span } = entry.key;
        const first = seen.get(name);
        seen.set(name, first ?? entry);
        if (name === '__proto__') report({ span, message: msg`Some parsers turn "__proto__" into inherited keys.` });
        else if (first && !COMMENT_KEYS.has(name) && !repeatsScalar(first, entry)) {
          const related = [{ span: first.key.span, message: msg`the first "${name}"` }];
          report({ span, related, message: msg`The key "${name}" is repeated with another value.` });
        }
      }
    }
  },
});

function repeatsScalar({ value: first }: DataEntry, { value: second }: DataEntry): boolean {
  return first.type === 'scalar' && second.type === 'scalar' && first.value === second.value;
}
