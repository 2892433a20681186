import { RULES } from '../../../../rules/index.js';
import { isAtLeast } from '../../../core/policy.js';
import type { Rule } from '../../../core/rule.js';
import { fingerprintOf } from '../../../scan/evidence.js';
import type { RawFinding } from '../../../scan/findings.js';
import { grouped } from '../../../text/group.js';
import { type Inspection, isAboutUnread, pathsOf } from '../../check/inspection.js';
import { concerns } from '../../check/introduced.js';
import { lockedFinding } from '../acceptance.js';
import { scriptDifferences } from '../difference.js';
import type { Lock, LockedCommand, LockedFinding } from '../lock.js';
import type { Placed } from '../manifest.js';
import type { Hashes } from './hashes.js';
import { PassageFinder } from './passages.js';
import { definitionOf, isOfOldKind, isUnasked } from './runnables.js';

/** The files without whose hashes it is not certain that a finding was accepted. `undefined` says that it was not. */
type Unhashed = readonly string[] | undefined;

/** These only show a command, so accepting one accepted nothing that a rule may since have learnt to see in it. */
const SHOWS_COMMAND = /^(?:hook\/project-hook|mcp\/project-command|command\/(?:automatic|inline))$/;
const STANDS_ALONE = /^(?:custom|config|rulefile|skill)\//;
const STANDS_FOR_FAMILY = /^(?:secret|unicode|yaml|input)\//;
/** The start of a list item, heading or table row. */
const NEW_BLOCK = /\n {0,20}(?:[-*+|]|#{1,6}|\d{1,9}[.)]) /;

/** An entry stands only for findings of its kind. Most rules say what a text asks for or what code does. */
function kindOf(id: string): string {
  if (SHOWS_COMMAND.test(id) || STANDS_ALONE.test(id)) return id;
  return STANDS_FOR_FAMILY.exec(id)?.[0] ?? 'behaviour';
}

/** Tells which findings of a tree the entries of a version 1 lock stand for. */
export class FindingMatcher {
  readonly #definitions: Map<string, LockedCommand[]>;
  readonly #commandsAt: Map<string, Placed<LockedCommand>[]>;
  readonly #passages: PassageFinder;

  constructor(
    lock: Lock,
    readonly inspection: Inspection,
    readonly hashes: Hashes,
  ) {
    this.#definitions = grouped(lock.commands, definitionOf);
    const commands = inspection.manifest().commands.filter(({ entry }) => isOfOldKind(entry));
    this.#commandsAt = grouped(commands, ({ entry }) => [entry, ...entry.scripts].map(({ path }) => path));
    this.#passages = new PassageFinder(inspection.repository);
  }

  match(
    entries: readonly LockedFinding[],
    findings: readonly RawFinding[],
  ): Record<'certain' | 'assumed', LockedFinding[]> {
    const byPath = grouped(entries, ({ path }) => path);
    const result = { certain: [] as LockedFinding[], assumed: [] as LockedFinding[] };
    for (const finding of findings) {
      const unhashed = isAboutUnread(finding)
        ? this.#matchUnread(finding, byPath)
        : this.#match(finding, byPath.get(finding.location.path) ?? []);
      if (!unhashed) continue;
      for (const path of unhashed) this.hashes.lack(path, finding.rule.level === 'error');
      const entry = lockedFinding(finding, this.inspection);
      result.assumed.push(entry);
      if (unhashed.length === 0) result.certain.push(entry);
    }
    return result;
  }

  /** What cannot be read is approved by its hash, and a link by what it holds. */
  #matchUnread(finding: RawFinding, byPath: ReadonlyMap<string, readonly LockedFinding[]>): Unhashed {
    const { id } = finding.rule;
    const unhashed: string[] = [];
    for (const path of pathsOf(finding)) {
      const entries = (byPath.get(path) ?? []).filter(({ rule }) => /^(?:input|script)\//.test(rule));
      // The import of a credential is an attack in plain sight, and no matter of unread content.
      if (id === 'input/link-to-credential' && !entries.some(({ rule }) => rule === id)) return undefined;
      const { target } = this.inspection.repository.entryAt(path) ?? {};
      const isSameLink = ({ rule, fingerprint }: LockedFinding): boolean =>
        fingerprint === finding.fingerprint || fingerprint.startsWith(fingerprintOf(rule, path, '', target));
      const isUnchanged = target === undefined ? this.hashes.isUnchanged(path) : entries.some(isSameLink);
      if (isUnchanged === false || (!isUnchanged && entries.length === 0)) return undefined;
      if (!isUnchanged) unhashed.push(path);
    }
    return unhashed;
  }

  #match(finding: RawFinding, all: readonly LockedFinding[]): Unhashed {
    const { rule, location, evidence, fingerprint } = finding;
    const { on, id } = rule as Rule;
    const isUnchanged =
      on === 'execution' ? this.#isOfApprovedCommands(finding) : this.hashes.isUnchanged(location.path);
    const hosts = [...evidence.values()]
      .flatMap((about) => about.hosts ?? [])
      .map((host) => this.inspection.analysis.sanitiser.value(host));
    // A text's hosts are in the text. A command's may come from any file.
    const hasSameHosts = (entry: LockedFinding): boolean =>
      (isUnchanged && on !== 'execution') ||
      (entry.hosts ? entry.hosts.every((host) => hosts.includes(host)) : isUnchanged || hosts.length === 0);
    const entries = all.filter((entry) => kindOf(entry.rule) === kindOf(id) && hasSameHosts(entry));
    const isExact = entries.some((entry) => entry.fingerprint === fingerprint);
    // An order or a command can come to mean more while the reported text stays the same.
    const canGrow = (on === 'request' || on === 'execution') && !SHOWS_COMMAND.test(id);
    if (isExact && !canGrow) return [];
    if (!(isUnchanged ?? on === 'request') || !(isExact || this.#isInAcceptedPassage(finding, entries)))
      return undefined;
    return isUnchanged ? [] : [location.path];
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
    return commands.length > 0 ? commands.every(isApproved) : !!this.hashes.isUnchanged(path);
  }

  #isInAcceptedPassage({ location, related, rule }: RawFinding, entries: readonly LockedFinding[]): boolean {
    return [location, ...related.map((step) => step.location)].some((place) => {
      if (place.path !== location.path || entries.length === 0) return false;
      const { span, passages } = this.#passages.near(place, entries);
      return passages.some(({ start, end, entry }) => {
        if (start < span.end && span.start < end) return true;
        // The gravest order of a paragraph used to stand for the others in it.
        const { level = 'note' } = RULES.find(({ id }) => id === entry.rule) ?? {};
        const between = span.file.text.slice(Math.min(end, span.end), Math.max(start, span.start) + 2);
        return entry.rule.startsWith('instructions/') && isAtLeast(level, rule.level) && !NEW_BLOCK.test(between);
      });
    });
  }
}
