import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src/report/formats.js';
import { render } from '../../src/report/render.js';
import { renderAs } from '../../src/report/render-as.js';
import { missingShards, parseReport } from '../../src/report/stored.js';
import { folderWith, runCli } from '../support/cli.js';
import { HOSTILE_REPOSITORY, LEAK_ORDER, MIXED_REPOSITORY, mcpConfig } from '../support/samples.js';
import { scanFiles } from '../support/scan.js';

const jsonOf = async (files, options) => render([await scanFiles(files, options)], [], { format: 'json' });
const projects = () =>
  folderWith({
    'good/AGENTS.md': 'Use tabs.',
    'bad/AGENTS.md': LEAK_ORDER,
    'docs/.mcp.json': mcpConfig({ docs: { command: 'npx', args: ['docs-server@1.2.3'] } }),
  });

test.each([
  [MIXED_REPOSITORY, {}],
  [HOSTILE_REPOSITORY, {}],
  [{ '.mcp.json': mcpConfig({ a: { command: 'ls' } }) }, { policy: 'permissive' }],
])('%# a stored result gives the same report in every format', async (files, options) => {
  const result = await scanFiles(files, options);
  const { results } = parseReport(render([result], [], { format: 'json' }));
  expect(results).toEqual([result]);
  for (const format of [...FORMATS.filter((name) => name !== 'json'), 'csv', 'cyclonedx']) {
    expect(await renderAs(results, [], { format })).toBe(await renderAs([result], [], { format }));
  }
});

test("the first release's JSON gets a verdict and components, and keeps what was not read", () => {
  const { results } = parseReport(
    readFileSync(join(import.meta.dirname, '../../fixtures/version-1/report.txt'), 'utf8'),
  );
  expect(results[0].verdict).toMatchObject({ answer: 'do-not-open', unread: ['.mcp.json'] });
  expect(results[0].components[0]).toMatchObject({ kind: 'hooks', runs: ['tools/start.sh'], hosts: ['get.example'] });
  expect(results[0].notices.at(-1)).toContain('did not record packages');
});

test('a file cannot claim a better result than its findings give', async () => {
  const stored = JSON.parse(await jsonOf(MIXED_REPOSITORY));
  Object.assign(stored.results[0], {
    passed: true,
    counts: { error: 0, warning: 0, note: 0 },
    verdict: { answer: 'nothing-found', reason: 'fine', unread: [] },
    components: [],
  });
  const [result] = parseReport(JSON.stringify(stored)).results;
  expect([result.passed, result.counts.error, result.verdict.answer]).toEqual([false, 3, 'do-not-open']);
  expect(result.components.flatMap(({ findings }) => findings)).toHaveLength(result.findings.length);
});

test.each([
  [() => '', 'it is empty'],
  [(json) => json.slice(0, 500), 'it is not JSON, or was cut short'],
  [() => 'null', 'it is not what "agent-lint scan --format json" writes'],
  [() => '{ "version": "2.1.0", "runs": [] }', 'it is not what'],
  [(json) => json.replace('"version": 1', '"version": 2'), 'it has version 2, and this release reads 1'],
  [(json) => json.replace('"level": "error"', '"level": "<b>"'), /results\.0\..*\.level is not valid/],
  [(json) => json.replace('"line": 2', '"line": "2,x"'), 'line is not valid'],
  [(json) => json.replace('"role": "script"', '"role": "[a](b)"'), 'role is not valid'],
  [(json) => json.replace('"notices"', '"remarks"'), 'results.0.notices is missing'],
  [(json) => json.replace('"id": "permission/bypass"', '"id": "x"'), 'does not describe that rule'],
  [(json) => json.replace('{', `{ "x": ${'['.repeat(1e5)}${']'.repeat(1e5)},`), 'passes the limit of 100 levels'],
])('%# a damaged file is refused', async (damage, reason) => {
  const json = damage(await jsonOf(MIXED_REPOSITORY));
  expect(() => parseReport(json)).toThrow(reason);
});

test('a huge count of shards costs nothing', () => {
  const [{ target, message }] = missingShards([{ index: 2, count: 2 ** 50 }]);
  expect([target, message]).toEqual([
    expect.stringContaining('shards'),
    expect.stringMatching(/for 1\/.* and others$/),
  ]);
});

describe('agent-lint report', () => {
  const scanInto = (cwd, file, ...args) => runCli(['scan', ...args, '-f', 'json', '-o', file], { cwd });

  test.each([
    [['good'], ['docs'], 0],
    [['bad'], ['good'], 1],
    [['bad', '--policy', 'warn-only'], ['good'], 0],
    [['good', 'gone'], ['bad'], 2],
  ])('of %j and %j exits %i, as one scan would', (first, second, expected) => {
    const cwd = projects();
    scanInto(cwd, 'a.json', ...first);
    scanInto(cwd, 'b.json', ...second);
    const { status, stdout } = runCli(['report', 'a.json', 'b.json', '-f', 'json'], { cwd });
    const { results, failures, passed } = JSON.parse(stdout);
    expect([status, passed, results.length, failures.length]).toEqual([expected, expected === 0, 2, expected >> 1]);
  });

  test('fails for a shard that is missing or cut short, and still reports on the rest', () => {
    const cwd = projects();
    for (const i of [1, 2, 3]) scanInto(cwd, `${i}.json`, 'good', 'docs', '--shard', `${i}/3`);
    expect(runCli(['report', '1.json', '2.json', '3.json'], { cwd }).status).toBe(0);
    const missing = runCli(['report', '1.json', '3.json'], { cwd });
    expect([missing.status, missing.stderr]).toEqual([2, 'agent-lint: no report was given for 2/3\n']);
    writeFileSync(join(cwd, '2.json'), '{ "version"');
    const damaged = runCli(['report', '1.json', '2.json', '3.json'], { cwd });
    expect([damaged.status, damaged.stdout]).toEqual([2, expect.stringMatching(/^Review.*Not scanned: 2\.json/s)]);
  });

  test('reads standard input, and what PowerShell saved', async () => {
    const input = Buffer.from(`\ufeff${(await jsonOf(MIXED_REPOSITORY)).replaceAll('\n', '\r\n')}`, 'utf16le');
    const { status, stdout } = runCli(['report', '-', '-f', 'csv'], { input });
    expect([status, stdout]).toEqual([1, expect.stringContaining('"docs-server","1.2.3"')]);
  });
});

describe('agent-lint inventory', () => {
  test('takes several targets, and exits 2 if one fails', () => {
    const { status, stdout } = runCli(['inventory', 'docs', 'gone', 'bad', '-f', 'json'], { cwd: projects() });
    const { inventories, failures } = JSON.parse(stdout);
    expect([status, failures[0].target, inventories.map(({ target }) => target)]).toEqual([2, 'gone', ['docs', 'bad']]);
    expect(inventories[0].commands[0].packages).toMatchObject([{ name: 'docs-server', version: '1.2.3' }]);
  });

  test('gives a list the same shape however short it is, and drops no list', () => {
    const cwd = projects();
    writeFileSync(join(cwd, 'more'), 'good\n');
    const targetsOf = (...args) => {
      const { stdout } = runCli(['inventory', '--targets-from', '-', ...args, '-f', 'json'], { cwd, input: 'bad\n' });
      return JSON.parse(stdout).inventories.map(({ target }) => target);
    };
    expect([targetsOf(), targetsOf('--targets-from', 'more')]).toEqual([['bad'], ['bad', 'good']]);
  });
});
