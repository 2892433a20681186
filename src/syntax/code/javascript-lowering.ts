import type * as t from '@babel/types';
import type { Entry, Node, Parameter, Range } from './form.js';
import { assign, at, binary, block, call, literal, member, name, operation } from './form.js';

function rangeOf(node: t.Node): Range {
  return node as Range;
}

function textOfName(node: t.Identifier | t.StringLiteral): string {
  return node.type === 'Identifier' ? node.name : node.value;
}

function typeNameOf(parameter: t.Node): Node | undefined {
  const annotation = parameter.type === 'Identifier' ? parameter.typeAnnotation : undefined;
  const type = annotation?.type === 'TSTypeAnnotation' ? annotation.typeAnnotation : undefined;
  const isNamed = type?.type === 'TSTypeReference' && type.typeName.type === 'Identifier';
  return isNamed ? name(rangeOf(type), (type.typeName as t.Identifier).name) : undefined;
}

function isHoisted(node: t.Node): boolean {
  if (node.type === 'ExportNamedDeclaration' && node.declaration) return isHoisted(node.declaration);
  return node.type === 'FunctionDeclaration' || node.type === 'ImportDeclaration';
}

/** Lowers Babel's tree to the common form. Types are dropped, but for the names of parameters' types. */
export class JavaScriptLowering {
  constructor(
    /** Stands in for the body of a function, if that was left out of the text. */
    readonly leftOut?: (node: t.Function) => Node | undefined,
  ) {}

  statements(nodes: readonly t.Node[]): Node[] {
    if (!nodes.some(isHoisted)) return this.#all(nodes);
    return this.#all([...nodes.filter(isHoisted), ...nodes.filter((node) => !isHoisted(node))]);
  }

  #all(nodes: readonly (t.Node | null | undefined)[]): Node[] {
    return nodes.filter((node) => !!node).map((node) => this.#lower(node));
  }

