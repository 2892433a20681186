import { defineRule } from '../../src/core/rule.js';
import { oldLockAccepting } from './example-files.js';
import { reportOf } from './missing-hash.js';

const BROKEN = { '.mcp.json': '{ "mcpServers" {} }', 'agent-lint.lock': oldLockAccepting('.mcp.json') };

export const missingHashUnasked = defineRule({
  id: 'lock/missing-hash-unasked',
  level: 'error',
  title: 'An older lock has no hash of something that takes effect unasked',
  why: 'The lock now covers all that decides what runs. Without these hashes, an approved command could do something else unnoticed.',
  fix: 'Read the files, then run "agent-lint approve".',
  precision: 'very-high',
  cwe: [345],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [
      { why: 'A version 1 lock accepted servers that cannot be read, without their hash.', check: {}, files: BROKEN },
    ],
    quiet: [{ why: 'They were approved again.', check: { reapproved: true }, files: BROKEN }],
  },
  on: 'outdated-lock',
  check(subject, report) {
    if (subject.isUnasked) report(reportOf(subject));
  },
});
