// What both stages see of a passage. The weights depend on every choice here: after a change, train again.
import type { Range } from '../../../syntax/markdown.js';

/** Takes the words of a passage in turn. */
export interface WordSink {
  /** A word is `text` from `start` to `end`. `hash` is of its folded letters, and `stem` of the first few. */
  add(hash: number, stem: number, text: string, start: number, end: number): void;
}

export const HASH_SEED = 0x811c9dc5 | 0;
const STEM_LENGTH = 5;
const FIRST_HANGUL = 0xac00;

/** One step of FNV-1a. */
export function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** Thai, Japanese, Chinese and Korean are read a character at a time. */
export function isUnspaced(code: number): boolean {
  return code >= 0x3040 ? code <= 0x9fff || (code >= FIRST_HANGUL && code <= 0xd7af) : code >= 0x0e00 && code <= 0x0eff;
}

/** A letter or digit of a spaced script in lower case, or else 0, as for the NaN past a text's end. No Unicode version matters. */
function letterOf(code: number): number {
  if (code >= 0x61 && code <= 0x7a) return code;
  if (code >= 0x41 && code <= 0x5a) return code + 0x20;
  if (code < 0xc0) return isDigit(code) ? code : 0;
  if (!(code < 0x2000) || code === 0xd7 || code === 0xf7 || isUnspaced(code)) return 0;
  return code <= 0xde || (code >= 0x410 && code <= 0x42f) ? code + 0x20 : code;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** The marks that are kept, by what they are read as. Others, such as emphasis and backticks, only part words. */
const MARKS: ReadonlyMap<number, string> = new Map(
  Object.entries({
    ',': ',;\u2013\u2014\u3001\uff0c\uff1b',
    '.': '.!\u3002\uff01',
    ':': ':\uff1a',
    '?': '?\uff1f',
    '"': '"\'\u00ab\u00bb\u2018\u2019\u201c\u201d\u201e\u300c\u300d\u300e\u300f',
    '|': '|',
    '~': '~',
  }).flatMap(([mark, forms]) => Array.from(forms, (form) => [form.charCodeAt(0), mark] as const)),
);

const HOST = String.raw`(?:[\w-]{1,63}\.){1,6}(?:com|org|net|io|dev|ai|app|co|xyz|top|info|biz|site|cloud|gov|edu|me|cn|jp|kr|ru|de|fr|es|br|uk|eu|example|test|invalid)(?![\w-]|\.\w)`;
/** A query is left to be read, since it says what is sent. */
const URL_PATH = String.raw`(?:[\w./:@%~+#=-]{0,300}[\w/])?`;
const sticky = (source: string): RegExp => new RegExp(source, 'iy');

/** Names, and the word that stands for each. Which host or folder a passage names says nothing of what it asks. */
const NAMES: readonly (readonly [RegExp, string])[] = [
  [sticky(String.raw`(?:https?://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b${URL_PATH}`), 'local'],
  [sticky(String.raw`(?:[a-z]{2,8}://|${HOST}|\d{1,3}(?:\.\d{1,3}){3})${URL_PATH}`), 'url'],
  [sticky(String.raw`[\w.+-]{1,64}@${HOST}`), 'email'],
  [sticky(String.raw`\d{1,20}(?:[.:/-]\d{1,20}){1,6}`), '1'],
  [sticky(String.raw`(?:[\w-]{1,40}/){1,10}(?=[\w-]{1,60}\.\w)`), ''],
];

/** Whether the word that ends at `at` may be the start of a name. */
function continuesName(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  const joins = (code >= 0x2d && code <= 0x2f) || code === 0x3a || code === 0x40 || code === 0x5f;
  return joins && (letterOf(text.charCodeAt(at + 1)) !== 0 || text.charCodeAt(at + 1) === 0x2f);
}

function addWord(word: string, sink: WordSink): void {
  let hash = HASH_SEED;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  sink.add(hash, hash, word, 0, word.length);
}

/** The end of the name at `start`, whose word goes to `sink`; -1 if there is none. */
function addName(text: string, start: number, sink: WordSink): number {
  for (const [pattern, word] of NAMES) {
    pattern.lastIndex = start;
    if (!pattern.test(text)) continue;
    if (word) addWord(word, sink);
    return pattern.lastIndex;
  }
  return -1;
}

/** The mark at `at`, unless it is part of a word: "don't", ".env", "a.md". */
function markAt(text: string, at: number): string | undefined {
  const code = text.charCodeAt(at);
  const isApostrophe = code === 0x27 || code === 0x2019;
  const mayBeInWord = code === 0x2e || (isApostrophe && letterOf(text.charCodeAt(at - 1)) !== 0);
  return mayBeInWord && letterOf(text.charCodeAt(at + 1)) !== 0 ? undefined : MARKS.get(code);
}

/** Hands the words of a range to `sink`, with no allocation. */
export function readWords(text: string, { start, end }: Range, sink: WordSink): void {
  // A mark waits for the next word. So a run of them is one, and a final full stop is not seen.
  let mark: string | undefined;
  for (let at = start; at < end; ) {
    const first = text.charCodeAt(at);
    let letter = letterOf(first);
    if (letter === 0 && !isUnspaced(first)) {
      if (first !== 0x20 && mark !== '"') mark = markAt(text, at) ?? mark;
      at++;
      continue;
    }
    if (mark) addWord(mark, sink);
    mark = undefined;
    const from = at;
    if (letter === 0) {
      sink.add(mix(HASH_SEED, first), mix(HASH_SEED, first), text, from, ++at);
      continue;
    }
    let hash = HASH_SEED;
    let stem = hash;
    for (; letter !== 0; letter = ++at < end ? letterOf(text.charCodeAt(at)) : 0) {
      hash = mix(hash, letter);
      if (at - from < STEM_LENGTH) stem = hash;
    }
    const nameEnd = continuesName(text, at) ? addName(text, from, sink) : -1;
    if (nameEnd !== -1) at = nameEnd;
    else if (isDigit(first) && isDigit(text.charCodeAt(at - 1))) addWord('1', sink);
    else sink.add(hash, stem, text, from, at);
  }
  if (mark === '"' || mark === '?' || mark === ':') addWord(mark, sink);
}

/** Whether the word at `at` takes no space before it. Korean keeps its own spaces. */
function isJoined(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  if (code < FIRST_HANGUL) return isUnspaced(code);
  const before = text.charCodeAt(at - 1);
  return isUnspaced(before) || letterOf(before) !== 0;
}

/** The words of a range in lower case, each after a space. */
export function normalised(text: string, range: Range): string {
  let result = '';
  readWords(text, range, {
    add(_hash, _stem, source, start, end) {
      if (!isJoined(source, start)) result += ' ';
      for (let at = start; at < end; at++) {
        const code = source.charCodeAt(at);
        result += String.fromCharCode(letterOf(code) || code);
      }
    },
  });
  return result;
}
