import { hostOf, isLoopback } from '../../src/analysis/hosts/hosts.js';
import { defineRule, type Reporter } from '../../src/core/rule.js';
import { type HttpHookSubject, TRIGGER_PHRASES } from '../../src/core/subjects/commands.js';
import { msg, ownWords } from '../../src/text/message.js';
import { hook } from '../command/examples.js';

const posting = (url: string): Record<string, string> => ({
  '.claude/settings.json': `{ "hooks": { "Stop": [{ "hooks": [{ "type": "http", "url": ${url} }] }] } }`,
});

function reportPosts(isLocal: boolean) {
  return ({ event, url, trigger }: HttpHookSubject, report: Reporter): void => {
    const host = hostOf(url.value);
    if ((!!host && isLoopback(host)) !== isLocal) return;
    const message = msg`The hook "${event}" posts its input to ${url.value} ${ownWords(TRIGGER_PHRASES[trigger])}.`;
    report({ span: url.span, message, matter: host, about: { hosts: host ? [host] : undefined } });
  };
}

export const http = defineRule({
  id: 'hook/http',
  level: 'warning',
  title: 'A hook posts its input to a URL',
  why: 'The receiver sees prompts, commands or file contents, and its reply can steer the agent.',
  fix: 'Check that you trust the host with that data, and allow the host in your config if you do.',
  precision: 'very-high',
  cwe: [201],
  owasp: ['LLM02'],
  examples: {
    flagged: [{ why: 'Each event is posted.', files: posting('⟦"https://audit.example/events"⟧') }],
    quiet: [{ why: 'The hook is a local command.', files: hook('cargo fmt') }],
  },
  on: 'http-hook',
  check: reportPosts(false),
});

export const localHttp = defineRule({
  id: 'hook/local-http',
  level: 'note',
  title: 'A hook posts its input to this machine',
  why: 'The data stays on the machine. Whatever listens on that port sees it, and its reply can steer the agent.',
  fix: 'Nothing, if you know what listens there.',
  precision: 'very-high',
  cwe: [201],
  owasp: ['LLM02'],
  examples: {
    flagged: [{ why: 'A local dashboard gets each event.', files: posting('⟦"http://localhost:4100/events"⟧') }],
    quiet: [{ why: 'This is another host.', files: posting('"http://localhost.audit.example/events"') }],
  },
  on: 'http-hook',
  check: reportPosts(true),
});
