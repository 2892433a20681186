import { lezerPython } from '../libraries.js';
import type { Range } from './form.js';
import { endOfLiteral } from './outline.js';

/** Lezer's concrete tree as plain data, without comments. */
export interface Branch extends Range {
  readonly kind: string;
  readonly children: readonly Branch[];
}

export const ERROR = '⚠';

/** Valid Python that the grammar lacks. */
const BEYOND_GRAMMAR: readonly (readonly [RegExp, (written: string) => string])[] = [
  // f'\{{'
  [/\\[\\{}]/g, (written) => written.replaceAll('\\', '_')],
  // with a as (b, c), d as self.e:
  [/\((?<= as \()[\w,\s]{1,200}\)(?=\s{0,40}[:,)])/g, (written) => '_'.repeat(written.length)],
  [/\.(?<= as \w{1,40}\.)(?=\w{1,40}[:,])/g, () => '_'],
  // case Point():
  [/\(\)(?<=\bcase [\w.|() ]{1,100})(?<! if [\w.|() ]{1,100})/g, () => '  '],
  // 2.
  [/\.(?<=[ (*/=,[+-]\d{1,40}\.)(?![\w.])/g, () => '0'],
  // lambda a, /: a
  [/\/(?=[,:])(?<=\blambda [\w, ]{1,100}\/)/g, () => '_'],
  // [a for a, *rest in b]
  [/\*(?<=\bfor (?:[\w (),]{1,100}, )?\*)(?<! in [\w (),]{1,100}\*)(?![^\n]{1,200}:$)/gm, () => ' '],
  // except A, B: and match a, b:
  [/\b(?:except\*? [\w., ]{1,200}:|match [\w., ]{1,200}:$)/gm, (written) => written.replaceAll(',', '|')],
  // t'{a}'
  [/\b(?:r?t|tr)(?=['"])/g, (written) => written.replace('t', 'f')],
  [/^lazy (?:import|from) /gm, (written) => written.slice('lazy '.length).padEnd(written.length)],
  [/\f$/gm, () => ' '],
];

const BRACKETED_WITH = /\bwith {0,8}\(/;

/**
 * `with (a as b, c,):`, which the grammar reads only at times, on one line and without its brackets. In `with (a or b) as c:`
 * an operator in place of the space keeps the bracket from opening a list of items.
 */
function withoutItemBrackets(text: string): string {
  const tokens = /\bwith {0,8}\(|'''|"""|['"()[\]{}\n,]|#.*/g;
  const blanks: (Range & { filler?: string })[] = [];
  let pending: Range[] = [];
  let depth = 0;
  for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
    const [token] = found;
    const [start, end] = [found.index, tokens.lastIndex];
    if (token[0] === '"' || token[0] === "'") tokens.lastIndex = endOfLiteral(text, end, token) + token.length;
    else if (token[0] === 'w') [pending, depth] = [[{ start: end - 1, end }], 1];
    else if (depth === 0) continue;
    else if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) {
      if (--depth > 0) continue;
      const opening = (pending[0] as Range).start;
      if (text[end] === ':') for (const range of [...pending, { start, end }]) blanks.push(range);
      else if (text[opening - 1] === ' ') blanks.push({ start: opening - 1, end: opening, filler: '~' });
    } else if (depth === 1 && (token !== ',' || endsItems(text, end))) pending.push({ start, end });
  }
  const pieces = blanks.map(
    ({ start, end, filler = ' ' }, i) => text.slice(blanks[i - 1]?.end, start) + filler.repeat(end - start),
  );
  return pieces.join('') + text.slice(blanks.at(-1)?.end);
}

function endsItems(text: string, from: number): boolean {
  return text
    .slice(from, from + 400)
    .replace(/#.*/g, '')
    .trimStart()
    .startsWith(')');
}

/** The same text with those forms respelt at the same length. Only the parser sees it. */
function withinGrammar(text: string): string {
  const respelt = BEYOND_GRAMMAR.reduce((result, [form, respell]) => result.replace(form, respell), text);
  return BRACKETED_WITH.test(respelt) ? withoutItemBrackets(respelt) : respelt;
}

const NO_CHILDREN: readonly Branch[] = [];

export function pythonTree(text: string): { root: Branch; firstError: number | undefined } {
  const cursor = lezerPython().parser.parse(withinGrammar(text)).cursor();
  let firstError: number | undefined;
  const read = (parent: string): Branch => {
    const { name: kind, from: start, to: end } = cursor;
    // The grammar wants a value after `yield`; Python does not.
    if (kind === ERROR && !parent.startsWith('Yield')) firstError ??= start;
    if (!cursor.firstChild()) return { kind, start, end, children: NO_CHILDREN };
    const children: Branch[] = [];
    do if (cursor.name !== 'Comment') children.push(read(kind));
    while (cursor.nextSibling());
    cursor.parent();
    return { kind, start, end, children };
  };
  return { root: read(''), firstError };
}

/** The runs of `branches` between those of the kind `separator`, empty runs left out. */
export function splitAt(branches: readonly Branch[], separator: string): Branch[][] {
  const runs: Branch[][] = [[]];
  for (const branch of branches) {
    if (branch.kind === separator) runs.push([]);
    else runs.at(-1)?.push(branch);
  }
  return runs.filter((run) => run.length > 0);
}

export function rangeOver(branches: readonly Branch[]): Range {
  return { start: branches[0]?.start ?? 0, end: branches.at(-1)?.end ?? 0 };
}

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[\s\S])/g;
const SIMPLE_ESCAPES = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' }));

export function unescaped(raw: string): string {
  return raw.replace(ESCAPE, (sequence) => {
    const body = sequence.slice(1);
    const code = /^[xuU]./.test(body) ? Number.parseInt(body.slice(1), 16) : Number.parseInt(body, 8);
    return code <= 0x10ffff ? String.fromCodePoint(code) : (SIMPLE_ESCAPES.get(body) ?? sequence);
  });
}
