import { RULES } from '../../../rules/index.js';
import { isAtLeast } from '../../core/policy.js';
import type { Rule } from '../../core/rule.js';
import type { OutdatedLockSubject } from '../../core/subjects/inspection.js';
import { fingerprintOf } from '../../scan/evidence.js';
import type { RawFinding } from '../../scan/findings.js';
import { digestIfReadable } from '../../scan/gaps.js';
import { pathSpan } from '../../text/span.js';
import { type Inspection, isAboutUnread, pathsOf } from '../check/inspection.js';
import { concerns } from '../check/introduced.js';
import { LOCK_FILE } from '../config/names.js';
import { lockedFinding } from './acceptance.js';
import { definitionKeys, type Runnable, scriptDifferences } from './difference.js';
import { LOCK_VERSION, type Lock, type LockedCommand, type LockedFinding, viaOf } from './lock.js';
import type { Placed } from './manifest.js';
import { PassageFinder } from './passages.js';

// A version 1 lock records neither a finding's evidence nor the ways to a file, and has fewer hashes. This works out
// what its approvals amount to in one tree, so that nothing else need know of version 1.

export interface Upgrade {
  /** What the old lock is known to have approved. */
  readonly certain: Lock;
  /** That, and what it may have approved but has no hash of. */
  readonly assumed: Lock;
  /** Says what is only assumed, if anything is. */
  readonly subjects: readonly OutdatedLockSubject[];
}

/** What an entry says of a finding: it accepted it, or it may have, or it did not. */
type Standing = 'certain' | 'assumed' | 'none';

const OLD_ORIGINS = new Set('hook mcp-server setting task dev-container inline plugin skill-script git'.split(' '));
/** These say what a text asks for or what code does. Any other finding can be only itself, or another of its family. */
const BEHAVIOUR = /^(?!(?:secret|unicode|yaml|input|custom|config|lock|rulefile|skill)\/)/;
/** These only show a command, so accepting one accepted nothing that a rule may since have learnt to see in it. */
const SHOWS_COMMAND = /^(?:hook\/project-hook|mcp\/project-command|command\/(?:automatic|inline))$/;

