import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const urlPassword = defineRule({
  id: 'secret/url-password',
  level: 'error',
  title: 'A URL holds a password',
  why: 'The URL gives the host, the user and the password together, and URLs end up in logs and prompts.',
  fix: 'Change the password, and build the URL from an environment variable.',
  precision: 'high',
  cwe: [798],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'A generated password for a remote database.',
        files: { 'config.yml': 'url: mysql://shop:⟦{{fake:password}}⟧@sql.shop.example/shop' },
      },
    ],
    quiet: [
      {
        why: 'A Sentry DSN can only submit reports, so it is a note.',
        files: { 'report.js': 'init({ dsn: "https://client:{{fake:password}}@o1.ingest.sentry.io/2" });' },
      },
      {
        why: 'The password is a variable.',
        files: { 'config.yml': 'url: mysql://shop:${DB_PASSWORD}@sql.shop.example/shop' },
      },
      {
        why: 'The database is a local container.',
        files: { 'compose.yml': 'url: mysql://shop:{{fake:password}}@mysql:3306/shop' },
      },
    ],
  },
  on: 'secret',
  check({ rating, span, description }, report) {
    if (rating === 'url-password') report({ span, message: msg`This URL holds ${description}.` });
  },
});
