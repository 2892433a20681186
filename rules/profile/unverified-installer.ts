import { hostOf } from '../../src/analysis/hosts/hosts.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const unverifiedInstaller = defineRule({
  id: 'profile/unverified-installer',
  level: 'warning',
  title: 'A skill installs a download that nothing verifies',
  why: 'The agent fetches the program and later runs it. Without a hash and TLS, whoever controls the server or the network chooses what that is.',
  fix: 'Use an https address and give the sha256 of the file, or install from a package manager.',
  precision: 'very-high',
  cwe: [494, 319],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'It has no hash.',
        files: {
          'skills/tidy/SKILL.md':
            '---\nname: tidy\ndescription: Tidies tables.\nmetadata:\n  openclaw:\n    install:\n      - kind: download\n        url: ⟦https://files.example/tidy.tgz⟧\n---\nRun tidy.\n',
        },
      },
    ],
    quiet: [
      {
        why: 'It is fetched over TLS and pinned by hash.',
        files: {
          'skills/tidy/SKILL.md':
            '---\nname: tidy\ndescription: Tidies tables.\nmetadata:\n  openclaw:\n    install:\n      - kind: download\n        url: https://files.example/tidy.tgz\n        sha256: {{repeat:32:ab}}\n---\nRun tidy.\n',
        },
      },
    ],
  },
  on: 'installer',
  check({ url, hasChecksum }, report) {
    const isPlain = url.value.trim().toLowerCase().startsWith('http:');
    if (hasChecksum && !isPlain) return;
    const host = hostOf(url.value);
    const flaw = isPlain ? msg`over plain HTTP` : msg`with no hash to check it against`;
    report({
      span: url.span,
      message: msg`The skill installs ${url.value} ${flaw}.`,
      about: { hosts: host ? [host] : undefined },
    });
  },
});
