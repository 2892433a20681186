/** Runs a sticky lexer at `offset`. */
export function lexAt(lexer: RegExp, text: string, offset: number): RegExpExecArray | null {
  lexer.lastIndex = offset;
  return lexer.exec(text);
}

/** The matches of a global regex that matches no empty text. `matchAll` would copy the regex on every call. */
export function* allMatches(global: RegExp, text: string): Generator<RegExpExecArray> {
  for (let match = lexAt(global, text, 0); match; match = lexAt(global, text, match.index + match[0].length))
    yield match;
}

/** Where the match of a global regex that is one more than `most` ends. It reads no further than that. */
export function endOfExcess(global: RegExp, text: string, most: number): number | undefined {
  global.lastIndex = 0;
  for (let seen = 0; seen <= most; seen++) if (!global.test(text)) return undefined;
  return global.lastIndex;
}

export function matchesAtMost(global: RegExp, text: string, most: number): boolean {
  return endOfExcess(global, text, most) === undefined;
}
