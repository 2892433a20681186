// Splits text with the product's own code, so that training sees what a scan will.
//   node passages.mjs INPUT OUT [INPUT OUT]...
// An input is a JSON array of tags with their texts. OUT.tsv gets a line for each passage: its tag, its number of
// words, its lead and its words. OUT.bin gets the lexer's keys for each word, and zeros before each part of a sentence.
import { readFileSync, writeFileSync } from 'node:fs';
import { importSource } from '../scripts/build.mjs';

const { blocksOf, isProgram, KEYS_PER_WORD, Lexer, Picker, wordsOf } = await importSource(
  ['syntax/markdown', ...['lexer', 'reader/passages', 'reader/reader'].map((name) => `analysis/prose/${name}`)]
    .map((path) => `export * from './src/${path}.ts';`)
    .join('\n'),
);
const BREAK = new Array(KEYS_PER_WORD).fill(0);

function* passagesOf(text) {
  const blocks = blocksOf(text);
  const lexer = new Lexer(text);
  const picker = new Picker(text, blocks, Number.NEGATIVE_INFINITY);
  for (const [index, block] of blocks.entries()) {
    let parts = [];
    for (let at = block.start; at <= block.end; at = lexer.end) {
      lexer.read(at, block.end, isProgram(block));
      if (lexer.length > 0) parts.push({ start: at, end: lexer.end, keys: lexer.keys.slice(0, lexer.length) });
      picker.take(lexer, index, isProgram(block));
      const passage = picker.passages.pop();
      if (!passage) continue;
      parts = parts.filter(({ end }) => end > passage.start);
      yield [passage, parts.filter(({ start }) => start < passage.end)];
    }
  }
}

function split(input, out) {
  const seen = new Set();
  const [lines, keys] = [[], []];
  for (const [tag, text] of JSON.parse(readFileSync(input, 'utf8'))) {
    for (const [passage, parts] of passagesOf(text)) {
      const fields = wordsOf(text, passage).join('\t');
      // A number is the index of a written line, all of whose passages are wanted.
      if (typeof tag === 'string' && seen.size === seen.add(fields).size) continue;
      const start = keys.length;
      for (const part of parts) keys.push(...BREAK, ...part.keys);
      lines.push(`${tag}\t${(keys.length - start) / KEYS_PER_WORD}\t${fields}\n`);
    }
  }
  writeFileSync(`${out}.bin`, Int32Array.from(keys));
  writeFileSync(`${out}.tsv`, lines.join(''));
}

for (let at = 2; at < process.argv.length; at += 2) split(process.argv[at], process.argv[at + 1]);
