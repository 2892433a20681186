import type { Entry, Node, Parameter, Range } from './form.js';
import { assign, at, binary, block, call, literal, member, name, operation } from './form.js';
import type { Branch } from './python-tree.js';

/** The parts of a branch, by position. Recovery from an error may leave some out, which `lower` allows for. */
export type Parts = readonly (Branch | undefined)[];

const NOWHERE: Range = { start: 0, end: 0 };
const STRING_OPENING = /^([a-zA-Z]{0,2})("""|'''|"|')/;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[\s\S])/g;
const SIMPLE_ESCAPES = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' }));

function unescaped(raw: string): string {
  return raw.replace(ESCAPE, (sequence) => {
    const body = sequence.slice(1);
    const code = /^[xuU]./.test(body) ? Number.parseInt(body.slice(1), 16) : Number.parseInt(body, 8);
    return code <= 0x10ffff ? String.fromCodePoint(code) : (SIMPLE_ESCAPES.get(body) ?? sequence);
  });
}

function rangeOver(branches: readonly Branch[]): Range {
  return { start: branches[0]?.start ?? 0, end: branches.at(-1)?.end ?? 0 };
}

export function find({ children }: Branch, kind: string): Branch | undefined {
  return children.find((child) => child.kind === kind);
}

/** `X[a, b]` as `X(a, b)`, so that an annotation keeps its arguments when it is evaluated. */
function subscriptsAsCalls(node: Node): Node {
  if (node.type === 'operation') return at(node, { type: 'list', items: node.operands.map(subscriptsAsCalls) });
  if (node.type !== 'member' || (node.key.type === 'literal' && node.key.end === node.end)) return node;
  return call(node, node.object, (node.key.type === 'list' ? node.key.items : [node.key]).map(subscriptsAsCalls));
}

function lambda(range: Range, parameters: Parameter[], value: Node): Node {
  return at(range, { type: 'function', name: '', parameters, body: at(value, { type: 'exit', how: 'return', value }) });
}

/** Lowers Python's expressions to the common form. */
export class PythonExpressions {
  constructor(readonly source: string) {}

  textOf({ start, end }: Range = NOWHERE): string {
    return this.source.slice(start, end);
  }

  /** Python reads look-alike letters in a name as the plain ones. */
  nameOf(branch: Branch | undefined): string {
    const written = this.textOf(branch);
    return /[^ -~]/.test(written) ? written.normalize('NFKC') : written;
  }

  all(branches: readonly Branch[]): Node[] {
    return branches.map((branch) => this.lower(branch));
  }

  /** One expression, or a tuple of several. */
  sequence(branches: readonly Branch[]): Node {
    if (branches.length < 2) return this.lower(branches[0]);
    return at(rangeOver(branches), { type: 'list', items: this.all(branches) });
  }

  bind(range: Range, target: Node, value: Node): Node {
    return assign(range, target, value, 'function');
  }

  lower(branch: Branch | undefined): Node {
    if (!branch) return literal(NOWHERE);
    const { kind, children } = branch;
    const first = children[0];
    const second = children[1];
    switch (kind) {
      case 'identifier':
        return name(branch, this.nameOf(branch));
      case 'attribute':
      case 'member_type': {
        const key = literal(second ?? branch, this.nameOf(second));
        return member(branch, this.lower(first), key);
      }
      case 'call':
        return this.call(branch, this.lower(first), second);
      case 'string':
        return this.#string(branch);
      case 'integer':
      case 'float':
      case 'true':
      case 'false':
        return literal(branch, this.textOf(branch).toLowerCase());
      case 'concatenated_string':
        return at(branch, { type: 'concat', parts: this.all(children) });
      case 'subscript':
        return this.#subscript(branch, this.lower(first), children.slice(1));
      case 'generic_type':
        return this.#subscript(branch, this.lower(first), second?.children ?? []);
      case 'union_type':
        return operation(branch, '|', this.all(children));
      case 'binary_operator':
      case 'boolean_operator':
      case 'comparison_operator': {
        let left = this.lower(first);
        for (let i = 1; i < children.length; i += 2) {
          left = binary(branch, (children[i] as Branch).kind, left, this.lower(children[i + 1]));
        }
        return left;
      }
      case 'unary_operator':
      case 'not_operator':
        return operation(branch, first?.kind ?? '', [this.lower(second)]);
      case 'conditional_expression':
        return this.#conditional(branch, children);
      case 'named_expression':
        return assign(branch, this.lower(first), this.lower(children.at(-1)), 'function');
      case 'as_pattern':
        return this.bind(branch, this.lower(second), this.lower(first));
      case 'await':
      case 'type':
      case 'parenthesized_expression':
      case 'as_pattern_target':
      case 'with_item':
      case 'case_pattern':
      case 'expression_statement':
        return children.length > 0 ? this.sequence(children) : literal(branch);
      case 'yield':
        return at(branch, { type: 'exit', how: 'yield', value: this.lower(first) });
      case 'tuple_pattern':
      case 'tuple':
      case 'list':
      case 'set':
      case 'expression_list':
      case 'pattern_list':
      case 'list_pattern': {
        const isBracketed = kind === 'tuple_pattern' && first && !second && !this.textOf(branch).includes(',');
        return isBracketed ? this.lower(first) : at(branch, { type: 'list', items: this.all(children) });
      }
      case 'list_splat':
      case 'list_splat_pattern':
        return at(first ?? branch, { type: 'spread', value: this.lower(first) });
      case 'dictionary':
        return at(branch, { type: 'object', entries: children.map((child) => this.#entry(child)) });
      case 'generator_expression':
      case 'list_comprehension':
      case 'set_comprehension':
      case 'dictionary_comprehension':
        return this.#comprehension(children);
      case 'lambda':
        return lambda(branch, this.parameters(find(branch, 'lambda_parameters')), this.lower(children.at(-1)));
      default:
        return first ? block(branch, this.all(children)) : literal(branch);
    }
  }

  call(range: Range, callee: Node, list: Branch | undefined): Node {
    if (list?.kind === 'generator_expression') return call(range, callee, [this.lower(list)]);
    const isNamed = ({ kind }: Branch): boolean => kind === 'keyword_argument' || kind === 'dictionary_splat';
    const given = list?.children ?? [];
    const args = this.all(given.filter((one) => !isNamed(one)));
    const entries = given.filter(isNamed).map((one) => this.#entry(one));
    return call(range, callee, args, entries.length > 0 ? at(range, { type: 'object', entries }) : undefined);
  }

  parameters(list: Branch | undefined): Parameter[] {
    return (list?.children ?? [])
      .filter(({ kind }) => !kind.endsWith('_separator'))
      .map((parameter) => {
        const written = parameter.kind.endsWith('_parameter') ? parameter.children[0] : parameter;
        const gathers =
          written?.kind === 'list_splat_pattern'
            ? 'positional'
            : written?.kind === 'dictionary_splat_pattern'
              ? 'named'
              : undefined;
        const target = this.lower(gathers ? written?.children[0] : written);
        const fallback = parameter.kind.endsWith('default_parameter')
          ? this.lower(parameter.children.at(-1))
          : undefined;
        return { target, fallback, annotation: this.annotation(parameter), gathers };
      });
  }

  annotation(owner: Branch): Node | undefined {
    const type = find(owner, 'type');
    return type && subscriptsAsCalls(this.lower(type));
  }

  #entry({ kind, start, end, children }: Branch): Entry {
    const [first] = children;
    const value = this.lower(children.at(-1));
    if (!first || kind === 'dictionary_splat') return { start, end, value };
    return { start, end, key: kind === 'pair' ? this.lower(first) : literal(first, this.nameOf(first)), value };
  }

  #subscript(range: Range, object: Node, keys: readonly Branch[]): Node {
    const slice = keys.find(({ kind }) => kind === 'slice');
    if (!slice) return member(range, object, this.sequence(keys));
    const written = this.textOf(slice);
    const bounds = keys.flatMap((key) => this.all(key.kind === 'slice' ? key.children : [key]));
    const isPlain = keys.length === 1 && written.indexOf(':') === written.lastIndexOf(':');
    const args = isPlain
      ? written.startsWith(':')
        ? [literal(slice, '0'), ...bounds]
        : bounds
      : [literal(slice), ...bounds];
    return call(range, member(range, object, literal(range, written.endsWith('::-1') ? 'reverse' : 'slice')), args);
  }

  /** The grammar binds `a := …` and `… as a` more tightly than a conditional, where Python binds them less. */
  #conditional(range: Range, [whenTrue, test, whenFalse]: Parts): Node {
    if (whenTrue?.kind === 'named_expression') {
      const [target, value] = whenTrue.children;
      return this.bind(range, this.lower(target), this.#conditional(range, [value, test, whenFalse]));
    }
    if (whenFalse?.kind === 'as_pattern') {
      const [value, target] = whenFalse.children;
      return this.bind(range, this.lower(target), this.#conditional(range, [whenTrue, test, value]));
    }
    return at(range, {
      type: 'if',
      test: this.lower(test),
      whenTrue: this.lower(whenTrue),
      whenFalse: this.lower(whenFalse),
    });
  }

  /** `e for x in xs if c` is `xs.filter(x => c).map(x => e)`, and a dictionary's is `dict` of such pairs. */
  #comprehension(branches: readonly Branch[]): Node {
    const range = rangeOver(branches);
    const [head, ...clauses] = branches;
    const isPair = head?.kind === 'pair';
    let result = isPair ? at(range, { type: 'list', items: this.all(head.children) }) : this.lower(head);
    let tests: Branch[] = [];
    let method = 'map';
    for (const { kind, children } of clauses.reverse()) {
      if (kind !== 'for_in_clause') {
        tests = [...children, ...tests];
        continue;
      }
      const apply = (over: Node, key: string, value: Node): Node =>
        call(range, member(range, over, literal(range, key)), [
          lambda(range, [{ target: this.lower(children[0]) }], value),
        ]);
      const source = this.sequence(children.slice(1));
      const kept = tests.reduce((over, test) => apply(over, 'filter', this.lower(test)), source);
      [result, tests, method] = [apply(kept, method, result), [], 'flatMap'];
    }
    return isPair ? call(range, name(range, 'dict'), [result]) : result;
  }

  #string(branch: Branch): Node {
    const [opening = '', prefix = '', quote = ''] = STRING_OPENING.exec(this.textOf(branch)) ?? [];
    const isFormatted = branch.children.length > 0;
    const piece = (start: number, end: number): Node => {
      const raw = this.source.slice(start, end);
      const text = isFormatted ? raw.replaceAll('{{', '{').replaceAll('}}', '}') : raw;
      return literal(isFormatted ? { start, end } : branch, /r/i.test(prefix) ? text : unescaped(text));
    };
    const parts: Node[] = [];
    let from = branch.start + opening.length;
    for (const hole of branch.children) {
      if (hole.kind !== 'interpolation') continue;
      const value = this.lower(hole.children[0]);
      const format = find(hole, 'format_specifier');
      parts.push(piece(from, hole.start), format?.children.length ? block(value, [this.lower(format), value]) : value);
      from = hole.end;
    }
    const last = piece(from, branch.end - quote.length);
    return parts.length > 0 ? at(branch, { type: 'concat', parts: [...parts, last] }) : last;
  }
}
