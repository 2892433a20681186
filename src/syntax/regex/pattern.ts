import { LIMITS } from '../../core/limits.js';
import { KeywordSet } from '../../text/keywords.js';
import { lazy } from '../../text/lazy.js';
import { type CompiledRegex, type Match, regexEngine } from './engine.js';

export interface PatternOptions {
  /** ASCII strings, one of which every match contains, in any case. Text with none is not searched. */
  readonly keywords?: readonly string[];
  readonly ignoreCase?: boolean;
}

/** An RE2 pattern, which matches in linear time, compiled on first use. */
export class Pattern {
  readonly #regex: () => CompiledRegex;
  readonly #keywords: KeywordSet | undefined;

  constructor(
    readonly source: string,
    { keywords, ignoreCase = false }: PatternOptions = {},
  ) {
    this.#regex = lazy(() => regexEngine().compile(source, ignoreCase));
    this.#keywords = keywords && new KeywordSet(keywords);
  }

  test(text: string): boolean {
    return (this.#keywords?.occursIn(text) ?? true) && this.#regex().test(text);
  }

  find(text: string): Match | undefined {
    return this.findAll(text, 1)[0];
  }

  /** Capped, because finding every match can be quadratic even in RE2. */
  findAll(text: string, most: number = LIMITS.matchesPerPattern): Match[] {
    const matches: Match[] = [];
    if (!this.test(text)) return matches;
    for (let from = 0; from <= text.length && matches.length < most; ) {
      const match = this.#regex().find(text, from);
      if (!match) break;
      matches.push(match);
      from = Math.max(match.end, match.start + 1);
    }
    return matches;
  }
}
