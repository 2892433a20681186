import { LIMITS } from '../../../core/limits.js';
import type { Node, Program } from '../../../syntax/code/form.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { parseCode } from '../../../syntax/code/parse.js';
import { withCoding } from '../../../syntax/code/python-coding.js';
import { msg } from '../../../text/message.js';
import { extensionOf, folderOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { fileText, type MappedText, type Span } from '../../../text/span.js';
import { evaluate } from './evaluate.js';
import type { Flow } from './flow.js';
import { candidatePaths, packagesOf } from './import-paths.js';
import type { ImportEntry, Log } from './log.js';
import { externalValue, findMember, memberOf } from './members.js';
import { type Module, Scope } from './scope.js';
import {
  composite,
  constantOf,
  data,
  fieldOf,
  isComposite,
  NOTHING,
  sourceOf,
  TREE_ROOT,
  UNKNOWN,
  type Value,
} from './values.js';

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

function programOf(flow: Flow, language: CodeLanguage, text: string, file: SourceFile, isImported: boolean): Program {
  const { host, strategy } = flow;
  const dialect = `${language} ${extensionOf(file.path)}`;
  const known = host.parsed.get(text);
  if (known?.dialect === dialect) return known.program;
  // Parsing four characters takes about as long as a step.
  flow.spend(text.length >> 2);
  const isParsedAtOnce = strategy.parsedAtOnce(file, isImported);
  const program = parseCode({ language, text, path: file.path, isParsedAtOnce });
  // A piece of a file would keep all of that file in memory.
  if (text === file.text) host.parsed.set(text, { dialect, program }, program.chars);
  return program;
}

/** Python's test for being run as a program, unless the module has changed its own name. */
function isMainGuard(node: Node, scope: Scope): boolean {
  if (node.type !== 'if' || node.whenFalse?.type !== 'literal' || scope.slots.has('__name__')) return false;
  return /^__name__ == ['"]__main__['"]$/.test(sourceOf(scope.spanOf(node.test)));
}

function runTopLevel(flow: Flow, body: readonly Node[], scope: Scope, isImported: boolean): void {
  for (const [i, node] of body.entries()) {
    if (node.type === 'block' && !node.scoped) runTopLevel(flow, node.body, scope, isImported);
    else if (isImported && isMainGuard(node, scope)) scope.module.deferred.push(() => evaluate(flow, node, scope));
    else if (!flow.strategy.defer?.(node, scope, true)) evaluate(flow, node, scope, body[i + 1]);
  }
}

/** Parses code and runs its top level. */
export function runModule(flow: Flow, language: CodeLanguage, stored: MappedText, isImported = false): Module {
  const span = stored.spanOf(0, 0);
  const isPythonFile = language === 'python' && stored.text === span.file.text;
  const { source: text, unknown } = isPythonFile ? withCoding(stored) : { source: stored, unknown: undefined };
  const { path } = span.file;
  flow.read(span.file);
  const { body, problem, chars } = programOf(flow, language, text.text, span.file, isImported);
  flow.charsRead += chars;
  const log: Log = [];
  if (unknown) flow.logged(log, () => flow.host.problem('unparseable', span, msg`Python decodes it as ${unknown}`));
  if (problem)
    flow.logged(log, () =>
      flow.host.problem('unparseable', text.spanOf(problem.at, problem.at), msg`${problem.reason}`),
    );
  // Time that ran out was not counted in steps, so it costs all that a file may take.
  if (problem?.overran) flow.spend(LIMITS.stepsPerFile);
  const namespace = composite('module', span);
  const module: Module = {
    path,
    language,
    text,
    body,
    namespace,
    log,
    uses: new Set(),
    definitions: [],
    deferred: [],
  };
  flow.modules.set(path, module);
  const scope = new Scope(module, runtimeScope(module), 'function', namespace.fields);
  flow.logged(module.log, () => flow.atTopLevel(() => runTopLevel(flow, body, scope, isImported)));
  return module;
}

function findModule(flow: Flow, specifier: string, importer: Module): Module | undefined {
  const paths = candidatePaths(specifier, importer);
  const entry: ImportEntry = { type: 'import', importer: importer.path, specifier, found: undefined };
  if (paths.length > 0) flow.log.push(entry);
  for (const path of paths) {
    flow.spend(1);
    if (!flow.modules.has(path)) {
      entry.found = flow.host.load(path);
      const known = entry.found && flow.modules.get(entry.found.path);
      flow.modules.set(path, known ?? (entry.found && runModule(flow, importer.language, fileText(entry.found), true)));
    }
    const module = flow.modules.get(path);
    if (!module) continue;
    entry.found = module.namespace.span.file;
    flow.log.push(module.log);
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
  // A strategy that puts imports off finds the modules that matter by itself.
  if (importer.language === 'python' && !flow.strategy.defer)
    for (const outer of packagesOf(specifier)) findModule(flow, outer, importer);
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