  #lower(node: t.Node): Node {
    return this.#expression(node) ?? this.#statement(node) ?? this.#moduleItem(node) ?? literal(rangeOf(node));
  }

  #expression(node: t.Node): Node | undefined {
    const range = rangeOf(node);
    switch (node.type) {
      case 'Identifier':
        return node.name === 'undefined' ? literal(range) : name(range, node.name);
      case 'ThisExpression':
        return name(range, 'this');
      case 'Super':
        return name(range, 'super');
      case 'Import':
        return name(range, 'require');
      case 'MetaProperty':
        return name(range, 'import.meta');
      case 'StringLiteral':
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return literal(range, String(node.value));
      case 'RegExpLiteral':
        return literal(range, `/${node.pattern}/${node.flags}`);
      case 'TemplateLiteral':
        return at(range, { type: 'concat', parts: this.#templateParts(node) });
      case 'TaggedTemplateExpression':
        return call(range, this.#lower(node.tag), [this.#lower(node.quasi)]);
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return member(range, this.#lower(node.object), this.#key(node.property, node));
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        return this.#call(range, this.#lower(node.callee), this.#all(node.arguments));
      case 'ObjectExpression':
      case 'ObjectPattern':
        return at(range, { type: 'object', entries: node.properties.flatMap((entry) => this.#entry(entry)) });
      case 'ArrayExpression':
      case 'ArrayPattern':
        return at(range, { type: 'list', items: node.elements.map((x) => (x ? this.#lower(x) : literal(range))) });
      case 'SpreadElement':
      case 'RestElement':
        return at(range, { type: 'spread', value: this.#lower(node.argument) });
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
        return this.#function(node, '');
      case 'ClassExpression':
        return this.#class(node);
      case 'BinaryExpression':
      case 'LogicalExpression':
        return binary(range, node.operator, this.#lower(node.left), this.#lower(node.right));
      case 'UnaryExpression':
        return operation(range, node.operator === '!' ? 'not' : node.operator, [this.#lower(node.argument)]);
      case 'AssignmentPattern':
        return assign(range, this.#lower(node.left), this.#lower(node.right));
      case 'AssignmentExpression': {
        const [target, value] = [this.#lower(node.left), this.#lower(node.right)];
        const operator = node.operator.slice(0, -1);
        return assign(range, target, operator ? binary(range, operator, target, value) : value);
      }
      case 'SequenceExpression':
        return block(range, this.#all(node.expressions));
      case 'AwaitExpression':
        return this.#lower(node.argument);
      case 'YieldExpression':
        return at(range, { type: 'exit', how: 'yield', value: node.argument ? this.#lower(node.argument) : undefined });
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSNonNullExpression':
      case 'TSTypeAssertion':
      case 'TSInstantiationExpression':
      case 'JSXExpressionContainer':
      case 'JSXSpreadChild':
      case 'Decorator':
      case 'ExpressionStatement':
        return this.#lower(node.expression);
      case 'UpdateExpression':
      case 'JSXSpreadAttribute':
        return block(range, [this.#lower(node.argument), literal(range)]);
      case 'JSXAttribute':
        return block(range, this.#all([node.value]));
      case 'JSXElement':
        return block(range, this.#all([...node.openingElement.attributes, ...node.children]));
      case 'JSXFragment':
        return block(range, this.#all(node.children));
      default:
        return undefined;
    }
  }

  #statement(node: t.Node): Node | undefined {
    const range = rangeOf(node);
    switch (node.type) {
      case 'VariableDeclaration': {
        const declares = node.kind === 'var' ? 'function' : 'block';
        const declare = ({ id, init }: t.VariableDeclarator): Node =>
          assign(range, this.#lower(id), init ? this.#lower(init) : literal(range), declares);
        const declarations = node.declarations.map(declare);
        return declarations.length === 1 ? (declarations[0] as Node) : block(range, declarations);
      }
      case 'FunctionDeclaration':
      case 'ClassDeclaration': {
        const own = node.id?.name ?? 'default';
        const value = node.type === 'ClassDeclaration' ? this.#class(node) : this.#function(node, own);
        return assign(range, name(range, own), value, 'function');
      }
      case 'BlockStatement':
        return block(range, this.statements(node.body), true);
      case 'IfStatement':
      case 'ConditionalExpression': {
        const [test, whenTrue] = [this.#lower(node.test), this.#lower(node.consequent)];
        return at(range, {
          type: 'if',
          test,
          whenTrue,
          whenFalse: node.alternate ? this.#lower(node.alternate) : undefined,
        });
      }
      case 'SwitchStatement':
        return this.#switch(node);
      case 'TryStatement': {
        const caught = this.#all([node.handler?.param]).map((error) => assign(error, error, literal(error), 'block'));
        const handlers = this.#all([node.handler?.body]).map((body) => block(body, [...caught, body], true));
        const arms = at(range, { type: 'arms', arms: [this.#lower(node.block), ...handlers] });
        return block(range, [arms, ...this.#all([node.finalizer])]);
      }
      case 'ForOfStatement':
      case 'ForInStatement': {
        const [target] = this.#all([
          node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left,
        ]);
        return at(range, { type: 'loop', target, over: this.#lower(node.right), body: this.#lower(node.body) });
      }
      case 'ForStatement':
      case 'WhileStatement':
      case 'DoWhileStatement': {
        const head = node.type === 'ForStatement' ? [node.init, node.test, node.update] : [node.test];
        return at(range, { type: 'loop', over: block(range, this.#all(head)), body: this.#lower(node.body) });
      }
      case 'ReturnStatement':
      case 'ThrowStatement': {
        const how = node.type === 'ReturnStatement' ? 'return' : 'throw';
        return at(range, { type: 'exit', how, value: node.argument ? this.#lower(node.argument) : undefined });
      }
      case 'BreakStatement':
      case 'ContinueStatement':
        return at(range, { type: 'exit', how: 'jump' });
      case 'WithStatement':
        return block(range, this.#all([node.object, node.body]));
      case 'TSEnumDeclaration':
        return block(range, this.#all(node.members.map(({ initializer }) => initializer)));
      case 'LabeledStatement':
      case 'TSModuleDeclaration':
        return block(range, this.#all([node.body]));
      case 'StaticBlock':
      case 'TSModuleBlock':
        return block(range, this.statements(node.body));
      default:
        return undefined;
    }
  }

  /** Every top-level name can be imported, so an export matters only where it gives a new name. */
  #moduleItem(node: t.Node): Node | undefined {
    const range = rangeOf(node);
    const bind = (local: string, value: Node): Node => assign(range, name(range, local), value, 'function');
    switch (node.type) {
      case 'ImportDeclaration': {
        const whole = this.#import(range, node.source.value);
        const bindings = node.specifiers.map((specifier) => {
          if (specifier.type === 'ImportNamespaceSpecifier') return bind(specifier.local.name, whole);
          const member = specifier.type === 'ImportSpecifier' ? textOfName(specifier.imported) : 'default';
          return bind(specifier.local.name, at(range, { type: 'import', module: node.source.value, member }));
        });
        return bindings.length > 0 ? block(range, bindings) : whole;
      }
      case 'TSImportEqualsDeclaration':
        if (node.moduleReference.type !== 'TSExternalModuleReference') return undefined;
        return bind(node.id.name, this.#import(range, node.moduleReference.expression.value));
      case 'TSExportAssignment':
        return assign(
          range,
          member(range, name(range, 'module'), literal(range, 'exports')),
          this.#lower(node.expression),
        );
      case 'ExportAllDeclaration':
        return at(range, { type: 'include', module: this.#import(range, node.source.value) });
      case 'ExportDefaultDeclaration':
        return bind('default', this.#lower(node.declaration));
      case 'ExportNamedDeclaration': {
        const bindings = node.specifiers.map((specifier) => {
          const local = specifier.type === 'ExportSpecifier' ? textOfName(specifier.local) : undefined;
          const value = node.source ? this.#import(range, node.source.value, local) : name(range, local ?? '');
          return bind(textOfName(specifier.exported), value);
        });
        return block(range, [...this.#all([node.declaration]), ...bindings]);
      }
      default:
        return undefined;
    }
  }

  #import(range: Range, module: string, member?: string): Node {
    return at(range, { type: 'import', module, member });
  }

  #call(range: Range, callee: Node, args: Node[]): Node {
    const [first] = args;
    const isImport = callee.type === 'name' && callee.name === 'require' && first?.type === 'literal';
    return isImport ? this.#import(range, first.text ?? '') : call(range, callee, args);
  }

  #switch(node: t.SwitchStatement): Node {
    const subject = this.#lower(node.discriminant);
    const arms = node.cases.map((arm) => {
      const range = rangeOf(arm);
      const body = block(range, this.statements(arm.consequent), true);
      if (!arm.test) return body;
      return at(range, { type: 'if', test: binary(range, '==', subject, this.#lower(arm.test)), whenTrue: body });
    });
    return at(rangeOf(node), { type: 'loop', over: subject, body: at(rangeOf(node), { type: 'arms', arms }) });
  }

  #templateParts({ quasis, expressions }: t.TemplateLiteral): Node[] {
    return quasis.flatMap((quasi, i) => [
      literal(rangeOf(quasi), quasi.value.cooked ?? quasi.value.raw),
      ...this.#all([expressions[i]]),
    ]);
  }

  #key(key: t.Node, owner: object): Node {
    if (key.type === 'PrivateName') return literal(rangeOf(key), `#${key.id.name}`);
    const isComputed = 'computed' in owner && owner.computed;
    return key.type === 'Identifier' && !isComputed ? literal(rangeOf(key), key.name) : this.#lower(key);
  }

  #entry(node: t.Node): Entry[] {
    const { start, end } = rangeOf(node);
    if (node.type === 'SpreadElement' || node.type === 'RestElement') {
      return [{ start, end, value: this.#lower(node.argument) }];
    }
    if (node.type === 'StaticBlock') return [{ start, end, value: this.#lower(node) }];
    if (!('key' in node)) return [];
    const key = this.#key(node.key, node);
    if (!('body' in node))
      return 'value' in node && node.value ? [{ start, end, key, value: this.#lower(node.value) }] : [];
    const method = this.#function(node, key.type === 'literal' ? (key.text ?? '') : '');
    return [{ start, end, key, value: node.kind === 'get' ? call(method, method, []) : method }];
  }

  #class(node: t.Class): Node {
    const members = node.body.body.flatMap((entry) => this.#entry(entry));
    const decorated = [node, ...node.body.body].flatMap((one) => [one, ...('params' in one ? one.params : [])]);
    for (const value of this.#all(decorated.flatMap((one) => ('decorators' in one && one.decorators) || [])))
      members.push({ start: value.start, end: value.end, value });
    return at(rangeOf(node), { type: 'class', bases: this.#all([node.superClass]), members });
  }

  #function(node: t.Function, own: string): Node {
    const prologue: Node[] = [];
    const parameters = node.params.map((written): Parameter => {
      const parameter = written.type === 'TSParameterProperty' ? written.parameter : written;
      const lowered = this.#lower(parameter);
      if (lowered.type === 'spread') return { target: lowered.value, gathers: 'positional' };
      const target = lowered.type === 'assign' ? lowered.target : lowered;
      if (written.type === 'TSParameterProperty' && target.type === 'name') {
        prologue.push(assign(target, member(target, name(target, 'this'), literal(target, target.name)), target));
      }
      return {
        target,
        fallback: lowered.type === 'assign' ? lowered.value : undefined,
        annotation: typeNameOf(parameter),
      };
    });
    const value = this.leftOut?.(node) ?? this.#lower(node.body);
    const body = node.body.type === 'BlockStatement' ? value : at(value, { type: 'exit', how: 'return', value });
    return at(rangeOf(node), { type: 'function', name: own, parameters, body: block(body, [...prologue, body]) });
  }
}
