import { expect, test } from 'vitest';
import { findingsIn } from '../support/scan.js';

const hazardsIn = async (text, path = 'data.yaml') =>
  (await findingsIn({ [path]: text }))
    .filter((finding) => / (?:yaml\/|input\/not-analysed)/.test(finding))
    .map((finding) => finding.replace(/^\w+ yaml\/(\S+) .*:(\d+)$/, '$1:$2'));
const times = (count, line, separator = '\n') => Array.from({ length: count }, (_, i) => line(i)).join(separator);
const levels = (count, line, separator = '\n') =>
  `n0: &n0 [x]\n${times(count, (i) => line(`n${i + 1}`, `*n${i}`), separator)}\n`;
const inFlow = (name, alias) => `${name}: &${name} [${times(9, () => alias, ', ')}]`;
const padding = (lines) => `${times(lines, (i) => `# padding of line ${i}, ${'.'.repeat(80)}`)}\n`;

test.each([
  ['block lists', levels(6, (name, alias) => `${name}: &${name}\n${times(9, () => `  - ${alias}`)}`)],
  ['lists level with their keys', levels(6, (name, alias) => `${name}: &${name}\n${times(9, () => `- ${alias}`)}`)],
  ['block mappings', levels(6, (name, alias) => `${name}: &${name}\n${times(9, (i) => `  k${i}: ${alias}`)}`)],
  ['flow mappings', levels(6, (name, alias) => `${name}: &${name} {${times(9, (i) => `k${i}: ${alias}`, ', ')}}`)],
  ['anchors on their own lines', levels(6, (name, alias) => `${name}:\n  &${name}\n${times(9, () => `  - ${alias}`)}`)],
  ['list items', `- &n0 [x]\n${times(6, (i) => `- &n${i + 1} [${times(9, () => `*n${i}`, ',')}]`)}`],
  ['one line', `[&n0 [x], ${times(6, (i) => `&n${i + 1} [${times(9, () => `*n${i}`, ',')}]`, ', ')}]`],
  ['doubling', levels(30, (name, alias) => `${name}: &${name} [${alias}, ${alias}]`)],
  ['an unanchored last level', `${levels(2, inFlow)}last: [${times(9, () => '*n2', ', ')}]`],
  ['one long string many times', `s: &s "${'x'.repeat(100_000)}"\nall: [${times(2000, () => '*s', ',')}]`],
  ['a second document', `a: 1\n---\n${levels(6, inFlow)}`],
  ['padding before it', padding(8000) + levels(6, inFlow)],
  ['levels in different windows', levels(4, inFlow, `\n${padding(12_000)}`)],
  ['harmless aliases before it', `h: &h 1\nhs: [${times(5000, () => '*h', ',')}]\n${levels(9, inFlow)}`],
  ['a mapping that merges itself', 'a: &a\n  b:\n    <<: *a'],
])('finds one alias bomb with %s', async (_, text) =>
  expect(await hazardsIn(text)).toEqual([expect.stringMatching(/^alias-bomb/)]),
);

test.each([
  [
    'templates built on templates',
    `${levels(8, (name, alias) => `${name}: &${name}\n  <<: ${alias}\n  v: *n0`)}${times(500, (i) => `job${i}:\n  <<: *n8`)}`,
  ],
  ['a list of shared steps', `steps:\n- &a\n  run: x\n- &b\n  needs: *a\n- *a\n- *b`],
  ['an anchored key', '- &k name: *k\n- {&j a: *j}'],
  ['an anchor that is defined again', 'a: &x [1]\nb: &x [2]\nc: *x'],
  ['an anchored block scalar', 'a: &s |\n  text\nb: *s'],
  ['an anchored empty value', 'a:\n  b: &e\n  c: *e'],
  ['a bomb quoted in a block scalar', `text: |\n${levels(9, inFlow).replace(/^/gm, '  ')}`],
  ['shell in a script', 'run: cd a &&make *.o &>log'],
  ['many flat collections', times(500, (i) => `k${i}: {a: ["]", [b]]}`)],
  ['custom tags', 'a: !Ref B\nc: !!set {d}\ne: !ruby/object:Gem::Version {}\nf: !!com.shop.Order {}'],
])('leaves alone %s', async (_, text) => expect(await hazardsIn(text)).toEqual([]));

test.each([
  ['deep-nesting:101', times(150, (i) => `${' '.repeat(i)}a:`)],
  ['deep-nesting:1', `${'- '.repeat(150)}x`],
  ['deep-nesting:1', `${'? '.repeat(150)}x`],
  ['deep-nesting:1', '["]", '.repeat(150)],
  ['deep-nesting:101', times(150, () => '{a: # }')],
  ['code-tag:1', 'a: !!python/object/new:os.system [date]'],
  ['code-tag:1', 'a: !!python/name:builtins.eval'],
  ['code-tag:1', 'a: !<tag:yaml.org,2002:python/object/apply:os.popen> [date]'],
  ['code-tag:1', 'a: !!%70ython/object/apply:os.system [date]'],
  ['code-tag:3', '%TAG !p! tag:yaml.org,2002:python/object/\n---\na: !p!apply:os.system [date]'],
  ['code-tag:1', 'a: !!python/object/apply:pathlib.os.system [date]'],
  ['code-tag:1', '- !ruby/object:Gem::Installer {}'],
  ['code-tag:1', 'a: !!javax.script.ScriptEngineManager []'],
  ['code-tag:1', 'a: !!js/function "function () {}"'],
  ['code-tag:1', 'a: !php/object "O:1:\\"A\\":0:{}"'],
])('%s %#', async (expected, text) => expect(await hazardsIn(text)).toEqual([expected]));

test('the frontmatter of any Markdown file is checked, and its body is not', async () => {
  expect(await hazardsIn(`---\n${levels(6, inFlow)}---\n`, 'docs/a.md')).toEqual(['alias-bomb:5']);
  expect(await hazardsIn(`---\ntitle: a\n---\n${levels(6, inFlow)}`, 'docs/a.md')).toEqual([]);
});

test('loose frontmatter hides nothing after it', async () => {
  const text = `\ufeff---\r\ndescription: Use when: "a [b\r\nhint: [x\r\n${levels(6, inFlow)}---\r\n`;
  expect(await hazardsIn(text, 'a/SKILL.md')).toEqual(['alias-bomb:7']);
});

test('prose with many colons is not deep', async () => {
  expect(await hazardsIn(`---\ndescription: ${'user: hi! !! '.repeat(150)}\n---\n`, 'a/SKILL.md')).toEqual([]);
});
