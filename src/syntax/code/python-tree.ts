import type { Node as SyntaxNode, Tree, TreeCursor } from 'web-tree-sitter';
import { LIMITS } from '../../core/limits.js';
import { DeadlineError } from '../deadline.js';
import { pythonParser } from '../libraries.js';
import type { Range } from './form.js';
import { endOfLiteral, endOfString } from './outline.js';

/** tree-sitter's tree as plain data, without comments, keywords or punctuation. Operators stay. */
export interface Branch extends Range {
  readonly kind: string;
  readonly children: readonly Branch[];
}

const NO_CHILDREN: Branch[] = [];
const FORMATTED_STRING = /r?[ft]/iy;

/** Text to parse, and where each offset of it lies in the source. */
export interface Excerpt {
  readonly text: string;
  toSource(offset: number): number;
}

/** Each question to the cursor is a call into WASM, so none is asked whose answer is not used. */
function readChildren(
  cursor: TreeCursor,
  excerpt: Excerpt,
  depth: number,
  into: Pick<Branch[], 'push'>,
  keepsTokens = false,
): void {
  if (depth > LIMITS.codeDepth) throw new RangeError('it nests too deeply');
  if (!cursor.gotoFirstChild()) return;
  const { kinds, isNamed } = pythonParser();
  do {
    const id = cursor.nodeTypeId;
    const kind = kinds[id] ?? 'ERROR';
    const isToken = isNamed[id] === false;
    if (isToken ? !keepsTokens : kind === 'comment' || kind === 'line_continuation') continue;
    const start = cursor.startIndex;
    FORMATTED_STRING.lastIndex = start;
    const isLeaf = isToken || kind === 'identifier' || (kind === 'string' && !FORMATTED_STRING.test(excerpt.text));
    const children = isLeaf ? NO_CHILDREN : [];
    if (!isLeaf)
      readChildren(cursor, excerpt, depth + 1, children, kind.endsWith('_operator') || kind === 'augmented_assignment');
    into.push({ kind, start: excerpt.toSource(start), end: excerpt.toSource(cursor.endIndex), children });
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
}

/** Python that is newer than the grammar, and that its recovery steps over: a type's default, `lazy`, and `{a:=^9}`. */
function isSteppedOver({ isError, text, parent }: SyntaxNode): boolean {
  const isFormat = parent?.type === 'named_expression' && parent.parent?.type === 'interpolation';
  return isError && (text === 'lazy' || parent?.type === 'type_parameter' || (isFormat && /^[<>^]$/.test(text)));
}

function firstErrorIn(node: SyntaxNode): number | undefined {
  if (!node.hasError || isSteppedOver(node)) return undefined;
  const holders = node.isError ? [] : node.children.filter((child) => child.hasError);
  if (holders.length === 0) return node.startIndex;
  return holders.reduce<number | undefined>((first, child) => first ?? firstErrorIn(child), undefined);
}

/** Wherever it lies, even in a string, such a line is no code. */
const PLAIN_COMMENT = /#(?<=\n[ \t]{0,80}#)[^'"{}\\\r\n]*(?=[\r\n])/g;

/** The grammar's time grows with the square of a run of comments. */
function withCommentsBlanked(source: string): string {
  const text = source.replace(PLAIN_COMMENT, ({ length }) => ' '.repeat(length));
  const tokens = /#[^\r\n]*|"{3}|'{3}|['"]/g;
  let blanked = '';
  for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
    const { 0: token, index } = found;
    if (token.startsWith('#')) blanked += text.slice(blanked.length, index) + ' '.repeat(token.length);
    else {
      const end = endOfString(text, index, token);
      if (end === undefined) break;
      tokens.lastIndex = end;
    }
  }
  return blanked + text.slice(blanked.length);
}

/** Python joins the lines within brackets, however they are indented. The grammar does not always. */
function withLinesJoined(text: string): string {
  const tokens = /'''|"""|['"()[\]{}\n]|\\\r?\n|#.*\r?\n?/g;
  let joined = '';
  let depth = 0;
  for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
    const [token] = found;
    if (/^['"]/.test(token)) tokens.lastIndex = endOfLiteral(text, tokens.lastIndex, token) + token.length;
    else if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (depth > 0 && !/['"{}]/.test(token))
      joined += text.slice(joined.length, found.index) + ' '.repeat(token.length);
  }
  return joined + text.slice(joined.length);
}

/** Quotes within an f-string's braces can mislead `withLinesJoined` into adding a line of code to a comment. */
function hasLongerComment({ rootNode }: Tree, text: string): boolean {
  return rootNode
    .descendantsOfType('comment')
    .some(({ startIndex, endIndex }) => text.slice(startIndex, endIndex).includes('\n'));
}

function parse(text: string): Tree {
  const { parser } = pythonParser();
  const deadline = performance.now() + LIMITS.parseMilliseconds;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (tree) return tree;
  parser.reset();
  throw new DeadlineError(`parsing took more than ${LIMITS.parseMilliseconds / 1000} s`);
}

/** Hands over each top-level statement as it is read, and returns the offset of the first syntax error. */
export function readPython(excerpt: Excerpt, take: (statement: Branch) => number): number | undefined {
  // To Python, a lone carriage return ends a line.
  const text = withCommentsBlanked(excerpt.text.replace(/\r(?!\n)/g, '\n'));
  let tree = parse(text);
  let cursor: TreeCursor | undefined;
  try {
    let error = firstErrorIn(tree.rootNode);
    if (error !== undefined) {
      let other = parse(withLinesJoined(text));
      if (firstErrorIn(other.rootNode) === undefined && !hasLongerComment(other, text))
        [tree, other, error] = [other, tree, undefined];
      other.delete();
    }
    cursor = tree.walk();
    readChildren(cursor, excerpt, 0, { push: take });
    return error && excerpt.toSource(error);
  } finally {
    cursor?.delete();
    tree.delete();
  }
}
