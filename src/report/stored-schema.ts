import * as v from 'valibot';
import { ANSWERS, FAIL_ON_CHOICES, LEVELS, POLICY_NAMES } from '../core/policy.js';
import {
  type CommandOrigin,
  type ComponentKind,
  type EffectKind,
  type FileRole,
  POINTER_KINDS,
  TRIGGERS,
} from '../core/vocabulary.js';

// The JSON that `scan` and `check` write. Fields that the first release lacks are optional, and unknown ones are kept.

const record = v.looseObject;
const text = v.string();
const texts = v.array(text);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const level = v.picklist(LEVELS);
const WORD = /^[a-z][a-z\d-]{0,60}$/;

/** One of our own words, which formats print as it is. A later release may know more of them. */
function word<T extends string>() {
  return v.custom<T>((value) => typeof value === 'string' && WORD.test(value), 'Expected a word');
}

const location = record({ path: text, line: count, column: count, endLine: count, endColumn: count });
const steps = v.array(record({ location, message: text, recurs: v.optional(v.boolean()) }));
const declared = { location, name: text, agents: texts, digest: text };

const finding = record({
  ruleId: text,
  level,
  message: text,
  location,
  excerpt: v.array(record({ line: count, before: text, marked: text, after: text })),
  related: steps,
  steps,
  fingerprint: text,
  score: v.optional(v.number()),
});

const rule = record({
  id: text,
  level,
  title: text,
  why: text,
  fix: text,
  precision: v.picklist(['medium', 'high', 'very-high']),
  cwe: v.array(count),
  owasp: texts,
});

const startedPackage = record({
  registry: v.picklist(['npm', 'pypi', 'image']),
  name: text,
  version: v.optional(text),
  pinned: v.boolean(),
});

const command = record({
  ...declared,
  origin: word<CommandOrigin>(),
  trigger: v.picklist(TRIGGERS),
  command: text,
  scripts: v.array(record({ path: text, part: v.optional(text), sha256: text, unread: v.optional(v.boolean()) })),
  endsIn: v.optional(text),
  packages: v.optional(v.array(startedPackage), []),
  hosts: texts,
  effects: v.array(word<EffectKind>()),
  reads: v.optional(texts, []),
  sendsTo: v.optional(texts, []),
});

const pointer = record({
  kind: v.picklist(POINTER_KINDS),
  name: text,
  location,
  source: text,
  ref: v.optional(text),
  folder: v.optional(text),
  followed: v.optional(record({ answer: v.picklist(ANSWERS), passed: v.boolean() })),
  problem: v.optional(text),
});

const inventory = record({
  agents: v.array(record({ id: text, name: text })),
  loaded: v.array(
    record({ path: text, role: word<FileRole>(), agents: texts, bytes: count, sha256: v.optional(text) }),
  ),
  plugins: v.optional(texts, []),
  commands: v.array(command),
  connections: v.array(
    record({ ...declared, origin: v.picklist(['mcp-server', 'hook']), url: text, host: v.optional(text) }),
  ),
  permissions: v.array(record({ location, effect: text, agents: texts, summary: text })),
  unread: v.optional(v.array(record({ path: text, unasked: v.boolean(), reason: text }))),
  pointers: v.optional(v.array(pointer), []),
});

const change = record({
  change: v.picklist(['added', 'removed', 'changed']),
  kind: word<'hook'>(),
  path: text,
  name: text,
  detail: text,
});

const review = record({
  status: v.picklist(['finished', 'unfinished', 'dry-run']),
  model: text,
  reviewed: v.array(record({ kind: word<ComponentKind>(), name: text, path: text, files: texts })),
  unreviewed: v.array(record({ path: text, reason: text })),
  requests: count,
  cached: count,
  tokens: count,
  tokensEstimated: v.boolean(),
  preview: v.optional(v.object({ instructions: text, prompts: texts })),
});

const result = record({
  target: text,
  commit: v.optional(text),
  package: v.optional(
    record({ registry: v.picklist(['npm', 'pypi']), name: text, version: text, file: text, digest: text }),
  ),
  verdict: v.optional(record({ answer: v.picklist(ANSWERS), reason: text })),
  policy: v.picklist(POLICY_NAMES),
  failOn: v.picklist(FAIL_ON_CHOICES),
  passed: v.boolean(),
  counts: record({ error: count, warning: count, note: count }),
  findings: v.array(finding),
  omitted: v.array(record({ ruleId: text, level, count })),
  rules: v.array(rule),
  inventory,
  coverage: record({
    filesRead: count,
    bytesRead: count,
    skipped: v.array(record({ reason: text, count, paths: texts })),
  }),
  notices: texts,
  changes: v.optional(v.array(change)),
  since: v.optional(text),
  review: v.optional(review),
});

export const storedReport = record({
  shard: v.optional(
    v.pipe(
      record({ index: count, count }),
      v.check((shard) => shard.index >= 1 && shard.index <= shard.count, 'Expected an index from 1 to the count'),
    ),
  ),
  results: v.array(result),
  failures: v.array(record({ target: text, message: text })),
});

export type StoredResult = v.InferOutput<typeof result>;
