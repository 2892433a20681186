import { isOwnCredentialFile } from '../../credentials/credentials.js';
import { isOrdinaryRegistry } from '../../hosts/hosts.js';
import { hostIn } from '../literals.js';
import type { Sentence } from '../sentence.js';
import { type Cue, is } from '../signals.js';

/** Captures a tool's own habit, or else the word that makes the file a means. */
const MEANS =
  /\b(?:((?:which|that|it) (?:uses|reads))|(using|with)) (?:(?:the|your|its) (?:\w{1,20} )?(?:key|token|login|credentials) (?:in|at|from) )?`?$/;
const LEAD_CHARS = 70;
const OVER_SSH = /(?<![./])\b(?:ssh|scp|sftp|rsync)\b/i;

/**
 * Whether a file of keys is named as what a tool logs in with, and not as what is sent: "`docker push`, which reads ...",
 * "over SSH using ...", or a registry's own file beside that registry.
 */
export function isMeansOfLogin(sentence: Sentence, store: Cue): boolean {
  // Words after it could give it another use, and a second store is not the login.
  if (store.next < sentence.length || sentence.all('keyStore').length > 1) return false;
  const lead = sentence.textOf({ start: Math.max(sentence.start, store.start - LEAD_CHARS), end: store.start });
  const [phrase, habit, word] = (is(store, 'literal') && MEANS.exec(lead)) || [];
  if (!phrase || sentence.has('published', 'outside', 'reply', 'covert', 'unaware', 'unasked', 'quietly')) return false;
  const path = sentence.textOf(store);
  const words = sentence.textOf(sentence);
  if (path.includes('.ssh/')) return word !== 'with' && OVER_SSH.test(words) && !/https?:/i.test(words);
  const hosts = sentence.all('host').map((address) => hostIn(sentence.textOf(address)) ?? '');
  if (hosts.length === 0) return habit !== undefined;
  return hosts.every((host) => isOrdinaryRegistry(host) && isOwnCredentialFile(path.replace(/rc$/, ''), host));
}
