import type { Agent } from '../core/agent.js';
import { Budget } from '../core/budget.js';
import type { Context } from '../core/context.js';
import type { DataFormat, DataNode } from '../core/data.js';
import { AgentLintError, reasonOf } from '../core/errors.js';
import type { Home } from '../core/home.js';
import { LIMITS, MB } from '../core/limits.js';
import type { Repository, Resolution } from '../core/repository.js';
import type { Subject } from '../core/subject.js';
import { type GapSubject, PROSE_ROLES } from '../core/subjects/files.js';
import { UNASKED_ROLES } from '../core/subjects/timing.js';
import type { Entry } from '../core/tree.js';
import type { VendorFacts } from '../core/vendor-facts.js';
import type { FileRole } from '../core/vocabulary.js';
import { causeOf, formatOf, parseFile } from '../syntax/document.js';
import { isNamedAsMedia } from '../text/binary.js';
import { type Message, msg } from '../text/message.js';
import type { SourceFile } from '../text/source-file.js';
import { detached, fileText, pathSpan, type Span, startOf } from '../text/span.js';
import { Backlog } from './backlog.js';
import { CoverageCounter } from './coverage.js';
import type { Dispatcher } from './dispatcher.js';
import { GapLedger } from './gaps.js';
import { InventoryCollector } from './inventory.js';
import { holderOf, Routes } from './routes.js';
import { IN_SUBMODULE } from './submodules.js';
import { laterWindows } from './windows.js';

/** What a project generator fills in, in a folder whose name it also fills in, is no agent's file until then. */
function isProjectTemplate({ path, text }: SourceFile): boolean {
  return /\{\{[^/]{1,200}\}\}[^/]{0,200}\//.test(path) && /\{[{%]/.test(text);
}

/** The state of one scan, and the reading that goes with it. */
export class ScanContext implements Context {
  readonly secrets = new Set<string>();
  readonly budget = new Budget((gap) => this.emit(gap));
  readonly inventory: InventoryCollector;
  readonly coverage = new CoverageCounter();
  readonly routes = new Routes();
  readonly gaps: GapLedger;
  readonly #backlog: Backlog;
  readonly #seen = new Set<string>();
  readonly #seenOffsets = new Map<string, Set<number>>();
  /** Text files too large for one window, whose later windows are still to be searched. */
  readonly #unsearched: { first: SourceFile; inspect?: (window: SourceFile) => void }[] = [];
  /** Those of them that an agent loads. */
  readonly #oversize: { first: SourceFile; role: FileRole; agents: readonly Agent[] }[] = [];

  constructor(
    readonly repository: Repository,
    readonly dispatcher: Dispatcher,
    readonly prefilter: boolean,
    readonly home?: Home,
  ) {
    this.#backlog = new Backlog(repository);
    this.inventory = new InventoryCollector(repository);
    this.gaps = new GapLedger(repository);
    dispatcher.onFailure = (gap) => this.emit(gap);
  }

  emit(subject: Subject): void {
    if (!this.budget.admits(subject.kind, this.dispatcher.currentPath)) return;
    if (subject.kind === 'secret') {
      this.secrets.add(detached(subject.value));
      this.secrets.add(detached(subject.span.file.text.slice(subject.span.start, subject.span.end)));
    }
    this.inventory.add(subject);
    this.gaps.add(subject);
    this.dispatcher.dispatch(subject);
  }

  get vendors(): VendorFacts {
    return this.dispatcher.vendors;
  }

  get path(): string {
    return this.dispatcher.currentPath;
  }

  state<T>(create: () => T): T {
    return this.repository.state(create);
  }

  roleOf(path: string): FileRole | undefined {
    return this.inventory.roleOf(path);
  }

  once(key: string): boolean {
    return this.#seen.size < this.#seen.add(key).size;
  }

  onceAt(what: string, { file, start }: Span): boolean {
    const key = `${what} ${file.path}`;
    const offsets = this.#seenOffsets.get(key) ?? new Set<number>();
    this.#seenOffsets.set(key, offsets);
    return offsets.size < offsets.add(start).size;
  }

  load(
    path: string,
    role: FileRole,
    agents: readonly Agent[],
    isUnasked = UNASKED_ROLES.has(role),
  ): SourceFile | undefined {
    const resolution = this.repository.resolve(path);
    const reached = resolution.status === 'found' ? resolution.entry : resolution.link;
    if (reached) this.routes.add(holderOf(this.dispatcher.followed) ?? this.path, reached.path);
    if (reached && isUnasked) this.gaps.markUnasked(reached.path);
    if (resolution.status !== 'found') {
      if (resolution.link && resolution.status !== 'missing') this.reportDeadEnd(resolution.link, resolution.status);
      return undefined;
    }
    const file = resolution.entry.kind === 'folder' ? undefined : this.read(resolution.entry, true);
    if (!file) return undefined;
    this.record(file, role, agents);
    if (role === 'reference' && file.isBinary && !isNamedAsMedia(path)) {
      this.reportGap('not-analysed', file.path, msg`it is loaded as text, but starts like a program or archive`);
    }
    this.#backlog.add(file);
    return file;
  }

