import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { AgentLintError } from '../../src/core/errors.js';
import { check } from '../../src/project/check/check.js';
import { parseConfig } from '../../src/project/config/parse.js';
import { CONFIG_SCHEMA } from '../../src/project/config/schema.js';
import { SourceFile } from '../../src/text/source-file.js';
import { BROKEN_JSON, checked, errorsIn } from '../support/check.js';
import { folderWith, runCli } from '../support/cli.js';

const read = (content) => parseConfig({ file: new SourceFile('.agent-lint.yml', Buffer.from(content)) });
const under = (config, files, options) => checked(folderWith({ '.agent-lint.yml': config, ...files }), options);

describe('a mistake is located and explained', () => {
  test.each([
    ['polcy: strict', '1:1: polcy is not a known key; did you mean policy?'],
    ['policy: strict\nallow:\n  host: [a.example]', '3:3: allow.host is not a known key; did you mean hosts?'],
    ['policy: lax', '1:1: policy must be one of permissive, warn-only, strict, paranoid'],
    ['rules:\n  input/unparsable: off', '2:3: there is no rule input/unparsable; did you mean input/unparseable?'],
    ['rules:\n  input: off', '2:3: there is no rule input; did you mean input/*?'],
    ['rules:\n  input/*: loud', '2:3: rules.input/* must be one of error, warning, note, off'],
    ['rules: [input/*]', '1:1: rules must be a mapping'],
    ['overrides:\n  - paths: [a]\n    rules: { nothing/at-all: off }', '3:14: there is no rule nothing/at-all'],
    ['overrides:\n  - rules: {}', '2:5: overrides[0].paths is missing'],
    ['exclude: vendor', '1:1: exclude must be a list'],
    ['exclude: ["**/a/**/a/**/a/**/b"]', '1:11: exclude[0] may hold "**" at most 3 times'],
    ['allow:\n  hosts: [https://a.example]', '2:11: allow.hosts[0] must be a host name'],
    ['allow:\n  servers: [{ name: a }]', '2:13: allow.servers[0] needs a package or a url'],
    ['allow:\n  servers: [{ name: a, pakage: b }]', '2:24: allow.servers[0].pakage is not a known key'],
    ['signers: [someone]', '1:11: signers[0] must be an SSH public key'],
    ['policy: paranoid\npolicy: permissive', '2:1: policy is given twice'],
    ['rules:\n  __proto__: off', '2:3: __proto__ is not a known key'],
    ['- policy', '1:1: the file must be a mapping'],
    ['policy: strict\n\trules: {}', '2:1: '],
    ['version: 2\nanything: new', '1:10: it has version 2, and this release reads up to 1; upgrade agent-lint'],
  ])('%j', (config, message) => {
    expect(() => read(config)).toThrow(`.agent-lint.yml:${message}`);
  });

  test('with exit status 2', () => {
    const { status, stderr } = runCli(['check'], { cwd: folderWith({ '.agent-lint.yml': 'exclud: []' }) });
    expect([status, stderr]).toEqual([2, expect.stringContaining('.agent-lint.yml:1:1: exclud is not a known key')]);
  });
});

