import { defineRule, type Report } from '../../src/core/rule.js';
import type { OutdatedLockSubject } from '../../src/core/subjects/inspection.js';
import { listed, msg } from '../../src/text/message.js';
import { pathSpan } from '../../src/text/span.js';
import { oldLockAccepting } from './example-files.js';

export function reportOf({ span, paths }: OutdatedLockSubject): Report {
  return {
    span,
    message: msg`The lock was written by an earlier release, and has no hash of ${listed(paths)}.`,
    related: paths.map((path) => ({ span: pathSpan(path), message: msg`may have changed since the approval` })),
  };
}

export const missingHash = defineRule({
  id: 'lock/missing-hash',
  level: 'warning',
  title: 'An older lock has no hash of something that is used on request',
  why: 'The lock now covers more files than it did. Without their hashes, nothing shows that they are as you approved them.',
  fix: 'Read the files, then run "agent-lint approve".',
  precision: 'very-high',
  cwe: [345],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'A version 1 lock accepted a workflow that cannot be read, without its hash.',
        check: {},
        files: {
          '.github/workflows/a.yml': 'jobs: [claude-code-action',
          'agent-lint.lock': oldLockAccepting('.github/workflows/a.yml'),
        },
      },
    ],
    quiet: [
      {
        why: 'The file that it accepted is gone.',
        check: {},
        files: { 'agent-lint.lock': oldLockAccepting('.mcp.json') },
      },
    ],
  },
  on: 'outdated-lock',
  check(subject, report) {
    if (!subject.isUnasked) report(reportOf(subject));
  },
});
