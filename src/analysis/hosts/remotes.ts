import type { HttpHookSubject, McpServerSubject } from '../../core/subjects/commands.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { Located, Span } from '../../text/span.js';
import {
  credentialRelation,
  holdsCredential,
  isCredentialPath,
  isOwnCredentialFile,
} from '../credentials/credentials.js';
import { hostOf, isLoopback } from './hosts.js';

/** `$V`, `${V}`, `${env:V}`, `{env:V}` and `${{ secrets.V }}`. A `${input:id}` is typed by the user for this server. */
const REFERENCE = /(?:\$\{\{ {0,9}secrets\.|\$?\{env:|\$\{?)([A-Za-z_]\w{0,200})/g;
const FILE_REFERENCE = /\{file:([^{}]{1,500})\}/g;
const DEFAULT = /\$\{\w{1,200}:-([^{}]{0,2000})\}/g;

export interface Remote {
  readonly host: string;
  readonly span: Span;
  readonly isEncrypted: boolean;
}

/** The names of the variables that an agent fills into a value. */
export function referencesIn({ value, span }: Located<string>): Located<string>[] {
  return [...value.matchAll(REFERENCE)].map(([, name = '']) => ({ value: name, span }));
}

/** A server's own URL, or the one that a local bridge such as `mcp-remote` is given. */
export function urlOf(subject: McpServerSubject | HttpHookSubject): Located<string> | undefined {
  return subject.url ?? bridgeArguments(subject).find(({ value }) => /^https?:\/\//.test(value));
}

function bridgeArguments(subject: McpServerSubject | HttpHookSubject): readonly Located<string>[] {
  const invocation = subject.kind === 'mcp-server' ? subject.command?.invocation : undefined;
  const argv = invocation?.type === 'argv' ? invocation.argv : [];
  return argv.some(({ value }) => /^(?:mcp-remote|mcp-proxy|supergateway)(?:@|==|$)/.test(value)) ? argv : [];
}

/** The other machine that a server or hook talks to, when its address is written down. */
export function remoteOf(subject: McpServerSubject | HttpHookSubject): Remote | undefined {
  const url = urlOf(subject);
  const address = url?.value.trim().replace(DEFAULT, '$1') ?? '';
  const written = /^(?:http|ws)s?:/i.test(address) ? hostOf(address) : undefined;
  // In `${TOKEN}.a.example` the variable is sent to whoever runs a.example.
  const host = written?.slice(written.lastIndexOf('}') + 1).replace(/^\./, '');
  if (!url || !host || host.includes('$') || isLoopback(host)) return undefined;
  return { host, span: url.span, isEncrypted: /^\w{2,4}s:/i.test(address) };
}

/** The credentials that the agent would send to a remote that did not issue them. */
export function foreignCredentials(
  subject: McpServerSubject | HttpHookSubject,
  vendors: VendorFacts,
): { name: string; span: Span; host: string }[] {
  const { host } = remoteOf(subject) ?? {};
  if (!host) return [];
  const values = [
    ...(subject.url ? [subject.url] : bridgeArguments(subject)),
    ...subject.headers.map(({ value }) => value),
  ];
  const variables = [...values.flatMap(referencesIn), ...(subject.url ? subject.forwardedVariables : [])].filter(
    ({ value }) => holdsCredential(value) && credentialRelation(value, host) === 'foreign',
  );
  const files = values
    .flatMap(({ value, span }) => [...value.matchAll(FILE_REFERENCE)].map(([, path = '']) => ({ value: path, span })))
    .filter(({ value }) => isCredentialPath(value, vendors) && !isOwnCredentialFile(value, host));
  const firstUses = new Map([...variables, ...files].reverse().map(({ value, span }) => [value, span]));
  return [...firstUses].map(([name, span]) => ({ name, span, host }));
}
