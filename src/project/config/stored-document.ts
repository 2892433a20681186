import * as v from 'valibot';
import { type DataFormat, type DataNode, entriesOf, get } from '../../core/data.js';
import { AgentLintError } from '../../core/errors.js';
import { locate } from '../../scan/place.js';
import { parseFile } from '../../syntax/document.js';
import type { SourceFile } from '../../text/source-file.js';
import { type Span, startOf } from '../../text/span.js';
import { closest } from '../../text/suggest.js';

export type KeyPath = readonly (string | number)[];

/** A mapping with these keys and no others. */
export function mapping<const T extends v.ObjectEntries>(entries: T) {
  const keys = Object.keys(entries);
  const describe = (issue: v.StrictObjectIssue): string => {
    if (issue.expected !== 'never') return 'is missing';
    const suggestion = closest(String(issue.input), keys);
    return `is not a known key; ${suggestion ? `did you mean ${suggestion}?` : `the keys here are ${keys.join(', ')}`}`;
  };
  return v.pipe(anyMapping, v.strictObject(entries, describe));
}

/** Valibot would take a list for an object. */
export const anyMapping = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be a mapping of keys to values',
);

/** A config or lock, read strictly. Every problem is an `AgentLintError` that says where it lies. */
export class StoredDocument {
  readonly #root: DataNode | undefined;

  /** `advice` follows each complaint about damage. */
  constructor(
    readonly file: SourceFile,
    format: DataFormat,
    readonly advice = '',
  ) {
    const { root, problem } = parseFile(file, format);
    if (problem) throw this.#errorAt(problem.span, problem.reason + advice);
    this.#root = root;
  }

  /** Comes before validation, since a later version may have any shape. */
  requireVersion(newest: number): void {
    const node = get(this.#root, 'version');
    if (node?.type !== 'scalar' || typeof node.value !== 'number' || node.value <= newest) return;
    throw this.#errorAt(
      node.span,
      `it has version ${node.value}, and this release reads up to ${newest}; upgrade agent-lint`,
    );
  }

  validate<T extends v.GenericSchema>(schema: T): v.InferOutput<T> {
    const result = v.safeParse(schema, this.#plain(this.#root) ?? {}, { abortEarly: true });
    if (result.success) return result.output;
    const [{ path = [], message }] = result.issues;
    const keys = path.map((item) => item.key as string | number);
    const name = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    throw this.error(keys, `${name.slice(1) || 'the file'} ${message}${this.advice}`);
  }

  /** An error at the last key or item of `path` that exists. */
  error(path: KeyPath, reason: string): AgentLintError {
    let node = this.#root;
    let span = node?.span ?? startOf(this.file);
    for (const key of path) {
      const entry = entriesOf(node).find((candidate) => candidate.key.value === key);
      node = node?.type === 'list' ? node.items[Number(key)] : entry?.value;
      span = entry?.key.span ?? node?.span ?? span;
    }
    return this.#errorAt(span, reason);
  }

  #errorAt(span: Span, reason: string): AgentLintError {
    const { path, line, column } = locate(span);
    return new AgentLintError(`${path}:${line}:${column}: ${reason}`);
  }

  #plain(node: DataNode | undefined): unknown {
    if (node?.type === 'list') return node.items.map((item) => this.#plain(item));
    if (node?.type !== 'map') return node?.value;
    const values = new Map<string, unknown>();
    for (const { key, value } of node.entries) {
      // A reader sees the first of two keys and a parser keeps the last. Valibot passes over keys like `constructor`.
      if (values.has(key.value)) throw this.#errorAt(key.span, `${key.value} is given twice${this.advice}`);
      if (key.value in {} || key.value === 'prototype')
        throw this.#errorAt(key.span, `${key.value} is not a known key`);
      values.set(key.value, this.#plain(value));
    }
    return Object.fromEntries(values);
  }
}

export function listOf<T extends v.GenericSchema>(item: T) {
  return v.array(item, 'must be a list');
}
