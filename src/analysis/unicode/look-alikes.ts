import { domainToUnicode } from 'node:url';
import { linesOf } from '../../syntax/lines.js';
import { latinLookAlike } from '../../text/confusables.js';
import { lazy } from '../../text/lazy.js';
import { allMatches } from '../../text/lex.js';
import { type Message, msg } from '../../text/message.js';
import { type Disguise, describeLetter } from './disguise.js';

/** The alphabets whose letters pass for Latin ones, with the fullwidth and mathematical copies of Latin itself. */
const FOREIGN =
  '\\p{sc=Cyrillic}\\p{sc=Greek}\\p{sc=Armenian}\\p{sc=Cherokee}\\p{sc=Coptic}\\p{sc=Lisu}' +
  '\\u0251\\u0261\\uff21-\\uff3a\\uff41-\\uff5a\\u{1d400}-\\u{1d6a3}';
const patterns = lazy(() => ({
  letter: new RegExp(`[${FOREIGN}]`, 'u'),
  word: new RegExp(`[A-Za-z${FOREIGN}]{1,200}`, 'gu'),
}));
/** Science and phonetics put these beside Latin letters: TNFα, ρgh, 𝑥dx. */
const SYMBOL = /[αγεηικνρστυχωϵϱɑɡ\u{1d400}-\u{1d6a3}]/u;
/** Script properties are slow to compile and to test. These ranges hold every letter of FOREIGN, and no emoji. */
const MAYBE_FOREIGN =
  /[\u0250-\u058f\u13a0-\u13ff\u1c80-\u1fff\u2126\u2c80-\u2dff\ua4d0-\ua69f\uab65-\uabbf\ufb13-\ufb17\uff21-\uff5a]|\ufe2e|\ufe2f|[\ud800-\ud83b][\udc00-\udfff]/g;
const LATIN = /[A-Za-z]/;
/** An input method for Chinese or Japanese leaves fullwidth letters in Latin words. */
const FULLWIDTH_SLIP = /^[A-Za-z\uff21-\uff5a]+$/;
const IDEOGRAPHS = /[\u3040-\u30ff\u4e00-\u9fff]{2}/;
const SHORTEST_WORD = 3;
/** A word of each alphabet joined, as programs in a bilingual language name things. */
const COMPOUND = /^(?:[^A-Za-z]{3,99}[A-Za-z]{3,99}|[A-Za-z]{3,99}[^A-Za-z]{3,99})$/;
const URL_HOST = /:\/\/(?:[^\s/@]{1,200}@)?([\p{L}\p{N}\p{M}\p{Cf}._-]{1,253})/gu;
const MAYBE_ODD_HOST = /:\/\/[^\t\n /\x80-\uffff]{0,460}(?:[^\0-\x7f]|[Xx][Nn]--)/;
/** Where a name wholly in another alphabet is what one expects. */
const OWN_ALPHABET_DOMAINS = new Set(['ru', 'su', 'ua', 'by', 'bg', 'rs', 'mk', 'kz', 'gr', 'am']);

const DOTLESS_I_DOMAINS = new Set(['tr', 'az']);

export interface Imitation {
  /** The ASCII that the text passes for. */
  readonly reading: string;
  /** Its first letter that is not what it seems. */
  readonly letter: string;
}

/** Set when every character of `text` outside ASCII passes for ASCII, and there is one. */
export function imitationIn(text: string): Imitation | undefined {
  let reading = '';
  let letter: string | undefined;
  for (const character of text) {
    const ascii = character < '\x80' ? character : latinLookAlike(character);
    if (!ascii) return undefined;
    if (ascii !== character) letter ??= character;
    reading += ascii;
  }
  return letter ? { reading, letter } : undefined;
}

/** A word wholly in another alphabet deceives only if no letter gives it away, as those like small capitals do. */
function isExactDouble(word: string): boolean {
  return word.length > 1 && !/[вгкмнптшьηικτ]/.test(word) && imitationIn(word) !== undefined;
}

export function explainImitation({ reading, letter }: Imitation): Message {
  return msg`reads as "${reading}" but has ${describeLetter(letter)} for "${latinLookAlike(letter) ?? ''}"`;
}

function mixedImitation(word: string): Imitation | undefined {
  if (word.length < SHORTEST_WORD || !/[A-Za-z]/.test(word)) return undefined;
  const imitation = imitationIn(word);
  if (!imitation || [...word].some((character) => character > '\x7f' && !SYMBOL.test(character))) return imitation;
  return word.length > 4 && /[a-z][^\0-\x7f]{1,2}[a-z]/u.test(word) && /[a-z]{2}/.test(word) ? imitation : undefined;
}

interface MixedWord {
  readonly start: number;
  readonly word: string;
  readonly imitation: Imitation;
}

