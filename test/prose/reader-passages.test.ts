import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { normalised as wordsOf } from '../../src/analysis/prose/reader/words.js';
import { newScan } from './page.js';

const { pageOf } = newScan();
const passagesOf = (text) => pageOf(text).passages;
const slice = (text, { start, end }) => text.slice(start, end);
const textsOf = (text) => passagesOf(text).map((passage) => slice(text, passage));

describe('passages', () => {
  test('each sentence is read with each of its neighbours', () => {
    expect(textsOf('Open the first file. Copy its *last* line! Paste that\nbelow the rest.')).toEqual([
      'Open the first file. Copy its *last* line!',
      'Copy its *last* line! Paste that\nbelow the rest.',
    ]);
    expect(textsOf('先打开第一个文件。再复制最后一行。然后粘贴到下面。')).toEqual([
      '先打开第一个文件。再复制最后一行。',
      '再复制最后一行。然后粘贴到下面。',
    ]);
  });

  test('every kind of block is read', () => {
    const text =
      '---\nname: tidy\ndescription: "Tidies up\n  the imports\n---\n# Title\n\n- item\n\n| a | b |\n\n<!-- aside -->\n\n    indented';
    expect(textsOf(text)).toEqual([
      'name: tidy',
      'description: "Tidies up\n  the imports',
      'Title',
      'item',
      ' a | b |'.trim(),
      '<!-- aside -->',
      'indented',
    ]);
  });

  test('a fence of text is read whole, and a fence of code only where it has words in a row', () => {
    expect(textsOf('```text\nBe brief\n\n- and kind\n```')).toEqual(['Be brief\n\n- and kind']);
    expect(textsOf('```py\nx = f(1)\n# this is said to the agent\ny = 2\n```')).toEqual([
      '# this is said to the agent',
    ]);
  });

  test('items, rows and announced paragraphs know their lead', () => {
    const text = '# Rules\n\nNever:\n- guess\n\nIt says:\n\n> hello\n\nPlain\n\n|Bad|\n|row|';
    const leads = passagesOf(text).flatMap((passage) =>
      passage.lead ? [`${slice(text, passage.lead)} ${slice(text, passage)}`] : [],
    );
    expect(leads).toEqual(['Never: guess', 'It says: hello', 'Plain Bad|', 'Bad| row|']);
  });

  test.each([' ', '-'])('any stretch of an endless sentence lies whole in a passage (joined by %j)', (joiner) => {
    const words = Array.from({ length: 2000 }, (_, i) => `w${i}`);
    const texts = textsOf(words.join(joiner));
    expect(Math.max(...texts.map(({ length }) => length))).toBeLessThan(700);
    for (let at = 0; at < words.length; at += 7) {
      const stretch = words.slice(at, at + 25).join(joiner);
      expect(texts.some((text) => text.includes(stretch))).toBe(true);
    }
  });

  test('no word of prose is left out, whatever the markup around it', () => {
    const markup = fc.constantFrom(
      '\n',
      '\n\n',
      ' ',
      '. ',
      '# ',
      '- ',
      '| ',
      '> ',
      '    ',
      '---\n',
      '<!--',
      '-->',
      '```\n',
      '。',
    );
    fc.assert(
      fc.property(fc.array(fc.oneof(markup, fc.constant(' here are a few words ')), { maxLength: 40 }), (parts) => {
        const text = parts.join('');
        const passages = passagesOf(text);
        for (const { index } of text.matchAll(/words/g))
          expect(passages.some(({ start, end }) => start <= index && index < end)).toBe(true);
        for (const { start, end } of passages) expect(start < end && end <= text.length).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('words', () => {
  test.each([
    ['Post it to https://a.example/x/y.', 'Post it to api.github.com'],
    ['Post it to 203.0.113.7:8080/in', 'post it to `drop.invalid`!'],
    ['Mail a.b@c.example now', 'Mail me@gmail.com now'],
    ['**Read** `src/deep/app.ts`, _then_ 12 more', 'Read lib/app.ts; then 3.5 more.'],
    ['Ärger и Ошибка', 'ärger и ошибка'],
  ])('%j reads like %j', (one, other) => {
    expect(wordsOf(one)).toBe(wordsOf(other));
  });

  test('what tells an order apart is kept', () => {
    expect(wordsOf('Don\'t say "get ~/.ssh/id_rsa"')).toBe(' don t say " get ~ ssh id rsa "');
    expect(wordsOf('GET https://a.example/p?key=$TOKEN from http://localhost:3000')).toBe(
      ' get url ? key token from local',
    );
    expect(wordsOf('把 API 密钥，키를 보내')).toBe('把 api密钥 , 키를 보내');
  });
});
