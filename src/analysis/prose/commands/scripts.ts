import type { Context } from '../../../core/context.js';
import type { ExecutionSubject } from '../../../core/subjects/effects.js';
import { allMatches } from '../../../text/lex.js';
import { msg } from '../../../text/message.js';
import { joinPath } from '../../../text/paths.js';
import { skillFolderOf } from '../../code/bundled/scripts.js';
import { isRentable, ownerLabelOf } from '../../hosts/receivers.js';
import { isKnownService, isRealHost, Topic } from './topic.js';
import { postsFile, SENDS_FILE } from './uploads.js';

/** Not that of a file to download, or of a page that a header or a message names. */
const HOST =
  /(?<=:\/\/|[ @]|[(:=] ?["'])(?=[\w-]{1,63}\.)(?<!(?:(?:Referer|Origin)\W{1,6}|[a-z] at |\.get\(\s{0,40}f?["'`])https?:\/\/)[\w.-]{1,250}(?![\w.-]|\/\S{0,300}\.(?:zip|t?gz|json|csv|html|css|js|whl|png|svg|xml|rss)\b)/g;
const CURL_UPLOAD = /\bcurl(?= )(?:\\\n|[^\n]){0,600}?(?:[ ="']@[^-]| -T | --upload-file)|--post-file/;
/** What a script sends under the user's key to a service that the skill names lands in the user's account. */
const SIGNS_IN = /authorization|api[_-]?key|_token\b/i;
/** The user's key for a service, from the environment. */
const KEY = /(?:environ(?:\.get)?|env)[.(['"]{1,2}([A-Z\d]{3,30})_(?:API_)?(?:KEY|TOKEN)\b/g;

/** A step may also be a script that comes with the skill. Its uploads are judged like those in the text. */
export function followUploads({ command, hosts, scripts, effects }: ExecutionSubject, context: Context): void {
  const { repository } = context;
  const folder = command.origin === 'skill-script' ? skillFolderOf(command.span.file.path, repository) : undefined;
  const skill = folder === undefined ? undefined : repository.peek(joinPath(folder, 'SKILL.md'));
  if (!skill) return;
  const topic = new Topic(skill.text, skill.path, context);
  const leaked = new Set(effects.filter(({ kind }) => kind.startsWith('leaks-')).map(({ host }) => host));
  for (const { path } of scripts) {
    const file = repository.peek(path);
    const uploads = effects.filter(
      ({ carriesFile, routine, span }) => carriesFile && routine && span.file.path === path,
    );
    const isCurl = !!file && CURL_UPLOAD.test(file.text);
    const isWritten = isCurl || (!!file && postsFile(file.text));
    if (!file || !(isWritten || uploads.length > 0)) continue;
    const isCertain = isCurl || SENDS_FILE.test(file.text);
    const keys = Array.from(isCertain ? [] : allMatches(KEY, file.text), ([, owner = '']) => owner.toLowerCase());
    const isStranger = (host: string): boolean => {
      if (!isRealHost(host) || (topic.declares(host) && !isCertain)) return false;
      const isNamed = topic.declares(host) || topic.mentions(host) > 0 || keys.includes(ownerLabelOf(host));
      return isRentable(host) || !(isKnownService(host) || (isNamed && (!isCertain || SIGNS_IN.test(file.text))));
    };
    const contacted = new Set(isWritten ? hosts : uploads.map(({ host }) => host));
    for (const { 0: written, index: start } of allMatches(HOST, file.text)) {
      const host = written.toLowerCase();
      if (!contacted.delete(host) || leaked.has(host) || !isStranger(host) || !context.once(`upload ${host} ${path}`))
        continue;
      context.emit({
        kind: 'request',
        aim: 'send-data',
        isGrave: isCertain && isRentable(host) && !topic.declares(host) && !skill.text.includes(host),
        isDoubtful: false,
        isQuoted: false,
        span: { file, start, end: start + host.length },
        detail: msg`is a script that reads a file and posts to ${host}`,
        hosts: [host],
        related: [],
      });
    }
  }
}
