// Collects the text of repositories: node texts.mjs FOLDER OUT [FOLDER OUT]...
// OUT gets a JSON array of kinds with their texts.
import { writeFileSync } from 'node:fs';
import { importSource } from '../scripts/build.mjs';

const { AGENT_PATHS, analyse, openTarget } = await importSource(
  ['scan/agent-paths', 'scan/analyse', 'sources/target'].map((path) => `export * from './src/${path}.ts';`).join('\n'),
);

/** The most characters that one repository gives of each kind. Past that, its texts are sampled evenly. */
const MOST = { loaded: 12e6, other: 1.5e6 };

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

for (let at = 2; at < process.argv.length; at += 2)
  writeFileSync(process.argv[at + 1], JSON.stringify(await textsIn(process.argv[at])));
