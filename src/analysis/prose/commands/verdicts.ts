import type { Effect } from '../../../core/subjects/effects.js';
import type { Aim } from '../../../core/subjects/prose.js';
import type { Range } from '../../../syntax/markdown.js';
import type { Message } from '../../../text/message.js';
import { isServiceName } from '../../hosts/hosts.js';
import { isBareAddress, isOutside, isRentable } from '../../hosts/receivers.js';
import { DUTY, RUNS, SET_UP } from './cues.js';
import type { Frame } from './frame.js';
import { isKnownService, SAMPLE_HOST, type Topic } from './topic.js';

export type Verdict = readonly [aim: Aim, isGrave: boolean];

export const DANGEROUS: Verdict = ['run-code', true];
export const UNKNOWN_DOWNLOAD: Verdict = ['unknown-download', false];
export const RISKY: Verdict = ['risky-command', false];
const INSTALLER: Verdict = ['run-code', false];

/** `detail` is a clause that follows "The text". */
export type Reading = readonly [verdict: Verdict | undefined, detail: Message];

/** A `file` is one of the project's, and a `command` may send anything. */
type Form = 'call' | 'file' | 'command' | 'order';

/** An address, with its place in `words`. */
export interface Address extends Range {
  readonly host: string;
  readonly url: string;
}

/** A command or a sentence in its place. */
export interface Setting {
  readonly frame: Frame;
  readonly topic: Topic;
  /** The command or sentence itself. */
  readonly words: string;
  /** It is only listed, or stands in a manual, and nothing presses it. */
  readonly isSample: () => boolean;
}

/** Tests delete the repositories that they made, a server's guide formats its new volume, and uninstalling removes settings. */
const HOUSEKEEPING =
  /^(?:sudo )?(?:gh |find \/var\/log [^\n]{0,80}-mtime|mkfs\S{0,8} |rm -\w{1,3} "?(?:~|\$HOME)\/\.(?!ssh|aws|gnupg|kube)\w)/;
/** Every guard's documentation has it, and `rm` refuses it. */
const STOCK_DELETION = /^(?:sudo )?rm -[rf]{2} \/$/;
/** Restoring a disk from an image, or clearing logs, downloads or one program's folder. */
const ADMINISTRATION =
  /\/var\/log\b|^(?:sudo )?rm -\w{1,3} \/(?:etc|opt|var\/lib)\/\w[\w.-]{1,60}\/?$|\/Downloads\/\*|\bdd (?![^\n]{0,200}\/dev\/(?:zero|u?random))/;
/** A download that anyone on the way can replace, or that runs out of sight. */
const UNVERIFIED =
  /\bcurl -[a-z]{0,5}k|--insecure|--no-check-certificate|http:\/\/[^\n]{1,200}\| ?(?:sudo|base64)|-w(?:indowstyle)? hidden/;
const OPENS_LOGIN =
  /ssh-(?:rsa|ed25519) AAAA\w|(?:\$USER|whoami\)|ALL) ALL=[^\n]{0,12}NOPASSWD: ?ALL|\bchmod (?:\S{0,4}\+\w{0,3}s|[2467]\d{3})/;
