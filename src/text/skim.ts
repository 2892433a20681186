import { lexAt } from './lex.js';

// Two ways to find something rare without trying a regex at every character.

/** A table of the ASCII characters that `member` matches. */
export function asciiClass(member: RegExp): Uint8Array {
  return new Uint8Array(128).map((_, code) => Number(member.test(String.fromCharCode(code))));
}

/** A table of some characters, which may lie outside ASCII. */
export function classOf(characters: string): Uint8Array {
  const codes = Array.from(characters, (character) => character.charCodeAt(0));
  const members = new Uint8Array(Math.max(...codes) + 1);
  for (const code of codes) members[code] = 1;
  return members;
}

function isMember(members: Uint8Array, code: number): boolean {
  return code < members.length && members[code] === 1;
}

/** The next run of at least `shortest` members of a class. It looks ahead by that length, and so skips most text. */
export function runAfter(
  text: string,
  from: number,
  members: Uint8Array,
  shortest: number,
): { start: number; end: number } | undefined {
  for (let start = from; start + shortest <= text.length; ) {
    let end = start + shortest;
    let at = end - 1;
    while (at >= start && isMember(members, text.charCodeAt(at))) at--;
    if (at < start) {
      while (end < text.length && isMember(members, text.charCodeAt(end))) end++;
      return { start, end };
    }
    start = at + 1;
  }
  return undefined;
}

export function* runsIn(
  text: string,
  members: Uint8Array,
  shortest: number,
): Generator<{ start: number; end: number }> {
  for (let run = runAfter(text, 0, members, shortest); run; run = runAfter(text, run.end, members, shortest)) yield run;
}

/** The matches of a sticky regex, each of which starts with one of `openers`. */
export function matchesOf(sticky: RegExp, openers: readonly string[], text: string): RegExpExecArray[] {
  const starts: number[] = [];
  for (const opener of openers) {
    for (let at = text.indexOf(opener); at !== -1 && at < text.length; at = text.indexOf(opener, at + 1))
      starts.push(at);
  }
  return matchesAt(sticky, starts, text);
}

/** The matches of a sticky regex, each of which starts at one of `starts`. */
export function matchesAt(sticky: RegExp, starts: readonly number[], text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  if (starts.length === 0) return matches;
  let searched = 0;
  for (const start of new Int32Array(starts).sort()) {
    if (start < searched) continue;
    const match = lexAt(sticky, text, start);
    if (!match) continue;
    matches.push(match);
    searched = sticky.lastIndex;
  }
  return matches;
}
