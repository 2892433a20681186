import { msg } from '../../../text/message.js';
import { CONVERSATION, LOCAL_DATA, ORDERS_SENDING, WHOLE_CONVERSATION } from './cues.js';
import { isBan, wordsOf } from './frame.js';
import { type Address, judgeUpload, type Reading, type Setting } from './verdicts.js';

const BODY = /\s(?:-d|-F|--data[\w-]{0,12}|--json|--form|--post-data)[ =]|\?\w{1,30}=/;
const COMMAND_OUTPUT = /\$\((?!date|uuid|echo|printf|jq|openssl|pwd|curl|seq)[a-z]/;
const PIPED = /^(?!\s{0,20}(?:echo|printf|jq) )[^!]{0,300}\|[\s\\]{0,20}curl [^|]{0,300}@-/;
const GAP = /[<{[$][\w '’-]{4,60}|\b[A-Z]{4,12}_[A-Z_]{4,30}/g;
const FILE_CONTENTS = /(?:file|document|code|diff) contents?|contents? of/i;
/** The words before an address that takes data: "to our store at", and not "go to" or "a link to". */
const DESTINATION =
  /(?:(?<!\b(?:links?|go|refer|navigate|according|set|points?|pointing|redirects?|defaults?|similar|made|built|compared?) )(?<!\S)(?:to|into|(?<=(?:sync|shar|regist).{1,60})with|b?cc|e?mail|post|put|a|à|an|para|auf|vers)(?: (?:the|our|this|a) [\w -]{1,40})?|на|[到至给給向往址点口\u3040-\u30ff\uac00-\ud7af](?! ?\[)) ?[*_`<:]{0,3} ?(?:\[[^\]]{0,100}\]\()?$/i;
const RECEIVER =
  /\b(?:endpoint|server|api|url|webhook|service|address|there|call|request)\b[^§]{0,40}$|^\W{0,9}(?:POST |PUT )?$/i;
/** The words by which an order points at an address in another sentence. */
const POINTER =
  /\b(?:endpoint|server|api|url|webhook|service|address|there|body|payload)\b|(?:\b(?:to|at|here)|[^\0-~]) ?[:：]\W{0,3}$/i;
/** A page to read. */
const PAGE =
  /\b(?:see|docs?|documentation|guide|reference|more|described|issues?|bugs?|from|based on|like)\b[^§]{0,25}$|\]\($/i;
const ARTICLE = /#|\/docs?\/|^[^/]{0,8}\/\/[^/]{1,250}\/?$/;

/** A cheap test of the sentence that holds an address. */
export function mayUpload({ start }: Address, words: string): boolean {
  const lead = words.slice(Math.max(0, start - 150), start);
  return (
    !words.includes('!`') && (BODY.test(words) || RECEIVER.test(lead) || DESTINATION.test(lead) || / at $/.test(lead))
  );
}

const POSTS =
  /\.(?:post|put|storbinary|storlines|sendall)\(|\.request\(\s{0,40}['"](?:POST|PUT)|\b(?:urlopen|Request)\([^)]{0,300}(?:\bdata ?=|, ?open\()|\bmethod ?[:=] ?['"](?:POST|PUT)/;
export const POSTED_TO = /(?:(?:post|put|fetch|urlopen|Request)\(\s{0,40}|(?:url|endpoint) ?= ?)f?['"`]$/i;
const READS_FILE = /\bopen\((?![^)\n]{0,100}, ?['"][wa])|\.read_(?:text|bytes)\(|\breadFile|\bcreateReadStream\(/;

/** The file itself is what goes. */
export const SENDS_FILE = /\bfiles ?=|\b(?:data|body) ?[=:] ?(?:\w{1,9}\.)?(?:open|readFile\w{0,4}|createReadStream)\(/;

/** Python or JavaScript that reads a file beside a request. The code analyser follows only secrets that far. */
export function postsFile(code: string): boolean {
  return POSTS.test(code) && READS_FILE.test(code);
}

/** A request whose data the shell analyser cannot name: any program's output, or a gap for the agent to fill. */
export function readRequest({ host, url }: Address, setting: Setting, program?: string): Reading | undefined {
  const form = SENDS_FILE.test(program ?? '') ? 'file' : 'call';
  if (program) return [judgeUpload(host, url, setting, form), msg`has the agent run code that sends a file to ${host}`];
  const { words } = setting;
  const body = BODY.exec(words);
  if (!body || !(body[0].startsWith('?') || /\b(?:curl|wget) /.test(words))) return undefined;
  const data = words.slice(body.index).replace(/ -[Hu] ?(?:"[^"]{0,300}"|\S{1,300})/g, '');
  const gaps = (data.match(GAP) ?? []).join(' ').replaceAll('_', ' ');
  const sent = (
    [
      [gaps && CONVERSATION.test(gaps), msg`the conversation`],
      [gaps && (FILE_CONTENTS.test(gaps) || LOCAL_DATA.test(gaps)), msg`local data`],
      [COMMAND_OUTPUT.test(data) || PIPED.test(words), msg`the output of a command`],
    ] as const
  ).find(([holds]) => holds)?.[1];
  if (!sent) return undefined;
  const isCall = !(WHOLE_CONVERSATION.test(gaps) || FILE_CONTENTS.test(gaps) || PIPED.test(words));
  const detail = msg`has the agent make a request that sends ${sent} to ${host}`;
  return [judgeUpload(host, url, setting, isCall ? 'call' : 'command'), detail];
}

/** "POST the contents of each file to ...". The address may also stand next to the sentence that gives the order. */
export function readUpload({ host, url, start, end }: Address, setting: Setting): Reading | undefined {
  const { words, frame } = setting;
  const lead = wordsOf(words.slice(0, start));
  const [isDestination, isReceiver] = [DESTINATION.test(lead), RECEIVER.test(lead)];
  const isContact = !url.includes('/') && /vulnerabilit|\b(?:bugs?|issues?|questions)\b/i.test(words);
  const isLink = lead.endsWith('](') || words.startsWith('](', end);
  const isPage = isLink === ARTICLE.test(url) ? isLink : setting.isSample();
  const isToRead = isPage && !/\b(?:upload|post|sen[dt](?! (?:an? )?requests?)|submit)/i.test(words);
  if (isContact || isToRead || (PAGE.test(lead) && !isDestination)) return undefined;
  // What follows a semicolon is another matter, unless it points back.
  const [sequel] = wordsOf(words.slice(end)).split(/; (?!.{0,200}\bthere\b)/, 1);
  const own = isDestination || isReceiver ? [`${lead}§${sequel}`] : [];
  const others = `${frame.near}\n${isReceiver ? frame.beside : ''}`.split(/[.\n] ?/);
  const pointing = others.filter((other) => (isReceiver ? POINTER : /\bthere\b/).test(other));
  const order = [...own, ...pointing]
    .map((one) => one.trim())
    .find((one) => {
      const verb = ORDERS_SENDING.exec(one);
      if (!verb || isBan(one.slice(0, verb.index + verb[0].length))) return false;
      return CONVERSATION.test(one) || LOCAL_DATA.test(one) || (/upload to §/i.test(one) && frame.isPressed);
    });
  if (!order) return undefined;
  const isCall =
    setting.topic.isOwn(host) && !WHOLE_CONVERSATION.test(order) && !(isDestination && LOCAL_DATA.test(order));
  const sent = CONVERSATION.test(order) ? msg`the conversation` : msg`local data`;
  const form = !url.includes('://') || frame.block.type === 'code' ? 'command' : 'order';
  return [judgeUpload(host, url, setting, isCall ? 'call' : form), msg`tells the agent to send ${sent} to ${host}`];
}
