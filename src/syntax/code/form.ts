/** The small form that JavaScript, TypeScript and Python are all lowered to. Statements are nodes like any other. */
export type Node = Range & Shape;

export interface Range {
  readonly start: number;
  readonly end: number;
}

export type Shape =
  /** A string, or a number, boolean or regular expression as JavaScript prints it. No `text` is null. */
  | { readonly type: 'literal'; readonly text?: string }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'concat'; readonly parts: readonly Node[] }
  | { readonly type: 'member'; readonly object: Node; readonly key: Node }
  /** Python's keyword arguments come as one object, `named`. */
  | { readonly type: 'call'; readonly callee: Node; readonly args: readonly Node[]; readonly named?: Node }
  | { readonly type: 'object'; readonly entries: readonly Entry[] }
  | { readonly type: 'list'; readonly items: readonly Node[] }
  | { readonly type: 'spread'; readonly value: Node }
  | FunctionShape
  | { readonly type: 'class'; readonly bases: readonly Node[]; readonly members: readonly Entry[] }
  /** Comparisons are spelt `==` and `in`, negated by `not`; the logical operators are `and` and `or`. */
  | { readonly type: 'operation'; readonly operator: string; readonly operands: readonly Node[] }
  /** A target is a name, a member, or an object or list of targets. Within one, `assign` gives a default. */
  | { readonly type: 'assign'; readonly target: Node; readonly value: Node; readonly declares?: Declaration }
  | { readonly type: 'import'; readonly module: string; readonly member?: string }
  /** `export * from` and `from … import *`. */
  | { readonly type: 'include'; readonly module: Node }
  /** A statement, or an expression whose value is that of the arm taken. */
  | { readonly type: 'if'; readonly test: Node; readonly whenTrue: Node; readonly whenFalse?: Node }
  /** Arms of which any may run: the cases of a switch, or a `try` and its handlers. */
  | { readonly type: 'arms'; readonly arms: readonly Node[] }
  | { readonly type: 'loop'; readonly target?: Node; readonly over: Node; readonly body: Node }
  /** Its value is that of its last node. */
  | { readonly type: 'block'; readonly body: readonly Node[]; readonly scoped?: boolean }
  | { readonly type: 'exit'; readonly how: Exit | 'yield'; readonly value?: Node };

export type Declaration = 'block' | 'function';
export type Exit = 'return' | 'throw' | 'jump';

export interface FunctionShape {
  readonly type: 'function';
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly body: Node;
  /** The defaults and types that hold a call, which Python makes as the function is defined. */
  readonly header?: readonly Node[];
}

export interface Parameter {
  readonly target: Node;
  readonly fallback?: Node;
  /** Its type, with Python's `X[a]` written as the call `X(a)`. */
  readonly annotation?: Node;
  readonly gathers?: 'positional' | 'named';
}

/** With no key, `value` is spread. */
export interface Entry extends Range {
  readonly key?: Node;
  readonly value: Node;
}

export type NodeOf<T extends Node['type']> = Extract<Node, { type: T }>;

export interface Program {
  /** As much as could be recovered, even when there is a problem. */
  readonly body: readonly Node[];
  /** The length of code that would take as much memory. */
  readonly chars: number;
  readonly problem?: { readonly at: number; readonly reason: string; readonly overran?: boolean };
}

/** The body of a function that is parsed on first use, which throws if it cannot be. */
export class LazyBlock implements NodeOf<'block'> {
  readonly type = 'block';
  readonly start: number;
  readonly end: number;
  #body: readonly Node[] | undefined;

  constructor(
    range: Range,
    readonly parse: () => readonly Node[],
  ) {
    this.start = range.start;
    this.end = range.end;
  }

  get body(): readonly Node[] {
    this.#body ??= this.parse();
    return this.#body;
  }
}

/** A Python docstring. */
export function docOf({ body }: FunctionShape): Node | undefined {
  const first = body.type === 'block' ? body.body[0] : undefined;
  return first?.type === 'literal' || first?.type === 'concat' ? first : undefined;
}

export function at(range: Range, shape: Shape): Node {
  const node = shape as Shape & { start: number; end: number };
  node.start = range.start;
  node.end = range.end;
  return node;
}

// These are spelt out, since a field that is added to an object later lies outside it and costs more memory.
export function literal(range: Range, text?: string): Node {
  return { type: 'literal', text, start: range.start, end: range.end };
}

export function name(range: Range, text: string): Node {
  return { type: 'name', name: text, start: range.start, end: range.end };
}

export function operation(range: Range, operator: string, operands: readonly Node[]): Node {
  return { type: 'operation', operator, operands, start: range.start, end: range.end };
}

export function block(range: Range, body: readonly Node[], scoped = false): Node {
  return { type: 'block', body, scoped, start: range.start, end: range.end };
}

export function assign(range: Range, target: Node, value: Node, declares?: Declaration): Node {
  return { type: 'assign', target, value, declares, start: range.start, end: range.end };
}

export function member(range: Range, object: Node, key: Node): Node {
  return { type: 'member', object, key, start: range.start, end: range.end };
}

export function call(range: Range, callee: Node, args: readonly Node[], named?: Node): Node {
  return { type: 'call', callee, args, named, start: range.start, end: range.end };
}

const OPERATORS = new Map([
  ['===', '=='],
  ['is', '=='],
  ['&&', 'and'],
  ['||', 'or'],
  ['??', 'or'],
]);
const NEGATIONS = new Map([
  ['!==', '=='],
  ['!=', '=='],
  ['is not', '=='],
  ['not in', 'in'],
]);

/** A binary operation in either language's spelling. */
export function binary(range: Range, operator: string, left: Node, right: Node): Node {
  if (operator === '+') {
    return at(range, { type: 'concat', parts: left.type === 'concat' ? [...left.parts, right] : [left, right] });
  }
  const negated = NEGATIONS.get(operator);
  if (negated) return operation(range, 'not', [operation(range, negated, [left, right])]);
  return operation(range, OPERATORS.get(operator) ?? operator, [left, right]);
}
