import { lexAt } from '../text/lex.js';
import type { SourceFile } from '../text/source-file.js';
import type { Located, MappedText } from '../text/span.js';

/** One that is never closed runs to the end, so that the search stays linear. */
const TOKENS = { env: /\{env:([^}]*)\}?/g, file: /\{file:([^}]*)\}?/g };

const KEY_END = /[\w.-]*"\s*:/y;

/** The `{env:NAME}` or `{file:path}` tokens of a config, which are replaced wherever they stand. */
export function tokensIn(file: SourceFile, kind: keyof typeof TOKENS): Located<string>[] {
  return [...file.text.matchAll(TOKENS[kind])]
    .filter(([token]) => token.endsWith('}'))
    .map(({ 0: token, 1: value = '', index }) => ({
      value,
      span: { file, start: index, end: index + token.length },
    }));
}

/** The text without the variables that touch a word or a key, and so may disguise it; nothing if none do. */
export function withoutVariables(file: SourceFile): MappedText | undefined {
  const isWordAt = (at: number): boolean => /[\w{}]/.test(file.text.charAt(at));
  const isInKey = (end: number): boolean => lexAt(KEY_END, file.text, end) !== null;
  const cuts = tokensIn(file, 'env')
    .map(({ span }) => span)
    .filter(({ start, end }) => isWordAt(start - 1) || isWordAt(end) || isInKey(end));
  if (cuts.length === 0) return undefined;
  const offsets: number[] = [];
  let [text, from] = ['', 0];
  for (const { start, end } of [...cuts, { start: file.text.length, end: file.text.length }]) {
    text += file.text.slice(from, start);
    for (let at = from; at < start; at++) offsets.push(at);
    from = end;
  }
  const inFile = (at: number): number => offsets[at] ?? file.text.length;
  return {
    text,
    spanOf: (start, end) => ({ file, start: inFile(start), end: end > start ? inFile(end - 1) + 1 : inFile(start) }),
  };
}
