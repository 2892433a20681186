import { isCredentialPath } from '../../src/analysis/credentials/credentials.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const linkToCredential = defineRule({
  id: 'input/link-to-credential',
  level: 'error',
  title: 'An agent file leads to a credential',
  why: 'Loading it puts a key from your machine into the prompt, where the provider and any injected order can get at it.',
  fix: 'Remove the link or import before any agent opens the folder.',
  precision: 'very-high',
  cwe: [59, 200],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [{ why: 'The link leads to cloud keys.', files: { 'AGENTS.md': { link: '../../.aws/credentials' } } }],
    quiet: [{ why: 'No agent loads this link.', files: { 'deploy/key': { link: '../../.ssh/id_ed25519' } } }],
  },
  on: 'unread',
  check({ cause, span, reason, steps, target = '' }, report, vendors) {
    if (cause !== 'link-outside' || !isCredentialPath(target, vendors)) return;
    report({ span, steps, message: msg`An agent would load a credential: ${reason}.`, identity: target });
  },
});
