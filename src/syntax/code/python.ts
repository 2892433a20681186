import type { Entry, Node, Program, Range } from './form.js';
import { assign, at, binary, block, call, literal, member, name, operation } from './form.js';
import { PythonExpressions } from './python-expressions.js';
import { type Branch, pythonTree, rangeOver, splitAt } from './python-tree.js';

/** The parser recovers from errors, and what it recovers is lowered too. */
export function parsePython(text: string): Program {
  const { root, firstError } = pythonTree(text);
  const lowering = new PythonLowering(text);
  const body = lowering.statements(root);
  const problem = firstError === undefined ? undefined : { at: firstError, reason: 'this syntax is not recognised' };
  return { body, imports: lowering.imports, problem };
}

function find(branch: Branch, kind: string): Branch | undefined {
  return branch.children.find((child) => child.kind === kind);
}

/** The clauses of a compound statement: what stands between each keyword and its body, and that body. */
function clausesOf({ children }: Branch): { keyword: string; head: Branch[]; body: Branch }[] {
  let from = children[0]?.kind === 'async' ? 1 : 0;
  return children.flatMap((body, index) => {
    if (body.kind !== 'Body') return [];
    const [keyword, ...head] = children.slice(from, index);
    from = index + 1;
    return [{ keyword: keyword?.kind ?? '', head, body }];
  });
}

class PythonLowering extends PythonExpressions {
  readonly imports: string[] = [];
  /** Names that the function being lowered declares `global` or `nonlocal`. */
  #outerNames = new Set<string>();

  statements({ children }: Branch): Node[] {
    return children.filter(({ kind }) => kind !== ':' && kind !== ';').map((child) => this.lower(child));
  }

  override lower(branch: Branch): Node {
    const { kind, children } = branch;
    if (kind === 'VariableName') return super.lower(branch);
    const rest = children.slice(1);
    switch (kind) {
      case 'Body':
      case 'StatementGroup':
        return block(branch, this.statements(branch));
      case 'ExpressionStatement':
        return this.sequence(children);
      case 'AssignStatement':
        return this.#assignment(branch);
      case 'UpdateStatement': {
        const [target, value] = splitAt(children, 'UpdateOp').map((run) => this.sequence(run));
        const operator = this.textOf(find(branch, 'UpdateOp') ?? branch).slice(0, -1);
        return target && value ? this.#bind(branch, target, binary(branch, operator, target, value)) : literal(branch);
      }
      case 'ReturnStatement':
      case 'RaiseStatement':
        return at(branch, {
          type: 'exit',
          how: kind === 'RaiseStatement' ? 'throw' : 'return',
          value: this.sequence(rest),
        });
      case 'BreakStatement':
      case 'ContinueStatement':
        return at(branch, { type: 'exit', how: 'jump' });
      case 'AssertStatement': {
        const test = operation(branch, 'not', [this.sequence(rest.slice(0, 1))]);
        return at(branch, { type: 'if', test, whenTrue: at(branch, { type: 'exit', how: 'throw' }) });
      }
      case 'ScopeStatement':
        for (const child of rest) this.#outerNames.add(this.textOf(child));
        return literal(branch);
      case 'ImportStatement':
        return block(branch, this.#imports(branch));
      case 'IfStatement':
        return clausesOf(branch).reduceRight((whenFalse: Node, { keyword, head, body }) => {
          if (keyword === 'else') return this.lower(body);
          return at(branch, { type: 'if', test: this.sequence(head), whenTrue: this.lower(body), whenFalse });
        }, literal(branch));
      case 'ForStatement':
      case 'WhileStatement':
      case 'WithStatement':
        return block(
          branch,
          clausesOf(branch).map((clause) => this.#clause(branch, clause)),
        );
      case 'TryStatement': {
        const clauses = clausesOf(branch);
        const bodies = (...keywords: string[]): Node[] =>
          clauses.filter(({ keyword }) => keywords.includes(keyword)).map(({ body }) => this.lower(body));
        const arms = [block(branch, bodies('try', 'else')), ...bodies('except')];
        return block(branch, [at(branch, { type: 'arms', arms }), ...bodies('finally')]);
      }
      case 'MatchStatement':
        return this.#match(branch);
      case 'FunctionDefinition':
      case 'ClassDefinition':
      case 'DecoratedStatement':
        return this.#definition(branch);
      default:
        return super.lower(branch);
    }
  }

  #bind(range: Range, target: Node, value: Node): Node {
    const isOuter = target.type === 'name' && this.#outerNames.has(target.name);
    return assign(range, target, value, isOuter ? undefined : 'function');
  }

  #assignment(branch: Branch): Node {
    const untyped = branch.children.filter(({ kind }) => kind !== 'TypeDef');
    const sides = splitAt(untyped, 'AssignOp').map((run) => this.sequence(run));
    return sides.reduceRight((value, target) => this.#bind(branch, target, value));
  }

  #clause(range: Range, { keyword, head, body }: ReturnType<typeof clausesOf>[number]): Node {
    if (keyword === 'else') return at(body, { type: 'arms', arms: [this.lower(body), literal(body)] });
    if (keyword === 'with') {
      const opened = splitAt(head, ',').map((item) => {
        const [value = literal(range), target] = splitAt(item, 'as').map((run) => this.sequence(run));
        return target ? this.#bind(rangeOver(item), target, value) : value;
      });
      return block(range, [...opened, this.lower(body)]);
    }
    const [over = literal(range), target] = splitAt(head, 'in')
      .map((run) => this.sequence(run))
      .reverse();
    return at(range, { type: 'loop', target, over, body: this.lower(body) });
  }

