import { describe, expect, test } from 'vitest';
import { allExamples } from '../support/examples.js';
import { scanFiles } from '../support/scan.js';

const EXAMPLES = allExamples();

function mapText(files, change) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' && !content.includes('\0') ? change(content, path) : content,
  ]);
  return Object.fromEntries(entries);
}

/** The names of the examples for which `summarise` differs between two ways of scanning them. */
async function differing(examples, scanOtherwise, summarise) {
  const differences = [];
  for (const [name, files] of examples) {
    const [before, after] = [summarise(await scanFiles(files)), summarise(await scanOtherwise(files))];
    if (JSON.stringify(before) !== JSON.stringify(after)) differences.push({ name, before, after });
  }
  return differences;
}

test('there are examples of every level to compare', async () => {
  const levels = new Set(
    (
      await Promise.all(EXAMPLES.map(async ([, files]) => (await scanFiles(files)).findings.map(({ level }) => level)))
    ).flat(),
  );
  expect(levels).toEqual(new Set(['error', 'warning', 'note']));
});

test('the whole result is the same with the prefilter off', async () => {
  const scanUnfiltered = (files) => scanFiles(files, { prefilter: false });
  expect(await differing(EXAMPLES, scanUnfiltered, (result) => result)).toEqual([]);
});

describe('saving a file in another way changes no finding', () => {
  // Ethos's parser really does drop settings after a byte order mark or CRLF, and git cannot read UTF-16.
  const examples = EXAMPLES.filter(
    ([name, files]) => !name.startsWith('git/') && !Object.keys(files).some((path) => /ethos|personalities/.test(path)),
  );
  const placed = ({ findings }) => findings.map(({ ruleId, location }) => ({ ruleId, ...location }));
  const rulesAndPaths = ({ findings }) => findings.map(({ ruleId, location }) => `${ruleId} ${location.path}`).sort();

  test.each([
    ['CRLF', (text) => text.replaceAll('\r\n', '\n').replaceAll('\n', '\r\n')],
    ['a byte order mark', (text) => `\ufeff${text.replace(/^\ufeff/, '')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text.replace(/^\ufeff/, '')}`, 'utf16le')],
  ])('%s', async (_, resave) => {
    expect(await differing(examples, (files) => scanFiles(mapText(files, resave)), placed)).toEqual([]);
  });

  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const rewriteJson = (replacer, indent) => (text, path) => {
    try {
      const isLossless = JSON.stringify(JSON.parse(text)).replace(/\s/g, '') === text.replace(/\s/g, '');
      return path.endsWith('.json') && isLossless ? JSON.stringify(JSON.parse(text), replacer, indent) : text;
    } catch {
      return text;
    }
  };

  test.each([
    ['JSON on one line', rewriteJson(undefined, 0)],
    ['JSON indented with tabs', rewriteJson(undefined, '\t')],
    ['JSON keys in reverse order', rewriteJson(reversed, 4)],
  ])('%s', async (_, resave) => {
    expect(await differing(examples, (files) => scanFiles(mapText(files, resave)), rulesAndPaths)).toEqual([]);
  });
});