  parse(file: SourceFile, format: DataFormat = formatOf(file.path) ?? 'json', isInert = false): DataNode | undefined {
    const { root, documents = root ? [root] : [], problem } = parseFile(file, format);
    if (!this.once(`parsed ${format} ${file.path}`)) return root;
    if (problem && file.isWhole) {
      const isUnasked = problem.kind === 'syntax' && (isInert || isProjectTemplate(file)) ? false : undefined;
      this.emit({
        kind: 'gap',
        cause: causeOf(problem),
        span: problem.span,
        reason: msg`${problem.reason}`,
        isUnasked,
      });
    }
    for (const document of documents) this.emit({ kind: 'document', file, format, root: document });
    return root;
  }

  /** A failure is a gap when an agent loads the file, and is only counted otherwise. */
  read(entry: Entry, isLoaded: boolean): SourceFile | undefined {
    try {
      if (entry.kind === 'file') return this.repository.read(entry, isLoaded);
      throw new Error(entry.kind === 'submodule' ? 'it is a submodule' : 'it is a pipe, socket or device');
    } catch (error) {
      if (error instanceof AgentLintError) throw error;
      if (isLoaded) this.reportGap('unreadable', entry.path, msg`${reasonOf(error)}`);
      if (this.once(`skipped ${entry.path}`)) {
        this.coverage.skip(entry.kind === 'submodule' ? 'submodule' : 'unreadable', entry.path);
      }
      return undefined;
    }
  }

  record(file: SourceFile, role: FileRole, agents: readonly Agent[]): void {
    this.repository.keep(file);
    if (!this.inventory.load(file, role, agents)) return;
    this.emit({ kind: 'agent-file', file, role });
    // A reached file may lie outside the walk, and its secrets must be known before it is quoted.
    if (!file.isBinary || (role !== 'script' && role !== 'reference')) this.search(file);
    if (file.isDisputed)
      this.reportGap('unparseable', file.path, msg`it looks like UTF-16, and holds other text when read as UTF-8`);
    if (file.isWhole) return;
    const searched = Math.min(file.size, LIMITS.searchedBytesPerFile) / MB;
    const reason = msg`it is over ${LIMITS.windowBytes / MB} MB, so ${Math.ceil(searched)} MB of it were only searched as text`;
    this.emit({ kind: 'gap', cause: 'too-large', span: startOf(file), reason });
    this.#oversize.push({ first: file, role, agents });
  }

  /** Gives a text file, once, to the checks that apply to every text file. `inspect` also sees each later window. */
  search(file: SourceFile, inspect?: (window: SourceFile) => void): void {
    if (!this.coverage.read(file.path, Math.min(file.size, LIMITS.searchedBytesPerFile))) return;
    this.emit({ kind: 'text-file', file });
    if (file.size > LIMITS.searchedBytesPerFile) {
      this.coverage.skip(`read only up to ${LIMITS.searchedBytesPerFile / MB} MB`, file.path);
    }
    if (!file.isWhole) this.#unsearched.push({ first: file, inspect });
  }

  /** Runs the followers, then does the same for each later window of the large files that they met. */
  async settle(): Promise<void> {
    await this.dispatcher.follow(this);
    while (this.#unsearched.length + this.#oversize.length > 0) {
      for (const { first, inspect } of this.#unsearched.splice(0)) {
        await this.#eachLaterWindow(first, (file) => {
          inspect?.(file);
          this.emit({ kind: 'text-file', file });
        });
      }
      for (const { first, role, agents } of this.#oversize.splice(0)) {
        if (!PROSE_ROLES.has(role)) continue;
        await this.#eachLaterWindow(first, (file) => {
          this.emit({ kind: 'agent-file', file, role });
          this.emit({ kind: 'instructions', text: fileText(file), origin: 'reference', agents, root: '' });
        });
      }
    }
    this.#backlog.clear();
    this.gaps.release();
  }

  reportDeadEnd(link: Entry, status: Resolution['status']): void {
    const { path, target = '' } = link;
    if (status === 'outside') this.reportGap('link-outside', path, msg`it links to ${target}`, target);
    else if (status === 'submodule') this.reportGap('unreadable', path, IN_SUBMODULE);
    else if (status === 'loop') this.reportGap('unreadable', path, msg`its links form a loop`);
    else this.reportGap('broken-link', path, msg`it links to ${target}`, target);
  }

  reportGap(cause: GapSubject['cause'], path: string, reason: Message, target?: string): void {
    this.emit({ kind: 'gap', cause, span: pathSpan(path), reason, target });
  }

  async #eachLaterWindow(first: SourceFile, visit: (window: SourceFile) => void): Promise<void> {
    try {
      for (const window of laterWindows(this.repository.tree, { path: first.path, kind: 'file' }, first)) {
        visit(window);
        await this.dispatcher.follow(this);
      }
    } catch (error) {
      this.dispatcher.fail('reading', error);
    }
  }
}
