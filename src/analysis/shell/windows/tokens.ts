import { LIMITS } from '../../../core/limits.js';

/** A PowerShell token. A bracket holds what it encloses as `children`. */
export interface Token {
  readonly kind: 'word' | 'text' | 'template' | 'variable' | 'member' | 'type' | 'operator' | 'group';
  readonly text: string;
  readonly pos: number;
  end: number;
  /** No space parts it from the token before. */
  readonly isAttached: boolean;
  readonly children: Token[];
}

interface Lexeme {
  readonly kind: Token['kind'];
  readonly pattern: RegExp;
}

const BLANK = /(?:[^\S\n]|`\n){1,1000}|#[^\n]*/y;
/** The first counts only after a value. */
const LEXEMES: readonly Lexeme[] = [
  { kind: 'member', pattern: /(?:\.|::)[A-Za-z_]\w*/y },
  { kind: 'group', pattern: /[$@]?\(|@?\{/y },
  { kind: 'type', pattern: /\[[\w.]{1,100}(?:\[\])?\]/y },
  { kind: 'variable', pattern: /\$(?:\{[\w:]{1,100}\}|\w+(?::\w+)?)/y },
  { kind: 'operator', pattern: /\d?>&\d|[\d*]?>>?|&&|\|\||\+?=|[;|&,+\n]/y },
  { kind: 'word', pattern: /[^\s;|(){}'",&>]+|[\s\S]/y },
];

function lengthAt(pattern: RegExp, source: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(source) ? pattern.lastIndex - at : 0;
}

function endOf(closer: string, source: string, from: number): number {
  const at = source.indexOf(closer, from);
  return at === -1 ? source.length : at;
}

/** A doubled quote, or one after a backtick or inside `$(...)`, does not end a string. */
function stringEnd(source: string, from: number): number {
  const quote = source[from];
  let depth = 0;
  for (let at = from + 1; at < source.length; at++) {
    const character = source[at];
    if (quote === '"' && character === '`') at++;
    else if (quote === '"' && character === '(' && (depth > 0 || source[at - 1] === '$')) depth++;
    else if (character === ')' && depth > 0) depth--;
    else if (character === quote && depth === 0) {
      if (source[at + 1] !== quote) return at;
      at++;
    }
  }
  return source.length;
}

function stringAt(source: string, at: number): Pick<Token, 'kind' | 'text' | 'end'> | undefined {
  const isHere = source[at] === '@';
  const quote = source[at + Number(isHere)];
  if (quote !== '"' && quote !== "'") return undefined;
  const close = isHere ? endOf(`\n${quote}@`, source, at) : stringEnd(source, at);
  const text = source.slice(at + (isHere ? 2 : 1), close).replaceAll(quote + quote, quote);
  return { kind: quote === '"' ? 'template' : 'text', text, end: Math.min(source.length, close + (isHere ? 3 : 1)) };
}

function lexemeAt(source: string, at: number, takesMember: boolean): Pick<Token, 'kind' | 'text' | 'end'> {
  for (let i = takesMember ? 0 : 1; i < LEXEMES.length; i++) {
    const { kind, pattern } = LEXEMES[i] as Lexeme;
    const length = lengthAt(pattern, source, at);
    if (length > 0) return { kind, text: source.slice(at, at + length), end: at + length };
  }
  return { kind: 'word', text: '', end: at + 1 };
}

/** PowerShell ends a line at a lone CR, and takes typographic quotes and dashes for the plain ones. The length is kept. */
function plainly(source: string): string {
  return source
    .replaceAll('`\r\n', '`\n ')
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    .replace(/[\0\x85]/g, ' ')
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201e]/g, '"')
    .replace(/[\u2013-\u2015]/g, '-');
}

/** Tokens with their brackets matched. `tooDeepAt` is where brackets first went past the limit and were ignored. */
export function tokenise(text: string): { tokens: Token[]; tooDeepAt?: number } {
  const source = plainly(text);
  const tokens: Token[] = [];
  const open: Token[] = [];
  let tooDeepAt: number | undefined;
  for (let at = 0; at < source.length; ) {
    const siblings = open.at(-1)?.children ?? tokens;
    const blank = source.startsWith('<#', at) ? endOf('#>', source, at) + 2 - at : lengthAt(BLANK, source, at);
    if (blank) at += blank;
    else if (source[at] === ')' || source[at] === '}') {
      const group = open.pop();
      at++;
      if (group) group.end = at;
    } else {
      const previous = siblings.at(-1);
      const isAttached = previous?.end === at && previous.kind !== 'operator';
      const lexeme = stringAt(source, at) ?? lexemeAt(source, at, isAttached && previous.kind !== 'word');
      const token: Token = { kind: lexeme.kind, text: lexeme.text, end: lexeme.end, pos: at, isAttached, children: [] };
      siblings.push(token);
      if (token.kind === 'group' && open.length < LIMITS.substitutionDepth) open.push(token);
      else if (token.kind === 'group') tooDeepAt ??= at;
      at = token.end;
    }
  }
  return { tokens, tooDeepAt };
}

/** Splits at the given operators. A line that ends in an operator goes on in the next. */
export function splitAt(tokens: readonly Token[], operators: readonly string[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    const isOperator = token.kind === 'operator';
    if (isOperator && token.text === '\n' && parts.at(-1)?.at(-1)?.kind === 'operator') continue;
    if (isOperator && operators.includes(token.text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** Runs of tokens that touch, each of which makes one value. */
export function operandsOf(tokens: readonly Token[]): Token[][] {
  const operands: Token[][] = [];
  for (const token of tokens) {
    if (token.isAttached && token.kind !== 'operator' && operands.length > 0) operands.at(-1)?.push(token);
    else operands.push([token]);
  }
  return operands;
}
