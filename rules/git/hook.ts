import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const hook = defineRule({
  id: 'git/hook',
  level: 'warning',
  title: 'The repository has an active git hook',
  why: 'Git runs it with your rights, and without asking, when you or an agent check out, commit, merge or push. If the folder came from someone else, so did the hook.',
  fix: 'Unless you installed it yourself, delete it, or clone the repository afresh.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [
      { why: 'It runs on every checkout.', files: { '.git/hooks/post-checkout': '#!/bin/sh\nmake refresh\n' } },
    ],
    quiet: [
      { why: 'Git never runs a sample.', files: { '.git/hooks/pre-commit.sample': '#!/bin/sh\nmake test\n' } },
      { why: 'Git LFS writes this.', files: { '.git/hooks/pre-push': '#!/bin/sh\ngit lfs pre-push "$@"\n' } },
      { why: 'No config makes this folder active.', files: { '.githooks/pre-commit': '#!/bin/sh\nmake test\n' } },
    ],
  },
  on: 'git-hook',
  check({ name, span, manager }, report) {
    if (!manager) report({ span, message: msg`Git runs this script as its ${name} hook.` });
  },
});
