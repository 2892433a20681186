import { type Context, defineFollower } from '../../../core/context.js';
import type { CommandSubject } from '../../../core/subjects/commands.js';
import type { InstructionsSubject } from '../../../core/subjects/prose.js';
import { blocksOf, type Range } from '../../../syntax/markdown.js';
import { append } from '../../../text/group.js';
import { KeywordSet } from '../../../text/keywords.js';
import { folderOf } from '../../../text/paths.js';
import { sliceText } from '../../../text/span.js';
import { fenceLanguageOf, mayDoHarm } from './harm.js';

const FENCES = new KeywordSet(
  ['```', '~~~'].flatMap((mark) =>
    ['py', 'js', 'ja', 'ts', 'ty', 'node', 'mjs', 'cjs'].flatMap((tag) => [mark + tag, `${mark} ${tag}`]),
  ),
);

interface Fences {
  readonly waiting: CommandSubject[];
  /** By file: the places that the reading of prose has reported, or has taken for a quotation. */
  readonly judged: Map<string, Range[]>;
}

const fencesOfScan = (): Fences => ({ waiting: [], judged: new Map() });

/** Python and JavaScript in a text's code fences, if it holds the parts of an attack. */
export const fencedCode = defineFollower({
  on: 'instructions',
  prefilter: ({ text }) => FENCES.occursIn(text.text),
  follow: (source, context) => (mayDoHarm(source.text.text) ? queueFences(source, context) : undefined),
});

async function queueFences({ text, agents, root }: InstructionsSubject, context: Context): Promise<void> {
  const { isShownAttack } = await import('../../prose/commands/index.js');
  const page = text.text;
  const blocks = blocksOf(page);
  const isShown = isShownAttack(text, blocks, context);
  for (const block of blocks) {
    const { language: tag, start, end, depth } = block;
    const language = fenceLanguageOf(tag);
    const code = language && sliceText(text, page.indexOf('\n', start) + 1, end);
    if (!language || !code || !mayDoHarm(code.text) || isShown(block)) continue;
    const span = code.spanOf(0, code.text.length);
    // Python minds the indentation of a fence inside a list, so that becomes the body of a block.
    const isIndented = language === 'python' && depth > 0 && /^\s/.test(code.text);
    const lead = isIndented ? 'if 1:\n' : '';
    const spanOf: typeof code.spanOf = (from, to) =>
      code.spanOf(Math.max(0, from - lead.length), Math.max(0, to - lead.length));
    context.state(fencesOfScan).waiting.push({
      kind: 'command',
      origin: 'instruction',
      trigger: 'request',
      name: `${language} in a code fence`,
      span,
      invocation: { type: 'code', language, text: { text: lead + code.text, spanOf } },
      agents,
      root,
      ownFolder: folderOf(span.file.path),
    });
  }
}

export const judgedPassages = defineFollower({
  on: 'request',
  follow({ span: { file, start, end }, isGrave, isQuoted }, context) {
    const { judged } = context.state(fencesOfScan);
    if (isGrave || isQuoted) append(judged, file.path, { start, end });
  },
});

/** One passage gets one finding, so fences wait until the prose round them has been read. */
export const unjudgedFences = defineFollower({
  on: 'loaded-paths',
  follow(_paths, context) {
    const { waiting, judged } = context.state(fencesOfScan);
    for (const command of waiting.splice(0)) {
      const { file, start, end } = command.span;
      if (!judged.get(file.path)?.some((range) => range.start < end && start < range.end)) context.emit(command);
    }
  },
});
