import { existsSync } from 'node:fs';
import { defineFollower, type Follower } from '../core/context.js';
import { AgentLintError } from '../core/errors.js';
import { Repository } from '../core/repository.js';
import type { CapabilityChange, Inventory, ScanResult } from '../core/result.js';
import { sanitised } from '../report/sanitised.js';
import { targetOf } from '../report/summary.js';
import { AGENT_PATHS } from '../scan/agent-paths.js';
import type { AnalyseOptions, Analysis } from '../scan/analyse.js';
import { FOLLOWERS } from '../scan/followers.js';
import type { FetchRules } from '../sources/fetch-rules.js';
import { borrowCommit } from '../sources/git/borrow.js';
import { isPackage, packageTarget, parsePackage } from '../sources/package/spec.js';
import { isRemote, type OpenedTarget, openTarget } from '../sources/target.js';
import { lazy } from '../text/lazy.js';
import { detached } from '../text/span.js';
import { type Capabilities, capabilityChanges, rowOf } from './check/capabilities.js';
import { differences } from './lock/difference.js';
import { manifestOf } from './lock/manifest.js';

type Row = Omit<CapabilityChange, 'change'>;

interface Description {
  readonly path: string;
  readonly text: string;
}

interface Version extends Capabilities {
  readonly descriptions: readonly Description[];
}

const ORDER: readonly CapabilityChange['change'][] = ['added', 'changed', 'removed'];

function collecting(descriptions: Description[]): Follower[] {
  const collector = defineFollower({
    on: 'instructions',
    follow({ origin, text }) {
      if (origin === 'tool-description')
        descriptions.push({ path: text.spanOf(0, 0).file.path, text: detached(text.text) });
    },
  });
  return [...FOLLOWERS, collector];
}

function versionOf({ tree }: OpenedTarget, found: Analysis, descriptions: readonly Description[]): Version {
  const analysis = sanitised(found);
  const waysTo = (path: string): string[] => analysis.routes.waysTo(path).map((way) => analysis.sanitiser.path(way));
  const never = (): boolean => false;
  // Install scripts count too, unlike in a lock.
  return {
    analysis,
    descriptions,
    manifest: lazy(() => manifestOf(analysis.inventory, new Repository(tree), never, waysTo, never)),
  };
}

function effectsOf({ commands }: Inventory): Row[] {
  return commands.flatMap(({ location: { path }, name, effects, reads, sendsTo }) =>
    [
      ...effects.map((effect) => effect.replaceAll('-', ' ')),
      ...reads.map((what) => `reads ${what}`),
      ...sendsTo.map((host) => `sends data to ${host}`),
    ].map((detail): Row => ({ kind: 'effect', path, name, detail })),
  );
}

/** Only the sentences that `other` lacks, so that one added to a long description is not cut off. */
function sentencesOnlyIn({ descriptions, analysis: { sanitiser } }: Version, other: Version): Row[] {
  const sentencesOf = ({ text }: Description): string[] =>
    text
      .trim()
      .split(/(?<=[.!?\n])\s/)
      .map((part) => part.trim());
  const known = new Set(other.descriptions.flatMap(sentencesOf));
  return descriptions.flatMap((description): Row[] => {
    const own = sentencesOf(description).filter((sentence) => sentence && !known.has(sentence));
    const [path, detail] = [sanitiser.path(description.path), sanitiser.value(own.join(' '))];
    return own.length > 0 ? [{ kind: 'tool', path, name: 'description', detail }] : [];
  });
}

/** What `capabilityChanges` leaves out, since in your own repository the change's diff shows it. */
function furtherChanges(before: Version, now: Version): CapabilityChange[] {
  const compare = <T>(
    itemsOf: (version: Version) => readonly T[],
    keysOf: (item: T) => string[],
    describe: (item: T) => Row,
  ) => differences(itemsOf(before), itemsOf(now), keysOf, 1).map((item) => rowOf(item, describe));
  return [
    ...compare(
      ({ analysis }) => effectsOf(analysis.inventory),
      ({ name, detail }) => [`${name} ${detail}`],
      (row) => row,
    ),
    ...compare(
      ({ analysis }) => analysis.inventory.pointers,
      (pointer) => [`${pointer.kind} ${pointer.name}`, `${pointer.source} ${pointer.folder} ${pointer.ref}`],
      (pointer) => ({
        kind: 'source',
        path: pointer.location.path,
        name: pointer.name,
        detail: [pointer.source, pointer.folder, pointer.ref].filter(Boolean).join(' '),
      }),
    ),
    ...compare(
      ({ manifest }) => manifest().instructions,
      ({ path, sha256 }) => [path, sha256],
      ({ path }) => ({ kind: 'instructions', path, name: '', detail: '' }),
    ),
  ];
}

/** Compares a target with an older version of it. */
export class Comparison {
  readonly #descriptions: Description[] = [];
  /** For the analysis of the newer one. */
  readonly followers = collecting(this.#descriptions);

  constructor(
    readonly target: string,
    readonly since: string,
    readonly anonymous?: FetchRules,
  ) {
    if (since === '') throw new AgentLintError('--since needs a version, a commit or a target');
  }

  async changesTo(
    opened: OpenedTarget,
    found: Analysis,
    analyseOld: (old: OpenedTarget, options: AnalyseOptions) => Promise<Analysis>,
  ): Promise<Pick<ScanResult, 'changes' | 'since'>> {
    const old = await this.#openOld();
    try {
      const descriptions: Description[] = [];
      const before = versionOf(old, await analyseOld(old, { followers: collecting(descriptions) }), descriptions);
      const now = versionOf(opened, found, this.#descriptions);
      // A report shows only the first rows, so what is gained comes first, and wording last.
      const changes = [
        ...[...capabilityChanges(before, now), ...furtherChanges(before, now)].sort(
          (a, b) => ORDER.indexOf(a.change) - ORDER.indexOf(b.change),
        ),
        ...sentencesOnlyIn(now, before).map((row) => ({ change: 'added' as const, ...row })),
        ...sentencesOnlyIn(before, now).map((row) => ({ change: 'removed' as const, ...row })),
      ];
      const since = old.package
        ? packageTarget(old.package)
        : targetOf({ target: old.name ?? this.since, commit: old.commit });
      return { changes, since };
    } finally {
      old.close?.();
    }
  }

  /** What names no target by itself is a version or commit of the newer one. */
  async #openOld(): Promise<OpenedTarget> {
    const { target, since, anonymous } = this;
    const options = { ...AGENT_PATHS, anonymous };
    if (isPackage(since) || isRemote(since) || existsSync(since)) return openTarget(since, options);
    if (isPackage(target)) return openTarget(packageTarget({ ...parsePackage(target), version: since }), options);
    if (isRemote(target)) return openTarget(target, { ...options, ref: since });
    return existsSync(`${target}/.git`) ? borrowCommit(target, since) : openTarget(since, options);
  }
}
