import { LIMITS } from '../core/limits.js';
import type { Location } from '../core/result.js';
import type { About, Report, RuleMeta } from '../core/rule.js';
import type { Step } from '../core/step.js';
import type { Message } from '../text/message.js';
import { compareText } from '../text/paths.js';
import { detached } from '../text/span.js';
import { aboutOf, contentOf, digestOf, evidenceOf, fingerprintOf } from './evidence.js';
import { excerptOf, locate, type RawExcerptLine } from './place.js';

const MOST_STEPS = 20;
/** Far more of a quoted value than is shown, so that masking sees whole secrets. */
const MOST_VALUE_CHARS = 2000;

export interface RawStep {
  readonly location: Location;
  readonly message: Message;
  readonly recurs?: boolean;
}

/** A finding that no longer holds on to its files, and is not yet masked. */
export interface RawFinding extends RawStep {
  readonly rule: RuleMeta;
  readonly excerpt: readonly RawExcerptLine[];
  readonly related: readonly RawStep[];
  readonly steps: readonly RawStep[];
  /** By the digest of all that it rests on: one entry for each report that differs, as when two hooks run one script. */
  readonly evidence: ReadonlyMap<string, About>;
  readonly cause?: string;
  readonly matter?: string;
  readonly score?: number;
  readonly fingerprint: string;
}

export interface Overflow {
  readonly rule: RuleMeta;
  readonly path: string;
  readonly count: number;
}

type Collected = RawFinding & { readonly evidence: Map<string, About> };

export function detachedMessage({ words, values }: Message): Message {
  const copies = values.map((value) => {
    if (typeof value === 'object') return detachedMessage(value);
    return typeof value === 'string' ? detached(value.slice(0, MOST_VALUE_CHARS)) : value;
  });
  return { words, values: copies };
}

function rawSteps(steps: readonly Step[] = []): RawStep[] {
  const kept = steps.length > MOST_STEPS ? [...steps.slice(0, MOST_STEPS / 2), ...steps.slice(-MOST_STEPS / 2)] : steps;
  return kept.map(({ span, message }) => ({ location: locate(span), message: detachedMessage(message) }));
}

export function compareLocations(a: Location, b: Location): number {
  return compareText(a.path, b.path) || a.line - b.line || a.column - b.column;
}

/** Gathers reports, keeping one for each rule and place, up to the cap for a rule and file. */
export class FindingCollector {
  readonly #groups = new Map<string, { rule: RuleMeta; path: string; found: Map<string, Collected>; cut: number }>();
  /** By rule, how many of the kept findings a report could show. */
  readonly #showable = new Map<string, number>();
  #kept = 0;

  add(rule: RuleMeta, report: Report): void {
    const { span } = report;
    const groupKey = `${rule.id} ${span.file.path}`;
    const group = this.#groups.get(groupKey) ?? { rule, path: span.file.path, found: new Map(), cut: 0 };
    this.#groups.set(groupKey, group);
    if (group.found.size >= this.#mostPerFile(rule)) {
      group.cut++;
      return;
    }
    const location = locate(span);
    const place = `${location.line}:${location.column} ${report.identity ?? ''}`;
    const evidence = group.found.get(place)?.evidence ?? new Map<string, About>();
    const about = aboutOf(report);
    evidence.set(evidenceOf(rule.id, report, about), about);
    if (group.found.has(place)) return;
    this.#kept++;
    if (group.found.size < LIMITS.shownPerRuleAndFile)
      this.#showable.set(rule.id, (this.#showable.get(rule.id) ?? 0) + 1);
    group.found.set(place, {
      rule,
      location,
      message: detachedMessage(report.message),
      excerpt: excerptOf(span),
      related: rawSteps(report.related),
      steps: rawSteps(report.steps),
      cause: report.cause && detached(report.cause),
      matter: report.matter && digestOf(report.matter),
      score: report.score,
      evidence,
      fingerprint: fingerprintOf(rule.id, span.file.path, contentOf(span), report.identity),
    });
  }

  /** Identical findings in one file are told apart by their order. */
  findings(): RawFinding[] {
    return [...this.#groups.values()].flatMap(({ found }) => {
      const occurrences = new Map<string, number>();
      return [...found.values()]
        .sort((a, b) => compareLocations(a.location, b.location))
        .map((finding) => {
          const occurrence = (occurrences.get(finding.fingerprint) ?? 0) + 1;
          occurrences.set(finding.fingerprint, occurrence);
          return { ...finding, fingerprint: `${finding.fingerprint}:${occurrence}` };
        });
    });
  }

  overflow(): Overflow[] {
    return [...this.#groups.values()].flatMap(({ rule, path, cut }) => (cut > 0 ? [{ rule, path, count: cut }] : []));
  }

  /** In a flood, a rule that could already fill a report is only counted. */
  #mostPerFile({ id }: RuleMeta): number {
    if (this.#kept < LIMITS.findingsPerScan) return LIMITS.findingsPerRuleAndFile;
    return (this.#showable.get(id) ?? 0) < LIMITS.shownFindings ? LIMITS.reservedPerFile : 0;
  }
}
