import fc from 'fast-check';
import { expect, test } from 'vitest';
import { descendants } from '../../src/core/data.js';
import { FORMATS } from '../../src/report/formats.js';
import { renderAs } from '../../src/report/render-as.js';
import { parseFile } from '../../src/syntax/document.js';
import { frontmatterOf } from '../../src/syntax/frontmatter.js';
import { SourceFile } from '../../src/text/source-file.js';
import { allExamples } from '../support/examples.js';
import { scanFiles } from '../support/scan.js';

const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 1500);

const SYNTAX = [
  ...'{}[]()<>"\'`:,=#&*!|-?$\\/%;@. \t\n\0\u200b\u202e\ud800é😀',
  '---\n',
  '```',
  '<!--',
  '$(',
  '${',
  'null',
  'a',
  '1',
];
const noise = fc.string({ unit: fc.constantFrom(...SYNTAX), maxLength: 30 });

test('no input makes a parser throw, and every node lies inside its file', () => {
  const formats = fc.constantFrom('json', 'json5', 'yaml', 'toml', 'dotenv');
  const input = fc.oneof(fc.uint8Array({ maxLength: 60 }), noise);
  const staysInside = (format, content) => {
    const file = new SourceFile('file', Buffer.from(content));
    for (const { span } of [parseFile(file, format).root, frontmatterOf(file)?.data].flatMap(descendants)) {
      expect(span.start >= 0 && span.start <= span.end && span.end <= file.text.length).toBe(true);
    }
  };
  fc.assert(fc.property(formats, input, staysInside), { seed: SEED, numRuns: RUNS * 2 });
});

/** An example with a few stretches of its files cut out, doubled or replaced by syntax. */
const damagedRepository = fc
  .tuple(
    fc.constantFrom(...allExamples().map(([, files]) => files)),
    fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(12), fc.option(noise)), { minLength: 1, maxLength: 3 }),
  )
  .map(([original, edits]) => {
    const files = { ...original };
    for (const [which, where, length, replacement] of edits) {
      const path = Object.keys(files)[which % Object.keys(files).length];
      const text = files[path];
      if (typeof text !== 'string') continue;
      const at = where % (text.length + 1);
      files[path] =
        text.slice(0, at) + (replacement ?? text.slice(at, at + length).repeat(2)) + text.slice(at + length);
    }
    return files;
  });

test('damaged files make no analysis throw, give places inside them, and give the same report twice', async () => {
  const holds = async (files) => {
    const result = await scanFiles(files);
    expect(result.findings.map(({ message }) => message).filter((message) => / failed \(/.test(message))).toEqual([]);
    const places = result.findings.flatMap((finding) => [finding, ...finding.related, ...finding.steps]);
    for (const { path, line, column, endLine, endColumn } of places.map(({ location }) => location)) {
      const lines = typeof files[path] === 'string' ? SourceFile.of(path, files[path]).text.split('\n') : [''];
      expect(line >= 1 && column >= 1 && (line < endLine || (line === endLine && column <= endColumn))).toBe(true);
      expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
    }
    const again = await scanFiles(files);
    for (const format of FORMATS) {
      expect(await renderAs([again], [], { format })).toBe(await renderAs([result], [], { format }));
    }
  };
  await fc.assert(fc.asyncProperty(damagedRepository, holds), { seed: SEED, numRuns: RUNS });
});