function kindOf(id: string): string {
  if (SHOWS_COMMAND.test(id) || /^(?:custom|config|rulefile|skill)\//.test(id)) return id;
  return BEHAVIOUR.test(id) ? 'behaviour' : (id.split('/', 1)[0] as string);
}

function grouped<T>(items: readonly T[], keysOf: (item: T) => string | readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set([keysOf(item)].flat())) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

const definitionOf = (entry: Runnable): string => JSON.stringify(definitionKeys(entry));
const isUnasked = ({ trigger }: LockedCommand): boolean => trigger !== 'request' && trigger !== 'registration';

class Upgrader {
  /** The paths whose hash is lacking, and whether any of them takes effect unasked. */
  readonly lacking = new Map<string, boolean>();
  readonly #hashes: Map<string, { readonly sha256: string }[]>;
  readonly #definitions: Map<string, LockedCommand[]>;
  readonly #commandsAt: Map<string, Placed<LockedCommand>[]>;
  readonly #matches = new Map<string, boolean>();
  readonly #passages: PassageFinder;

  constructor(
    readonly lock: Lock,
    readonly inspection: Inspection,
  ) {
    const files = [...lock.instructions, ...lock.commands.flatMap(({ scripts }) => scripts)];
    this.#hashes = grouped(
      files.filter(({ part }) => part === undefined),
      ({ path }) => path,
    );
    this.#definitions = grouped(lock.commands, definitionOf);
    const commands = inspection.manifest().commands.filter(({ entry }) => OLD_ORIGINS.has(entry.origin));
    this.#commandsAt = grouped(commands, ({ entry }) => [entry, ...entry.scripts].map(({ path }) => path));
    this.#passages = new PassageFinder(inspection.repository);
  }

  /** `undefined` if the lock has no hash of the file. */
  #isUnchanged(path: string): boolean | undefined {
    const hashes = this.#hashes.get(path);
    if (hashes && !this.#matches.has(path)) {
      const digest = digestIfReadable(path, this.inspection.repository);
      this.#matches.set(
        path,
        hashes.every(({ sha256 }) => sha256 === digest),
      );
    }
    return this.#matches.get(path);
  }

  #lack(path: string, unasked: boolean): void {
    this.lacking.set(path, unasked || !!this.lacking.get(path));
  }

  /** A link that puts a subfolder's settings in force further up may be newer than the lock. Other ways are taken as they are. */
  waysOf({ path }: Runnable, isAssumed: boolean): Runnable['via'] {
    const ways = this.inspection.waysTo(path);
    const hoisting = ways.filter((way) => path.endsWith(`/${way}`));
    for (const way of hoisting) this.#lack(way, true);
    return viaOf(isAssumed ? ways : ways.filter((way) => !hoisting.includes(way)));
  }

  commands(isAssumed: boolean): LockedCommand[] {
    const present = this.inspection.manifest().commands.map(({ entry }) => entry);
    const byDefinition = grouped(present, definitionOf);
    const known = this.lock.commands.map((entry) => {
      const [now] = byDefinition.get(definitionOf(entry)) ?? [];
      return {
        ...entry,
        scripts: now ? this.#scriptsOf(entry, now, isAssumed) : entry.scripts,
        via: this.waysOf(entry, isAssumed),
      };
    });
    const ofNewKinds = isAssumed ? present.filter(({ origin }) => !OLD_ORIGINS.has(origin)) : [];
    for (const entry of ofNewKinds) this.#lack(entry.path, isUnasked(entry));
    return [...known, ...ofNewKinds];
  }

  /** A command whose own scripts have changed is left as it was, and is reported for that. */
  #scriptsOf(then: LockedCommand, now: LockedCommand, isAssumed: boolean): LockedCommand['scripts'] {
    const differences = scriptDifferences(then, now);
    if (differences.some(({ before }) => before && !this.#isUnchanged(before.path))) return then.scripts;
    const unknown = differences.flatMap((item) => (item.now && !this.#isUnchanged(item.now.path) ? item.now : []));
    for (const { path } of unknown) this.#lack(path, isUnasked(now));
    return isAssumed ? now.scripts : now.scripts.filter((script) => !unknown.includes(script));
  }

  /** The findings of the tree that `entries` stand for. */
  findings(entries: readonly LockedFinding[]): Record<'certain' | 'assumed', LockedFinding[]> {
    const byPath = grouped(entries, ({ path }) => path);
    const result = { certain: [] as LockedFinding[], assumed: [] as LockedFinding[] };
    for (const finding of this.inspection.findings) {
      const standing = isAboutUnread(finding)
        ? this.#standingOfUnread(finding, byPath)
        : this.#standingOf(finding, byPath.get(finding.location.path) ?? []);
      if (standing !== 'none') result.assumed.push(lockedFinding(finding, this.inspection));
      if (standing === 'certain') result.certain.push(lockedFinding(finding, this.inspection));
    }
    return result;
  }

  /** What cannot be read is approved by its hash, and a link by what it holds. */
  #standingOfUnread(finding: RawFinding, byPath: ReadonlyMap<string, readonly LockedFinding[]>): Standing {
    const unhashed: string[] = [];
    for (const path of pathsOf(finding)) {
      const entries = (byPath.get(path) ?? []).filter(({ rule }) => /^(?:input|script)\//.test(rule));
      const { target } = this.inspection.repository.entryAt(path) ?? {};
      const isSameLink = ({ rule, fingerprint }: LockedFinding): boolean =>
        fingerprint === finding.fingerprint || fingerprint.startsWith(fingerprintOf(rule, path, '', target));
      const isUnchanged = target === undefined ? this.#isUnchanged(path) : entries.some(isSameLink);
      if (isUnchanged === false || (!isUnchanged && entries.length === 0)) return 'none';
      if (!isUnchanged) unhashed.push(path);
    }
    // A link to a credential is no matter of content, so no hash of the file that names it accepts it.
    if (
      finding.rule.id === 'input/link-to-credential' &&
      !byPath.get(finding.location.path)?.some(({ rule }) => rule === finding.rule.id)
    )
      return 'none';
    for (const path of unhashed) this.#lack(path, finding.rule.level === 'error');
    return unhashed.length > 0 ? 'assumed' : 'certain';
  }

  #standingOf(finding: RawFinding, all: readonly LockedFinding[]): Standing {
    const { on, id } = finding.rule as Rule;
    const hosts = [...finding.evidence.values()].flatMap((about) => about.hosts ?? []);
    const masked = hosts.map((host) => this.inspection.analysis.sanitiser.value(host));
    const entries = all.filter((entry) => kindOf(entry.rule) === kindOf(id));
    const isUnchanged =
      on === 'execution' ? this.#isOfApprovedCommands(finding) : this.#isUnchanged(finding.location.path);
    // A command's host may come from any file. A text's is in the text.
    const hasSameHosts = (entry: LockedFinding): boolean =>
      (isUnchanged && on !== 'execution') ||
      (entry.hosts ? entry.hosts.every((host) => masked.includes(host)) : isUnchanged || hosts.length === 0);
    if (entries.some((entry) => entry.fingerprint === finding.fingerprint && hasSameHosts(entry))) {
      // An order or a command can come to mean more while the reported text stays the same.
      const mayHaveGrown = !isUnchanged && (on === 'request' || on === 'execution') && !SHOWS_COMMAND.test(id);
      return mayHaveGrown ? 'none' : 'certain';
    }
    return isUnchanged && this.#isInAcceptedPassage(finding, entries.filter(hasSameHosts)) ? 'certain' : 'none';
  }

  #isOfApprovedCommands(finding: RawFinding): boolean {
    const { path } = finding.location;
    const commands = (this.#commandsAt.get(path) ?? []).filter(
      (item) => item.entry.path !== path || concerns(finding, item),
    );
    const isApproved = ({ entry }: Placed<LockedCommand>): boolean =>
      (this.#definitions.get(definitionOf(entry)) ?? []).some(
        (then) =>
          (isUnasked(then) || !isUnasked(entry)) &&
          !scriptDifferences(then, entry).some(({ before }) => before?.path === path),
      );
    return commands.length > 0 ? commands.every(isApproved) : !!this.#isUnchanged(path);
  }

  /** One finding used to stand for the orders round it too, unless they were graver. */
  #isInAcceptedPassage(finding: RawFinding, entries: readonly LockedFinding[]): boolean {
    const { location, related, steps, rule } = finding;
    const places = [location, ...[...related, ...steps].map((step) => step.location)];
    return places.some((place) => {
      if (place.path !== location.path || entries.length === 0) return false;
      const { span, passages } = this.#passages.near(place, entries);
      return passages.some(({ start, end, entry }) => {
        if (start < span.end && span.start < end) return true;
        const { level = 'note' } = RULES.find(({ id }) => id === entry.rule) ?? {};
        return entry.rule.startsWith('instructions/') && isAtLeast(level, rule.level);
      });
    });
  }
}

export function upgrade(lock: Lock, inspection: Inspection): Upgrade {
  const upgrader = new Upgrader(lock, inspection);
  const findings = upgrader.findings(lock.findings);
  const suppressed = lock.seal && upgrader.findings(lock.seal.suppressed).certain;
  const lockOf = (isAssumed: boolean): Lock => ({
    version: LOCK_VERSION,
    commands: upgrader.commands(isAssumed),
    connections: lock.connections.map((entry) => ({ ...entry, via: upgrader.waysOf(entry, isAssumed) })),
    instructions: lock.instructions,
    findings: isAssumed ? findings.assumed : findings.certain,
    seal: lock.seal && { ...lock.seal, suppressed: suppressed ?? [] },
  });
  const [certain, assumed] = [lockOf(false), lockOf(true)];
  const paths = [...upgrader.lacking.keys()].sort();
  const subject = {
    kind: 'outdated-lock',
    span: pathSpan(LOCK_FILE),
    paths,
    isUnasked: [...upgrader.lacking.values()].includes(true),
  } as const;
  return { certain, assumed, subjects: paths.length > 0 ? [subject] : [] };
}
