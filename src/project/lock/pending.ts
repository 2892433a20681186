import { LEVELS, levelUnder } from '../../core/policy.js';
import type { Finding, Level } from '../../core/result.js';
import type { RawFinding } from '../../scan/findings.js';
import { grouped } from '../../text/group.js';
import type { Inspection } from '../check/inspection.js';
import { concerns } from '../check/introduced.js';
import { type Config, configuredLevel, isAllowed } from '../config/config.js';
import { configDigest } from '../config/load.js';
import { isSecret } from '../config/rule-names.js';
import { acceptanceBy, lockedFinding } from './acceptance.js';
import { detailsOf, titleOf } from './describe.js';
import {
  type Approvals,
  allDifferences,
  type Difference,
  entriesIn,
  isNarrower,
  type Runnable,
  scriptDifferences,
} from './difference.js';
import type { Lock, LockedFile, LockedFinding, Seal, Terms } from './lock.js';
import type { Selection } from './selection.js';

type Entry = Runnable | (LockedFile & Terms);

/** One thing to decide on. Its text is masked. */
export interface Item {
  readonly sign: '+' | '~';
  /** Absent where the item is one finding. */
  readonly title?: string;
  readonly details: readonly string[];
  /** What is accepted with it. */
  readonly findings: readonly Finding[];
  /** Those that have changed, each with the hash that was approved if the lock has one. */
  readonly files: readonly { readonly path: string; readonly sha256?: string }[];
  /** It is accepted only by a choice of its own. */
  readonly isSecret: boolean;
}

export type Choices = ReadonlyMap<Item, Terms>;

const DRIFT_RULES = {
  commands: ['lock/unapproved-command', 'lock/self-approved'],
  connections: ['lock/unapproved-connection', 'lock/self-approved'],
  instructions: ['lock/changed-instructions'],
};

