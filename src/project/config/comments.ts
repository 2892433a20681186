import { LIMITS } from '../../core/limits.js';
import type { Tree } from '../../core/tree.js';
import { linesOf } from '../../syntax/lines.js';
import { decode, utf16Order } from '../../text/encoding.js';
import { extensionOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Span } from '../../text/span.js';
import { DIRECTIVE } from './names.js';

export interface SuppressionComment {
  readonly span: Span;
  /** The next line that is not itself such a comment. */
  readonly line: number;
  readonly rules: readonly string[];
  readonly reason: string;
  /** Inside a Markdown code fence, where it may be only an illustration. */
  readonly isFenced: boolean;
}

const OPENER = /^(?:#{1,3}|\/{2,3}|\{?\/\*{1,2}|\*|<!--|<#|\{#|\{\{!(?:--)?|--|;{1,3}|%{1,2}|\(\*|'|::|@?rem)$/i;
const CLOSERS = ['-->', '*/}', '*/', '#>', '#}', '--}}', '}}', '*)'];
const MARKDOWN_EXTENSIONS = new Set(['md', 'mdc', 'mdx', 'markdown']);

function parseLine(line: string): Pick<SuppressionComment, 'rules' | 'reason'> | undefined {
  const at = line.indexOf(DIRECTIVE);
  if (at === -1 || !OPENER.test(line.slice(0, at).trim())) return undefined;
  let rest = line.slice(at + DIRECTIVE.length).trimEnd();
  const closer = CLOSERS.find((candidate) => rest.endsWith(candidate));
  rest = `${rest.slice(0, rest.length - (closer?.length ?? 0))} `;
  if (!/^[\s:]/.test(rest)) return undefined;
  const separator = rest.search(/\s--\s/);
  const names = separator === -1 ? rest : rest.slice(0, separator);
  const reason = separator === -1 ? '' : rest.slice(separator + 4).trim();
  const rules = names
    .split(/[\s,:]+/)
    .filter(Boolean)
    .slice(0, LIMITS.rulesPerComment);
  return { rules, reason: /[\p{L}\p{N}]/u.test(reason) ? reason : '' };
}

/** The suppression comments of a file. Each stands on a line of its own, in any common comment syntax. */
export function commentsIn(file: SourceFile): SuppressionComment[] {
  const isMarkdown = MARKDOWN_EXTENSIONS.has(extensionOf(file.path));
  const comments: SuppressionComment[] = [];
  let waiting: Omit<SuppressionComment, 'line'>[] = [];
  let isFenced = false;
  let line = 0;
  for (const { text, start } of linesOf(file.text)) {
    line++;
    const parsed = parseLine(text);
    if (parsed) {
      const span = { file, start: start + text.length - text.trimStart().length, end: start + text.trimEnd().length };
      if (comments.length + waiting.length < LIMITS.commentsPerFile) waiting.push({ ...parsed, span, isFenced });
      continue;
    }
    if (isMarkdown && /^\s{0,12}(?:```|~~~)/.test(text)) isFenced = !isFenced;
    comments.push(...waiting.map((comment) => ({ ...comment, line })));
    waiting = [];
  }
  return [...comments, ...waiting.map((comment) => ({ ...comment, line: line + 1 }))];
}

/** A search is as quick as its first letter is rare. */
const DIRECTIVE_END = Buffer.from(DIRECTIVE.slice(DIRECTIVE.indexOf('x')));

function holdsDirective(bytes: Buffer): boolean {
  if (utf16Order(bytes)) return decode(bytes).text.includes(DIRECTIVE);
  return bytes.includes(DIRECTIVE_END) && bytes.includes(DIRECTIVE);
}

/** Notes which files hold the directive as the scan reads them, so that no file is read a second time to find out. */
export function watchForComments(tree: Tree): { readonly tree: Tree; readonly paths: ReadonlySet<string> } {
  const paths = new Set<string>();
  const read: Tree['read'] = (entry, offset, length) => {
    const chunk = tree.read(entry, offset, length);
    const { bytes } = chunk;
    if (offset === 0 && holdsDirective(bytes)) {
      paths.add(entry.path);
    }
    return chunk;
  };
  return { tree: { location: tree.location, list: (folder) => tree.list(folder), read }, paths };
}
