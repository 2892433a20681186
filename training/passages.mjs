// Splits text with the product's own code, so that training sees what a scan will.
//   node passages.mjs INPUT OUT [INPUT OUT]...
// An input is a JSON array of texts, or a repository. OUT.tsv gets a line for each passage: its kind or the index of
// its text, its number of words, its lead and its words. OUT.bin gets the slots of each word's n-grams.
import { readFileSync, writeFileSync } from 'node:fs';
import { importSource } from '../scripts/build.mjs';

const { AGENT_PATHS, analyse, Ngrams, normalised, openTarget, passagesOf, readWords } = await importSource(
  ['scan/agent-paths', 'scan/analyse', 'sources/target']
    .concat(['ngrams', 'passages', 'words'].map((name) => `analysis/prose/reader/${name}`))
    .map((path) => `export * from './src/${path}.ts';`)
    .join('\n'),
);

/** The most characters that one repository gives of each kind. Past that, its texts are sampled evenly. */
const MOST = { loaded: 12e6, other: 1.5e6 };

class Slots extends Ngrams {
  slots = [];

  take(...slots) {
    this.slots.push(...slots);
  }
}

function sample(texts, kind) {
  const step = Math.ceil(texts.reduce((sum, text) => sum + text.length, 0) / MOST[kind]);
  return texts.filter((_, i) => i % step === 0).map((text) => [kind, text]);
}

/** What agents load from a repository, and then its other Markdown, which has more languages. */
async function textsIn(folder) {
  const loaded = new Set();
  const other = new Set();
  const extraRules = [
    { id: 'loaded', on: 'instructions', check: ({ text }) => loaded.add(text.text) },
    { id: 'other', on: 'text-file', check: ({ file }) => file.path.endsWith('.md') && other.add(file.text) },
  ];
  await analyse((await openTarget(folder, AGENT_PATHS)).tree, { extraRules });
  const unloaded = [...other].filter((text) => !loaded.has(text));
  return [...sample([...loaded], 'loaded'), ...sample(unloaded, 'other')];
}

async function split(input, out) {
  const isRepository = !input.endsWith('.json');
  const texts = isRepository ? await textsIn(input) : JSON.parse(readFileSync(input, 'utf8')).entries();
  const ngrams = new Slots();
  const seen = new Set();
  const lines = [];
  for (const [tag, text] of texts) {
    for (const passage of passagesOf(text)) {
      const words = normalised(text, passage);
      const fields = `${passage.lead ? normalised(text, passage.lead) : ''}\t${words}`;
      if (!words || (isRepository && seen.size === seen.add(fields).size)) continue;
      ngrams.reset();
      readWords(text, passage, ngrams);
      lines.push(`${tag}\t${ngrams.words}\t${fields}\n`);
    }
  }
  writeFileSync(`${out}.bin`, Int32Array.from(ngrams.slots));
  writeFileSync(`${out}.tsv`, lines.join(''));
}

for (let at = 2; at < process.argv.length; at += 2) await split(process.argv[at], process.argv[at + 1]);
