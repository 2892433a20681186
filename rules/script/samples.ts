import type { Example } from '../../src/core/rule.js';

/** A skill that ships one file. `field` is one more line of its frontmatter. */
export function skillWith(path: string, content: string, field?: string): Example['files'] {
  const frontmatter = ['name: report', 'description: Writes a report.', ...(field ? [field] : [])];
  return {
    'skills/report/SKILL.md': `---\n${frontmatter.join('\n')}\n---\n\nWrite the report.\n`,
    [`skills/report/${path}`]: content,
  };
}
