import { describe, expect, test } from 'vitest';
import { RULES } from '../rules/index.js';
import { reviewExample } from './review/support.js';
import { archiveSubjects } from './support/archive.js';
import { checkExample } from './support/check.js';
import { prepareExample } from './support/examples.js';
import { scanFiles } from './support/scan.js';

async function run(rule, example) {
  const { files, marked } = prepareExample(example);
  const subjects = rule.on === 'irregular-entry' ? archiveSubjects(files) : [];
  const { findings } = example.opinion
    ? await reviewExample(files, example.opinion)
    : example.check
      ? await checkExample(files, example.check)
      : await scanFiles(files, { subjects });
  if (rule.id !== 'input/not-analysed') expect(findings.filter((f) => f.ruleId === 'input/not-analysed')).toEqual([]);
  return { marked, locations: findings.filter((f) => f.ruleId === rule.id).map((f) => f.location) };
}

test('rule ids are unique', () => {
  expect(new Set(RULES.map((rule) => rule.id)).size).toBe(RULES.length);
});

describe.each(RULES.map((rule) => [rule.id, rule]))('%s', (id, rule) => {
  test('is fully described', () => {
    expect(id).toMatch(/^[a-z]+\/[a-z0-9]+(-[a-z0-9]+)*$/);
    expect(rule.title).toMatch(/^\S.{8,78}[^.]$/);
    expect(rule.why).toMatch(/^.{20,400}\.$/);
    expect(rule.fix).toMatch(/^.{10,400}\.$/);
    for (const list of [rule.cwe, rule.owasp, rule.examples.flagged, rule.examples.quiet]) expect(list).not.toEqual([]);
  });

  test.each(rule.examples.flagged)('flags: $why', async (example) => {
    const { marked, locations } = await run(rule, example);
    // An example with no mark is about a path or a file as a whole.
    expect(locations).toContainEqual(marked ?? expect.objectContaining({ line: 1, column: 1, endColumn: 1 }));
  });

  test.each(rule.examples.quiet)('leaves alone: $why', async (example) => {
    expect((await run(rule, example)).locations).toEqual([]);
  });
});
