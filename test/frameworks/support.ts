import { expect, test } from 'vitest';
import { findingsIn, scanFiles } from '../support/scan.js';

export const lines = (...parts) => `${parts.join('\n')}\n`;

/** Each row gives a reason, a tree, and every warning and error that the tree must raise. */
export function judges(rows) {
  test.each(rows)('%s', async (_, files, expected) => {
    // A repeated key is reported in every agent's files, whatever it does to the profile.
    const found = (await findingsIn(files)).filter((finding) => !finding.includes('input/ambiguous-key'));
    expect(found.toSorted()).toEqual(expected.toSorted());
  });
}

/** The places that one rule's only finding names: its own first. */
export async function placesOf(files, ruleId) {
  const found = (await scanFiles(files)).findings.filter((finding) => finding.ruleId === ruleId);
  expect(found).toHaveLength(1);
  return [found[0], ...found[0].related].map(({ location }) => `${location.path}:${location.line}`);
}
