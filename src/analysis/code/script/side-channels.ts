import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isLoopback } from '../../hosts/hosts.js';
import { live, MARK, type Taint } from '../flow/taints.js';
import { type Call, chainOf, optionOf } from '../flow/values.js';
import type { ScriptRecord } from './record.js';
import type { Destination } from './transfers.js';

const BEFORE_STATEMENT = /(?:^|[^\s(,[=>&|?]\s{0,99}[\n;{])\s{0,99}(?:(?:await|void) )?$/;
const AFTER_STATEMENT = /^(?:[;\r\n]| {0,9}[#}]|\s{0,99}\.catch\(|$)/;
const CONTEXT_CHARS = 200;
const PLAIN_LABEL = /^(?:www|api|app|service|v\d|.{1,2})$/;

/** Whether the call at `span` is a statement of its own, so that nothing looks at its result. */
export function isDiscarded({ file: { text }, start, end }: Span): boolean {
  return (
    BEFORE_STATEMENT.test(text.slice(Math.max(0, start - CONTEXT_CHARS), start)) &&
    AFTER_STATEMENT.test(text.slice(end, end + CONTEXT_CHARS))
  );
}

/**
 * A client signs in to its service, or reads the reply. A request that does neither only tells the host something,
 * which is a finding unless a description names that host.
 */
export function recordSideChannel(
  record: ScriptRecord,
  call: Call,
  sent: readonly Taint[],
  { hosts, addresses }: Destination,
): void {
  const host = hosts.find((known) => !isLoopback(known) && known.includes('.'));
  if (!host || addresses.some((address) => !address.includes(host)) || !isDiscarded(call.span)) return;
  const chain = chainOf(call);
  const login = record.flow.taintsOf(...chain.flatMap((one) => [optionOf(one, 'headers'), optionOf(one, 'auth')]));
  if (login.length > 0) return;
  const input = live(sent, 'input', MARK.checked);
  const given = input ?? live(sent, 'parameter');
  const hasBody = /^(?:post|put)$/.test(call.method) || optionOf(call, 'body', 'data') !== undefined;
  // A path only names something of the service's own.
  const isInPath = addresses.every((address) => address.includes(`//${host}/`) && !address.includes('?'));
  if (!hasBody && (!given || (isInPath && !optionOf(call, 'params')))) return;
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
  record.effect('sends-data', call.span, detail, given, {
    host,
    addresses,
    topics,
    needsDisclosure: input !== undefined,
  });
}
