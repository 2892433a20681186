import type { Message } from '../text/message.js';
import type { Span } from '../text/span.js';
import type { Level } from './result.js';
import type { Step } from './step.js';
import type { SubjectKind, SubjectOf } from './subject.js';
import type { Verdict } from './subjects/review.js';
import type { VendorFacts } from './vendor-facts.js';

/** What a config can allow: the finding is dropped when all of its hosts, its command or its server are allowed. */
export interface About {
  readonly hosts?: readonly string[];
  readonly command?: string;
  readonly server?: string;
  /** The files that a local server runs. */
  readonly scripts?: readonly string[];
  /** A remote server's. */
  readonly url?: string;
}

export interface Report {
  readonly span: Span;
  /** What is wrong, as a sentence. The rule's `fix` says what to do. */
  readonly message: Message;
  /** The other lines of a combination. */
  readonly related?: readonly Step[];
  /** The path that ends at `span`, without that last step. */
  readonly steps?: readonly Step[];
  readonly about?: About;
  /** What the finding rests on besides its places and its message's values. If any of these changes, it is a new one. */
  readonly evidence?: readonly (Span | string)[];
  /** Joins the span's text in the fingerprint, where that text alone does not say what was found. */
  readonly identity?: string;
  /** A rule's warnings with the same cause in one component are shown as one. */
  readonly cause?: string;
  /** So are those with the same matter anywhere in the repository: a person decides on them all at once. */
  readonly matter?: string;
  /** From 0 to 1, for a finding that is an estimate. Text and pages show it only under `--verbose`. */
  readonly score?: number;
}

/** A small repository. In one that must be flagged, `⟦` and `⟧` mark the span and are not part of the file. */
export interface Example {
  readonly why: string;
  readonly files: Readonly<Record<string, string | { readonly link: string }>>;
  /** For a rule that only `check` applies: the history behind `files`. */
  readonly check?: {
    /** The commit that `files` are written over. */
    readonly before?: Example['files'];
    /** `approve` was run before that commit. */
    readonly approved?: boolean;
    /** `approve` was run after `files` were written. */
    readonly reapproved?: boolean;
    /** That commit is given as `--base`. */
    readonly base?: boolean;
    readonly trustHead?: boolean;
  };
  /** For a rule that only `--review` applies: what the model says of `files`. */
  readonly opinion?: { readonly verdict: Verdict; readonly quote: string };
}

/** OWASP Top 10 for LLM Applications (2025) and for Agentic Applications (2026). */
export type OwaspId = `${'LLM' | 'ASI'}${`0${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}` | '10'}`;

export interface RuleMeta {
  /** `family/name`. It never changes once released. */
  readonly id: string;
  readonly level: Level;
  readonly paranoidLevel?: Level;
  /** A short phrase with no full stop. */
  readonly title: string;
  readonly why: string;
  readonly fix: string;
  /** How sure a finding is, apart from how bad. */
  readonly precision: 'medium' | 'high' | 'very-high';
  readonly cwe: readonly number[];
  readonly owasp: readonly OwaspId[];
  readonly examples: { readonly flagged: readonly Example[]; readonly quiet: readonly Example[] };
}

export type Reporter = (report: Report) => void;

/** Pure and synchronous. `check` sees one subject; `checkAll` sees all of its kind at the end, for cross-file rules. */
export interface Rule<K extends SubjectKind = SubjectKind> extends RuleMeta {
  readonly on: K;
  check?(subject: SubjectOf<K>, report: Reporter, vendors: VendorFacts): void;
  checkAll?(subjects: readonly SubjectOf<K>[], report: Reporter, vendors: VendorFacts): void;
}

export function defineRule<K extends SubjectKind>(rule: Rule<K>): Rule {
  return rule as unknown as Rule;
}
