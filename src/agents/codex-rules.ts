import type { Reader } from '../core/adapter.js';
import { LIMITS } from '../core/limits.js';
import { msg } from '../text/message.js';
import { commandPrefix } from './shared/grants.js';
import { emitSetting, NARROW_GRANT } from './shared/settings.js';
import { siteOf } from './shared/site.js';

/** Starlark's comments, one-line strings, names and brackets. An unclosed string ends with its line. */
const TOKEN = /#.*|"[^"\n]*"?|'[^'\n]*'?|\w+|[()[\]=]/g;
/** No runner is longer, so a rule that is names a command. */
const RUNNER_WORDS = 4;

interface PrefixRule {
  readonly start: number;
  end: number;
  /** The alternatives for each word of the command. */
  readonly words: string[][];
  decision: string;
}

function rulesIn(text: string): PrefixRule[] {
  const rules: PrefixRule[] = [];
  let rule: PrefixRule | undefined;
  let [argument, previous, depth] = ['', '', 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === 'prefix_rule') {
      rule = { start: index, end: index + token.length, words: [], decision: 'allow' };
      rules.push(rule);
      [argument, depth] = ['pattern', 0];
    } else if (token === '=') argument = previous;
    else if (token === ')') rule = undefined;
    else if (token === ']') depth--;
    else if (token === '[' && ++depth === 2 && argument === 'pattern') rule?.words.push([]);
    else if (rule && /^["']/.test(token)) {
      const value = token.slice(1, -1);
      if (argument === 'decision') rule.decision = value;
      if (argument === 'pattern' && depth > 1) rule.words.at(-1)?.push(value);
      else if (argument === 'pattern') rule.words.push([value]);
    }
    if (rule && argument === 'pattern' && token === ']') rule.end = index + 1;
    previous = token;
  }
  return rules;
}

function prefixesOf(words: readonly string[][]): string[] | undefined {
  if (words.reduce((count, choices) => count * choices.length, 1) > LIMITS.rulePrefixes) return undefined;
  return words.reduce<string[]>(
    (prefixes, choices) => prefixes.flatMap((prefix) => choices.map((choice) => `${prefix} ${choice}`.trim())),
    [''],
  );
}

/** A command that a rule allows runs outside the sandbox, unasked. Allowing is the default. */
export const readPrefixRules: Reader = (source, context) => {
  const { file } = source;
  for (const { start, end, words, decision } of rulesIn(file.text)) {
    if (decision !== 'allow' || words.some((choices) => choices.length === 0)) continue;
    const span = { file, start, end };
    if (words.length === 0)
      context.emit({
        kind: 'gap',
        cause: 'not-analysed',
        span,
        reason: msg`the pattern of a rule that allows is computed`,
      });
    const prefixes = prefixesOf(words.slice(0, RUNNER_WORDS + 1));
    if (!prefixes) context.budget.cut('rulePrefixes', span);
    const prefix = prefixes?.find((candidate) => commandPrefix(candidate) !== NARROW_GRANT) ?? prefixes?.[0];
    if (prefix) emitSetting(msg`The prefix "${prefix}"`, span, commandPrefix(prefix), siteOf(source, context));
  }
};
