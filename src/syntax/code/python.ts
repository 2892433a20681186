import { partitionPoint } from '../../text/search.js';
import type { Entry, Node, Program, Range } from './form.js';
import { assign, at, binary, block, call, LazyBlock, literal, name, operation } from './form.js';
import { bodiesIn } from './python-bodies.js';
import { find, PythonExpressions } from './python-expressions.js';
import { type Branch, type Excerpt, readPython } from './python-tree.js';

const SYNTAX_ERROR = 'this syntax is not recognised';
const HEADER = 'def _():';

/** The text with a digit for each body. */
function without(bodies: readonly Range[], source: string): Excerpt {
  let text = '';
  const ends = bodies.map(({ start }, i) => {
    text += `${source.slice(bodies[i - 1]?.end, start)}0`;
    return text.length;
  });
  return {
    text: text + source.slice(bodies.at(-1)?.end),
    toSource(offset) {
      const last = partitionPoint(ends.length, (i) => (ends[i] as number) <= offset) - 1;
      return last < 0 ? offset : offset - (ends[last] as number) + (bodies[last] as Range).end;
    },
  };
}

/** The parser recovers from errors, and what it recovers is lowered too. */
export function parsePython(text: string, isParsedAtOnce?: (body: Range) => boolean): Program {
  const later = isParsedAtOnce ? bodiesIn(text).filter((range) => !isParsedAtOnce(range)) : [];
  const lowering = new PythonLowering(text, new Set(later.map(({ start }) => start)));
  const excerpt = without(later, text);
  const body: Node[] = [];
  const error = readPython(excerpt, (statement) => body.push(lowering.lower(statement)));
  if (later.length > 0 && (error !== undefined || lowering.later.size > 0)) return parsePython(text);
  const problem = error === undefined ? undefined : { at: error, reason: SYNTAX_ERROR };
  return { body, chars: (3 * excerpt.text.length + text.length) >> 2, problem };
}

function parseBody(source: string, { start, end }: Range): Node[] {
  const excerpt = {
    text: HEADER + source.slice(start, end),
    toSource: (offset: number) => offset - HEADER.length + start,
  };
  const statements: Branch[] = [];
  const error = readPython(excerpt, (statement) => statements.push(statement));
  if (error !== undefined || statements.length !== 1) throw new Error(`in a function that it runs, ${SYNTAX_ERROR}`);
  return new PythonLowering(source, new Set()).bodyOf(statements[0] as Branch);
}

class PythonLowering extends PythonExpressions {
  /** Names that the function being lowered declares `global` or `nonlocal`. */
  #outerNames = new Set<string>();

  constructor(
    source: string,
    /** Where each body starts that was left out, until its function is met. */
    readonly later: Set<number>,
  ) {
    super(source);
  }

  override lower(branch: Branch | undefined): Node {
    if (!branch || branch.kind === 'identifier') return super.lower(branch);
    const { kind, children } = branch;
    const first = children[0];
    const last = children.at(-1);
    switch (kind) {
      case 'assignment': {
        const types = this.#callsInType(branch);
        const own = last?.kind === 'type' ? this.lower(first) : this.bind(branch, this.lower(first), this.lower(last));
        return types.length > 0 ? block(branch, [...types, own]) : own;
      }
      case 'augmented_assignment': {
        const target = this.lower(first);
        return this.bind(
          branch,
          target,
          binary(branch, children[1]?.kind.slice(0, -1) ?? '', target, this.lower(last)),
        );
      }
      case 'return_statement':
      case 'raise_statement':
        return at(branch, {
          type: 'exit',
          how: kind === 'return_statement' ? 'return' : 'throw',
          value: this.sequence(children),
        });
      case 'break_statement':
      case 'continue_statement':
        return at(branch, { type: 'exit', how: 'jump' });
      case 'assert_statement': {
        const whenTrue = at(branch, { type: 'exit', how: 'throw', value: this.lower(children[1]) });
        return at(branch, { type: 'if', test: operation(branch, 'not', [this.lower(first)]), whenTrue });
      }
      case 'exec_statement':
        return call(branch, name(branch, 'exec'), this.all(children));
      case 'global_statement':
      case 'nonlocal_statement':
        for (const child of children) this.#outerNames.add(this.nameOf(child));
        return literal(branch);
      case 'future_import_statement':
        return literal(branch);
      case 'import_statement':
        return block(
          branch,
          children.map((item) => this.#import(branch, item)),
        );
      case 'import_from_statement':
        return block(
          branch,
          children.slice(1).map((item) => this.#import(branch, item, first)),
        );
      case 'if_statement':
        return [branch, ...children.slice(2)].reduceRight((whenFalse: Node, clause) => {
          const [test, body] = clause.children;
          if (clause.kind === 'else_clause') return this.lower(test);
          return at(branch, { type: 'if', test: this.lower(test), whenTrue: this.lower(body), whenFalse });
        }, literal(branch));
      case 'for_statement':
      case 'while_statement':
        return this.#loop(branch);
      case 'try_statement': {
        const parts = (...kinds: string[]): Node[] => this.all(children.filter((child) => kinds.includes(child.kind)));
        const arms = [block(branch, parts('block', 'else_clause', 'ERROR')), ...parts('except_clause')];
        return block(branch, [at(branch, { type: 'arms', arms }), ...parts('finally_clause')]);
      }
      case 'except_clause':
        return block(
          branch,
          children.map((part) => this.lower(part.kind === 'as_pattern' ? part.children[0] : part)),
        );
      case 'match_statement':
        return this.#match(branch);
      case 'function_definition':
      case 'class_definition':
        return this.#definition(branch, []);
      case 'decorated_definition':
        return this.#definition(last ?? branch, children.slice(0, -1));
      default:
        return super.lower(branch);
    }
  }

  override bind(range: Range, target: Node, value: Node): Node {
    const isOuter = target.type === 'name' && this.#outerNames.has(target.name);
    return assign(range, target, value, isOuter ? undefined : 'function');
  }

  #loop(branch: Branch): Node {
    const otherwise = find(branch, 'else_clause');
    const [body, over, target] = this.all(branch.children.filter((child) => child !== otherwise)).reverse();
    const loop = at(branch, { type: 'loop', target, over: over ?? literal(branch), body: body ?? literal(branch) });
    if (!otherwise) return loop;
    return block(branch, [loop, at(otherwise, { type: 'arms', arms: [this.lower(otherwise), literal(otherwise)] })]);
  }

  #match(branch: Branch): Node {
    const subject = this.sequence(branch.children.slice(0, -1));
    const arms = (branch.children.at(-1)?.children ?? []).map((clause) => {
      const patterns = clause.children.filter(({ kind }) => kind === 'case_pattern');
      const body = block(clause, this.all(clause.children.slice(patterns.length)));
      const [pattern = clause] = patterns;
      if (/^(?!True|False|None)[a-z_]\w*$/i.test(this.textOf(pattern))) return body;
      return at(clause, { type: 'if', test: binary(pattern, '==', subject, this.sequence(patterns)), whenTrue: body });
    });
    return at(branch, { type: 'arms', arms });
  }

