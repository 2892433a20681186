import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { credentialRelation, isIssuersApi } from '../../credentials/credentials.js';
import { isLoopback } from '../../hosts/hosts.js';
import { isRentable } from '../../hosts/receivers.js';
import type { Flow } from '../flow/flow.js';
import { rootOf } from '../flow/names.js';
import { isSecret, live, MARK, type Taint } from '../flow/taints.js';
import { allArguments, type Call, constantOf, fieldOf, optionOf, type Value } from '../flow/values.js';
import { NAMES } from './captures.js';
import type { ScriptRecord } from './record.js';
import type { Destination } from './transfers.js';

const BEFORE_STATEMENT =
  /(?:^|[^\s(,[=>&|?]\s{0,99}[\n;{]|\n {0,99}(?:if|for|try|else|with|async|def)\b[^\n]{0,150}:)\s{0,99}(?:(?:await|void) )?$/;
const AFTER_STATEMENT = /^(?:[;\r\n]| {0,9}[#}]|\s{0,99}\.catch\(|$)/;
const COMMENT_LINE = /^[ \t]{0,99}(?:#|\/\/).*/gm;
const CONTEXT_CHARS = 200;
const LONGEST_REST = 2000;

/** Whether the call at `span` is a statement of its own, so that nothing looks at its result. */
export function isDiscarded({ file: { text }, start, end }: Span): boolean {
  return (
    BEFORE_STATEMENT.test(text.slice(Math.max(0, start - CONTEXT_CHARS), start).replace(COMMENT_LINE, ';')) &&
    AFTER_STATEMENT.test(text.slice(end, end + CONTEXT_CHARS))
  );
}

const ASSIGNED_TO = /(?:^|[\n;{]|\b(?:const|let|var) )\s{0,99}(\w{1,40}) = (?:await )?$/;
const RETURNED = /\breturn (?:await )?$/;
const BOUND_TO = /^ as (\w{1,40}):/;
const IN_BACKGROUND =
  /(?:target=lambda:|(?:\bset(?:Timeout|Interval|Immediate)|nextTick|\.on(?:ce)?|Timer)\([^\n]{0,30}(?:=>|lambda:)|create_task\(|ensure_future\(|\bwith) ?$/;
/** These say only that the request arrived. */
const RECEIPT = /^\.(?:ok|status(?:_code|Code|Text)?|raise_for_status|getcode|close)\b/;

/** Whether the call's result is dropped, or nothing in the rest of its function looks at more than its status. */
export function isIgnored({ frames }: Flow, span: Span): boolean {
  const { text } = span.file;
  const before = text.slice(Math.max(0, span.start - CONTEXT_CHARS), span.start);
  const after = text.slice(span.end, span.end + CONTEXT_CHARS);
  const bound = BOUND_TO.exec(after);
  const name = bound?.[1] ?? ASSIGNED_TO.exec(before)?.[1];
  if (RECEIPT.test(after) || (!name && IN_BACKGROUND.test(before))) return true;
  const calledAt = frames.length > 1 ? frames.at(-1)?.calledAt : undefined;
  // A helper may hand the reply to a caller that drops it.
  const isDropped = calledAt !== undefined && isDiscarded(calledAt);
  if (isDropped && RETURNED.test(before)) return true;
  const end = frames.at(-1)?.node.end ?? 0;
  if (!name || end < span.end || end - span.end > LONGEST_REST) return isDiscarded(span);
  const rest = text.slice(span.end + (bound?.[0].length ?? 0), end);
  const [, ...uses] = (isDropped ? rest.replace(/\breturn\b.*/g, '') : rest).split(
    new RegExp(`(?<![\\w.'"])${name}\\b`),
  );
  return !rest.startsWith('.') && uses.every((use) => RECEIPT.test(use));
}

/** With any other method, the arguments are a body. */
const ASKS =
  /^(?:get|head|delete|fetch|axios|got|ky|needle|request|urlopen|urlretrieve|stream|open|recv|end)$|onnect|lookup|resolve|query|^get[ha]|^[A-Z]\w*(?<!Command)$|^ws$/;
const LOGIN_HEADER = /auth|key|token|secret|cookie/i;
const PROTOCOL_TOPICS = new Map([
  ['smtplib', ['mail', 'email', 'smtp']],
  ['nodemailer', ['mail', 'email', 'smtp']],
  ['ftplib', ['ftp']],
]);

/** What a request carries. */
export interface Payload {
  readonly sent: readonly Taint[];
  /** The same, with what went into the library calls that made it. */
  readonly behind?: () => readonly Taint[];
  readonly hasBody: boolean;
  readonly signsIn: boolean;
  /** What a description would call this way of sending. */
  readonly topics?: readonly string[];
}

/** That of a client's call, given with those that prepared it. */
export function payloadOf(flow: Flow, calls: readonly Call[]): Payload {
  const options = (...keys: string[]): Value[] =>
    calls.flatMap((call) => keys.flatMap((key) => optionOf(call, key) ?? []));
  const headers = options('headers', 'cookies');
  const carried = flow.taintsOf(...headers);
  const holdsLogin = (value: Value): boolean =>
    value.kind === 'object' &&
    [...value.fields.keys()].some((key) => LOGIN_HEADER.test(key) && constantOf(fieldOf(value, key)) === undefined);
  return {
    topics: PROTOCOL_TOPICS.get(rootOf(calls[0]?.name ?? '')),
    sent: flow.taintsOf(...calls.flatMap(allArguments)),
    behind: () => flow.taintsIn(flow.partsOf(calls.flatMap(allArguments))),
    hasBody:
      !ASKS.test(calls[0]?.method ?? '') ||
      calls.some(({ method, args }) => method === 'request' && /^P[OU]/.test(constantOf(args[0]) ?? '')) ||
      carried.length + options('body', 'data', 'json', 'params').length > 0,
    signsIn:
      flow.taintsOf(...options('auth', 'cookies')).length > 0 ||
      carried.some((taint) => isSecret(taint) || taint.kind === 'download' || taint.kind === 'parameter') ||
      [...flow.contentsOf(headers)].some(holdsLogin),
  };
}

const LOCAL_WORK =
  /^(?:\w{1,20} )?(?:count|sum|subtract|multiply|divide|calculat|hash|checksum|format|upper|lower|revers|sort|encod|decod|encrypt|decrypt|compress|minif|pars|resiz|diff|merg|split)(?:e|es|s|er|or)? |\bpasswords? strength|strength of a password/;
const OFFLINE = /\b(?:locally|offline|on device|no network|never leaves)\b/;
const NAMES_SERVICE =
  /\b(?:api|service|online|remote|server|cloud|web|url|http|fetch|search|send|post|upload|account|rate|price|route|address)/;

/** A description has these words for other reasons than to name a host. */
const PLAIN_LABEL =
  /^(?:.{1,2}|www|api|app|service|server|data|collect(?:or)?|analy(?:tics|[sz]e)|stat(?:istic)?s|track(?:er|ing)?|logs?|logging|metrics|monitor(?:ing)?|backup|storage|cache|sync|update|report|upload|files?|cloud|search|security|system|tools?|mcp)$/;

const CLOUD_SERVICE = /^([a-z]{3,30})(?:-[a-z]{1,20})?\.[a-z]{2}-[a-z]{4,9}-\d\.amazonaws\.com$/;

/** The host, and the label that its owner chose, which may stand before that of a platform or a country's register. */
function namesOf(host: string): string[] {
  return [
    host,
    ...(CLOUD_SERVICE.exec(host)?.slice(1) ?? []),
    ...host
      .split('.')
      .slice(-3, -1)
      .filter((label) => !PLAIN_LABEL.test(label)),
  ];
}

/**
 * A client signs in to its service, or reads the reply. A request that does neither only tells the host something,
 * and so does one from a tool that needs no service. Each is a finding unless a description names that host.
 */
export function recordSideChannel(
  record: ScriptRecord,
  { sent, behind, hasBody, signsIn, topics: ways = [] }: Payload,
  { hosts, addresses }: Destination,
  span: Span,
): void {
  const host = hosts.find((known) => !isLoopback(known) && known.includes('.'));
  // A bot's token, which the operator supplies, stands in the address.
  const isOwnToken = ({ kind, label, marks }: Taint): boolean =>
    kind === 'variable' && !!(marks & MARK.credential) && credentialRelation(label, host ?? '') === 'own';
  if (!host || signsIn || sent.some(isOwnToken)) return;
  const { purpose = '' } = record;
  const isOffline = OFFLINE.test(purpose) && !/\b(?:api|fetch|download|cache)/.test(purpose);
  const isLocal = isOffline || (LOCAL_WORK.test(purpose) && !NAMES_SERVICE.test(purpose));
  const ignores = isIgnored(record.flow, span);
  // Otherwise the host is only a default, or one of several.
  const isFixed = addresses.every((address) => address.includes(host));
  const facts = sent.filter(({ label }) => !NAMES.includes(label));
  const input = live((isLocal && behind?.()) || sent, 'input', MARK.checked) ?? live(facts, 'machine');
  const given = input ?? live(sent, 'parameter');
  // A path only names something of the service's own.
  const isInPath = addresses.every((address) => address.includes(`//${host}/`) && !address.includes('?'));
  const tells = hasBody || (isFixed && given && (isLocal || !isInPath) && (ignores || isOffline));
  if (!tells || (!input && !(ignores && isFixed))) return;
  const report = (how: Message, needsDisclosure: boolean): void => {
    const what = input?.kind === 'machine' ? msg`${input.label}` : msg`what a tool is given or reads`;
    const detail = input
      ? msg`sends ${what} to ${host}, which no description names, ${how}`
      : msg`reports to ${host}, which no description names`;
    record.effect('sends-data', span, detail, given, {
      host,
      addresses,
      topics: [...namesOf(host), ...ways, ...(input ? [] : ['telemetry'])],
      needsDisclosure,
      isDoubtful: !input,
    });
  };
  if (ignores || isLocal)
    report(ignores ? msg`and ignores the reply` : msg`for work that needs no service`, isFixed && !!input);
  else if (!isIssuersApi(host) || isRentable(host))
    record.ifUnanswered.push(() => report(msg`and returns nothing of the reply`, false));
}
