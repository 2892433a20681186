import { type Message, msg, ownWords } from '../text/message.js';
import type { SourceFile } from '../text/source-file.js';
import { pathSpan, type Span } from '../text/span.js';
import { amountOf } from './limits/limit.js';
import { LIMIT_ROWS, LIMITS, type LimitName } from './limits.js';
import type { SubjectKind } from './subject.js';
import type { GapSubject } from './subjects/files.js';

/** These come about once a file, or follow from a subject that was admitted. */
const UNCOUNTED: ReadonlySet<SubjectKind> = new Set(['path', 'text-file', 'agent-file', 'execution', 'gap', 'unread']);

/** A clause for a gap or a refusal. */
export function pastLimit(name: LimitName): Message {
  const row = LIMIT_ROWS[name];
  return msg`it passes the limit of ${ownWords(amountOf(row))} on ${ownWords(row.of.replace(/[;,] .*/, ''))}`;
}

/**
 * Bounds the work of one scan, in steps, so that no result depends on the machine. A step is about a microsecond.
 * Each file has a share of its own, which no other can use. Past that it draws on a common reserve, up to a limit.
 */
export class Budget {
  readonly #shares = new Map<string, { own: number; spent: number }>();
  readonly #credited = new Set<string>();
  readonly #cuts = new Set<string>();
  readonly #subjects = new Map<SubjectKind, { admitted: number; path: string; inFile: number }>();
  /** Shows whether some work was done in full. */
  timesCut = 0;
  #reserve: number;
  #requestReserve: number;

  constructor(
    readonly onGap: (gap: GapSubject) => void,
    reserve = LIMITS.reserveSteps,
  ) {
    this.#reserve = reserve;
    this.#requestReserve = Math.min(reserve, LIMITS.requestReserveSteps);
  }

  /** Does work on something that waits for a request. That has a reserve of its own, so it cannot starve a hook. */
  onRequest(work: () => void): void {
    const unasked = this.#reserve;
    this.#reserve = this.#requestReserve;
    try {
      work();
    } finally {
      this.#requestReserve = this.#reserve;
      this.#reserve = unasked;
    }
  }

  /** The steps that work on behalf of the file at `path` may still take. */
  left(path: string): number {
    const { own, spent } = this.#shareOf(path);
    return Math.max(0, Math.min(LIMITS.stepsPerFile - spent, Math.max(0, own - spent) + this.#reserve));
  }

  spend(path: string, steps: number): void {
    const share = this.#shareOf(path);
    this.#reserve = Math.max(0, this.#reserve - Math.max(0, steps - Math.max(0, share.own - share.spent)));
    share.spent += steps;
  }

  /** Adds to a share for a file that is analysed on its behalf. Each file counts once a scan, which keeps work linear. */
  credit(path: string, { path: analysed, size }: SourceFile): void {
    if (this.#credited.size === this.#credited.add(analysed).size) return;
    this.#shareOf(path).own += size * LIMITS.ownStepsPerByte;
  }

  /** The only way to stop early: it leaves a gap on the file that was cut, once for each limit. */
  cut(name: LimitName, span: Span, more?: Pick<GapSubject, 'steps' | 'isUnasked'>): void {
    this.timesCut++;
    if (this.#cuts.size === this.#cuts.add(`${name} ${more?.isUnasked} ${span.file.path}`).size) return;
    this.onGap({ kind: 'gap', cause: 'too-large', span, reason: pastLimit(name), ...more });
  }

  /** Whether `amount` is within a limit. If not, the file is cut at `span`. */
  allows(name: LimitName, amount: number, span: Span): boolean {
    if (amount > LIMITS[name]) this.cut(name, span);
    return amount <= LIMITS[name];
  }

  /** Bounds the subjects of each kind. Past the bound, each file may still add a few. */
  admits(kind: SubjectKind, path: string): boolean {
    if (UNCOUNTED.has(kind)) return true;
    const count = this.#subjects.get(kind) ?? { admitted: 0, path, inFile: 0 };
    this.#subjects.set(kind, count);
    if (count.admitted >= LIMITS.subjectsPerKind) {
      count.inFile = count.path === path ? count.inFile + 1 : 1;
      count.path = path;
      if (count.inFile > (count.admitted < LIMITS.subjectsWithReserve ? LIMITS.reservedPerFile : 1)) {
        this.cut('subjectsPerKind', pathSpan(path));
        return false;
      }
    }
    count.admitted++;
    return true;
  }

  #shareOf(path: string): { own: number; spent: number } {
    const share = this.#shares.get(path) ?? { own: LIMITS.ownSteps, spent: 0 };
    this.#shares.set(path, share);
    return share;
  }
}