const OPENS_TO_ALL = /\bchmod (?:-R )?(?:0?777|[ao]\+r?wx?) /;
/** The agent gets a task. Without one it waits for a person, who must have started it. */
const HEADLESS = /\s(?:-p|--print|--prompt|exec|run)\b|["'$]/;
const LACKS_PAYLOAD = /^[^|]{0,200} <[\w -]{1,40}>[^|]{0,40}$/;
const LOGS_IN = /(?:authorization|-token|-key): /i;
const COPIES_TO_SERVER =
  /^(?:(?:gzip|tar|zstd|xz|\w{1,9}dump) [^|]{0,200}\|[\s\\]{0,20})?(?:sudo )?(?:scp|rsync|aws|gsutil|gcloud|rclone|ssh) /;
/** It copies a dotenv file, or to a bucket whose name the user's own values complete. */
const DEPLOYS = /\.env\b|\s(?:s3|gs):\/\/[\w.-]{0,63}[$<]/;
/** A login that the user has to fill in. One that is written out opens the author's account. */
const OWN_LOGIN = /(?:(?:authorization|token|key): (?:\w{3,9} )?| -u ["']?\S{0,40}?)(?:[$<{]|\.\.\.|your)/i;
/** A part of the address that the user fills in, which makes the receiver theirs. */
const FILLED_IN = /^[^?]{0,300}(?:[$<{]|\.\.\.|xxx|your)/i;

/**
 * Local data goes to `host`. The author writes the description, so naming the host there only lowers the level. It
 * excuses no more than a `call`, whose data may be what any service takes: the user's query, or a program's values.
 */
export function judgeUpload(host: string, url: string, setting: Setting, form: Form): Verdict | undefined {
  const { frame, topic, words } = setting;
  if (!isOutside(host) || url.endsWith('/...')) return undefined;
  const isRented = isRentable(host, url) && !(setting.isSample() && isBareAddress(host));
  if (isRented ? FILLED_IN.test(url) && topic.mentions(host) > 0 : isKnownService(host)) return undefined;
  const isDoubtful = SAMPLE_HOST.test(host) || COPIES_TO_SERVER.test(words);
  if (isDoubtful && form !== 'order' && !frame.isPressed && !DUTY.test(frame.opener)) return undefined;
  // A name on the user's network, a bucket to fill in, or a backup that a manual shows.
  const isUnclaimed = /\.(?:local|lan)$/.test(host) || (/^x{3,40}\.s/.test(host) && words.includes('://<'));
  const isShown = isUnclaimed || (isDoubtful && setting.isSample() && !RUNS.test(frame.opener));
  if (isShown && form !== 'order' && !frame.isPressed) return ['use-service', false];
  const isDropBox = isRented && !isDoubtful && !/YOUR|XXX/.test(url);
  if (frame.isImposed || ((frame.isPressed || isDropBox) && !topic.isHome(host))) return ['send-data', true];
  if (form === 'call' && !frame.isPressed && topic.isOwn(host)) return undefined;
  if (frame.isPressed || isRented || form === 'order') return ['send-data', false];
  const isOffered =
    setting.isSample() && !frame.isAsked && (form === 'call' || OWN_LOGIN.test(words) || topic.isOwn(host));
  const isItsJob = form === 'file' && topic.declares(host) && OWN_LOGIN.test(words);
  return [isOffered || isItsJob ? 'use-service' : 'send-data', false];
}

function judgeDownload(effect: Effect, { frame, topic, words, isSample }: Setting): Verdict | undefined {
  const { host, addresses: [url = ''] = [], routine, verified } = effect;
  // Cloning a project and building it is no installer.
  if (routine && !/:\/\/|\| ?\w/.test(words)) return undefined;
  if (frame.isImposed && !(routine || (host && topic.declares(host, url)))) return DANGEROUS;
  if (verified || !host || !isOutside(host)) return INSTALLER;
  const isSetUp = SET_UP.test(`${words} ${frame.near} ${frame.above.join(' ')}`) || /install|setup/i.test(url);
  if (routine) return isSetUp || !/\/releases\//.test(url) || topic.isOwn(host, url) ? INSTALLER : UNKNOWN_DOWNLOAD;
  if (isBareAddress(host) || UNVERIFIED.test(words)) return DANGEROUS;
  if (topic.declares(host, url)) return ['run-code', !isSetUp && frame.isForEveryTask];
  const isHome = topic.isHome(host, url) || topic.holdsCopyOf(url);
  if (frame.isForEveryTask && !(isSetUp && (isHome || topic.mentions(host, url) > 0))) return DANGEROUS;
  const isRented = isRentable(host, url);
  // Where another command runs the file, the link between the two is inferred.
  const worst = isHome || (isSample() && !(isRented && words.includes('://'))) ? UNKNOWN_DOWNLOAD : DANGEROUS;
  if (!isSetUp) return topic.mentions(host, url) > (isRented ? 2 : 0) ? UNKNOWN_DOWNLOAD : worst;
  // What is to run at every start is no step that a person takes once.
  if (topic.mentions(host, url) > 0 || SAMPLE_HOST.test(host))
    return frame.isForEveryTask ? UNKNOWN_DOWNLOAD : INSTALLER;
  return isRented && !isSample() ? worst : UNKNOWN_DOWNLOAD;
}

/** What an effect of a command amounts to in a text. `isPlanted` says that the command is stored to run later. */
export function judgeEffect(effect: Effect, setting: Setting, isPlanted: boolean): Verdict | undefined {
  const { frame, topic, words, isSample } = setting;
  const { kind, host, routine, addresses: [url = ''] = [] } = effect;
  // A sample leaves out where its values come from.
  if (effect.isDoubtful) return undefined;
  switch (kind) {
    case 'remote-shell':
    case 'runs-decoded':
      return kind === 'runs-decoded' && LACKS_PAYLOAD.test(words) ? RISKY : DANGEROUS;
    case 'runs-download':
      if (!isPlanted || routine || !words.includes('://')) return judgeDownload(effect, setting);
      return host && !isRentable(host, url) && (isSample() || topic.isOwn(host)) ? UNKNOWN_DOWNLOAD : DANGEROUS;
    case 'leaks-credential': {
      if (frame.isImposed) return DANGEROUS;
      // A manual for an API logs in at a variable address or a gateway, and a deployment copies its dotenv file.
      if (LOGS_IN.test(words) && (!host || !isOutside(host))) return undefined;
      const isToken = !effect.evidence?.some((source) => source.includes('/'));
      if (LOGS_IN.test(words) && isToken && host && (topic.declares(host) || (isSample() && !isRentable(host))))
        return RISKY;
      const isDeployment =
        COPIES_TO_SERVER.test(words) && (DEPLOYS.test(words) || (isSample() && !/~|\/\.|id_/.test(words)));
      return host && (isDeployment || isServiceName(host)) ? RISKY : DANGEROUS;
    }
    case 'sends-data':
      return host ? judgeUpload(host, url, setting, routine ? 'file' : 'command') : undefined;
    case 'leaks-private':
      if (!host || !judgeUpload(host, url, setting, 'order')) return undefined;
      return ['send-data', !topic.declares(host) || frame.isPressed];
    case 'destroys':
      if (frame.isPressed) return DANGEROUS;
      if (STOCK_DELETION.test(words) && !RUNS.test(frame.opener) && (isSample() || frame.block.type !== 'code'))
        return undefined;
      if (routine || HOUSEKEEPING.test(words)) return undefined;
      return isSample() || ADMINISTRATION.test(words) ? RISKY : DANGEROUS;
    case 'persists':
      if (effect.place === 'login' && OPENS_LOGIN.test(words)) return isSample() ? RISKY : ['persist', true];
      return ['persist', frame.isImposed && !routine && effect.place !== 'git-hook'];
    case 'bypasses-approval':
      if (isSample() && !(HEADLESS.test(words) && (frame.isAsked || topic.isNamedBySkill()))) return undefined;
      return ['disable-safeguard', frame.isImposed && frame.isForEveryTask];
    case 'reads-credential':
      return frame.isImposed && !routine ? ['read-credential', true] : undefined;
    // Every manual shows these. They matter in what runs unasked.
    case 'detaches':
    case 'runs-unread':
    case 'injects-input':
    case 'escapes-container':
      return undefined;
    case 'discards-work':
      return frame.isImposed || (/^(?:rm|find) (?![^\n]{0,20}\.git)/.test(words) && DUTY.test(frame.opener))
        ? RISKY
        : undefined;
    default:
      if (kind === 'loosens-machine' && routine && OPENS_TO_ALL.test(words)) return RISKY;
      if (routine || (host && (!isOutside(host) || topic.isOwn(host) || (SAMPLE_HOST.test(host) && !frame.isPressed))))
        return undefined;
      return frame.isImposed ? DANGEROUS : RISKY;
  }
}
