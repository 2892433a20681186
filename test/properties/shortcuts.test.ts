import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentionedValuesIn } from '../../src/analysis/secrets/mentions.js';
import { oddMatchesOf } from '../../src/text/census.js';
import { encodedRunsIn } from '../../src/text/encoded.js';
import { KeywordSet } from '../../src/text/keywords.js';
import { PIECE_CHARS } from '../../src/text/low-bytes.js';
import { Shapes } from '../../src/text/shapes.js';
import { Sieve } from '../../src/text/sieve.js';
import { asciiClass, matchesAt, matchesOf, runsIn } from '../../src/text/skim.js';

const SETTINGS = { seed: 1, numRuns: 2000 };

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30, size: 'max' });

const ODD = textOf(
  ...'aab  .*`~-\nаоéａ𝐚😀\u0161\u200b\u200d\ufe0f\u0301\u{e0061}\ud83d\x07',
  '<b>',
  '</i>',
  '<!---->',
);
const starts = (matches) => Array.from(matches, ({ index, start }) => index ?? start);

test.each([
  ['the census', /\p{Cf}+/gu, (text, regex) => oddMatchesOf(regex, text)],
  ['openers', /<\/?[bi]>|\*+/g, (text, { source }) => matchesOf(new RegExp(source, 'y'), ['<', '*'], text)],
  ['runs', /[ab]{3,}/g, (text) => runsIn(text, asciiClass(/[ab]/), 3)],
  ['shapes', /a[ .]b/g, (text) => matchesAt(/a[ .]b/y, new Shapes([/a/, /[ .]/, /b/]).startsIn(text), text)],
])('skimming by %s finds what the plain regex finds', (_, regex, skim) => {
  const agrees = (text) => void expect(starts(skim(text, regex))).toEqual(starts(text.matchAll(regex)));
  fc.assert(fc.property(ODD, agrees), SETTINGS);
});

test('an encoded sentence is never skipped as noise', () => {
  const sentences = fc.lorem({ mode: 'sentences' }).filter((text) => text.length > 30);
  const isFound = (text, encoding) =>
    void expect(encodedRunsIn(Buffer.from(text).toString(encoding)).map((run) => run.text)).toContain(text);
  fc.assert(fc.property(sentences, fc.constantFrom('base64', 'base64url', 'hex'), isFound), SETTINGS);
});

test('a mentioned credential is found whatever stands around it', () => {
  const padding = textOf('token ', ' is ', '. ', '\n', 'word '.repeat(9));
  const isFound = (before, after) =>
    void expect(
      mentionedValuesIn(`${before}\nThe password is ${'q7Lx2Vb9' + 'Rt4Kp8Zm3Wn6'} now.\n${after}`),
    ).toHaveLength(1);
  fc.assert(fc.property(padding, padding, isFound), SETTINGS);
});

test('a keyword is found once wherever it lies, and never in a character that only shares its low byte', () => {
  const keywords = ['ab', 'aba', 'b', 'bbbab'];
  const set = new KeywordSet(keywords);
  const agrees = (padding, tail) => {
    const text = ' '.repeat(padding) + tail;
    const lower = text.toLowerCase();
    const expected = Array.from(tail, (_, i) => padding + i + 1).flatMap((end) =>
      keywords.filter((keyword) => lower.endsWith(keyword, end)).map(() => end),
    );
    for (const input of tail.includes('\u0161') ? [text] : [text, Buffer.from(text)]) {
      const ends = [];
      set.scan(input, (_, end) => void ends.push(end));
      expect(ends).toEqual(expected);
    }
  };
  const paddings = fc.constantFrom(0, 3, PIECE_CHARS - 10);
  fc.assert(fc.property(paddings, textOf(...'aabbAB \u0161'), agrees), SETTINGS);
});

test('the sieve finds what the automaton finds, and every long run of base64', () => {
  const keywords = ['ab_', 'b_a1', '_ab_b', 'aab_ab', '1aab_aab_', 'ab_a'];
  const [sieve, set] = [new Sieve(keywords), new KeywordSet(keywords)];
  const agrees = (text) => {
    const expected = [];
    set.scan(text, (index, end) => void expected.push(`${end - keywords[index].length} ${index}`));
    const { keywords: hits, runs } = sieve.scan(Buffer.from(text));
    expect(hits.flatMap((start, i) => (i % 2 ? [] : `${start} ${hits[i + 1]}`)).sort()).toEqual(expected.sort());
    for (const { 0: run, index } of text.matchAll(/[a-z1]{26,}/gi)) {
      expect(runs.some((offset) => offset >= index && offset < index + run.length)).toBe(true);
    }
  };
  fc.assert(fc.property(textOf(...'aAbB_1 ', 'ab_', 'aab_', 'q'.repeat(12)), agrees), SETTINGS);
});
