// Splits text with the product's own code, so that training sees what a scan will.
//   node passages.mjs INPUT OUT [INPUT OUT]...
// An input is a JSON array of tags with their texts. OUT.tsv gets a line for each passage: its tag, its number of
// words, its lead and its words. OUT.bin gets the lexer's keys for each word, and zeros before each part of a sentence.
import { readFileSync, writeFileSync } from 'node:fs';
import { importSource } from '../scripts/build.mjs';

const { blocksOf, Lexer, VENDORS, wordsOf } = await importSource(
  ['syntax/markdown', 'agents/index', 'analysis/prose/lexer', 'analysis/prose/reader/reader']
    .map((path) => `export * from './src/${path}.ts';`)
    .join('\n'),
);
const KEYS_PER_WORD = 3;
const BREAK = new Array(KEYS_PER_WORD).fill(0);
const lexer = new Lexer(VENDORS);

function passagesOf(text) {
  const { readPart, KEYS, words } = lexer.kernel.exports;
  const found = [];
  lexer.read(text, blocksOf(text), Number.NEGATIVE_INFINITY, (blockStart, blockEnd, isCode) => {
    let parts = [];
    for (let start = blockStart, end; start <= blockEnd; start = end) {
      end = readPart(start, blockEnd, isCode);
      const keys = new Int32Array(lexer.kernel.bytes().buffer, KEYS.value, KEYS_PER_WORD * words.value).slice();
      if (keys.length > 0) parts.push({ start, end, keys });
      const passage = lexer.passages.pop();
      if (!passage) continue;
      parts = parts.filter(({ end }) => end > passage.start);
      found.push([passage, parts.filter(({ start }) => start < passage.end)]);
    }
  });
  return found;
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
