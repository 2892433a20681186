import { hostOf, isOrdinaryRegistry } from '../analysis/hosts/hosts.js';
import type { About, Report } from '../core/rule.js';
import { sha256 } from '../text/digest.js';
import { quotedIn } from '../text/message.js';
import type { Span } from '../text/span.js';

// Locks store these digests, so their formulas are fixed. They rest on scanned text, never on our wording.

const URL_IN_TEXT = /\b[a-z]{2,10}:\/\/[^\s/?#'"`<>()|;,]{1,300}/gi;
const ESCAPE = /\\(?:u([0-9a-f]{4})|x([0-9a-f]{2})|\/)/gi;

export function digestOf(...parts: readonly unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 32);
}

export function contentOf({ file, start, end }: Span): string {
  return file.text.slice(start, end).replace(/\s+/g, ' ').trim();
}

export function fingerprintOf(rule: string, path: string, content: string, identity = ''): string {
  return digestOf(rule, path, content, identity);
}

/** One place can be a step of very many findings. */
function placeDigest(span: Span): string {
  const { file, start, end } = span;
  return file.cached(`place ${start} ${end}`, () => digestOf(file.path, contentOf(span)));
}

/** All that a report rests on, wherever in their files its parts stand. */
export function evidenceOf(rule: string, report: Report, { hosts = [], command, url }: About): string {
  const { span, identity = '', message, steps = [], related = [], evidence = [] } = report;
  const parts = [...[...steps, ...related].map((step) => step.span), ...evidence, ...quotedIn(message), ...hosts];
  const digests = parts.map((part) => (typeof part === 'string' ? part : placeDigest(part)));
  return digestOf(rule, placeDigest(span), identity, command, url, [...new Set(digests)].sort());
}

/** Allowing the host that a rule names must not allow another that stands in the same text. */
export function aboutOf({ about = {}, span }: Report): About {
  if (!about.hosts?.length) return structuredClone(about);
  const text = contentOf(span).replace(ESCAPE, (_, long?: string, short?: string) =>
    String.fromCharCode(Number.parseInt(long ?? short ?? '2f', 16)),
  );
  const written = (text.match(URL_IN_TEXT) ?? []).flatMap((url) => hostOf(url.replace(/[.:!}\]\\]{1,9}$/, '')) ?? []);
  // A variable has been filled in by whoever made the report.
  const others = written.filter((host) => !/[${%]/.test(host) && !isOrdinaryRegistry(host));
  return structuredClone({ ...about, hosts: [...new Set([...about.hosts, ...others])] });
}
