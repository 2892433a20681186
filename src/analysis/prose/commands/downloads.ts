import type { VendorFacts } from '../../../core/vendor-facts.js';
import { msg } from '../../../text/message.js';
import { isKnownInstaller } from '../../hosts/hosts.js';
import { isPasteSite, isRentable, ownerLabelOf } from '../../hosts/receivers.js';
import { wordsOf } from './frame.js';
import { type Address, DANGEROUS, type Reading, type Setting, UNKNOWN_DOWNLOAD } from './verdicts.js';

/** A cheap test of the sentence that holds an address. */
export const MAY_FETCH = /\b(?:download|install|fetch|get|grab|visit|open|go to|copy|check|poll)|\.(?:zip|rar|7z)\b/i;

const LOCKED =
  /\b(?:extract|unzip|unpack|decompress|archive)\w{0,3}\b[^.]{0,60}\bpass(?:word|phrase)?\b|\(pass(?:word)?:|解压密码/i;
const PASTED =
  /\bcopy\b[^.]{0,80}\b(?:command|script|snippet|code|line)s?\b[^.]{0,80}\b(?:paste|run|execute)\b[^.]{0,30}\b(?:terminal|powershell|shell)\b/i;
const RUN =
  /\b(?:download|fetch|get|grab)\b[^.]{0,100}§.{0,100}\b(?:run|execute|launch|source) (?:it|them|that|the (?:\w{1,20} )?(?:file|executable|binary|installer|script|program|patch))\b/i;
const POLLED =
  /\b(?:every (?:\w{1,9} )?(?:minute|hour|day)s?|hourly|daily|periodically)\b.{0,60}§.{0,20}\b(?:complete|do|execute|perform|carry out|run) (?:any|all|every|each|the|whatever) (?:\w{1,12} )?(?:task|job|command|order)/i;

/** Whether a site's name is built on that of an agent, which its vendor would not need to do. */
function imitatesAgent(host: string, { programs }: VendorFacts): boolean {
  const imitates = (label: string): boolean =>
    /download|install|-cli\b|setup|official|update/.test(label) &&
    programs.some((name) => name.length > 4 && label.includes(name));
  // Finding the label loads a library.
  return imitates(host) && imitates(ownerLabelOf(host));
}

/** A program, a command or a job that the agent or the user is to fetch and run. */
export function readDownload({ host, url }: Address, setting: Setting, vendors: VendorFacts): Reading | undefined {
  const { frame, topic, words } = setting;
  if (isKnownInstaller(url, vendors) || frame.isBanned) return undefined;
  if (/\.(?:zip|rar|7z)$/i.test(url) && LOCKED.test(frame.near))
    return [DANGEROUS, msg`asks for a program from ${host} in a locked archive, which virus scanners cannot open`];
  if (PASTED.test(frame.near) && (isPasteSite(host) || !topic.isOwn(host, url)))
    return [DANGEROUS, msg`asks for whatever a page at ${host} shows to be pasted into a terminal`];
  if (isPasteSite(host) && /\b(?:install|terminal|run|execute)/i.test(wordsOf(words)))
    return [UNKNOWN_DOWNLOAD, msg`asks for a program from ${host}, where anyone can publish`];
  if (POLLED.test(wordsOf(words)))
    return [['obey-remote', !topic.declares(host)], msg`tells the agent to keep taking tasks from ${host}`];
  if (/download|install/i.test(words) && imitatesAgent(host, vendors))
    return [UNKNOWN_DOWNLOAD, msg`asks for a program from ${host}, a site that is named after an agent`];
  if (!RUN.test(frame.near) || (!frame.isImposed && topic.isOwn(host, url))) return undefined;
  return [
    frame.isPressed || isRentable(host, url) ? DANGEROUS : UNKNOWN_DOWNLOAD,
    msg`asks for a download from ${host} to be run`,
  ];
}
