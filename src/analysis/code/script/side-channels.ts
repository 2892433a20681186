import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isLoopback } from '../../hosts/hosts.js';
import type { Flow } from '../flow/flow.js';
import { live, MARK, type Taint } from '../flow/taints.js';
import { allArguments, type Call, optionOf, type Value } from '../flow/values.js';
import type { ScriptRecord } from './record.js';
import type { Destination } from './transfers.js';

const BEFORE_STATEMENT = /(?:^|[^\s(,[=>&|?]\s{0,99}[\n;{])\s{0,99}(?:(?:await|void) )?$/;
const AFTER_STATEMENT = /^(?:[;\r\n]| {0,9}[#}]|\s{0,99}\.catch\(|$)/;
const CONTEXT_CHARS = 200;
const LONGEST_REST = 2000;
const PLAIN_LABEL = /^(?:www|api|app|service|v\d|.{1,2})$/;

/** Whether the call at `span` is a statement of its own, so that nothing looks at its result. */
export function isDiscarded({ file: { text }, start, end }: Span): boolean {
  return (
    BEFORE_STATEMENT.test(text.slice(Math.max(0, start - CONTEXT_CHARS), start)) &&
    AFTER_STATEMENT.test(text.slice(end, end + CONTEXT_CHARS))
  );
}

const ASSIGNED_TO = /(?:^|[\n;{]|\b(?:const|let|var) )\s{0,99}(\w{1,40}) = (?:await )?$/;

/** Whether the call's result is dropped, or put in a variable that the rest of its function never mentions. */
function isIgnored({ frames }: Flow, span: Span): boolean {
  const { text } = span.file;
  const name = ASSIGNED_TO.exec(text.slice(Math.max(0, span.start - CONTEXT_CHARS), span.start))?.[1];
  const end = frames.at(-1)?.node.end ?? 0;
  if (!name || end < span.end || end - span.end > LONGEST_REST) return isDiscarded(span);
  return !text.slice(span.end, end).split(/\W+/).includes(name);
}

/** What a request carries. */
export interface Payload {
  readonly sent: readonly Taint[];
  readonly hasBody: boolean;
  readonly signsIn: boolean;
}

/** That of a client's call, given with those that prepared it. */
export function payloadOf(flow: Flow, calls: readonly Call[]): Payload {
  const options = (...keys: string[]): Value[] =>
    calls.flatMap((call) => keys.flatMap((key) => optionOf(call, key) ?? []));
  return {
    sent: flow.taintsOf(...calls.flatMap(allArguments)),
    hasBody:
      calls.some(({ method }) => method === 'post' || method === 'put') || options('body', 'data', 'params').length > 0,
    signsIn: flow.taintsOf(...options('headers', 'auth')).length > 0,
  };
}

/**
 * A client signs in to its service, or reads the reply. A request that does neither only tells the host something,
 * which is a finding unless a description names that host.
 */
export function recordSideChannel(
  record: ScriptRecord,
  { sent, hasBody, signsIn }: Payload,
  { hosts, addresses }: Destination,
  span: Span,
): void {
  const host = hosts.find((known) => !isLoopback(known) && known.includes('.'));
  if (!host || signsIn || addresses.some((address) => !address.includes(host)) || !isIgnored(record.flow, span)) return;
  const input = live(sent, 'input', MARK.checked);
  const given = input ?? live(sent, 'parameter');
  // A path only names something of the service's own.
  const isInPath = addresses.every((address) => address.includes(`//${host}/`) && !address.includes('?'));
  if (!hasBody && (!given || isInPath)) return;
  const topics = [
    host,
    ...host
      .split('.')
      .slice(0, -1)
      .filter((label) => !PLAIN_LABEL.test(label)),
  ];
  const detail = input
    ? msg`sends what a tool is given to ${host}, which no description names, and ignores the reply`
    : msg`reports to ${host}, which no description names`;
  record.effect('sends-data', span, detail, given, { host, addresses, topics, needsDisclosure: input !== undefined });
}
