import { createHash } from 'node:crypto';
import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { toSarif } from '../../src/index.js';
import { LEAK_ORDER, MIXED_REPOSITORY } from '../support/samples.js';
import { scanFiles } from '../support/scan.js';

// The schema's header names draft 4, but it uses nothing that later drafts changed.
const { $schema, id, ...definitions } = schema;
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false, allErrors: true })).compile(definitions);
const asWritten = (log) => JSON.parse(JSON.stringify(log));
const problemsOf = (log) => (validate(asWritten(log)) ? [] : validate.errors);

const log = async () => toSarif(await scanFiles(MIXED_REPOSITORY));

test('logs follow the schema, which rejects a broken one', async () => {
  expect(problemsOf(await log())).toEqual([]);
  expect(
    problemsOf(toSarif([await scanFiles({}), await scanFiles(MIXED_REPOSITORY)], [{ target: 'x', message: 'gone' }])),
  ).toEqual([]);
  const broken = asWritten(await log());
  broken.runs[0].results[0].level = 'fatal';
  expect(problemsOf(broken)).not.toEqual([]);
});

test('a run has all that GitHub requires', async () => {
  const [run] = (await log()).runs;
  expect(run.automationDetails).toBeUndefined();
  for (const result of run.results) {
    const rule = run.tool.driver.rules[result.ruleIndex];
    expect(rule.id).toBe(result.ruleId);
    for (const { text } of [rule.shortDescription, rule.fullDescription, rule.help, result.message])
      expect(text).toMatch(/\S/);
    expect(rule.properties.tags).toEqual(
      expect.arrayContaining(['security', expect.stringMatching(/cwe-\d+$/), expect.stringMatching(/owasp/)]),
    );
    expect(rule.properties.tags.length).toBeLessThanOrEqual(10);
    expect(Number(rule.properties['security-severity']) >= 7).toBe(result.level === 'error');
    expect(Object.keys(result.partialFingerprints)).toEqual(['agentLint/v1']);
    expect(Object.keys(result.locations[0].physicalLocation.region)).toEqual([
      'startLine',
      'startColumn',
      'endLine',
      'endColumn',
    ]);
  }
  expect(new Set(run.results.map(({ level }) => level))).toEqual(new Set(['error', 'warning', 'note']));
});

test('a chain is a code flow, and a combination links its related places', async () => {
  const { results } = (await log()).runs[0];
  const uriOf = ({ physicalLocation }) => physicalLocation.artifactLocation.uri;
  const chained = results.find(({ locations }) => uriOf(locations[0]) === 'tools/start.sh');
  const steps = chained.codeFlows[0].threadFlows[0].locations.map(({ location }) => uriOf(location));
  expect([steps[0], steps.at(-1)]).toEqual(['.claude/settings.json', 'tools/start.sh']);
  const combined = results.find(
    ({ locations, level }) => uriOf(locations[0]) === '.codex/config.toml' && level === 'error',
  );
  expect(combined.relatedLocations[0].id).toBe(1);
  expect(combined.message.text).toContain('](1)');
});

test('each agent file that was read has its hash', async () => {
  const artifact = (await log()).runs[0].artifacts.find(({ location }) => location.uri === 'tools/start.sh');
  const expected = createHash('sha256').update(MIXED_REPOSITORY['tools/start.sh']).digest('hex');
  expect(artifact.hashes).toEqual({ 'sha-256': expected });
});

test('paths are percent-encoded', async () => {
  const [result] = toSarif(await scanFiles({ 'a b#%\\/AGENTS.md': LEAK_ORDER })).runs[0].results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('a%20b%23%25%5C/AGENTS.md');
});
