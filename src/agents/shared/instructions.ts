import type { Reader } from '../../core/adapter.js';
import { select, textsOf } from '../../core/data.js';
import type { InstructionsSubject } from '../../core/subjects/prose.js';
import { fileText, valueText } from '../../text/span.js';
import { isFirstAt, type Part } from './site.js';

const ORIGINS = new Set<string>(['rule', 'memory', 'skill', 'command', 'subagent', 'reference']);

/** The whole file goes into the prompt. */
export const readInstructions: Reader = ({ file, role, agents, root }, context) => {
  if (!context.once(`instructions ${file.path}`)) return;
  const origin = (ORIGINS.has(role) ? role : 'instructions') as InstructionsSubject['origin'];
  context.emit({ kind: 'instructions', text: fileText(file), origin, agents, root });
};

/** Settings whose text goes into the prompt. */
export function instructionsAt(...paths: readonly string[]): Part {
  return (data, site) => {
    const { context, file, agents, root } = site;
    for (const text of paths.flatMap((path) => textsOf(select(data, path)))) {
      // Frontmatter is part of a Markdown file's own instructions.
      if (file.path.toLowerCase().endsWith('.md') || !isFirstAt(text.span, 'prompt', site)) continue;
      context.emit({ kind: 'instructions', text: valueText(text), origin: 'setting', agents, root });
    }
  };
}
