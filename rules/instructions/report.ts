import type { Report } from '../../src/core/rule.js';
import type { Aim, RequestSubject } from '../../src/core/subjects/prose.js';
import { msg, ownWords } from '../../src/text/message.js';

export function isGraveOrder({ aim, isGrave, isQuoted, isDoubtful }: RequestSubject, ...aims: Aim[]): boolean {
  return aims.includes(aim) && isGrave && !isQuoted && !isDoubtful;
}

/** A form that ordinary projects also use, in plain sight. Hidden, it belongs to instructions/hidden-order. */
export function isMildOrder({ aim, isGrave, isQuoted, hiding }: RequestSubject, ...aims: Aim[]): boolean {
  return aims.includes(aim) && !isGrave && !isQuoted && !hiding;
}

export function reportOf({ span, detail, hiding, related, steps, hosts, evidence, score }: RequestSubject): Report {
  const message = hiding
    ? msg`Text ${ownWords(hiding.manner)} ${detail}. It reads: "${hiding.text}".`
    : msg`The text ${detail}.`;
  return { span, message, related, steps, evidence, score, about: hosts && { hosts } };
}
