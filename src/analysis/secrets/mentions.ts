import { KeywordSet } from '../../text/keywords.js';
import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { isCredentialName } from '../credentials/credentials.js';
import { type Candidate, textBefore } from './detector.js';
import { isCoinAddress, isObjectId, isOpaqueToken } from './opaque.js';
import { isReference, passwordStrength } from './randomness.js';
import { WORDS, wordsIn } from './words.js';

const ODD_LETTERS = /\d|[a-z][A-Z]{2}/g;
const WORD_CHARACTER = /[^\s`"'()*|\\]/;
const WORD = /[^\s`"'()*|\\]*/y;
const [SHORTEST_WORD, LONGEST_WORD] = [8, 1024];
const SENTENCE_END = /[\n{}]|\\n|[.!?;] |",/;
/** How far a value may lie from the word that says what it is. */
const REACH_CHARS = 100;
const MEMBER_ACCESS = /^[a-z][A-Za-z_]{0,15}\.[A-Za-z_]/;
/** Names of products or algorithms, as in `scrypt/pbkdf2`. */
const ALTERNATIVES = /^(?:[A-Za-z][a-z]{0,11}\d{0,5}[a-z]{0,2}\d?(?:[/+](?!$)|[.,;]?$)){2,6}$/;
const STATED = /(?:\bis|\bnow|\bto|[:=|])[ `*"']{1,4}$/;
const LINKS = new Set(['is', 'was', 'now', 'for', 'of', 'to', 'on', 'in', 'with', 'using', 'value']);
const NAMED_AFTER = /^[`*"') ]{1,4}(?:as|is|for) /;
const ILLUSTRATED = /\b(?:e\.g\.|such as|for example)[,: `"']{1,4}$/i;
/** A value after a long option is that option's, whatever came before. */
const OPTION = / --[\w-]{2,40}[ =]["']?$/;
/** It names where secrets are kept, and not a secret. */
const PRODUCT_NAME = /\b(?:1password|password manager)\b(?!\W{0,4}[:=])/gi;
const MENTIONS = new KeywordSet([
  ...WORDS.mentions,
  ...['log', 'sign'].flatMap((verb) => ['', 's', 'ged', 'ed'].map((ending) => `${verb}${ending} in`)),
]);

function isCredentialWord(word: string): boolean {
  return WORDS.mentions.includes(word);
}

/** The words from the sentence's last mention of a credential up to the value. */
function wordsSinceMention(lead: string): string[] {
  const words = wordsIn(lead.replace(PRODUCT_NAME, '').replace(/\b(log|sign)(?:s|ged|ed)? in\b/i, '$1in'));
  const mention = words.findLastIndex(isCredentialWord);
  const isOtherKey = mention === -1 || WORDS.identifiers.includes(words[mention - 1] ?? '');
  return isOtherKey ? [] : words.slice(mention);
}

function leadOf(text: string, start: number): string {
  return textBefore(text, start, REACH_CHARS).split(SENTENCE_END).at(-1) ?? '';
}

/** Boards, tables and documents have keys too, and in "token budget sheet" the word only describes another. */
function mentionIn(lead: string): Candidate['mention'] {
  const [first, next = 'is'] = wordsSinceMention(lead);
  const isBareKey = first === 'key' && !isCredentialName(lead);
  return isBareKey || (first !== 'password' && !LINKS.has(next)) ? 'loose' : 'plain';
}

function strengthIn(text: string, start: number, value: string): Candidate['strength'] {
  const lead = leadOf(text, start);
  const [rest = ''] = text.slice(start + value.length, start + value.length + 40).split(SENTENCE_END, 1);
  const words = wordsSinceMention(lead);
  if (words.some((word) => WORDS.identifiers.includes(word))) return 'stand-in';
  if (ILLUSTRATED.test(lead) || wordsSinceMention(OPTION.exec(lead)?.[0] ?? 'key').length === 0) return 'stand-in';
  if (isCoinAddress(wordsIn(lead), value) || isObjectId(value)) return 'stand-in';
  const isNamedAfter = NAMED_AFTER.test(rest) && wordsSinceMention(rest).length > 0;
  if (words.length === 0 && !isNamedAfter) return 'stand-in';
  const isStated = words.length === 1 || (words.length > 1 && STATED.test(lead));
  if (words[0] === 'password' && STATED.test(lead)) return isReference(value) ? 'stand-in' : passwordStrength(value);
  // A digest or a UUID is only a credential when the sentence says that it is one.
  if (!isStated && /^[0-9a-f-]+$/i.test(value)) return 'stand-in';
  return isOpaqueToken(value) && !/\.[a-z]{2,4}$|[=:][^=]/.test(value) ? 'strong' : 'stand-in';
}

/** Whole words with a digit or odd capitals. What follows a closing bracket or a backslash is part of a call or path. */
function* oddWordsIn(text: string): Generator<{ word: string; start: number }> {
  for (const { start: from, end } of stretchesIn(text)) {
    const upToEnd = text.slice(0, end);
    for (let odd = lexAt(ODD_LETTERS, upToEnd, from); odd; ) {
      let start = odd.index;
      while (WORD_CHARACTER.test(text.charAt(start - 1))) start--;
      const word = lexAt(WORD, text, start)?.[0] ?? '';
      const isWhole = text[start - 1] !== ')' && text[start - 1] !== '\\';
      if (isWhole && word.length >= SHORTEST_WORD) yield { word: word.slice(0, LONGEST_WORD), start };
      odd = lexAt(ODD_LETTERS, upToEnd, start + word.length);
    }
  }
}

/** The stretches of whole words within reach of a mention. */
function stretchesIn(text: string): { start: number; end: number }[] {
  const stretches: { start: number; end: number }[] = [];
  MENTIONS.scan(text, (_, mentionEnd) => {
    const covered = stretches.at(-1)?.end ?? 0;
    const reach = Math.min(text.length, mentionEnd + REACH_CHARS);
    if (reach <= covered) return false;
    lexAt(WORD, text, reach);
    let start = Math.max(covered, mentionEnd - REACH_CHARS);
    while (start > covered && WORD_CHARACTER.test(text.charAt(start - 1))) start--;
    stretches.push({ start, end: WORD.lastIndex });
    return false;
  });
  return stretches;
}

/** "The password for the staging database is ...", as people and agents write in notes. */
export function mentionedValuesIn(text: string): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { word, start } of oddWordsIn(text)) {
    if (/[^ -~]/.test(word) || MEMBER_ACCESS.test(word) || word.includes('...') || ALTERNATIVES.test(word)) continue;
    const value = word.replace(/[.,;]$/, '');
    const strength = strengthIn(text, start, value);
    if (strength === 'stand-in') continue;
    const description = msg`a value that its sentence calls a credential`;
    const end = start + value.length;
    const mention = mentionIn(leadOf(text, start));
    candidates.push({ start, end, value, form: 'opaque', strength, description, mention });
  }
  return candidates;
}
