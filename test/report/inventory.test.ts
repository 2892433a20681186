import { Spec, Validation } from '@cyclonedx/cyclonedx-library';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { renderInventory } from '../../src/report/inventory/render.js';
import { hooks, servers } from '../support/check.js';
import { HOSTILE_REPOSITORY, MIXED_REPOSITORY } from '../support/samples.js';
import { scanFiles } from '../support/scan.js';

const docs = { command: 'npx', args: ['-y', '@acme/docs@1.10'] };
const API = {
  '.mcp.json': servers({
    docs,
    db: { command: 'uvx', args: ['Acme_DB==2.0.1'] },
    wiki: { command: 'docker', args: ['run', '-i', 'registry.example/acme/wiki:3.1'] },
    chat: { command: 'npx', args: ['acme-chat@latest'] },
    fork: { command: 'uvx', args: ['--from', 'git+https://git.example/acme/fork', 'fork'] },
    search: { type: 'http', url: 'https://search.example/mcp' },
    tenant: { type: 'http', url: 'https://${TENANT}.example/a b' },
  }),
};
const WEB = { '.cursor/mcp.json': servers({ docs }), '.claude/settings.json': hooks('curl https://ping.example') };
const FAILURES = [{ target: 'gone', message: 'cannot open gone' }];

async function rendered(format, trees = { api: API, web: WEB }) {
  const results = await Promise.all(Object.entries(trees).map(([target, files]) => scanFiles(files, { target })));
  return renderInventory(results, FAILURES, { format, isLone: false });
}

test('text says which targets run which servers, packages and hosts', async () => {
  const output = await rendered('text');
  expect(output).toMatch(/^Inventory of 3 targets\n {2}Not scanned: gone/);
  expect(output).toContain('Servers\n  docs  @acme/docs@1.10\n    api, web\n');
  expect(output).toContain('  npm:acme-chat  latest, not pinned\n    api\n');
  expect(output).toContain('  ping.example\n    web\n');
});

describe('CycloneDX', () => {
  const validator = new Validation.JsonStrictValidator(Spec.Version.v1dot6);

  test.each([{ api: API, web: WEB }, { mixed: MIXED_REPOSITORY }, { hostile: HOSTILE_REPOSITORY }, { empty: {} }, {}])(
    '%# is valid, and its references resolve',
    async (trees) => {
      const output = await rendered('cyclonedx', trees);
      expect(await validator.validate(output)).toBeNull();
      const { components, services, dependencies } = JSON.parse(output);
      const refs = [...components, ...services].map((item) => item['bom-ref']);
      expect(new Set(refs).size).toBe(refs.length);
      expect(refs).toEqual(expect.arrayContaining(dependencies.flatMap(({ ref, dependsOn }) => [ref, ...dependsOn])));
    },
  );

  test('the validator can fail', async () => {
    expect(await validator.validate((await rendered('cyclonedx')).replace('"library"', '"server"'))).not.toBeNull();
  });

  test('has each package once, with a version only where it is fixed, and says what is incomplete', async () => {
    const { components, services, dependencies, compositions } = JSON.parse(await rendered('cyclonedx'));
    expect(components.flatMap(({ purl }) => purl ?? [])).toEqual([
      'pkg:npm/%40acme/docs@1.10',
      'pkg:pypi/acme-db@2.0.1',
      'pkg:docker/acme/wiki@3.1?repository_url=registry.example',
      'pkg:npm/acme-chat',
    ]);
    const refOf = (name) => components.find((component) => component.name === name)['bom-ref'];
    expect(dependencies.filter(({ dependsOn }) => dependsOn.includes(refOf('@acme/docs')))).toHaveLength(2);
    expect(services[0]).toMatchObject({ name: 'search', endpoints: ['https://search.example/mcp'] });
    // Besides the target that is gone, two start packages that were not read.
    const withPackages = components.filter(({ properties }) =>
      properties?.some(({ value }) => value.startsWith('npm:@acme/docs')),
    );
    expect(withPackages).toHaveLength(2);
    expect(compositions).toEqual([
      { aggregate: 'incomplete', dependencies: [...withPackages.map((item) => item['bom-ref']), refOf('gone')] },
    ]);
  });
});

describe('CSV', () => {
  test('has a row for each server and for a target that was not scanned', async () => {
    const rows = parse(await rendered('csv', { api: API, empty: {} }), { columns: true });
    expect(rows[0]).toMatchObject({ target: 'gone', kind: 'not-scanned' });
    expect(rows.find(({ name }) => name === 'db')).toMatchObject({
      target: 'api',
      kind: 'mcp-server',
      registry: 'pypi',
      package: 'Acme_DB',
      version: '2.0.1',
      pinned: 'true',
    });
    expect(rows.at(-1)).toMatchObject({ target: 'empty', kind: 'nothing' });
  });

  test.each([
    ['=1+1', "'=1+1"],
    ['+cmd', "'+cmd"],
    ['-2', "'-2"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['\t =1', "'  =1"],
    ['a;=1', "a;'=1"],
    ['1.10', "'1.10"],
    ['3-4', "'3-4"],
    ['a,"b"\n=c', 'a,"b"\\n=c'],
  ])('keeps %j as text', async (name, cell) => {
    const output = await rendered('csv', { a: { '.mcp.json': servers({ [name]: { command: 'ls' } }) } });
    expect(parse(output, { columns: true }).find(({ kind }) => kind === 'mcp-server').name).toBe(cell);
  });
});
