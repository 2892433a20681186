import type { Context, Follower } from '../core/context.js';
import { AgentLintError, reasonOf } from '../core/errors.js';
import type { Rule } from '../core/rule.js';
import type { Subject, SubjectKind } from '../core/subject.js';
import type { GapSubject } from '../core/subjects/files.js';
import type { VendorFacts } from '../core/vendor-facts.js';
import { append } from '../text/group.js';
import { msg } from '../text/message.js';
import { pathSpan } from '../text/span.js';
import { FindingCollector } from './findings.js';

function byKind<T extends { on: SubjectKind }>(items: readonly T[]): Map<SubjectKind, T[]> {
  const groups = new Map<SubjectKind, T[]>();
  for (const item of items) append(groups, item.on, item);
  return groups;
}

/** Hands each subject to its rules and followers. Whatever throws becomes a gap, and the rest still run. */
export class Dispatcher {
  readonly findings = new FindingCollector();
  /** The file being scanned, which is where a failure is reported. */
  currentPath = '';
  /** The subject that a follower is working on. */
  followed?: Subject;
  onFailure?: (gap: GapSubject) => void;
  readonly #rules: Map<SubjectKind, Rule[]>;
  readonly #followers: Map<SubjectKind, Follower[]>;
  readonly #kept = new Map<SubjectKind, Subject[]>();
  /** A queue, not recursion: a chain of imports may be as long as its author likes. */
  readonly #unfollowed: Subject[] = [];

  constructor(
    rules: readonly Rule[],
    followers: readonly Follower[],
    readonly vendors: VendorFacts,
  ) {
    this.#rules = byKind(rules);
    this.#followers = byKind(followers);
    for (const rule of rules) if (rule.checkAll) this.#kept.set(rule.on, []);
  }

  dispatch(subject: Subject): void {
    this.#kept.get(subject.kind)?.push(subject);
    for (const rule of this.#rules.get(subject.kind) ?? []) {
      const check = (): void => rule.check?.(subject, (report) => this.findings.add(rule, report), this.vendors);
      // A failure of the rules that report failures has nowhere to go but up.
      if (subject.kind === 'unread') check();
      else this.guard(rule.id, check);
    }
    if (this.#followers.has(subject.kind)) this.#unfollowed.push(subject);
  }

  async follow(context: Context): Promise<void> {
    while (this.#unfollowed.length > 0) {
      // Followers queue what they find; taking the batch as a stack keeps few files in memory at once.
      const subject = this.#unfollowed.pop() as Subject;
      this.followed = subject;
      for (const follower of this.#followers.get(subject.kind) ?? []) {
        try {
          if (context.prefilter && follower.prefilter?.(subject) === false) continue;
          const loading = follower.follow(subject, context);
          if (loading) await loading;
        } catch (error) {
          this.fail(`the analysis of ${subject.kind} subjects`, error);
        }
      }
    }
    this.followed = undefined;
  }

  finish(): void {
    for (const [kind, subjects] of this.#kept) {
      for (const rule of this.#rules.get(kind) ?? []) {
        this.guard(rule.id, () => rule.checkAll?.(subjects, (report) => this.findings.add(rule, report), this.vendors));
      }
    }
  }

  guard<T>(name: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.fail(name, error);
      return undefined;
    }
  }

  fail(name: string, error: unknown): void {
    if (error instanceof AgentLintError || !this.onFailure) throw error;
    const reason = msg`${name} failed (${reasonOf(error)})`;
    this.onFailure({ kind: 'gap', cause: 'not-analysed', span: pathSpan(this.currentPath || '.'), reason });
  }
}
