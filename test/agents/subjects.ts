import { expect } from 'vitest';
import { analyse } from '../../src/scan/analyse.js';
import { treeOf } from '../support/scan.js';

/** The subjects of one kind that a tree gives. A value that is not text is written out as JSON. */
export async function subjectsIn(kind, files, location = []) {
  const found = [];
  const texts = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? content : JSON.stringify(content, null, 1),
  ]);
  const failures = [];
  const extraRules = [
    { id: 'test/collect', on: kind, check: (subject) => found.push(subject) },
    { id: 'test/failures', on: 'gap', check: ({ cause, reason }) => cause === 'not-analysed' && failures.push(reason) },
  ];
  await analyse(treeOf(Object.fromEntries(texts), location), { extraRules });
  expect(failures).toEqual([]);
  return found;
}

function lineOf(invocation) {
  if (invocation.type === 'file') return `<${invocation.path}>`;
  return invocation.type === 'code' ? invocation.text.text.trim() : invocation.argv.map((word) => word.value).join(' ');
}

/** Commands as "trigger origin: line", in alphabetical order. */
export async function commandsIn(files, location) {
  return (await subjectsIn('command', files, location))
    .map(({ trigger, origin, invocation }) => `${trigger} ${origin}: ${lineOf(invocation)}`)
    .sort();
}

/** Settings as "effect", followed by their standing if they have one. */
export async function settingsIn(files, location) {
  return (await subjectsIn('setting', files, location))
    .map(({ effect, standing }) => (standing ? `${effect} ${standing}` : effect))
    .sort();
}

/** `a.b` and 1 give `{ a: { b: 1 } }`. */
export function nested(path, value) {
  return path.split('.').reduceRight((inner, key) => ({ [key]: inner }), value);
}
