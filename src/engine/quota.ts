import { LIMITS } from '../limits.js';
import type { SubjectKind } from '../model/subject.js';

/** These come about once a file, or follow from a subject that was admitted. */
const UNCOUNTED: ReadonlySet<SubjectKind> = new Set(['path', 'text-file', 'agent-file', 'execution', 'gap']);

/** Bounds the subjects of each kind in a scan. Past the bound, each file may still add a few. */
export class SubjectQuota {
  readonly #counts = new Map<SubjectKind, { admitted: number; path: string; inFile: number }>();

  admits(kind: SubjectKind, path: string): boolean {
    if (UNCOUNTED.has(kind)) return true;
    const count = this.#counts.get(kind) ?? { admitted: 0, path, inFile: 0 };
    this.#counts.set(kind, count);
    if (count.admitted >= LIMITS.subjectsPerKind) {
      count.inFile = count.path === path ? count.inFile + 1 : 1;
      count.path = path;
      if (count.inFile > (count.admitted < LIMITS.subjectsWithReserve ? LIMITS.reservedPerFile : 1)) return false;
    }
    count.admitted++;
    return true;
  }
}
