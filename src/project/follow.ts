import { remotePlugin } from '../../rules/input/remote-plugin.js';
import { hostOf, isCodeForge } from '../analysis/hosts/hosts.js';
import { pastLimit } from '../core/budget.js';
import { AgentLintError } from '../core/errors.js';
import { LIMITS, type LimitName } from '../core/limits.js';
import { Repository } from '../core/repository.js';
import type { Location, Pointer, ScanResult } from '../core/result.js';
import type { Tree } from '../core/tree.js';
import { labelOf } from '../report/pointers.js';
import { type SanitisedAnalysis, sanitised, sanitisedPointer } from '../report/sanitised.js';
import type { Analysis } from '../scan/analyse.js';
import type { RawPointer } from '../scan/pointers.js';
import { DOWNLOAD_LIMITS } from '../sources/download.js';
import type { FetchRules } from '../sources/fetch-rules.js';
import { FolderTree } from '../sources/folder.js';
import { overHttps, publicName } from '../sources/git/address.js';
import { borrowCommit } from '../sources/git/borrow.js';
import { treeOfFile, withMounts } from '../sources/mount.js';
import { isPackage } from '../sources/package/spec.js';
import { isRemote, type OpenedTarget, openTarget } from '../sources/target.js';
import { grouped } from '../text/group.js';
import { formatMessage, listed } from '../text/message.js';
import { folderOf, isUnder, joinPath } from '../text/paths.js';
import type { NamedTarget } from './scan.js';

type Outcome = Pick<Pointer, 'followed' | 'problem'>;

interface Followed {
  readonly analysis: SanitisedAnalysis;
  readonly results: readonly ScanResult[];
  readonly notices: readonly string[];
}

/** Only a well-known forge is sure to serve the same repository over https as over ssh. */
function addressOf(source: string): string {
  const address = overHttps(source.replace(/^github:/, 'https://github.com/'));
  return isCodeForge(hostOf(address) ?? '') ? address : source;
}

function keyOf({ source, ref, folder, listing, obstacle }: RawPointer): string {
  return JSON.stringify([source, ref, folder, listing, obstacle]);
}

function limitReached(name: LimitName): AgentLintError {
  return new AgentLintError(formatMessage(pastLimit(name), String));
}

/** The part that an agent installs. Its entry in the catalogue is laid in as a manifest, so that what that names is reached. */
function asInstalled(opened: OpenedTarget, { folder = '', listing }: RawPointer): OpenedTarget {
  if (!listing) return opened;
  const repository = new Repository(opened.tree);
  const root = repository.find(folder);
  if (root?.kind !== 'folder') throw new AgentLintError(`it has no folder ${folder}`);
  let manifest = joinPath(root.path, '.listed-plugin');
  for (let copy = 2; repository.entryAt(manifest); copy++) manifest = joinPath(root.path, `.listed-${copy}-plugin`);
  const tree = withMounts(opened.tree, new Map([[manifest, treeOfFile('plugin.json', listing)]]));
  return { ...opened, tree, paths: [root.path] };
}

/** The commits that a clone's `HEAD` gives its submodules, which its files do not say. */
function recordedCommits({ tree }: OpenedTarget, paths: readonly string[]): Map<string, string | undefined> {
  let head: OpenedTarget | undefined;
  try {
    head = tree instanceof FolderTree ? borrowCommit(tree.root, 'HEAD') : undefined;
    const commit = head && new Repository(head.tree);
    return new Map(paths.map((path) => [path, commit?.entryAt(path)?.commit]));
  } catch {
    // It is no clone, and the notice then says that a branch was read.
    return new Map();
  } finally {
    head?.close?.();
  }
}

/** Fetches what one target points to. The target chose each address, so each is fetched as a stranger's. */
export class Following {
  /** What a relative address starts from. */
  readonly #base?: URL;
  readonly #rules: FetchRules;
  readonly #mounted = new Map<string, OpenedTarget>();
  /** By the submodule's path. */
  readonly #problems = new Map<string, string>();
  readonly #notices: string[] = [];
  #deadline?: number;
  #count = 0;

  constructor(target: string, hosts: readonly string[] = [], outer?: FetchRules) {
    const address = addressOf(publicName(target));
    this.#base =
      isRemote(target) && address.startsWith('https:')
        ? (URL.parse(`${address.replace(/\/$/, '')}/`) ?? undefined)
        : undefined;
    // The user named the target's own host, unless that too was someone else's choice.
    const named = outer ? (outer.hosts ?? []) : this.#base ? [this.#base.host] : [];
    const limits = { ...DOWNLOAD_LIMITS, bytes: LIMITS.followedBytes, seconds: LIMITS.followedMilliseconds / 1000 };
    this.#rules = { limits, ...outer, hosts: [...hosts, ...named] };
  }

