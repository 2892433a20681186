import { LIMITS } from '../../../core/limits.js';
import type { Node, NodeOf, Program } from '../../../syntax/code/form.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { parseCode } from '../../../syntax/code/parse.js';
import { msg } from '../../../text/message.js';
import { folderOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { fileText, type MappedText, type Span } from '../../../text/span.js';
import { evaluate, evaluateAll } from './evaluate.js';
import type { Flow } from './flow.js';
import { cuesIn, MOST_IDLENESS, postpone } from './focus.js';
import { candidatePaths } from './import-paths.js';
import { externalValue, findMember, memberOf } from './members.js';
import { setOf } from './names.js';
import { type Module, Scope } from './scope.js';
import {
  composite,
  constantOf,
  data,
  fieldOf,
  isComposite,
  NOTHING,
  onFirstUse,
  type Slot,
  sourceOf,
  TREE_ROOT,
  UNKNOWN,
  type Value,
} from './values.js';

const COSTLY = setOf('call class object list');

/** The names that a runtime gives every module. */
function runtimeScope(module: Module): Scope {
  const { path, namespace, language } = module;
  const scope = new Scope(module);
  const [file, folder] = [data([`${TREE_ROOT}/${path}`]), data([folderOf(`${TREE_ROOT}/${path}`)])];
  const objectOf = (fields: Record<string, Value>): Value => ({
    ...composite('object', namespace.span, [], [{ ...UNKNOWN, name: 'import.meta' }]),
    fields: new Map(Object.entries(fields)),
  });
  if (language === 'python') {
    scope.slots.set('__file__', file);
    return scope;
  }
  scope.slots.set('__filename', file).set('__dirname', folder);
  scope.slots.set('import.meta', objectOf({ url: file, filename: file, dirname: folder, dir: folder }));
  const exports = composite('module', namespace.span);
  namespace.fields.set('module', objectOf({ exports }));
  scope.slots.set('exports', exports);
  return scope;
}

function programOf(flow: Flow, language: CodeLanguage, { text }: MappedText, file: SourceFile): Program {
  const { parsed } = flow.host;
  const known = parsed.find(language, text, file.path);
  if (known) return known;
  // Parsing two characters takes about as long as a step.
  flow.spend(text.length >> 1);
  const program = parseCode(language, text, file.path);
  // A piece of a file would keep all of that file in memory.
  if (text === file.text) parsed.add(language, text, file.path, program);
  if (program.problem?.overran) flow.spend(LIMITS.stepsPerFile);
  return program;
}

/** A call that is too idle to call further has no use for a module that is still unread. */
export function lazyImport(flow: Flow, node: NodeOf<'import'>, scope: Scope): Slot {
  let isRead = false;
  const imported = onFirstUse(() => evaluate(flow, node, scope));
  return () => {
    isRead ||= flow.idleness < MOST_IDLENESS || candidatePaths(node.module, scope.module).length === 0;
    return isRead ? imported() : postpone(flow, imported);
  };
}

/** Python's test for being run as a program, unless the module has changed its own name. */
function isMainGuard(node: Node, scope: Scope): boolean {
  if (node.type !== 'if' || node.whenFalse?.type !== 'literal' || scope.slots.has('__name__')) return false;
  return /^__name__ == ['"]__main__['"]$/.test(sourceOf(scope.spanOf(node.test)));
}

/** In agent code a declaration is left until its name is used, since a module is mostly imported for one. */
function runImported(flow: Flow, body: readonly Node[], scope: Scope): void {
  for (const [i, node] of body.entries()) {
    const isCostly = flow.host.cues && node.type === 'assign' && COSTLY.has(node.value.type);
    if (node.type === 'block' && !node.scoped) runImported(flow, node.body, scope);
    else if (isMainGuard(node, scope)) scope.module.deferred.push(() => evaluate(flow, node, scope));
    else if (isCostly && node.target.type === 'name' && !scope.slots.has(node.target.name))
      defer(flow, node, node.target.name, scope);
    else evaluate(flow, node, scope, body[i + 1]);
  }
}

function defer(flow: Flow, node: Node, name: string, scope: Scope): void {
  const slot = onFirstUse(() => {
    let value: Value = UNKNOWN;
    const later = scope.slots.get(name);
    flow.atTopLevel(() => {
      value = evaluate(flow, node, scope);
    });
    // A later assignment to the name has already been run, and stands.
    if (later && later !== slot) scope.slots.set(name, later);
    return value;
  });
  scope.slots.set(name, slot);
  scope.module.deferred.push(slot);
}

/** Parses code and runs its top level. */
export function runModule(flow: Flow, language: CodeLanguage, text: MappedText, isImported = false): Module {
  const span = text.spanOf(0, 0);
  const { path } = span.file;
  flow.read(span.file);
  const { body, imports, problem } = programOf(flow, language, text, span.file);
  if (problem) flow.host.problem('unparseable', text.spanOf(problem.at, problem.at), msg`${problem.reason}`);
  const namespace = composite('module', span);
  const cues = flow.host.cues && cuesIn(flow.host.cues, text.text);
  const module: Module = {
    path,
    language,
    text,
    imports,
    cues,
    namespace,
    uses: new Set(),
    definitions: [],
    deferred: [],
  };
  flow.modules.set(path, module);
  const scope = new Scope(module, runtimeScope(module), 'function', namespace.fields);
  flow.atTopLevel(() => (isImported ? runImported : evaluateAll)(flow, body, scope));
  return module;
}

function findModule(flow: Flow, specifier: string, importer: Module): Module | undefined {
  for (const path of candidatePaths(specifier, importer)) {
    flow.spend(1);
    if (!flow.modules.has(path)) {
      const file = flow.host.load(path);
      const known = file && flow.modules.get(file.path);
      flow.modules.set(path, known ?? (file && runModule(flow, importer.language, fileText(file), true)));
    }
    const module = flow.modules.get(path);
    if (!module || (module === importer && !specifier.startsWith('.'))) continue;
    importer.uses.add(module);
    return module;
  }
  return undefined;
}

function exportsOf({ namespace }: Module): Value {
  const exported = fieldOf(fieldOf(namespace, 'module'), 'exports');
  const isUnused = exported?.kind === 'module' && isComposite(exported) && exported.fields.size === 0;
  return !exported || isUnused ? namespace : exported;
}

export function importValue(flow: Flow, written: Value, member: string | undefined, scope: Scope, span: Span): Value {
  const importer = scope.module;
  const specifier = constantOf(written) ?? '?';
  flow.observer.load?.(written, span);
  const module = findModule(flow, specifier, importer);
  const whole = module ? exportsOf(module) : externalValue(flow, specifier, span);
  if (member === undefined) return whole;
  if (importer.language === 'python') {
    // `from package import name` may name a module of the package.
    const own = module && module !== importer ? findMember(flow, module.namespace, member, span) : undefined;
    const inner = own ? undefined : findModule(flow, specifier.replace(/([^.])$/, '$1.') + member, importer);
    if (inner) return inner.namespace;
  }
  const value = memberOf(flow, whole, member, span);
  return value === NOTHING ? externalValue(flow, `${specifier}.${member}`, span) : value;
}
