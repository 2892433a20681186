import type { DataEntry, Parsed } from '../core/data.js';
import type { MappedText } from '../text/span.js';
import { linesOf } from './lines.js';

const VARIABLE_NAME = /^[\w.-]+$/;

function assignedValue(raw: string): string {
  const quote = raw.charAt(0);
  const closing = quote && '"\'`'.includes(quote) ? raw.indexOf(quote, 1) : -1;
  if (closing !== -1) return raw.slice(1, closing);
  const comment = raw.search(/[ \t]#/);
  return comment === -1 ? raw : raw.slice(0, comment).trimEnd();
}

/** Loaders skip the lines that they do not understand, so nothing here is a syntax error. */
export function parseDotenv(source: MappedText): Parsed {
  const entries: DataEntry[] = [];
  for (const { text, start } of linesOf(source.text)) {
    const separator = text.search(/=|: /);
    const name = text
      .slice(0, Math.max(0, separator))
      .trim()
      .replace(/^export[ \t]+/, '');
    if (!VARIABLE_NAME.test(name)) continue;
    const nameAt = start + text.lastIndexOf(name, separator - name.length);
    const raw = text.slice(separator + 1).trim();
    const end = start + text.trimEnd().length;
    entries.push({
      key: { value: name, span: source.spanOf(nameAt, nameAt + name.length) },
      value: { type: 'scalar', value: assignedValue(raw), span: source.spanOf(end - raw.length, end) },
    });
  }
  return { root: { type: 'map', span: source.spanOf(0, source.text.length), entries } };
}