  /** The target as a recursive clone would have it, so that what leads into a submodule is followed there. */
  async withSubmodules(opened: OpenedTarget, pointers: readonly RawPointer[]): Promise<OpenedTarget | undefined> {
    const submodules = pointers.filter(({ kind }) => kind === 'submodule');
    if (submodules.length === 0) return undefined;
    const recorded = recordedCommits(
      opened,
      submodules.map(({ name }) => name),
    );
    for (const pointer of submodules) {
      const [path, ref] = [pointer.name, recorded.get(pointer.name) ?? pointer.ref];
      try {
        if (this.#mounted.size >= LIMITS.followedSubmodules) throw limitReached('followedSubmodules');
        const isRelative = /^\.\.?\//.test(pointer.source) && folderOf(pointer.location.path) === '';
        const source = (isRelative && URL.parse(pointer.source, this.#base?.href)?.href) || pointer.source;
        const fetched = await this.#open({
          ...pointer,
          source,
          ref,
          obstacle: isPackage(source) ? 'it is no repository' : pointer.obstacle,
        });
        if (fetched.subjects?.length) {
          fetched.close?.();
          throw new AgentLintError('it has entries that escape or collide, so scan it by itself');
        }
        this.#mounted.set(path, fetched);
        const doubt = fetched.commit === ref ? '' : ', the latest of its branch, since the target records none';
        this.#notices.push(
          `Read the submodule ${path} from ${fetched.name} at commit ${fetched.commit}${doubt}.`,
          ...(fetched.notices ?? []),
        );
      } catch (error) {
        this.#problems.set(path, problemIn(error));
      }
    }
    const trees = new Map([...this.#mounted].map(([path, { tree }]): [string, Tree] => [path, tree]));
    return trees.size > 0 ? { ...opened, tree: withMounts(opened.tree, trees) } : undefined;
  }

  /** Scans each plugin, marketplace and package once, and notes on its pointers how that went. */
  async scanEach(found: Analysis, scanNext: (target: NamedTarget) => Promise<ScanResult>): Promise<Followed> {
    const analysis = sanitised(found);
    const { sanitiser } = analysis;
    const results: ScanResult[] = [];
    const outcomes = new Map<string, Outcome>();
    const outcomeOf = async (pointer: RawPointer, name: string): Promise<Outcome> => {
      let opened: OpenedTarget | undefined;
      try {
        opened = await this.#open(pointer);
        const result = await scanNext({ ...asInstalled(opened, pointer), name });
        results.push(result);
        return { followed: { answer: result.verdict.answer, passed: result.passed } };
      } catch (error) {
        return { problem: problemIn(error) };
      } finally {
        opened?.close?.();
      }
    };

    const pointers: Pointer[] = [];
    const read = new Set<string>();
    for (const raw of found.inventory.pointers) {
      const pointer = sanitisedPointer(raw, sanitiser);
      const [key, isWanted] = [keyOf(raw), this.#isWanted(raw)];
      if (isWanted && !outcomes.has(key)) outcomes.set(key, await outcomeOf(raw, labelOf(pointer)));
      const own = isWanted ? outcomes.get(key) : undefined;
      const problem = raw.kind === 'submodule' ? this.#problems.get(raw.name) : own?.problem;
      pointers.push({ ...pointer, followed: own?.followed, problem: problem && sanitiser.remark(problem) });
      if (own?.followed) read.add(placeOf(raw.location));
    }
    const refusals = [...grouped(pointers, ({ problem }) => problem ?? [])].map(
      ([problem, same]) => `Could not follow ${listed([...new Set(same.map(labelOf))])}: ${problem}.`,
    );
    const findings = analysis.findings.filter(
      ({ rule, location }) => rule !== remotePlugin || !read.has(placeOf(location)),
    );
    return {
      analysis: { ...analysis, findings, inventory: { ...analysis.inventory, pointers } },
      results,
      notices: [...this.#notices, ...refusals],
    };
  }

  close(): void {
    for (const submodule of this.#mounted.values()) submodule.close?.();
  }

  /** What a submodule points to is a second level. */
  #isWanted({ kind, location }: RawPointer): boolean {
    const isOwn = ![...this.#mounted.keys()].some((path) => isUnder(location.path, path));
    return isOwn && (kind === 'plugin' || kind === 'marketplace' || kind === 'package');
  }

  async #open({ source, ref, obstacle }: RawPointer): Promise<OpenedTarget> {
    if (obstacle) throw new AgentLintError(obstacle);
    this.#deadline ??= Date.now() + LIMITS.followingMilliseconds;
    if (++this.#count > LIMITS.followedTargets) throw limitReached('followedTargets');
    if (Date.now() > this.#deadline) throw limitReached('followingMilliseconds');
    return openTarget(addressOf(source), { ref, anonymous: this.#rules });
  }
}

function placeOf({ path, line, column }: Location): string {
  return `${line}:${column} ${path}`;
}

/** The notice names the address itself. */
function problemIn(error: unknown): string {
  if (!(error instanceof AgentLintError)) throw error;
  return error.message.replace(/^cannot fetch \S{1,2000}: /, '').replace(/\.$/, '');
}
