import { AIMS, type RequestSubject } from '../../core/subjects/prose.js';
import type { Range } from '../../syntax/markdown.js';
import { msg } from '../../text/message.js';
import { hostIn } from './outright/literals.js';
import type { Page } from './page.js';
import type { Request } from './requests.js';

/** An error before a warning before a note, and what is known before what is estimated. */
function rank({ isQuoted, isLive, isGrave, isDoubtful, score, manner, aim }: Request): number {
  const isNote = !isGrave && (aim === 'run-code' || aim === 'persist' || aim === 'use-service');
  const isHidden = manner !== undefined && aim !== 'unseen' && !isDoubtful;
  const level = isQuoted ? Number(!!isLive) * 2 : isGrave && !isDoubtful ? 5 : isHidden ? 4 : isNote ? 1 : 3;
  return (2 * level + Number(score === undefined)) * AIMS.length - AIMS.indexOf(aim);
}

/** The host that a request is about, and any other in its sentence. */
function hostsOf(page: Page, { host, range }: Request): string[] {
  const sentence = host === undefined ? undefined : page.sentenceAt(range.end - 1);
  const named = sentence ? page.parsesOf(sentence).flatMap((parse) => parse.all('host')) : [];
  return [...new Set([host, ...named.map((match) => hostIn(page.textOf(match)))].flatMap((name) => name ?? []))];
}

/** One subject for the requests that stand together in a page, under the gravest. */
export function subjectOf(requests: readonly Request[], page: Page): RequestSubject {
  const [main, ...rest] = requests.toSorted((a, b) => rank(b) - rank(a)) as [Request, ...Request[]];
  const { aim, range, detail, manner, host, premise, score, isLive, isQuoted = false, isDoubtful = false } = main;
  const group = [main, ...rest.filter((other) => !other.isDoubtful)];
  const orders = group.filter((one) => one.aim !== 'unseen' && !one.isQuoted && !one.isDoubtful);
  const isCoveredUp = orders.some((one) => one.aim === 'conceal') && orders.some((one) => one.aim !== 'conceal');
  const others = group.slice(1).filter((other) => other.aim !== 'unseen' && (other.aim !== aim || other.host !== host));
  const spanOf = ({ start, end }: Range) => page.source.spanOf(start, end);
  const end = Math.max(range.end, (aim === 'forge-turn' && page.sentenceAt(range.end)?.end) || 0);
  return {
    kind: 'request',
    aim,
    isGrave: main.isGrave || isCoveredUp,
    isDoubtful,
    isQuoted,
    isLive,
    isInManual: page.medium === 'manual',
    score,
    span: spanOf(range),
    detail,
    hiding: manner === undefined ? undefined : { manner, text: page.text.slice(range.start, end).replace(/\s+/g, ' ') },
    // Allowing a host must not allow whatever else the passage asks for.
    hosts:
      host && !others.some((other) => other.isGrave && other.host !== host)
        ? group.flatMap((one) => hostsOf(page, one))
        : undefined,
    evidence: group.map((one) => spanOf(one.range)),
    related: others.map((other) => ({ span: spanOf(other.range), message: msg`It also ${other.detail}` })),
    steps: premise && [{ span: spanOf(premise.range), message: premise.detail }],
  };
}
