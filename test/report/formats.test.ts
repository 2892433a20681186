import { createHash } from 'node:crypto';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { FORMATS, INVENTORY_FORMATS } from '../../src/report/formats.js';
import { renderInventory } from '../../src/report/inventory/render.js';
import { inertSentence } from '../../src/report/markdown-text.js';
import { render } from '../../src/report/render.js';
import { renderAs } from '../../src/report/render-as.js';
import { Sanitiser } from '../../src/report/sanitiser.js';
import { parseReport } from '../../src/report/stored.js';
import { HOSTILE_REPOSITORY, LEAK_ORDER, MIXED_REPOSITORY, PLANTED } from '../support/samples.js';
import { scanFiles } from '../support/scan.js';

describe('scanned text stays text', () => {
  const twice = async () => {
    const result = await scanFiles(HOSTILE_REPOSITORY, { target: PLANTED });
    return [[result, result], [{ target: result.target, message: result.target }]];
  };
  /** A report that someone has edited: every string that is not one of our words has the planted text added. */
  const edited = async () => {
    const OURS = /^(?:level|role|origin|trigger|policy|failOn|precision|answer|registry|kind|change|effects)$/;
    const plant = (value, key) => {
      if (Array.isArray(value)) return value.map((item) => plant(item, key));
      if (typeof value === 'string') return OURS.test(key) ? value : `\n${PLANTED}${value}`;
      if (typeof value !== 'object') return value;
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, plant(item, name)]));
    };
    const changes = [{ change: 'added', kind: 'hook', path: 'a', name: 'b', detail: 'c' }];
    const stored = JSON.parse(
      render([await scanFiles(HOSTILE_REPOSITORY, { changes, commit: 'c', notices: ['n'] })], [], { format: 'json' }),
    );
    const { results } = parseReport(JSON.stringify({ ...stored, results: plant(stored.results) }));
    return [results, []];
  };
  const sources = {
    'a target': async () => [[await scanFiles(HOSTILE_REPOSITORY)], []],
    several: twice,
    'an edited report': edited,
  };
  const renderers = [
    ...FORMATS.flatMap((format) =>
      [false, true].map((verbose) => [format, (...scanned) => renderAs(...scanned, { format, verbose })]),
    ),
    ...INVENTORY_FORMATS.map((format) => [
      `inventory ${format}`,
      (...scanned) => renderInventory(...scanned, { format, isLone: scanned[0].length === 1 }),
    ]),
  ];
  const reports = Object.entries(sources).flatMap(([source, scanned]) =>
    renderers.map(([name, renderer]) => [name, source, async () => renderer(...(await scanned()))]),
  );

  test.each(reports)('%s of %s', async (name, _, report) => {
    const output = await report();
    expect(output).toContain('@team');
    expect(output.replace(/\r?\n/g, '')).not.toMatch(/[\p{Cc}\u202e]|##\[/u);
    const commands = output.split('\n').filter((line) => line.trimStart().startsWith('::'));
    expect(commands.filter((line) => name !== 'github' || !/^::\w+ file=/.test(line))).toEqual([]);
    if (name === 'html') expect(output).not.toMatch(/<img|" onload/);
    if (!name.endsWith('markdown')) return;
    const html = new MarkdownIt({ html: true, linkify: true }).render(output);
    expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/<img|<a |@team/);
  });
});

describe('no summary says that nothing runs when something unread could', () => {
  const unread = (options) => scanFiles({ '.claude/settings.json': '{ "hooks" {} }' }, options);

  test.each(['text', 'html'])('in %s', async (format) => {
    const output = await renderAs([await unread()], [], { format });
    expect(output).toContain('unknown, since not all that takes effect was read');
    expect(output).not.toContain('nothing automatically');
  });

  test.each(['text', 'markdown', 'html'])("in a change's %s", async (format) => {
    expect(await renderAs([await unread({ changes: [] })], [], { format })).toContain(
      'What was read of this change adds',
    );
  });

  test.each(['text', 'markdown'])("in an inventory's %s", async (format) => {
    const output = await renderInventory([await unread()], [], { format, isLone: false });
    expect(output).toMatch(/Runs\s+nothing in what was read; unknown for the rest/i);
    expect(output).not.toMatch(/^\s*nothing\.?$/im);
  });
});

describe('several targets', () => {
  const scanned = async () => [
    await scanFiles({ 'AGENTS.md': 'Use tabs.' }, { target: 'first' }),
    await scanFiles({ 'AGENTS.md': LEAK_ORDER }, { target: 'second' }),
  ];

  test.each(['text', 'markdown', 'github'])('open with the worst verdict in %s, and each is named', async (format) => {
    const output = render(await scanned(), [{ target: 'third', message: 'gone' }], { format });
    expect(output.split('\n')[0]).toMatch(/do not open this/i);
    expect(output).toMatch(/third.*second.*first/s);
    expect(output).toContain('3 targets: 1 failed, 1 not scanned, 1 passed.');
  });

  test('have a SARIF category each, even under one name', async () => {
    const [result] = await scanned();
    const { runs } = JSON.parse(render([result, result], [], { format: 'sarif' }));
    expect(runs.map((run) => run.automationDetails.id)).toEqual(['agent-lint/first/', 'agent-lint/first (2)/']);
  });
});

test('Markdown gives the verdict, the cards and each place, with the later ones folded', async () => {
  const hooks = Object.fromEntries([...'abcde'].map((name) => [`.cursor/rules/${name}.mdc`, LEAK_ORDER]));
  const output = render([await scanFiles({ ...MIXED_REPOSITORY, ...hooks })], [], { format: 'markdown' });
  expect(output).toMatch(
    /^## agent-lint: do not open this\n\nDownloaded code runs without anyone asking, and more; 1 MCP package was not read\.\n/,
  );
  expect(output).toMatch(
    /### Hooks in `\.claude\/settings\.json`\n\n- \*\*Starts\*\* on opening.*\n- \*\*Runs\*\* `tools\/start\.sh`/,
  );
  expect(output).toMatch(/<summary>3 more places<\/summary>.*e\.mdc/s);
});

test('Markdown sets a quoted command as one piece of code', () => {
  expect(inertSentence('It runs `uv run pytest *`, and reads a/b.json.')).toBe(
    'It runs `uv run pytest *`, and reads `a/b.json`.',
  );
  expect(inertSentence('a `b` <i>` @c')).toBe('a `` `b` <i>` @c ``');
});

test('the page allows only its own style and script, and names no other file', async () => {
  const page = await renderAs([await scanFiles(MIXED_REPOSITORY)], [], { format: 'html' });
  const policy = /Content-Security-Policy" content="([^"]*)"/.exec(page)[1];
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toContain('unsafe');
  for (const [, tag, source] of page.matchAll(/<(style|script)>(.*?)<\/\1>/gs)) {
    expect(policy).toContain(`${tag}-src 'sha256-${createHash('sha256').update(source).digest('base64')}'`);
  }
  expect(page.match(/ (?:href|src|style)="[^"]*"|url\(/g)).toEqual([' href="data:,"']);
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