describe('a config as people save it', () => {
  const text = 'policy: paranoid\nrules:\n  input/*: off\n';
  test.each([
    ['with a BOM', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['with false for off', text.replace('off', 'false')],
    ['after a document marker', `---\n${text}`],
    ['in capitals', text.replace('paranoid', 'Paranoid').replace('off', 'OFF')],
    ['as JSON', JSON.stringify(parse(text))],
  ])('%s', (_, content) => {
    expect(read(content)).toMatchObject({ policy: 'paranoid', levels: new Map([['input/*', 'off']]) });
  });

  test.each(['', '# Nothing yet\n', '---\n', 'rules:\nexclude:\nallow:\n  hosts:\n'])('%j sets nothing', (content) => {
    expect(read(content)).toMatchObject({ policy: undefined, levels: new Map(), allow: { hosts: [] } });
  });

  test('under the other extension, but not under both', async () => {
    const files = { '.agent-lint.yaml': 'rules: { input/*: off }', '.mcp.json': BROKEN_JSON };
    expect(await checked(folderWith(files))).toEqual([]);
    await expect(under('', files)).rejects.toThrow('keep one');
  });
});

describe('a hostile config ends in a clear error', () => {
  const bomb = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join('\n');
  test.each([
    ['an alias bomb', `a0: &a0 x\n${bomb}`, 'aliases expand too far'],
    ['deep nesting', `exclude: ${'['.repeat(50_000)}`, 'nests more than'],
    ['a megabyte', `exclude:\n${'  - folder/\n'.repeat(100_000)}`, '256 KB of YAML'],
    ['a link out of the repository', { link: '../elsewhere.yml' }, 'links to nothing inside the repository'],
  ])('%s', async (_, config, reason) => {
    await expect(under(config, {})).rejects.toThrow(reason);
  });

  test('whatever its bytes', () => {
    const pieces = fc.constantFrom(
      'rules',
      'allow',
      'exclude',
      ':',
      ' ',
      '\n',
      '- ',
      '[',
      ']',
      '{',
      '*a',
      '&a',
      '!!x',
      '\0',
    );
    const property = fc.property(fc.array(pieces), (parts) => {
      try {
        read(parts.join(''));
      } catch (error) {
        expect(error).toBeInstanceOf(AgentLintError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('levels', () => {
  const files = { '.mcp.json': BROKEN_JSON, 'demo/.mcp.json': BROKEN_JSON, 'demo/keep/.mcp.json': BROKEN_JSON };

  test('a rule comes before its family, and a later override before an earlier one', async () => {
    const config = `
rules: { input/unread-unasked: error, input/*: off }
overrides:
  - { paths: [demo/], rules: { input/*: off } }
  - { paths: [keep/], rules: { input/unread-unasked: warning } }
  - { paths: [demo/], rules: { lock/*: off } }`;
    expect(await under(config, files)).toEqual([
      'error input/unread-unasked .mcp.json:1',
      'warning input/unread-unasked demo/keep/.mcp.json:1',
    ]);
  });

  test('exclude takes gitignore patterns', async () => {
    expect(await under('exclude: ["demo/*", "!demo/keep", /.mcp.json]', files)).toEqual([
      'error input/unread-unasked demo/keep/.mcp.json:1',
    ]);
  });

  test('the command line comes before the config', async () => {
    const cwd = folderWith({ '.agent-lint.yml': 'policy: warn-only\nfail-on: warning', ...files });
    expect(await check({ cwd })).toMatchObject({ policy: 'warn-only', failOn: 'warning', passed: false });
    expect(await check({ cwd, policy: 'strict' })).toMatchObject({ failOn: 'error', passed: false });
    expect(await check({ cwd, failOn: 'never' })).toMatchObject({ policy: 'warn-only', passed: true });
  });
});

describe('custom rules', () => {
  const rule = (body) => `custom-rules:\n  - id: custom/mine\n    message: Not here.\n    ${body.join('\n    ')}`;
  const staging = ['pattern: staging\\.corp', 'examples: { flagged: [staging.corp], quiet: [staging] }'];

  test('a pattern looks in the files that agents load, or in those that it names', async () => {
    const files = { 'AGENTS.md': 'Hi.\nUse staging.corp.', 'docs/a.txt': 'staging.corp' };
    expect(await under(rule(staging), files)).toEqual(['warning custom/mine AGENTS.md:2']);
    expect(await under(rule([...staging, 'files: ["*"]', 'level: error']), files)).toEqual([
      'error custom/mine AGENTS.md:2',
      'error custom/mine docs/a.txt:1',
    ]);
  });

  test('a key is found in every data format, in lists and in frontmatter', async () => {
    const config = rule([
      'files: [data/]',
      'key: jobs.*.model',
      'unless: ^approved-',
      'examples: { flagged: ["jobs: { a: { model: x } }"], quiet: [{ file: a.toml, text: jobs.a.model = "approved-1" }] }',
    ]);
    const files = {
      'data/a.json': '{ "jobs": { "a": { "model": "approved-1" },\n"b": [{ "model": "x" }] } }',
      'data/b.toml': '[jobs.a]\nmodel = "x"',
      'data/c.md': '---\njobs:\n  a:\n    model: [approved-2, x]\n---\n',
      'data/d.yml': 'jobs: { model: x }',
    };
    expect(await under(config, files)).toEqual(
      ['a.json:2', 'b.toml:2', 'c.md:4'].map((at) => `warning custom/mine data/${at}`),
    );
  });

  test('equals compares the value, and a file that cannot be parsed is not passed', async () => {
    const config = rule([
      'files: ["*.json"]',
      'key: on',
      'equals: true',
      'examples: { flagged: ["on: true"], quiet: ["on: 0"] }',
    ]);
    expect(
      await under(config, { 'a.json': '{ "on": true }', 'b.json': '{ "on": false }', 'c.json': '{ "on" }' }),
    ).toEqual(['warning custom/mine a.json:1', 'warning input/not-analysed c.json:1']);
  });

  test("a subject is found in any agent's spelling", async () => {
    const config = rule([
      'subject: server-url',
      'unless: ^https://ours\\.example/',
      'examples: { flagged: [https://a.example/], quiet: [https://ours.example/a] }',
      'level: Error',
    ]);
    const files = {
      '.mcp.json':
        '{ "mcpServers": { "a": { "url": "https://ours.example/a" },\n"b": { "command": "npx", "args": ["mcp-remote", "https://b.example"] } } }',
      '.codex/config.toml': '[mcp_servers.c]\nurl = "https://c.example"',
      '.gemini/settings.json': '{ "mcpServers": { "d": { "httpUrl": "https://d.example" } } }',
      'data.json': '{ "url": "https://e.example" }',
    };
    expect(errorsIn(await under(config, files))).toEqual(
      ['.codex/config.toml:2', '.gemini/settings.json:1', '.mcp.json:2'].map((at) => `error custom/mine ${at}`),
    );
  });

  test.each([
    ['server-name', 'docs'],
    ['server-command', 'npx docs-server@1'],
    ['server-package', 'docs-server'],
    ['hook-command', 'sh a.sh'],
    ['hook-url', 'https://log.example'],
    ['command', 'date'],
    ['command-host', 'ping.example'],
    ['package', 'tidy'],
    ['variable', 'MODE'],
  ])('the subject %s', async (subject, value) => {
    const handlers = [
      { type: 'command', command: 'sh a.sh' },
      { type: 'http', url: 'https://log.example' },
    ];
    const files = {
      '.mcp.json': '{ "mcpServers": { "docs": { "command": "npx", "args": ["docs-server@1"] } } }',
      '.claude/settings.json': JSON.stringify({
        env: { MODE: 'a' },
        statusLine: { type: 'command', command: 'date' },
        hooks: { Stop: [{ hooks: handlers }] },
      }),
      'a.sh': 'npx tidy\ncurl https://ping.example',
    };
    const config = rule([`subject: ${subject}`, `equals: ${value}`, `examples: { flagged: [${value}], quiet: [x] }`]);
    expect((await under(config, files)).filter((place) => place.includes('custom/'))).toHaveLength(1);
  });

  test('levels and comments apply to them', async () => {
    const comment = '<!-- agent-lint-disable-next-line custom/mine -- the migration guide -->';
    const files = { 'AGENTS.md': `${comment}\nstaging.corp\n\nstaging.corp` };
    expect(await under(`${rule(staging)}\nrules: { custom/*: error }`, files)).toEqual([
      'error custom/mine AGENTS.md:4',
    ]);
  });

  test('a pattern that would backtrack finishes', async () => {
    const config = rule(['pattern: (a+)+b', 'files: ["*.txt"]', 'examples: { flagged: [aab], quiet: [aa] }']);
    expect(await under(config, { 'a.txt': 'a'.repeat(200_000), 'b.txt': 'ab' })).toEqual([
      'warning custom/mine b.txt:1',
    ]);
  });

  const examples = 'examples: { flagged: [a], quiet: [b] }';
  test.each([
    [['pattern: x', examples], '5:27: custom/mine does not flag this example'],
    [['pattern: a|b', examples], '5:39: custom/mine flags this example, which is listed as quiet'],
    [['pattern: (a)\\1', examples], '4:5: custom/mine has a pattern that RE2 does not accept'],
    [['pattern: ((a{999}){999}){999}', examples], '4:5: custom/mine has a pattern that RE2 does not accept'],
    [['pattern: a*', examples], '4:5: custom/mine has a pattern that matches empty text'],
    [[examples], '2:5: custom/mine needs a pattern, a key or a subject'],
    [['subject: package', examples], '4:5: custom/mine needs a pattern, equals or unless'],
    [['subject: package', 'key: a', examples], '5:5: custom/mine cannot have both'],
    [['pattern: a'], '2:5: custom-rules[0].examples is missing'],
    [['run: ./rule.js', 'pattern: a', examples], '4:5: custom-rules[0].run is not a known key'],
  ])('%j is refused', (body, message) => {
    expect(() => read(rule(body))).toThrow(message);
  });
});

describe('the JSON Schema', () => {
  const file = (path) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8');
  const accepts = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(file('schema/agent-lint.schema.json')));
  const sample = parse(file('fixtures/version-1/config.txt'));
  sample.extends = ['org.yml'];
  sample.allow.servers.push({ name: 'a', package: 'b' }, { name: 'a', url: 'https://a.example' });
  sample['custom-rules'][0].subject = 'server-url';
  const VALUES = [
    undefined,
    null,
    true,
    false,
    1,
    2,
    '',
    'off',
    'note',
    'Note',
    'x y',
    '**/**/**/**',
    'a'.repeat(1001),
    [],
    ['x'],
    [1],
    {},
    { x: 1 },
  ];

  function* variants(value) {
    yield* VALUES;
    if (typeof value !== 'object') return;
    if (!Array.isArray(value)) yield { ...value, extra: 'note' };
    for (const key of Object.keys(value)) {
      for (const variant of variants(value[key])) yield Object.assign(structuredClone(value), { [key]: variant });
    }
  }

  test('agrees with the validator on every one-place change to a config that uses every key', () => {
    const verdicts = { true: 0, false: 0 };
    for (const variant of variants(sample)) {
      const config = JSON.parse(JSON.stringify(variant ?? null));
      expect(accepts(config), JSON.stringify(config)).toBe(v.is(CONFIG_SCHEMA, config ?? {}));
      verdicts[accepts(config)]++;
    }
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(100);
  });

  test('has the same keys as the validator', () => {
    const { properties, definitions } = accepts.schema;
    const entriesOf = (mapping) => mapping.pipe[1].entries;
    const entries = entriesOf(CONFIG_SCHEMA);
    expect(Object.keys(properties)).toEqual(Object.keys(entries));
    expect(Object.keys(definitions.customRule.properties)).toEqual(
      Object.keys(entriesOf(entries['custom-rules'].wrapped.item)),
    );
  });
});

describe('scan', () => {
  const files = {
    '.agent-lint.yml': 'policy: permissive\nrules: { input/*: off }\nexclude: [demo/]\nnonsense: [',
    '.gitignore': 'demo/',
    'agent-lint.lock': 'damaged',
    'demo/.mcp.json': `// agent-lint-disable-next-line input/unread-unasked -- trust me\n${BROKEN_JSON}`,
  };
  const scanned = (args) =>
    JSON.parse(runCli(['scan', '--format', 'sarif', ...args], { cwd: folderWith(files) }).stdout);

  test('obeys nothing in the target, and says what it tried', () => {
    const { stdout } = runCli(['scan', '--fail-on', 'warning'], { cwd: folderWith(files) });
    expect(stdout).toContain('demo/.mcp.json:2');
    expect(stdout).toContain('it would set the policy to permissive; lower or switch off input/*; exclude demo/.');
    expect(stdout).toContain("The target's agent-lint.lock was not obeyed.");
    expect(stdout).toContain('comments in demo/.mcp.json were not obeyed; they would switch off input/unread-unasked.');
    expect(stdout).toContain('Failed');
  });

  test('obeys a config that the user names', () => {
    const mine = folderWith({ 'lower.yml': 'rules: { input/unread-unasked: note }', 'skip.yml': 'exclude: [demo/]' });
    const levels = (name) =>
      scanned(['--config', join(mine, name)])
        .runs[0].results.filter(({ ruleId }) => ruleId === 'input/unread-unasked')
        .map(({ level }) => level);
    expect([levels('lower.yml'), levels('skip.yml')]).toEqual([['note'], []]);
    expect(runCli(['scan', '--config', 'absent.yml'], { cwd: mine }).status).toBe(2);
  });
});
