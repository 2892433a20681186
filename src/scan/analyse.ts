import { RULES } from '../../rules/index.js';
import { ADAPTERS, VENDORS } from '../agents/index.js';
import type { Adapter, AgentFile, Reader } from '../core/adapter.js';
import type { Agent } from '../core/agent.js';
import type { Follower } from '../core/context.js';
import type { Home } from '../core/home.js';
import type { Coverage } from '../core/result.js';
import type { Rule } from '../core/rule.js';
import type { Subject } from '../core/subject.js';
import { UNASKED_ROLES } from '../core/subjects/timing.js';
import type { Entry, Tree } from '../core/tree.js';
import { isBinaryData } from '../text/binary.js';
import { msg } from '../text/message.js';
import type { SourceFile } from '../text/source-file.js';
import { pathSpan } from '../text/span.js';
import { discoverWithArchives } from './archives.js';
import { type Claim, Classifier } from './classifier.js';
import type { Discovery, Scope } from './discovery.js';
import { Dispatcher } from './dispatcher.js';
import type { Overflow, RawFinding } from './findings.js';
import { FOLLOWERS } from './followers.js';
import type { RawInventory } from './inventory.js';
import type { Routes } from './routes.js';
import { ScanContext } from './scan-context.js';
import { reportShadowed } from './shadows.js';
import { submodulePointers, withSubmodules } from './submodules.js';
import { watchUnrecognised } from './unrecognised.js';

