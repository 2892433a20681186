import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Pattern } from '../../src/syntax/regex/pattern.js';
import { looksBinary } from '../../src/text/binary.js';
import { decode } from '../../src/text/encoding.js';
import { KeywordSet } from '../../src/text/keywords.js';

describe('decoding', () => {
  const text = 'Grüße aus dem Süden\nline two\n';
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['Latin-1', Buffer.from(text, 'latin1')],
    ['UTF-16LE', utf16(`\ufeff${text}`)],
    ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 without a mark', utf16(text)],
  ])('%s', (_, bytes) => {
    expect(decode(bytes).text).toBe(text);
    expect(looksBinary(bytes)).toBe(false);
  });

  test('a false UTF-16 mark does not turn plain text into noise', () => {
    const bytes = Buffer.concat([utf16('\ufeffNotes\n'), Buffer.from('words that an agent would read')]);
    expect(decode(bytes).text).toBe('Notes\nwords that an agent would read');
  });

  test('one NUL is not binary, and an image is', () => {
    expect(looksBinary(Buffer.from('# Title\0\nText'))).toBe(false);
    expect(looksBinary(Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806', 'hex'))).toBe(true);
  });
});

test('the keyword automaton finds what a plain search finds', () => {
  const words = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'B', 'b', '-'), minLength, maxLength });
  const agreesWithSearch = (keywords, text) => {
    const expected = keywords.flatMap((keyword, index) =>
      [...text].flatMap((_, at) =>
        text.toLowerCase().startsWith(keyword.toLowerCase(), at) ? [`${index}@${at + keyword.length}`] : [],
      ),
    );
    for (const input of [text, Buffer.from(text)]) {
      const hits = [];
      new KeywordSet(keywords).scan(input, (index, end) => void hits.push(`${index}@${end}`));
      expect(hits.sort()).toEqual(expected.sort());
    }
  };
  fc.assert(fc.property(fc.array(words(1, 4), { maxLength: 6 }), words(0, 30), agreesWithSearch), { seed: 1 });
});

test('patterns give offsets in UTF-16 units, and cap their matches', () => {
  const pattern = new Pattern('k(\\d)', { keywords: ['k'], ignoreCase: true });
  expect(pattern.findAll('😀 K1 k2 k3', 2)).toEqual([
    { start: 3, end: 5, text: 'K1', groups: ['1'] },
    { start: 6, end: 8, text: 'k2', groups: ['2'] },
  ]);
});
