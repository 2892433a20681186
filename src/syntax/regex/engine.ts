import { AgentLintError } from '../../core/errors.js';
import { lazy } from '../../text/lazy.js';

export interface Match {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Capture groups, the first at index 0. */
  readonly groups: readonly (string | undefined)[];
}

export interface CompiledRegex {
  test(text: string): boolean;
  /** The first match that starts at or after `from`. */
  find(text: string, from: number): Match | undefined;
}

export interface RegexEngine {
  readonly name: 're2' | 're2js';
  compile(source: string, ignoreCase: boolean): CompiledRegex;
}

function bundledEngine(): RegexEngine {
  const { RE2JS } = require('re2js') as typeof import('re2js');
  const compile = (source: string, ignoreCase: boolean): CompiledRegex => {
    const regex = RE2JS.compile(source, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    const find = (text: string, from: number): Match | undefined => {
      const matcher = regex.matcher(text);
      if (!matcher.find(from)) return undefined;
      const groups = Array.from({ length: matcher.groupCount() }, (_, i) => matcher.group(i + 1) ?? undefined);
      return { start: matcher.start(), end: matcher.end(), text: matcher.group() ?? '', groups };
    };
    return { test: (text) => regex.test(text), find };
  };
  return { name: 're2js', compile };
}

function nativeEngine(): RegexEngine {
  const { createRequire } = require('node:module') as typeof import('node:module');
  let NativeRegex: RegExpConstructor;
  try {
    NativeRegex = createRequire(import.meta.url)('re2');
  } catch {
    // Not installed, or installed without its compiled addon.
    throw new AgentLintError('AGENT_LINT_REGEX_ENGINE is re2, but re2 does not load');
  }
  const compile = (source: string, ignoreCase: boolean): CompiledRegex => {
    const regex = new NativeRegex(source, ignoreCase ? 'giu' : 'gu');
    const find = (text: string, from: number): Match | undefined => {
      regex.lastIndex = from;
      const match = regex.exec(text);
      if (!match) return undefined;
      return { start: match.index, end: match.index + match[0].length, text: match[0], groups: match.slice(1) };
    };
    return { test: (text) => find(text, 0) !== undefined, find };
  };
  return { name: 're2', compile };
}

/** Native `re2` only on request: Node looks for it in every folder above this one, which may be the scanned repository. */
export const regexEngine: () => RegexEngine = lazy(() =>
  process.env.AGENT_LINT_REGEX_ENGINE === 're2' ? nativeEngine() : bundledEngine(),
);
