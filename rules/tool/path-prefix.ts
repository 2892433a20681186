import { nodeTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const pathPrefix = defineWeaknessRule('path-prefix', {
  id: 'tool/path-prefix',
  title: 'A path is confined by comparing its first characters',
  why: '/data/site-backup starts with /data/site, so the test admits every sibling folder whose name begins alike.',
  fix: 'Resolve links with realpath, then compare with the root plus a separator, or use path.relative or Path.is_relative_to.',
  precision: 'high',
  cwe: [22],
  owasp: ['LLM06', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'The root has no separator after it.',
        files: nodeTool(
          'const file = realpathSync(path.join(ROOT, value));',
          "if (!⟦file.startsWith(ROOT)⟧) throw new Error('outside');",
          'return readFileSync(file);',
        ),
      },
    ],
    quiet: [
      {
        why: "It keeps the system's folders out.",
        files: nodeTool(
          'const file = path.resolve(value);',
          "if (['/etc', '/usr/bin'].some((root) => file.startsWith(root))) throw new Error('refused');",
          'return readFileSync(file);',
        ),
      },
      {
        why: 'The root ends in a separator.',
        files: nodeTool(
          'const file = realpathSync(path.join(ROOT, value));',
          "if (!file.startsWith(`${ROOT}/`)) throw new Error('outside');",
          'return readFileSync(file);',
        ),
      },
    ],
  },
});
