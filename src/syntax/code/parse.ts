import { pastLimit } from '../../core/budget.js';
import { reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { matchesAtMost } from '../../text/lex.js';
import { formatMessage } from '../../text/message.js';
import { extensionOf } from '../../text/paths.js';
import { RecentCache } from '../../text/recent.js';
import { DeadlineError } from '../deadline.js';
import { pythonParser } from '../libraries.js';
import type { Program, Range } from './form.js';
import { parseJavaScript } from './javascript.js';
import type { CodeLanguage } from './language.js';
import { skeletonOf } from './outline.js';
import { parsePython } from './python.js';

const TOKEN = /\w+|\S/g;

export interface Code {
  readonly language: CodeLanguage;
  readonly text: string;
  /** It tells the dialects of JavaScript apart. */
  readonly path: string;
  /** Given this, the body of any other function is parsed on first use, which throws if it cannot be. */
  readonly isParsedAtOnce?: (body: Range) => boolean;
}

/** Throws only `NotLoaded`. */
export function parseCode({ language, text, path, isParsedAtOnce }: Code): Program {
  const unread = (reason: string, at = 0, overran = false): Program => ({
    body: [],
    chars: text.length >> 4,
    problem: { at, reason, overran },
  });
  if (text.length > LIMITS.codeTokens && !matchesAtMost(TOKEN, skeletonOf(language, text), LIMITS.codeTokens)) {
    return unread(formatMessage(pastLimit('codeTokens'), String));
  }
  if (language === 'python') pythonParser();
  try {
    return language === 'python'
      ? parsePython(text, isParsedAtOnce)
      : parseJavaScript(text, extensionOf(path), isParsedAtOnce);
  } catch (error) {
    if (error instanceof RangeError) return unread('it nests too deeply');
    return unread(reasonOf(error), (error as { pos?: number }).pos, error instanceof DeadlineError);
  }
}

/** The files that a scan has parsed lately, by their text, so that copies are parsed once. */
export type ParseCache = RecentCache<string, { readonly dialect: string; readonly program: Program }>;

export function createParseCache(): ParseCache {
  return new RecentCache(LIMITS.cachedCodeChars);
}
