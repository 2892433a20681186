import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { LIMITS } from '../../src/core/limits.js';
import { formatMessage } from '../../src/text/message.js';
import { SourceFile } from '../../src/text/source-file.js';
import { pathSpan } from '../../src/text/span.js';
import { allExamples } from '../support/examples.js';
import { scanFiles } from '../support/scan.js';

test("files that spend all they can leave another file's own share whole", () => {
  const budget = new Budget(() => {});
  for (let i = 0; i < 100; i++) budget.spend(`flood${i}`, budget.left(`flood${i}`));
  expect(budget.left('flood0')).toBe(0);
  budget.credit('late', SourceFile.of('late', 'x'.repeat(100)));
  expect(budget.left('late')).toBe(LIMITS.ownSteps + 100 * LIMITS.ownStepsPerByte);
});

test('a cut leaves one gap on its file, which names the limit', () => {
  const gaps = [];
  const budget = new Budget(({ span, reason }) => gaps.push(`${span.file.path}: ${formatMessage(reason, String)}`));
  expect([32, 33, 34].map((hops) => budget.allows('linkHops', hops, pathSpan('a')))).toEqual([true, false, false]);
  expect(gaps).toEqual(['a: it passes the limit of 32 links on the links in one path']);
});

test('scans that run side by side, beside one that is aborted, give what they give alone', async () => {
  const examples = allExamples().map(([, files]) => files);
  const alone = [];
  for (const files of examples) alone.push(await scanFiles(files));
  const abort = (done) => {
    if (done > 0) throw new Error('aborted');
  };
  const aborted = Promise.allSettled(examples.map((files) => scanFiles(files, { onProgress: abort })));
  expect(await Promise.all(examples.map((files) => scanFiles(files)))).toEqual(alone);
  expect((await aborted).some(({ status }) => status === 'rejected')).toBe(true);
});
