import { expect } from 'vitest';
import { VENDORS } from '../../src/agents/index.js';
import { effectsOfCode } from '../../src/analysis/chains/effects-of-code.js';
import { whenLoaded } from '../../src/text/lazy.js';
import { SourceFile } from '../../src/text/source-file.js';
import { fileText } from '../../src/text/span.js';

export function effectsOf(code, language = 'shell') {
  return effectsOfCode(language, fileText(SourceFile.of('script', code)), VENDORS, () => expect.unreachable('cut'));
}

await whenLoaded(() => effectsOf('print()', 'python'));

export function kindsOf(code, language) {
  return [...new Set(effectsOf(code, language).map(({ kind }) => kind))].sort();
}

export function base64(text, encoding = 'utf8') {
  return Buffer.from(text, encoding).toString('base64');
}

/** One sample a line. `⏎` is a line break; `§` and `´` are the dollar sign and backtick that a template would take. */
export function samples(strings, ...values) {
  const lines = String.raw(strings, ...values)
    .trim()
    .split('\n');
  return lines.map((line) => line.trim().replaceAll('⏎', '\n').replaceAll('§', '$').replaceAll('´', '`'));
}
