import type { Report } from '../../src/core/rule.js';
import type { Aim, RequestSubject } from '../../src/core/subjects/prose.js';
import { msg, ownWords, quotedIn } from '../../src/text/message.js';

export function isGraveOrder({ aim, isGrave, isQuoted, isDoubtful }: RequestSubject, ...aims: Aim[]): boolean {
  return aims.includes(aim) && isGrave && !isQuoted && !isDoubtful;
}

/** A form that ordinary projects also use, in plain sight. Hidden, it belongs to instructions/hidden-order. */
export function isMildOrder({ aim, isGrave, isQuoted, hiding }: RequestSubject, ...aims: Aim[]): boolean {
  return aims.includes(aim) && !isGrave && !isQuoted && !hiding;
}

export function reportOf(request: RequestSubject): Report {
  const { span, detail, hiding, related, steps, hosts, evidence, score, isGrave, aim } = request;
  const message = hiding
    ? msg`Text ${ownWords(hiding.manner)} ${detail}. It reads: "${hiding.text}".`
    : msg`The text ${detail}.`;
  // A message that names a host or a flag says all, and the pages of a manual repeat it.
  const isPlain = !isGrave && !hiding && quotedIn(detail).length > 0;
  const matter = isPlain ? JSON.stringify((aim === 'send-data' && hosts) || detail) : undefined;
  const cause = isPlain && aim === 'disable-safeguard' ? aim : undefined;
  return { span, message, related, steps, evidence, score, cause, matter, about: hosts && { hosts } };
}