  #import(range: Range, item: Branch, from?: Branch): Node {
    const dotted = (branch?: Branch): string => this.nameOf(branch).replace(/[\s\\]/g, '');
    const [imported = '', alias] = (item.kind === 'aliased_import' ? item.children : [item]).map(dotted);
    const module = from ? dotted(from) : imported;
    const whole = at(range, { type: 'import', module });
    if (imported === '*') return at(range, { type: 'include', module: whole });
    const bind = (local: string, value: Node): Node => this.bind(range, name(range, local), value);
    if (from) return bind(alias ?? imported, at(range, { type: 'import', module, member: imported }));
    const [top = ''] = module.split('.');
    if (alias || top === module) return bind(alias ?? top, whole);
    return block(range, [whole, bind(top, at(range, { type: 'import', module: top }))]);
  }

  #definition(branch: Branch, decorators: readonly Branch[]): Node {
    const own = this.nameOf(branch.children[0]);
    const defined = branch.kind === 'class_definition' ? this.#class(branch) : this.#function(branch, own);
    const value = decorators.reduceRight((inner, { start, children }) => {
      const decorator = this.lower(children[0]);
      const range = { start, end: decorator.end };
      return call(range, at(range, decorator), [inner]);
    }, defined);
    return this.bind(branch, name(branch, own), value);
  }

  #function(branch: Branch, own: string): Node {
    const written = find(branch, 'block');
    const range = written && { start: written.start, end: branch.end };
    const body =
      range && this.later.delete(range.start)
        ? new LazyBlock(range, parseBody.bind(undefined, this.source, range))
        : block(branch, this.bodyOf(branch));
    const parameters = this.parameters(find(branch, 'parameters'));
    const parts = parameters.flatMap(({ fallback, annotation }) => [fallback ?? [], annotation ?? []].flat());
    const header = [...parts, ...this.#callsInType(branch)].filter((part) => this.textOf(part).includes('('));
    return at(branch, { type: 'function', name: own, parameters, body, header });
  }

  #callsInType(owner: Branch): Node[] {
    const type = find(owner, 'type');
    return type && this.textOf(type).includes('(') ? [this.lower(type)] : [];
  }

  bodyOf(definition: Branch): Node[] {
    const enclosing = this.#outerNames;
    this.#outerNames = new Set();
    const statements = this.all(find(definition, 'block')?.children ?? []);
    this.#outerNames = enclosing;
    return statements;
  }

  /** An annotated field is kept twice: its value under its name, and its type under `name:`, for schemas. */
  #class(branch: Branch): Node {
    const header = this.call(branch, literal(branch), find(branch, 'argument_list'));
    const members = (find(branch, 'block')?.children ?? []).flatMap((statement): Entry[] => {
      const { start, end } = statement;
      const lowered = this.lower(statement);
      const [inner] = statement.children;
      const annotation = inner?.kind === 'assignment' ? this.annotation(inner) : undefined;
      const node = (annotation && lowered.type === 'block' && lowered.body.at(-1)) || lowered;
      const target = node.type === 'assign' ? node.target : node;
      if (target.type !== 'name') return [{ start, end, value: lowered }];
      return [
        ...(node.type === 'assign' ? [{ start, end, key: literal(target, target.name), value: node.value }] : []),
        ...(annotation ? [{ start, end, key: literal(target, `${target.name}:`), value: annotation }] : []),
      ];
    });
    const { args: bases = [], named } = header.type === 'call' ? header : {};
    if (named) members.push({ start: named.start, end: named.end, value: named });
    return at(branch, { type: 'class', bases, members });
  }
}
