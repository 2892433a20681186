import { LIMITS } from '../../../core/limits.js';
import type { Repository } from '../../../core/repository.js';
import type { Location } from '../../../core/result.js';
import { contentOf, fingerprintOf } from '../../../scan/evidence.js';
import { spanAt } from '../../../scan/place.js';
import type { Span } from '../../../text/span.js';
import type { LockedFinding } from '../lock.js';

const TOKEN = /[A-Za-z0-9]+|\S/gu;
const BLANK_LINE = /\n[ \t\r]{0,200}\n/g;

export interface Passage extends Span {
  readonly entry: LockedFinding;
}

/** The run of lines round a span, as far as an accepted text could reach. */
function paragraphOf({ file, start, end }: Span): Span {
  const from = Math.max(0, start - LIMITS.passageChars);
  const last = [...file.text.slice(from, start).matchAll(BLANK_LINE)].at(-1);
  const after = file.text.slice(end, end + LIMITS.passageChars);
  const next = after.search(BLANK_LINE);
  return { file, start: from + (last?.index ?? 0), end: end + (next === -1 ? after.length : next) };
}

/**
 * A lock has no line numbers, but a fingerprint is a digest of the text that was reported. So trying each stretch of a
 * paragraph shows whether an entry was about it.
 */
export class PassageFinder {
  readonly #found = new Map<string, Passage[]>();
  #attempts = 0;

  constructor(readonly repository: Repository) {}

  /** The texts of `entries`, all of one file, that stand in the paragraph of `location`. */
  near(location: Location, entries: readonly LockedFinding[]): { span: Span; passages: readonly Passage[] } {
    const span = spanAt(location, this.repository);
    const paragraph = paragraphOf(span);
    const passages = [...new Set(entries.map(({ rule }) => rule))].flatMap((rule) => {
      const key = `${rule} ${paragraph.start} ${paragraph.end} ${location.path}`;
      const found = this.#found.get(key) ?? this.#search(paragraph, rule, entries);
      this.#found.set(key, found);
      return found;
    });
    return { span, passages };
  }

  #search({ file, start: from, end: to }: Span, rule: string, entries: readonly LockedFinding[]): Passage[] {
    const byDigest = new Map(entries.map((entry) => [entry.fingerprint.split(':', 1)[0], entry]));
    const tokens = [...file.text.slice(from, to).matchAll(TOKEN)];
    const passages: Passage[] = [];
    for (const [first, { index }] of tokens.entries()) {
      for (const last of tokens.slice(first)) {
        const span = { file, start: from + index, end: from + last.index + last[0].length };
        if (span.end - span.start > LIMITS.passageChars) break;
        if (++this.#attempts > LIMITS.passageAttempts) return passages;
        const entry = byDigest.get(fingerprintOf(rule, file.path, contentOf(span)));
        if (entry) passages.push({ ...span, entry });
      }
    }
    return passages;
  }
}
