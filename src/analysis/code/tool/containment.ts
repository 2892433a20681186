import { LIMITS } from '../../../core/limits.js';
import type { Node } from '../../../syntax/code/form.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { evaluate } from '../flow/evaluate.js';
import type { Branch } from '../flow/flow.js';
import { identityOf, isWithinKey, live, MARK, stepsOf, type Taint, taintFrom } from '../flow/taints.js';
import { type Call, constantOf, sourceOf, tainted, textsOf, type Value } from '../flow/values.js';
import { hasWord, setOf, wordList } from '../words.js';
import type { Audit } from './audit.js';
import { leadingStatements } from './statements.js';

const LINK_TESTS = setOf('fs.realpath fs.lstat fs.readlink path.realpath path.islink os.lstat os.readlink');
const ROOT_WORDS = wordList(
  'root dir dirs directory base workspace sandbox folder cwd allowed home vault project repo jail',
);
/** A test of how a URL or a file's own name starts. */
const NAME_OR_ADDRESS = /:\/\/|\.(?:name|stem)\.starts/;
/** These are tested for to keep a path out, where a longer name that is refused too does no harm. */
const SYSTEM_FOLDER = /^\/(?:usr|(?:usr\/)?s?bin|etc|proc|sys|dev|boot|root|var(?:\/log)?|System)$/;
const PARENT_FOLDER = /['"`]\.\.[^.]|pardir|\\\.\\\./;

interface Check {
  readonly span: Span;
  readonly path: Taint;
  readonly hasSeparator: boolean;
  /** The function that it lies in. */
  readonly owner: Node | undefined;
}

function placeOf({ span, path, hasSeparator }: Check): string {
  return `${span.file.path} ${span.start} ${hasSeparator} ${identityOf(path)}`;
}

function isRelated(a: string, b: string): boolean {
  return isWithinKey(a, b) || isWithinKey(b, a);
}

/** An index that is kept or counted with is no test. */
function isCompared({ file: { text }, start, end }: Span): boolean {
  return text.charAt(start - 1) === '!' || /^\s{0,9}(?:[!=]=|[<>])/.test(text.slice(end, end + 12));
}

/** A relative path that is made into text at once is for display. */
function isShown({ file: { text }, start, end }: Span): boolean {
  return /(?:\bstr\(|\{)$/.test(text.slice(Math.max(0, start - 5), start)) || text.startsWith('.as_posix', end);
}

/** Checks the tests with which a tool keeps a path inside a folder. */
export class Containment {
  #checks: Check[] = [];
  #resolved: string[] = [];
  #used: { key: string; span: Span }[] = [];

  constructor(readonly audit: Audit) {}

  call(call: Call): Value | undefined {
    const { name, method, receiver, args, span } = call;
    const [first, second] = args;
    const { flow } = this.audit;
    if (LINK_TESTS.has(name) || method === 'is_symlink' || (method === 'resolve' && args.length === 0)) {
      this.audit.flow.sinksReached++;
      this.#resolved.push(...flow.taintsOf(first ?? receiver).map(({ key }) => key));
    }
    if (name === 'path.relative' || name === 'path.relpath') {
      return this.#looksForParent(call)
        ? this.#check(name === 'path.relative' ? second : first, true, span)
        : undefined;
    }
    if (name === 'path.commonpath') return this.#check(first, true, span);
    if (name === 'path.commonprefix') return this.#check(first, false, span);
    if (method === 'is_relative_to' || (method === 'relative_to' && !isShown(span)))
      return this.#check(receiver, true, span);
    const testsStart = /^starts[wW]ith$/.test(method) || (method === 'indexOf' && !second && isCompared(span));
    if (!testsStart || !this.#isRoot(first, call)) return undefined;
    const isPath = flow.taintsOf(receiver).some(({ marks }) => marks & MARK.path);
    const endsInSeparator = [...flow.contentsOf([first])].flatMap(textsOf).some((text) => /[/\\]$/.test(text));
    return isPath || hasWord(sourceOf(span), ROOT_WORDS) ? this.#check(receiver, endsInSeparator, span) : undefined;
  }

  use(path: Value | undefined, span: Span): void {
    if (this.#checks.length > 0) this.audit.flow.sinksReached++;
    for (const { key } of this.audit.flow.taintsOf(path)) this.#used.push({ key, span });
  }

  /** A failed test that falls back to the very folder that it tested against. */
  branch(branch: Branch): void {
    const { node, next, test, scope } = branch;
    const { flow } = this.audit;
    const check = flow.taintsOf(test).find(({ kind }) => kind === 'containment');
    if (!check) return;
    const written = [scope.spanOf(node.test), ...stepsOf(check.trail).map(({ span }) => span)].map(sourceOf).join(' ');
    const mentioned = new Set(written.split(/[^\w$.#]+/).flatMap((path) => [path, path.split('.', 1)[0]]));
    const follows =
      leadingStatements(node.whenTrue).at(-1)?.type === 'exit' && next?.type === 'exit' ? next : undefined;
    for (const statement of [node.whenTrue, node.whenFalse, follows].flatMap(leadingStatements)) {
      const isResult = statement.type === 'assign' || (statement.type === 'exit' && statement.how === 'return');
      const result = isResult ? statement.value : statement;
      const fallback =
        result?.type === 'call' &&
        result.args.length === 1 &&
        /^(?:str|path\.resolve)\(/.test(sourceOf(scope.spanOf(result)))
          ? result.args[0]
          : result;
      if (fallback?.type !== 'name' && fallback?.type !== 'member') continue;
      const text = sourceOf(scope.spanOf(fallback));
      const isPath = flow.taintsOf(evaluate(flow, fallback, scope)).some(({ key }) => isRelated(key, check.label));
      if (isPath || !mentioned.has(text) || !hasWord(text, ROOT_WORDS)) continue;
      const detail = msg`A path that fails this test is replaced by ${text}, and nobody is told.`;
      const related = [{ span: scope.spanOf(statement), message: msg`The folder takes the path's place` }];
      this.audit.report('path-clamped', scope.spanOf(node.test), detail, { related });
    }
  }

  /** Called when a tool has run, since a later test may make up for an earlier one. */
  settle(): void {
    const checks = [...new Map(this.#checks.map((one) => [placeOf(one), one])).values()];
    const unresolved = new Set<Node | undefined>();
    this.audit.flow.spend((checks.length * (checks.length + this.#used.length + this.#resolved.length)) >> 3);
    for (const { span, path, hasSeparator, owner } of checks) {
      const use = this.#used.find(({ key }) => isRelated(key, path.key));
      if (!use && !(path.marks & MARK.path)) continue;
      const more = {
        steps: stepsOf(path.trail),
        related: use ? [{ span: use.span, message: msg`The path is used here` }] : [],
      };
      const isResolved = path.marks & MARK.realPath || this.#resolved.some((key) => isRelated(key, path.key));
      const isCovered = checks.some(
        (other) =>
          other.hasSeparator &&
          other.owner === owner &&
          other.span.file === span.file &&
          other.span.start !== span.start &&
          isRelated(other.path.key, path.key),
      );
      if (!hasSeparator && !isCovered) {
        const detail = msg`This test compares only the start of the path, so a sibling folder with a longer name passes.`;
        this.audit.report('path-prefix', span, detail, more);
      } else if (hasSeparator && use && !isResolved && !unresolved.has(owner)) {
        unresolved.add(owner);
        const detail = msg`This test reads the path only as text, so a link inside the folder still leads anywhere.`;
        this.audit.report('path-unresolved', span, detail, more);
      }
    }
    [this.#checks, this.#resolved, this.#used] = [[], [], []];
  }

  /** A relative path is a test only where `..` is then looked for. Mostly it is made to be shown. */
  #looksForParent({ span }: Call): boolean {
    return PARENT_FOLDER.test(sourceOf({ ...span, end: span.end + LIMITS.codeNameChars }));
  }

  /** A folder, and not a piece of syntax such as `..`, `~` or a URL's scheme. */
  #isRoot(value: Value | undefined, { span }: Call): boolean {
    const text = constantOf(value);
    if (textsOf(value).some((one) => SYSTEM_FOLDER.test(one))) return false;
    if (text !== undefined) return /[/\\]\w/.test(text) && !text.includes('://');
    return (
      value !== undefined &&
      textsOf(value).some((one) => !/^(?:\.|~|\w{2,9}:)/.test(one) || one.length > 4) &&
      !NAME_OR_ADDRESS.test(sourceOf(span))
    );
  }

  #check(subject: Value | undefined, hasSeparator: boolean, span: Span): Value | undefined {
    const { flow } = this.audit;
    const taints = flow.taintsOf(subject).filter(({ kind }) => kind !== 'containment');
    const path =
      live(taints, 'input', MARK.checked) ??
      taints.findLast(({ kind, marks }) => kind === 'parameter' && marks & MARK.path);
    if (!path || (!this.audit.isAgentCode(span) && path.kind !== 'input')) return undefined;
    this.audit.flow.sinksReached++;
    this.#checks.push({ span, path, hasSeparator, owner: flow.frames.at(-1)?.node });
    const result = taintFrom('containment', path.key, span, msg`The path is tested`);
    // A relative path is still the input, but is no longer a path to test against a folder.
    return tainted([result, ...taints.map((taint) => ({ ...taint, marks: taint.marks & ~MARK.path }))]);
  }
}
