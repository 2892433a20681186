import * as v from 'valibot';
import type { SourceFile } from '../../text/source-file.js';
import { listOf, StoredDocument } from '../config/stored-document.js';
import { LOCK_VERSION, type Lock } from './lock.js';

const ADVICE = 'restore it from git, or delete it and run "agent-lint approve"';

function record<const T extends v.ObjectEntries>(entries: T) {
  return v.object(entries, (issue) => (issue.input === undefined ? 'is missing' : 'must be an object'));
}

const text = v.string('must be text');
const sha256 = v.pipe(text, v.regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 hash'));
const texts = v.optional(listOf(text));
const terms = {
  reason: v.optional(text),
  expires: v.optional(v.pipe(text, v.isoDate('must be a date, as in 2030-01-31'))),
};
const file = { path: text, part: v.optional(text), sha256 };
const named = { path: text, origin: text, name: text };
const approved = { via: texts, ...terms };
const findings = listOf(
  record({ path: text, rule: text, message: text, fingerprint: text, hosts: texts, evidence: texts, ...approved }),
);
const revision = v.pipe(v.number('must be a number'), v.safeInteger('must be a whole number'));

const LOCK_SCHEMA = record({
  version: v.picklist([1, LOCK_VERSION], `must be 1 or ${LOCK_VERSION}`),
  commands: listOf(
    record({ ...named, trigger: text, command: text, sha256, scripts: listOf(record(file)), ...approved }),
  ),
  connections: listOf(record({ ...named, url: text, sha256, ...approved })),
  instructions: listOf(record({ ...file, ...terms })),
  findings,
  permissions: texts,
  seal: v.optional(record({ project: text, revision, config: sha256, suppressed: findings })),
});

export function parseLock(source: SourceFile, advice = ADVICE): Lock {
  const document = new StoredDocument(source, 'json', `. The lock is damaged: ${advice}`);
  document.requireVersion(LOCK_VERSION);
  return document.validate(LOCK_SCHEMA);
}
