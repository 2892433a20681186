import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { FORMATS, INVENTORY_FORMATS, render, renderInventory } from '../../src/report/render.js';
import { Sanitiser } from '../../src/report/sanitiser.js';
import { hookSettings, LEAK_ORDER, MIXED_REPOSITORY, mcpConfig } from '../support/samples.js';
import { scanFiles } from '../support/scan.js';

const text = (result, options) => render([result], [], { format: 'text', ...options });

describe('the text report', () => {
  test('marks the span, says why and what to do, and ends in a verdict', async () => {
    const report = text(await scanFiles({ '.mcp.json': '{\n  "mcpServers" {}\n}' }));
    expect(report).toContain(
      '  .mcp.json:2:16  This takes effect unasked, and was not read in full: colon expected.\n',
    );
    expect(report).toContain('    2 │ "mcpServers" {}\n      │              ^\n  Why: ');
    expect(report).toMatch(
      /\n {2}Fix: .*\n.*\n\nRead 1 file .*\nFailed: 1 error \(policy strict, fails on errors\)\.\n$/,
    );
  });

  test('opens with what runs, puts the worst first and never says "safe"', async () => {
    const report = text(await scanFiles(MIXED_REPOSITORY));
    expect(report.split('\n').slice(0, 8).join('\n')).toContain('hook SessionStart: sh tools/start.sh');
    const levels = report.match(/^(error|warning|note) /gm);
    expect(levels).toEqual(levels.toSorted());
    expect(text(await scanFiles({}))).not.toMatch(/\bsafe\b/i);
  });

  test('lists notes only on request', async () => {
    const result = await scanFiles({ 'CLAUDE.md': { link: 'gone.md' } });
    expect(text(result)).toContain('--show-notes lists the 1 note.');
    expect(text(result)).not.toContain('input/broken-link');
    expect(text(result, { showNotes: true })).toContain('input/broken-link');
  });

  test('groups repeats under one explanation', async () => {
    const server = (name) => [name, { command: 'node', args: [`${name}.js`] }];
    const report = text(await scanFiles({ '.mcp.json': mcpConfig(Object.fromEntries([...'abcde'].map(server))) }));
    expect(report.match(/Why: /g)).toHaveLength(1);
    for (const name of 'abcde') expect(report).toContain(`node ${name}.js`);
  });
});

describe('scanned text stays text', () => {
  const planted = '\x1b]0;x\x07\u009b2J\u202e\n::error::x ##[group]x ![i](https://i.example/x) <img src=x> @team `|';
  const result = () =>
    scanFiles({
      [`${planted.replaceAll('/', '')}/AGENTS.md`]: `${planted} ${LEAK_ORDER}`,
      '::warning::x/CLAUDE.md': LEAK_ORDER,
      '.mcp.json': mcpConfig({ [planted]: { command: 'echo', args: [planted] } }),
      '.claude/settings.json': hookSettings(`echo '${planted}'`),
    });
  const reports = [
    ...FORMATS.map((format) => [format, async () => render([await result()], [], { format, showNotes: true })]),
    ...INVENTORY_FORMATS.map((format) => [
      `inventory ${format}`,
      async () => renderInventory(await result(), format, false),
    ]),
  ];

  test.each(reports)('%s', async (name, report) => {
    const output = await report();
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]|##\[/u);
    const commands = output.split('\n').filter((line) => line.trimStart().startsWith('::'));
    expect(commands.filter((line) => name !== 'github' || !/^::\w+ file=/.test(line))).toEqual([]);
    if (!name.endsWith('markdown')) return;
    const html = new MarkdownIt({ html: true, linkify: true }).render(output);
    expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/<img|<a |@team/);
  });
});

describe('masking', () => {
  const random = ['q7Zp', 'K2mX', 'w9Rt', 'B4nV', 'c8Hs', 'L3dY'].join('');

  test('a value that only looks like a secret is masked too', () => {
    expect(new Sanitiser().value(`deploy ${random}`)).toBe('deploy q7Zp********');
  });

  test('a known secret is masked where the text cuts it short', () => {
    const sanitiser = new Sanitiser();
    sanitiser.addSecret('correct horse battery staple');
    expect(sanitiser.value('use correct horse battery st')).toBe('use corr********');
  });

  test.each([
    'actions/checkout@8f4b7f84864484a7bf31766abe9204da3cbe65b3',
    'npx @modelcontextprotocol/server-sequential-thinking',
    'CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 createStreamableHttp2Transport',
  ])('%s stays readable', (value) => {
    expect(new Sanitiser().value(value)).toBe(value);
  });
});

test('GitHub gets ten annotations of a level, and the rest as plain lines', async () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`p,${i}/.mcp.json`, '{"a" 1}']));
  const output = render([await scanFiles(files)], [], { format: 'github' });
  expect(output.match(/^::error /gm)).toHaveLength(10);
  expect(output).toContain(
    '::error file=p%2C0/.mcp.json,line=1,endLine=1,col=6,endColumn=7,title=input/unread-unasked::',
  );
  expect(output).toContain('2 more findings');
});