function filesOf({ before, now }: Difference<Entry>): Item['files'] {
  if (!before || !now) return [];
  if (!('name' in before)) return before.sha256 === now.sha256 ? [] : [before];
  const scripts = 'scripts' in before && 'scripts' in now ? scriptDifferences(before, now) : [];
  const changed = scripts.flatMap((script) => (script.now && script.before) ?? []);
  const files = [
    ...(before.sha256 === now.sha256 ? [] : [{ path: before.path }]),
    ...changed.map(({ path, part, sha256 }) => (part ? { path } : { path, sha256 })),
  ];
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

/** What stands between a lock and the tree, as items to decide on, and the lock that the decisions make. */
export class Pending {
  readonly items: Item[] = [];
  readonly gone: string[] = [];
  unselected = 0;
  /** The item that decides on a difference, a finding or the config. `true` needs no decision. */
  readonly #deciders = new Map<unknown, Item | true>();
  readonly #differences;
  readonly #accepted: RawFinding[];
  readonly #suppressed: RawFinding[];

  /** `signedConfig` is given when signing: the digest of the config that was last signed. */
  constructor(
    readonly before: Lock,
    readonly now: Inspection,
    readonly config: Config,
    readonly isSelected: Selection,
    readonly signedConfig?: string,
  ) {
    const commented = new Set(now.suppressions.flatMap(({ findings }) => findings));
    const shown = now.findings.filter((finding) => !isAllowed(config, finding) && this.#levelOf(finding) !== 'off');
    this.#accepted = shown.filter((finding) => !commented.has(finding));
    this.#suppressed = signedConfig ? shown.filter((finding) => commented.has(finding)) : [];
    this.#differences = allDifferences(before, entriesIn(now.manifest()));

    const open = new Set(this.#unknownAmong(this.#accepted, before.findings));
    this.#addEntries(open);
    for (const finding of open) this.#addFinding(finding, []);
    for (const finding of this.#unknownAmong(this.#suppressed, before.seal?.suppressed ?? []))
      this.#addFinding(finding, ['A comment suppresses this, and the signature would cover the comment.']);
    if (signedConfig && signedConfig !== configDigest(config)) {
      const paths = config.files.map(({ file }) => file.path);
      const item = {
        sign: '~',
        title: `config ${paths.at(-1) ?? '(none)'}`,
        details: ['The signature would cover it.'],
        findings: [],
      } as const;
      this.#add([config], ['config/untrusted-edit'], paths, {
        ...item,
        files: paths.map((path) => ({ path })),
        isSecret: false,
      });
    }
    const rank = ({ findings: [first] }: Item): number => LEVELS.indexOf(first?.level ?? 'note');
    this.items.sort((a, b) => rank(a) - rank(b));

    const present = new Set(this.#accepted.map(({ fingerprint }) => fingerprint));
    for (const { rule, path, fingerprint } of before.findings)
      if (!present.has(fingerprint) && isSelected([rule], [path])) this.gone.push(`${rule} in ${path}`);
  }

  /** The approvals once `choices` are recorded, and what a signature would cover. */
  after(choices: Choices): Approvals & Pick<Lock, 'findings'> & { signed: Pick<Seal, 'config' | 'suppressed'> } {
    const { before, config, signedConfig = '' } = this;
    const termsOf = (key: unknown, old: Terms = {}): Terms | undefined => {
      const decider = this.#deciders.get(key);
      return decider === true ? { reason: old.reason, expires: old.expires } : decider && choices.get(decider);
    };
    const applied = <T extends Entry>(entries: readonly T[], differences: readonly Difference<T>[]): T[] => {
      const result = new Set(entries);
      for (const difference of differences) {
        const terms = termsOf(difference, difference.before);
        if (terms && difference.before) result.delete(difference.before);
        if (terms && difference.now) result.add({ ...difference.now, ...terms });
      }
      return [...result];
    };
    const recorded = (findings: readonly RawFinding[], entries: readonly LockedFinding[]): LockedFinding[] => {
      const old = new Map(entries.map((entry) => [entry.fingerprint, entry]));
      const current = findings.flatMap((finding) => {
        const entry = old.get(finding.fingerprint);
        const terms = termsOf(finding, entry);
        old.delete(finding.fingerprint);
        return terms ? { ...lockedFinding(finding, this.now), ...terms } : (entry ?? []);
      });
      return [...current, ...[...old.values()].filter(({ rule, path }) => !this.isSelected([rule], [path]))];
    };
    return {
      commands: applied(before.commands, this.#differences.commands),
      connections: applied(before.connections, this.#differences.connections),
      instructions: applied(before.instructions, this.#differences.instructions),
      findings: recorded(this.#accepted, before.findings),
      signed: {
        config: termsOf(config) ? configDigest(config) : signedConfig,
        suppressed: recorded(this.#suppressed, before.seal?.suppressed ?? []),
      },
    };
  }

  #levelOf({ rule, location }: RawFinding): Level | 'off' {
    return configuredLevel(this.config, rule, [location.path]) ?? levelUnder(this.config.policy ?? 'strict', rule);
  }

  #shown(finding: RawFinding): Finding {
    return this.now.analysis.sanitiser.finding(finding, this.#levelOf(finding) as Level);
  }

  #unknownAmong(findings: readonly RawFinding[], entries: readonly LockedFinding[]): RawFinding[] {
    const isKnown = acceptanceBy(entries, this.now);
    for (const finding of findings) if (isKnown(finding)) this.#deciders.set(finding, true);
    return findings.filter((finding) => !this.#deciders.has(finding));
  }

  #add(keys: readonly unknown[], rules: readonly string[], paths: readonly string[], item: Item): void {
    if (!this.isSelected([...rules, ...item.findings.map(({ ruleId }) => ruleId)], paths)) {
      this.unselected++;
      return;
    }
    this.items.push(item);
    for (const key of keys) this.#deciders.set(key, item);
  }

  #addFinding(finding: RawFinding, details: readonly string[]): void {
    const shown = this.#shown(finding);
    const item = { sign: '+', details, findings: [shown], files: [], isSecret: isSecret(shown.ruleId) } as const;
    this.#add([finding], [], [shown.location.path], item);
  }

  /** The warnings on a command go with it, and leave `open`. An error is a decision of its own. */
  #addEntries(open: Set<RawFinding>): void {
    const { commands, connections } = this.now.manifest();
    const placed = new Map<Entry, Parameters<typeof concerns>[1]>(
      [...commands, ...connections].map((item) => [item.entry, item]),
    );
    const mild = grouped(open, (finding) =>
      this.#levelOf(finding) === 'error' || isSecret(finding.rule.id) ? [] : finding.location.path,
    );
    for (const section of ['commands', 'connections', 'instructions'] as const) {
      for (const difference of this.#differences[section] as readonly Difference<Entry>[]) {
        const { before, now } = difference;
        if (!now) {
          if (!this.isSelected(['lock/stale-approval'], [before.path])) continue;
          this.gone.push(titleOf(before));
        }
        if (!now || isNarrower(difference)) {
          this.#deciders.set(difference, true);
          continue;
        }
        const place = placed.get(now);
        const own = (mild.get(now.path) ?? []).filter(
          (finding) => place && concerns(finding, place) && open.delete(finding),
        );
        const paths = [now, ...('scripts' in now ? now.scripts : [])].map(({ path }) => path);
        this.#add([difference, ...own], DRIFT_RULES[section], paths, {
          sign: before ? '~' : '+',
          title: titleOf(now),
          details: detailsOf(now, before),
          findings: own.map((finding) => this.#shown(finding)),
          files: filesOf(difference),
          isSecret: false,
        });
      }
    }
  }
}
