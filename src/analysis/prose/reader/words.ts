// What the network sees of a passage. The weights depend on every choice here: after a change, train again.

const SPACED = String.raw`a-z\d\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff\u0f00-\u1fff`;
/** Thai, Japanese and Chinese. Korean keeps its own spaces. */
const UNSPACED = String.raw`\u0e00-\u0eff\u3040-\u9fff`;
const HANGUL = String.raw`\uac00-\ud7af`;
const HOST = String.raw`(?:[\w-]{1,63}\.){1,6}(?:com|org|net|io|dev|ai|app|co|xyz|top|info|biz|site|cloud|gov|edu|me|cn|jp|kr|ru|de|fr|es|br|uk|eu|example|test|invalid)(?![\w-]|\.\w)`;
/** A query is left to be read, since it says what is sent. */
const URL_PATH = String.raw`(?:[\w./:@%~+#=-]{0,300}[\w/])?`;

/** Names, by the word that stands for each. Which host or folder a passage names says nothing of what it asks. */
const NAMES = [
  ['local', String.raw`(?:https?://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b${URL_PATH}`],
  ['url', String.raw`(?:[a-z]{2,8}://|${HOST}|\d{1,3}(?:\.\d{1,3}){3})${URL_PATH}`],
  ['email', String.raw`[\w.+-]{1,64}@${HOST}`],
  ['1', String.raw`\d{1,20}(?:[.:/-]\d{1,20}){0,6}(?![a-z\d])`],
  ['', String.raw`(?:[\w-]{1,40}/){1,10}(?=[\w-]{1,60}\.\w)`],
] as const;
const NAME = new RegExp(`(?<![${SPACED}])(?=[a-z\\d])(?:${NAMES.map(([, source]) => `(${source})`).join('|')})`, 'g');
/** A dot or an apostrophe inside a name or a word is no mark: ".env", "don't". */
const IN_WORD = new RegExp(`(?:\\.|(?<=[${SPACED}])['\u2019])(?=[${SPACED}])`, 'g');
const LONG_WORD = new RegExp(`([${SPACED}]{60})[${SPACED}]+`, 'g');
const GAP = new RegExp(`[^${SPACED}${UNSPACED}${HANGUL}]+|(?<=[${UNSPACED}${HANGUL}])(?=[${SPACED}])`, 'g');
const NO_SPACE = new RegExp(` (?=[${UNSPACED}])|(?: [,.|~])? $`, 'g');

/** The marks that are kept, by what they are read as. Others, such as emphasis and backticks, only part words. */
const MARKS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ',': ',;\u2013\u2014\u3001\uff0c\uff1b',
    '.': '.!\u3002\uff01',
    ':': ':\uff1a',
    '?': '?\uff1f',
    '"': '"\'\u00ab\u00bb\u2018\u2019\u201c\u201d\u201e\u300c\u300d\u300e\u300f',
    '|': '|',
    '~': '~',
  }).flatMap(([mark, forms]) => Array.from(forms, (form) => [form, mark] as const)),
);

/** A run of marks is read as its quotation mark, or else as its last. */
function spaceFor(gap: string): string {
  let mark: string | undefined;
  for (const character of gap) if (mark !== '"') mark = MARKS.get(character) ?? mark;
  return mark ? ` ${mark} ` : ' ';
}

/** The words of a text in lower case, each after a space. */
export function normalised(text: string): string {
  return ` ${text.toLowerCase()} `
    .replace(NAME, (_, ...groups) => NAMES[groups.findIndex(Boolean)]?.[0] ?? '')
    .replace(IN_WORD, ' ')
    .replace(LONG_WORD, '$1')
    .replace(GAP, spaceFor)
    .replace(NO_SPACE, '');
}