export interface AnalyseOptions extends Scope {
  readonly adapters?: readonly Adapter[];
  readonly home?: Home;
  readonly extraRules?: readonly Rule[];
  readonly followers?: readonly Follower[];
  /** Subjects that do not come from the tree's files. */
  readonly subjects?: readonly Subject[];
  /** False turns off the shortcuts that skip input without a keyword, to check that they change no result. */
  readonly prefilter?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** All that the rules found in a tree, before any policy, config or cap. */
export interface Analysis {
  readonly findings: readonly RawFinding[];
  readonly overflow: readonly Overflow[];
  readonly inventory: RawInventory;
  readonly coverage: Coverage;
  /** What must be masked wherever it would be printed. */
  readonly secrets: ReadonlySet<string>;
  readonly routes: Routes;
  /** The files that were read for more than a search of their own text. */
  readonly consulted: ReadonlySet<string>;
}

export async function analyse(tree: Tree, options: AnalyseOptions = {}): Promise<Analysis> {
  const classifier = new Classifier(options.adapters ?? ADAPTERS, tree.location);
  const { repository, discovery } = await discoverWithArchives(withSubmodules(tree), classifier, options);
  const dispatcher = new Dispatcher([...RULES, ...(options.extraRules ?? [])], options.followers ?? FOLLOWERS, VENDORS);
  const context = new ScanContext(repository, dispatcher, options.prefilter ?? true, options.home);
  const { entries, linked } = discovery;

  const unwalked = new Map(linked);
  for (let done = 0; done < entries.length; done++) {
    const entry = entries[done] as Entry;
    options.onProgress?.(done, entries.length);
    dispatcher.currentPath = entry.path;
    context.emit({ kind: 'path', entry });
    if (entry.kind !== 'folder' && entry.kind !== 'link') {
      unwalked.delete(entry.path);
      scanFile(
        entry,
        [...classifier.claimsOn(entry.path), ...(linked.get(entry.path)?.claims ?? [])],
        classifier,
        context,
      );
    }
    await context.settle();
  }
  for (const { entry, claims } of unwalked.values()) {
    dispatcher.currentPath = entry.path;
    scanFile(entry, claims, classifier, context);
    await context.settle();
  }
  for (const subject of options.subjects ?? []) context.emit(subject);
  for (const pointer of submodulePointers(entries, repository)) context.emit(pointer);
  reportUnread(discovery, classifier, context);
  reportShadowed(entries, options.subjects ?? [], context);
  await context.settle();
  context.emit({ kind: 'loaded-paths', paths: context.inventory.loadedPaths() });
  await context.settle();
  dispatcher.finish();
  for (const subject of context.gaps.subjects()) dispatcher.dispatch(subject);

  return {
    findings: dispatcher.findings.findings(),
    overflow: dispatcher.findings.overflow(),
    inventory: context.inventory.result(context.gaps.files()),
    coverage: context.coverage.result(),
    secrets: context.secrets,
    routes: context.routes,
    consulted: repository.consulted,
  };
}

function scanFile(entry: Entry, claims: readonly Claim[], classifier: Classifier, context: ScanContext): void {
  const { dispatcher, repository } = context;
  const markUnasked = ({ kind }: Claim): void => {
    if (UNASKED_ROLES.has(kind.role)) context.gaps.markUnasked(entry.path);
  };
  claims.filter(({ kind }) => !kind.recognises).forEach(markUnasked);
  const file = context.read(
    entry,
    claims.some(({ kind }) => !kind.recognises),
  );
  if (!file) return;
  const fits = ({ adapter, kind: { recognises }, path }: Claim, part: SourceFile): boolean =>
    !recognises || dispatcher.guard(adapter.name, () => recognises(part, repository, path)) === true;
  const confirmed = claims.filter((claim) => fits(claim, file));
  confirmed.forEach(markUnasked);
  for (const { path } of confirmed) context.routes.start(path, entry.path);
  if (confirmed.length > 0) context.search(file);
  else if (isBinaryData(file.path, file.bytes)) context.coverage.skip('binary', entry.path);
  else {
    const isUnasked = claims.some(({ kind, path }) => UNASKED_ROLES.has(kind.role) && classifier.isNamed(path));
    const mayFit = (part: SourceFile): boolean => claims.some((claim) => fits(claim, part));
    context.search(file, claims.length > 0 ? watchUnrecognised(file, mayFit, isUnasked, context) : undefined);
  }
  for (const [read, source] of byReader(file, confirmed)) {
    context.record(file, source.role, source.agents);
    dispatcher.guard(`the ${source.role} reader`, () => read(source, context));
  }
}

function agentsOf(claims: readonly Claim[]): Agent[] {
  return [...new Set(claims.map((claim) => claim.adapter))];
}

function byReader(file: SourceFile, claims: readonly Claim[]): [Reader, AgentFile][] {
  if (claims.length === 0) return [];
  return [...new Set(claims.map((claim) => claim.kind.read))].map((read) => {
    const own = claims.filter((claim) => claim.kind.read === read);
    const places = new Map<string, Claim[]>();
    for (const claim of own) {
      const key = `${claim.path}\0${claim.root}`;
      places.set(key, [...(places.get(key) ?? []), claim]);
    }
    const sightings = [...places.values()].map((same) => {
      const { path, root } = same[0] as Claim;
      return { path, root, agents: agentsOf(same) };
    });
    // The longest match says most about where the project starts.
    const { path, root, kind } = own.reduce((best, claim) => (depthOf(claim.root) < depthOf(best.root) ? claim : best));
    return [read, { file, path, root, role: kind.role, agents: agentsOf(own), sightings }];
  });
}

function depthOf(root: string): number {
  if (root === '') return 0;
  return root.split('/').length * (root.startsWith('..') ? -1 : 1);
}

function reportUnread(discovery: Discovery, classifier: Classifier, context: ScanContext): void {
  const markUnasked = (path: string, seenAs = path): void => {
    if (classifier.rolesAt(seenAs).some((role) => UNASKED_ROLES.has(role))) context.gaps.markUnasked(path);
  };
  for (const { link, seenAs, status } of discovery.deadEnds) {
    markUnasked(link.path, seenAs);
    context.reportDeadEnd(link, status);
  }
  for (const { path } of discovery.otherLinksOut) context.coverage.skip('link out of the tree', path);
  for (const { path } of discovery.excluded) context.coverage.skip('excluded', path);
  for (const { path } of discovery.unfollowed) {
    markUnasked(path);
    context.budget.cut('entriesBehindLinks', pathSpan(path));
  }
  for (const entry of discovery.entries) {
    if (entry.kind !== 'submodule' || !classifier.isSearchedFolder(entry.path)) continue;
    markUnasked(entry.path);
    context.reportDeadEnd(entry, 'submodule');
  }
  for (const [folder, reason] of context.repository.unlisted) {
    markUnasked(folder);
    context.coverage.skip('unreadable', folder);
    const what = classifier.isSearchedFolder(folder)
      ? "this agent's folder"
      : 'this folder, which may hold agent files,';
    context.reportGap('unreadable', folder || '.', msg`${what} could not be listed (${reason})`);
  }
}
