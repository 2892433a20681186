import * as v from 'valibot';
import type { SourceFile } from '../../text/source-file.js';
import { listOf, StoredDocument } from '../config/stored-document.js';
import { LOCK_VERSION, type Lock } from './lock.js';

const ADVICE = '. The lock is damaged: restore it from git, or delete it and run "agent-lint approve"';

function record<const T extends v.ObjectEntries>(entries: T) {
  return v.object(entries, (issue) => (issue.input === undefined ? 'is missing' : 'must be an object'));
}

const text = v.string('must be text');
const sha256 = v.pipe(text, v.regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 hash'));
const files = listOf(record({ path: text, part: v.optional(text), sha256 }));
const named = { path: text, origin: text, name: text };
const findings = listOf(
  record({ path: text, rule: text, message: text, fingerprint: text, hosts: v.optional(listOf(text)) }),
);
const revision = v.pipe(v.number('must be a number'), v.safeInteger('must be a whole number'));

const LOCK_SCHEMA = record({
  version: v.literal(LOCK_VERSION, `must be ${LOCK_VERSION}`),
  commands: listOf(record({ ...named, trigger: text, command: text, sha256, scripts: files })),
  connections: listOf(record({ ...named, url: text, sha256 })),
  instructions: files,
  findings,
  seal: v.optional(record({ project: text, revision, config: sha256, suppressed: findings })),
});

export function parseLock(file: SourceFile): Lock {
  const document = new StoredDocument(file, 'json', ADVICE);
  document.requireVersion(LOCK_VERSION);
  return document.validate(LOCK_SCHEMA);
}
