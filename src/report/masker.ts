import { possibleSecretRangesIn, secretRangesIn, tokenRangesIn } from '../analysis/secrets/ranges.js';
import { detached } from '../text/span.js';

/** Known secrets are found by this much of their start, so one that an excerpt cuts short is still masked. */
const KEY_CHARS = 12;
const SHORTEST_SECRET = 4;
const SHOWN_CHARS = 4;
const TOKEN_RUN = /[A-Za-z0-9+_=-]{20,}/g;
const DIGEST_LEAD = /(?:@|#|sha\d{1,3}[:=-]|commit[ /])$/i;

/** Random text changes between lower case, upper case and digits far more often than names do. */
function looksRandom(run: string): boolean {
  const classes = run.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return /\d/.test(run) ? classes.length > run.length / 3.4 : classes.length > run.length / 2.6;
}

/** Replaces secrets with asterisks, one for each character, so that columns stay where they were. */
export class Masker {
  readonly #byStart = new Map<string, string[]>();
  readonly #keyLengths = new Set<number>();

  add(secret: string): void {
    for (const line of secret.split('\n', 200)) {
      const value = line.trim();
      if (value.length < SHORTEST_SECRET || value.startsWith('-----')) continue;
      const key = value.slice(0, KEY_CHARS);
      const known = this.#byStart.get(key) ?? [];
      if (!known.includes(value)) this.#byStart.set(detached(key), [...known.slice(-63), detached(value)]);
      this.#keyLengths.add(key.length);
    }
  }

  /** Masks the secrets that the scan found, and providers' tokens. */
  maskPath(path: string): string {
    return blank(path, [...this.#knownRanges(path), ...tokenRangesIn(path)]);
  }

  /** Also masks what has a secret's shape, since decoded text and arguments were never searched. */
  maskRecognised(text: string): string {
    return blank(text, [...this.#knownRanges(text), ...secretRangesIn(text)]);
  }

  /** Also masks whatever looks random, since no list of providers is complete. */
  mask(text: string): string {
    const ranges = [...this.#knownRanges(text), ...secretRangesIn(text), ...possibleSecretRangesIn(text)];
    for (const { 0: run, index } of text.matchAll(TOKEN_RUN)) {
      const isDigest = /^[0-9a-f]+$/.test(run) && DIGEST_LEAD.test(text.slice(Math.max(0, index - 8), index));
      const nameChars = /^[A-Za-z_-]{1,64}=(?!=)/.exec(run)?.[0].length ?? 0;
      const value = run.slice(nameChars);
      if (!isDigest && value.length >= 16 && looksRandom(value)) ranges.push([index + nameChars, index + run.length]);
    }
    return blank(text, ranges);
  }

  #knownRanges(text: string): [number, number][] {
    const ranges: [number, number][] = [];
    for (const keyLength of this.#keyLengths) {
      for (let at = 0; at + keyLength <= text.length; at++) {
        for (const secret of this.#byStart.get(text.slice(at, at + keyLength)) ?? []) {
          const rest = text.slice(at, at + secret.length);
          if (secret.startsWith(rest)) ranges.push([at, at + rest.length]);
        }
      }
    }
    return ranges;
  }
}

function blank(text: string, ranges: readonly (readonly [number, number])[]): string {
  const hidden = ranges.map(([start, end]) => [start + (end - start >= 20 ? SHOWN_CHARS : 0), end] as const);
  let masked = '';
  for (const [from, end] of hidden.sort(([a], [b]) => a - b)) {
    masked += text.slice(masked.length, from);
    masked += '*'.repeat(Math.max(0, end - masked.length));
  }
  return masked + text.slice(masked.length);
}