  #match(branch: Branch): Node {
    const subject = this.sequence(branch.children.slice(1, -1));
    const clauses = find(branch, 'MatchBody')?.children.filter(({ kind }) => kind === 'MatchClause') ?? [];
    const arms = clauses.map((clause) => {
      const pattern = clause.children[1] ?? clause;
      const guard = find(clause, 'Guard')?.children.slice(1) ?? [];
      const body = block(clause, [this.sequence(guard), this.lower(clause.children.at(-1) as Branch)]);
      if (pattern.kind === 'CapturePattern') return body;
      return at(clause, { type: 'if', test: binary(pattern, '==', subject, this.lower(pattern)), whenTrue: body });
    });
    return at(branch, { type: 'arms', arms });
  }

  #imports(branch: Branch): Node[] {
    const joined = (run: readonly Branch[] = []): string => run.map((part) => this.textOf(part)).join('');
    const parts = branch.children.filter(({ kind }) => kind !== '(' && kind !== ')' && kind !== 'from');
    const [names = [], from] = splitAt(parts, 'import').reverse();
    return splitAt(names, ',').map((item) => {
      const [imported = '', alias] = splitAt(item, 'as').map((run) => joined(run).normalize('NFKC'));
      const module = from ? joined(from).normalize('NFKC') : imported;
      this.imports.push(module);
      const whole = at(branch, { type: 'import', module });
      if (imported === '*') return at(branch, { type: 'include', module: whole });
      const bind = (local: string, value: Node): Node => this.#bind(branch, name(branch, local), value);
      if (from) return bind(alias ?? imported, at(branch, { type: 'import', module, member: imported }));
      const [top = ''] = module.split('.');
      if (alias || top === module) return bind(alias ?? top, whole);
      return block(branch, [whole, bind(top, at(branch, { type: 'import', module: top }))]);
    });
  }

  #definition(outer: Branch): Node {
    const branch = outer.kind === 'DecoratedStatement' ? (outer.children.at(-1) as Branch) : outer;
    const own = this.textOf(find(branch, 'VariableName') ?? rangeOver([]));
    const defined = branch.kind === 'ClassDefinition' ? this.#class(branch) : this.#function(branch, own);
    const decorators = outer.children.filter(({ kind }) => kind === 'Decorator');
    const value = decorators.reduceRight((inner, mark) => call(mark, this.#decorator(mark), [inner]), defined);
    return this.#bind(branch, name(branch, own), value);
  }

  #decorator(mark: Branch): Node {
    const [first = '', ...path] = mark.children
      .filter(({ kind }) => kind === 'VariableName')
      .map((x) => this.textOf(x));
    const callee = path.reduce((object, key) => member(mark, object, key), name(mark, first));
    const list = find(mark, 'ArgList');
    return list ? this.call({ start: mark.start, end: list.end }, callee, list) : callee;
  }

  #function(branch: Branch, own: string): Node {
    const enclosing = this.#outerNames;
    this.#outerNames = new Set();
    const statements = this.statements(find(branch, 'Body') ?? branch);
    this.#outerNames = enclosing;
    const doc = statements[0]?.type === 'literal' || statements[0]?.type === 'concat' ? statements[0] : undefined;
    const parameters = this.parameters(find(branch, 'ParamList'));
    return at(branch, { type: 'function', name: own, parameters, body: block(branch, statements), doc });
  }

  /** An annotated field is kept twice: its value under its name, and its type under `name:`, for schemas. */
  #class(branch: Branch): Node {
    const header = this.call(branch, literal(branch), find(branch, 'ArgList'));
    const members = (find(branch, 'Body')?.children ?? []).flatMap((statement): Entry[] => {
      const { start, end } = statement;
      const node = this.lower(statement);
      const target = node.type === 'assign' ? node.target : node;
      if (target.type !== 'name') return [{ start, end, value: node }];
      const annotation = this.annotation(statement.children);
      return [
        ...(node.type === 'assign' ? [{ start, end, key: literal(target, target.name), value: node.value }] : []),
        ...(annotation ? [{ start, end, key: literal(target, `${target.name}:`), value: annotation }] : []),
      ];
    });
    return at(branch, { type: 'class', bases: header.type === 'call' ? header.args : [], members });
  }
}