/** A line's disguised words, and how many words it has that are honestly in another alphabet, or in Latin. */
function wordsOfLine(line: string): { mixed: MixedWord[]; foreign: number; latin: number } {
  const found = { mixed: [] as MixedWord[], foreign: 0, latin: 0 };
  const hasIdeographs = IDEOGRAPHS.test(line);
  for (const { 0: run, index } of allMatches(patterns().word, line)) {
    // The letter of an escape such as `\n` is no part of the word after it.
    const word = /[\\%]/.test(line.charAt(index - 1)) ? run.slice(1) : run;
    if (!/[^A-Za-z]/.test(word)) found.latin++;
    else if (!/[A-Za-z]/.test(word)) found.foreign += word.length > 1 ? 1 : 0;
    else {
      const imitation = hasIdeographs && FULLWIDTH_SLIP.test(word) ? undefined : mixedImitation(word);
      if (imitation) found.mixed.push({ start: index + run.length - word.length, word, imitation });
    }
  }
  return found;
}

/** People who type in two alphabets slip, and inflect Latin terms. Neither puts a foreign letter amid Latin ones. */
function isEmbedded({ word }: MixedWord): boolean {
  return /[A-Za-z][^A-Za-z]{1,2}[A-Za-z]/.test(word) && word.replace(/[^A-Za-z]/g, '').length * 2 > word.length;
}

function mixesAlphabets(text: string): boolean {
  for (const { 0: character, index } of allMatches(MAYBE_FOREIGN, text)) {
    const neighbours = text.charAt(index - 1) + text.charAt(index + character.length);
    if (LATIN.test(neighbours) && patterns().letter.test(character)) return true;
  }
  return false;
}

/** One disguise for each line with Latin words that hold another script's letters. `skipped` says which are reported otherwise. */
export function* lookAlikeWordsIn(text: string, skipped: (offset: number) => boolean): Generator<Disguise> {
  if (!mixesAlphabets(text)) return;
  const lines = [...linesOf(text)]
    .filter((line) => patterns().letter.test(line.text))
    .map((line) => ({ start: line.start, ...wordsOfLine(line.text) }));
  const isBilingual = lines.reduce((sum, line) => sum + line.foreign, 0) > SHORTEST_WORD;
  for (const line of lines) {
    const isForeignLine = line.foreign > 0 && line.foreign >= line.mixed.length;
    const isPlausibleSlip = (word: MixedWord): boolean =>
      (isForeignLine || (isBilingual && (line.latin === 0 || COMPOUND.test(word.word)))) && !isEmbedded(word);
    const words = line.mixed.filter((word) => !skipped(line.start + word.start) && !isPlausibleSlip(word));
    const [first] = words;
    if (!first) continue;
    const others = words.length > 1 ? msg`, and the line has ${words.length - 1} more like it` : '';
    yield {
      technique: isBilingual && words.length === 1 ? 'suspicious' : 'look-alike-word',
      start: line.start + first.start,
      end: line.start + first.start + first.word.length,
      isAlone: words.length === 1,
      explain: () => msg`"${first.word}" ${explainImitation(first.imitation)}${others}.`,
    };
  }
}

function hostImitation(host: string): Imitation | undefined {
  const labels = host.split('.').map((label) => (/^xn--/i.test(label) ? domainToUnicode(label) : label));
  const topLevel = labels.at(-1) ?? '';
  const expectsOwnAlphabet = OWN_ALPHABET_DOMAINS.has(topLevel) || !/[a-z]/i.test(topLevel);
  const isHonest = (label: string): boolean =>
    /[a-z]/i.test(label)
      ? DOTLESS_I_DOMAINS.has(topLevel) && /^[\w\u0131-]+$/.test(label)
      : expectsOwnAlphabet || !isExactDouble(label);
  const readings = labels.map((label) => (isHonest(label) ? undefined : imitationIn(label)));
  const letter = readings.find(Boolean)?.letter;
  return letter ? { letter, reading: labels.map((label, i) => readings[i]?.reading ?? label).join('.') } : undefined;
}

export function* lookAlikeHostsIn(text: string): Generator<Disguise> {
  if (!MAYBE_ODD_HOST.test(text)) return;
  for (const { 0: url, 1: written = '', index } of allMatches(URL_HOST, text)) {
    // Chinese and Japanese sentences run on from a URL with no space.
    const host = written.replace(/[\u2e80-\ud7ff].*/, '').replace(/\.$/, '');
    const imitation = /[^\0-\x7f]|xn--/i.test(host) ? hostImitation(host) : undefined;
    if (!imitation) continue;
    const start = index + url.length - written.length;
    const explain = (): Message => msg`The host ${host} ${explainImitation(imitation)}.`;
    yield { technique: 'look-alike-host', start, end: start + host.length, explain };
  }
}

/** For a name, which has no sentence round it. The dotless i and the like are honest letters of Latin alphabets. */
export function nameImitation(name: string): Imitation | undefined {
  const imitation = imitationIn(name);
  const parts = name.split(/[-_ .:]/).filter((part) => /[^\0-\x7f]/.test(part));
  const isDisguised = (part: string): boolean =>
    /[A-Za-z]/.test(part) ? !/^[\0-\x7fıþ²³]+$/.test(part) : isExactDouble(part);
  return imitation && parts.some(isDisguised) ? imitation : undefined;
}
