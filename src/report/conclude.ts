import { LIMITS } from '../core/limits.js';
import { isAtLeast, LEVELS, levelUnder, POLICIES, passes } from '../core/policy.js';
import type { FailOn, Level, Omission, PolicyName, RuleInfo, ScanResult } from '../core/result.js';
import type { RuleMeta } from '../core/rule.js';
import { compareLocations } from '../scan/findings.js';
import { compareText } from '../text/paths.js';
import { componentsOf } from './components.js';
import { folded, type Rated } from './fold.js';
import type { SanitisedAnalysis } from './sanitised.js';
import { verdictOf } from './verdict.js';

export interface ConcludeOptions
  extends Pick<ScanResult, 'target' | 'commit' | 'package' | 'changes' | 'since' | 'review'> {
  readonly policy?: PolicyName;
  readonly failOn?: FailOn;
  readonly notices?: readonly string[];
  /** A config's say on a rule at a path, given the policy's level. */
  readonly levelOf?: (rule: RuleMeta, path: string, level: Level) => Level | 'off';
}

export function ruleInfo({ id, level, title, why, fix, precision, cwe, owasp }: RuleMeta): RuleInfo {
  return { id, level, title, why, fix, precision, cwe, owasp };
}

/** Applies the policy and the caps, and masks what is left. */
export function conclude(analysis: SanitisedAnalysis, options: ConcludeOptions): ScanResult {
  const { policy = 'strict', failOn = POLICIES[policy].failOn } = options;
  let hiddenWarnings = 0;
  const rate = (rule: RuleMeta, path: string, count = 1): Level | undefined => {
    const level = options.levelOf?.(rule, path, levelUnder(policy, rule)) ?? levelUnder(policy, rule);
    if (level !== 'off' && (isAtLeast(level, POLICIES[policy].shows) || isAtLeast(level, failOn))) return level;
    if (level === 'warning') hiddenWarnings += count;
    return undefined;
  };
  const all = analysis.findings.flatMap((finding) => {
    const level = rate(finding.rule, finding.location.path);
    return level ? [{ finding, level }] : [];
  });
  const rated = folded(all, analysis.inventory);
  const shown = withinCaps(rated);

  const counts = { error: 0, warning: 0, note: 0 };
  const omitted = new Map<string, Omission>();
  const omit = (ruleId: string, level: Level, count: number): void => {
    const key = `${LEVELS.indexOf(level)} ${ruleId}`;
    omitted.set(key, { ruleId, level, count: count + (omitted.get(key)?.count ?? 0) });
  };
  for (const item of rated) {
    counts[item.level]++;
    if (!shown.has(item)) omit(item.finding.rule.id, item.level, 1);
  }
  for (const { rule, path, count } of analysis.overflow) {
    const level = rate(rule, path, count);
    if (!level) continue;
    counts[level] += count;
    omit(rule.id, level, count);
  }

  const { sanitiser, inventory, coverage } = analysis;
  const ordered = [...shown].sort(compareRated);
  const findings = ordered.map(({ finding, level }) => ({
    ...sanitiser.finding(finding, level),
    score: finding.score,
  }));
  const fired = new Map(ordered.map(({ finding: { rule } }) => [rule.id, ruleInfo(rule)]));
  const rules = [...fired.values()].sort((a, b) => compareText(a.id, b.id));
  const grounds = {
    policy,
    failOn,
    passed: passes({ counts, failOn, inventory, review: options.review }),
    counts,
    findings,
    omitted: [...omitted].sort(([a], [b]) => compareText(a, b)).map(([, omission]) => omission),
    rules,
    components: componentsOf({ inventory, findings, rules }),
    inventory,
    coverage,
    notices: (options.notices ?? []).map((notice) => sanitiser.remark(notice)),
    changes: options.changes,
    since: options.since && sanitiser.remark(options.since),
    review: options.review,
  };
  const verdict = verdictOf(grounds, hiddenWarnings);
  return {
    target: sanitiser.remark(options.target),
    commit: options.commit,
    package: options.package,
    verdict,
    ...grounds,
  };
}

function compareRated(a: Rated, b: Rated): number {
  return (
    LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
    compareLocations(a.finding.location, b.finding.location) ||
    compareText(a.finding.rule.id, b.finding.rule.id)
  );
}

/** Worst first, and within a level each rule's first findings before any rule's later ones, so that a flood hides nothing. */
function withinCaps(rated: readonly Rated[]): Set<Rated> {
  const tally = new Map<string, number>();
  const next = (key: string): number => tally.set(key, (tally.get(key) ?? 0) + 1).get(key) as number;
  const ranked = rated.toSorted(compareRated).flatMap((item) => {
    const { rule, location } = item.finding;
    const inFile = next(`${rule.id} ${location.path}`);
    return inFile > LIMITS.shownPerRuleAndFile ? [] : [{ item, inFile, turn: next(`${inFile} ${rule.id}`) }];
  });
  ranked.sort(
    (a, b) => LEVELS.indexOf(a.item.level) - LEVELS.indexOf(b.item.level) || a.inFile - b.inFile || a.turn - b.turn,
  );
  return new Set(ranked.slice(0, LIMITS.shownFindings).map(({ item }) => item));
}
