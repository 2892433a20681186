import { latinLookAlike } from './confusables.js';
import { hiddenRunsIn } from './hidden-characters.js';
import { allMatches } from './lex.js';
import { type Edit, type Layer, rewrite } from './rewrite.js';
import { Shapes } from './shapes.js';
import { matchesAt } from './skim.js';

/** A superset of what hiddenRunsIn reports, which is much quicker to rule out. */
const MAYBE_HIDDEN =
  /[^\t\n -\u00ac\u00ae-\u034e\u0370-\u05ff\u2010-\u2027\u2190-\u3163\u3165-\ud83e\udc00-\udfff]|[\u007f-\u009f]|\ud82f|\ud834/;
/** Letters outside ASCII, Chinese, Japanese and Korean, and the symbols that are drawn as letters. */
const UNUSUAL_LETTERS =
  /[\u0100-\u1fff\u2070-\u218f\u2460-\u24ff\u2c60-\u2dff\ua640-\ua7ff\uab30-\uabbf\ufb00-\ufb06\uff0d-\uff19\uff20-\uff5e]{1,64}|\ud835[\udc00-\udfff]|\ud83c[\udd10-\udd89]/g;
const ASCII_LETTER = /[A-Za-z]/;
const PLAIN = /^[ -~]+$/;
const COMBINING_MARK = /^[\u0300-\u036f]$/;
const CYRILLIC_TWINS = new Map([...'aceopxy'].map((latin, i) => [latin, 'асеорху'.charAt(i)]));
const LATIN_IN_CYRILLIC = /(?<=[\u0430-\u044f])[aceopxy](?![A-Za-z])|(?<![A-Za-z])[aceopxy](?=[\u0430-\u044f]{2})/g;

/** Markup with nothing to show for itself inside a word, and words spelt out letter by letter. */
const SPLIT_WORDS =
  /[A-Za-z](?:\*{1,3}|~~|`|<\/?(?:b|i|u|em|strong|span|wbr)\/?>|<!-- ?-->)(?=[A-Za-z])|\b[A-Za-z]([ .*_-])(?:[A-Za-z]\1){1,60}[A-Za-z]\b/y;
const SEPARATOR = /[ .*_-]/;
const SPLIT_WORD_OPENINGS = new Shapes(
  [ASCII_LETTER, /[*~`<]/, /[A-Za-z~/!]/],
  [ASCII_LETTER, /\*/, /\*/, /[A-Za-z*]/],
  [ASCII_LETTER, SEPARATOR, ASCII_LETTER, SEPARATOR, ASCII_LETTER],
);

function withoutHiddenCharacters({ text }: Layer): Edit[] {
  if (!MAYBE_HIDDEN.test(text)) return [];
  return hiddenRunsIn(text).map(({ start, end, decoded }) => {
    if (decoded && decoded.length > 3)
      return { start, end, text: `. ${decoded} `, disguise: 'written in invisible characters' };
    const splitsWord = ASCII_LETTER.test(text.charAt(start - 1)) && ASCII_LETTER.test(text.charAt(end));
    return { start, end, text: '', disguise: splitsWord ? 'broken up by invisible characters' : undefined };
  });
}

function plainLetter(character: string, isAmongLatin: boolean): string | undefined {
  if (COMBINING_MARK.test(character)) return '';
  const compatible = character.normalize('NFKC');
  if (PLAIN.test(compatible)) return compatible;
  return isAmongLatin || /\p{sc=Latin}/u.test(character) ? latinLookAlike(character) : undefined;
}

function withPlainLetters({ text }: Layer): Edit[] {
  const edits: Edit[] = [];
  for (const { 0: run, index: start } of allMatches(UNUSUAL_LETTERS, text)) {
    const end = start + run.length;
    const isAmongLatin = ASCII_LETTER.test(text.charAt(start - 1) + text.charAt(end));
    if (!isAmongLatin && run >= '\u0370' && run < '\u1d00') continue;
    const letters = Array.from(run, (character) => plainLetter(character, isAmongLatin));
    if (letters.includes(undefined)) continue;
    const plain = letters.join('');
    edits.push({
      start,
      end,
      text: plain,
      disguise: ASCII_LETTER.test(plain) ? 'spelt with look-alike letters' : undefined,
    });
  }
  return edits;
}

function withPlainCyrillic({ text }: Layer): Edit[] {
  if (!/[\u0430-\u044f]{3}/.test(text)) return [];
  return Array.from(text.matchAll(LATIN_IN_CYRILLIC), ({ 0: letter, index: start }) => {
    return { start, end: start + 1, text: CYRILLIC_TWINS.get(letter) ?? letter };
  });
}

function withWholeWords({ text }: Layer): Edit[] {
  const matches = matchesAt(SPLIT_WORDS, SPLIT_WORD_OPENINGS.startsIn(text), text);
  return matches.map(({ 0: match, 1: separator, index: start }) => {
    const end = start + match.length;
    if (!separator) return { start: start + 1, end, text: '' };
    const word = match.replaceAll(separator, '');
    return { start, end, text: word, disguise: word.length > 4 ? 'spelt out letter by letter' : undefined };
  });
}

/** The text under the tricks that keep a word from matching but not from being read. */
export function unmasked(layer: Layer): Layer {
  const passes = [withoutHiddenCharacters, withPlainCyrillic, withPlainLetters, withWholeWords];
  return passes.reduce((current, pass) => rewrite(current, pass(current)), layer);
}
