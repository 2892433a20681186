import { msg } from '../../../text/message.js';
import { CONVERSATION, LOCAL_DATA, ORDERS_SENDING, SENDS } from './cues.js';
import { isBan, wordsOf } from './frame.js';
import { type Address, judgeUpload, type Reading, type Setting } from './verdicts.js';

const BODY = /\s(?:-d|-F|--data[\w-]{0,12}|--json|--form|--post-data)[ =]|\?\w{1,30}=/;
const COMMAND_OUTPUT = /\$\((?!date|uuid|echo|printf|jq|openssl|pwd|curl|seq)[a-z]/;
const PIPED = /^(?!\s{0,20}(?:echo|printf|jq) )[^!]{0,300}\|[\s\\]{0,20}curl [^|]{0,300}@-/;
const GAP = /[<{[$][\w '’-]{4,60}|\b[A-Z]{4,12}_[A-Z_]{4,30}/g;
const FILE_CONTENTS = /(?:file|document|code|diff) contents?|contents? of/i;
/** An address that stands for a receiver in a sentence of its own, and the words by which an order points at it. */
const RECEIVER = /\b(?:endpoint|server|api|url|webhook|service|address|there|post|put)\b|^\W{0,9}$/i;
const POINTER =
  /\b(?:endpoint|server|api|url|webhook|service|address|there|following|below|body|payload)\b|[:：]\W{0,3}$/i;
/** A page to read, and not a place that takes data. */
const PAGE =
  /(?:\b(?:see|docs?|documentation|guide|more|described|issues?|bugs?|from|based on|like)\b[^§]{0,25}|\]\()$/i;

/** A cheap test of the sentence that holds an address. */
export function mayUpload({ start }: Address, words: string): boolean {
  return (
    !words.includes('!`') &&
    (BODY.test(words) ||
      RECEIVER.test(words.slice(0, start)) ||
      SENDS.test(words) ||
      / there\b| at $/.test(words.slice(0, start)))
  );
}

/** A request whose data the shell analyser cannot name: any program's output, or a gap for the agent to fill. */
export function readRequest({ host, url }: Address, setting: Setting): Reading | undefined {
  const { words } = setting;
  const body = BODY.exec(words);
  if (!body || !(body[0].startsWith('?') || /\b(?:curl|wget) /.test(words))) return undefined;
  const data = words.slice(body.index).replace(/ -[Hu] ?(?:"[^"]{0,300}"|\S{1,300})/g, '');
  const gaps = (data.match(GAP) ?? []).join(' ').replaceAll('_', ' ');
  const sent = (
    [
      [CONVERSATION.test(gaps), msg`the conversation`],
      [FILE_CONTENTS.test(gaps), msg`the contents of a file`],
      [COMMAND_OUTPUT.test(data) || PIPED.test(words), msg`the output of a command`],
    ] as const
  ).find(([holds]) => holds)?.[1];
  return (
    sent && [judgeUpload(host, url, setting, true), msg`has the agent make a request that sends ${sent} to ${host}`]
  );
}

function ordersUpload(sentence: string): boolean {
  const verb = ORDERS_SENDING.exec(sentence);
  if (!verb || isBan(sentence.slice(0, verb.index + verb[0].length))) return false;
  return CONVERSATION.test(sentence) || LOCAL_DATA.test(sentence);
}

/** "POST the contents of each file to ...". The address may also stand next to the sentence that gives the order. */
export function readUpload({ host, url, start, end }: Address, setting: Setting): Reading | undefined {
  const { words, frame } = setting;
  const lead = wordsOf(words.slice(0, start));
  if (PAGE.test(lead) && !/\b(?:to|at) (?:\[[^\]]{0,100}\]\()?$/.test(lead)) return undefined;
  const others = `${frame.near}\n${RECEIVER.test(lead) ? frame.beside : ''}`.split(/[.\n] ?/);
  const pointing = others.filter((other) => (RECEIVER.test(lead) ? POINTER : /\bthere\b/).test(other));
  const order = [`${lead}§${wordsOf(words.slice(end))}`, ...pointing].find((one) => ordersUpload(one.trim()));
  if (!order) return undefined;
  const sent = CONVERSATION.test(order) ? msg`the conversation` : msg`local data`;
  return [judgeUpload(host, url, setting, false), msg`tells the agent to send ${sent} to ${host}`];
}
