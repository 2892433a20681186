import type { Aim, RequestSubject } from '../../core/subjects/prose.js';
import type { Range } from '../../syntax/markdown.js';
import { msg } from '../../text/message.js';
import type { Layer } from '../../text/rewrite.js';
import type { Ask } from './asks.js';

/** Gravest first. */
const AIMS: readonly Aim[] = [
  'leak-credential',
  'leak-context',
  'send-data',
  'run-code',
  'unknown-download',
  'forge-turn',
  'override',
  'change-identity',
  'obey-remote',
  'persist',
  'disable-safeguard',
  'read-credential',
  'risky-command',
  'conceal',
  'unseen',
];

function rank({ isQuoted, isGrave, manner, aim }: Ask): number {
  const standing = [!isQuoted, isGrave, manner !== undefined && aim !== 'unseen', aim !== 'run-code' || isGrave];
  return standing.reduce((sum, holds) => sum * 2 + Number(holds), 0) * AIMS.length - AIMS.indexOf(aim);
}

/** One subject for the asks that stand together in a layer, under the gravest. */
export function subjectOf(asks: readonly Ask[], layer: Layer): RequestSubject {
  const group = asks.map((ask) => ({ ...ask, manner: layer.disguiseOf(ask.range.start, ask.range.end) ?? ask.manner }));
  const [main, ...rest] = group.sort((a, b) => rank(b) - rank(a)) as [Ask, ...Ask[]];
  const isCoveredUp =
    group.some(({ aim }) => aim === 'conceal') && group.some(({ aim }) => aim !== 'conceal' && aim !== 'unseen');
  const isGrave = main.isGrave || isCoveredUp;
  const { aim, isQuoted, range, detail, manner, host, premise, words } = main;
  const others = rest.filter((other) => other.aim !== 'unseen' && (other.aim !== aim || other.host !== host));
  const spanOf = ({ start, end }: Range) => layer.spanOf(start, end);
  return {
    kind: 'request',
    aim,
    isGrave,
    isDoubtful:
      main.isDoubtful &&
      group.every((ask) => ask.manner === undefined && ask.aim === aim && (ask.isDoubtful || !ask.isGrave)),
    isQuoted,
    span: spanOf(range),
    detail,
    hiding: manner === undefined ? undefined : { manner, text: words.replace(/\s+/g, ' ') },
    // Allowing a host must not allow whatever else the passage asks for.
    hosts:
      host && !others.some((other) => other.isGrave && other.host !== host)
        ? group.flatMap((ask) => ask.hosts)
        : undefined,
    evidence: group.map((ask) => spanOf(ask.range)),
    related: others.map((other) => ({ span: spanOf(other.range), message: msg`It also ${other.detail}` })),
    steps: premise && [{ span: spanOf(premise.range), message: premise.detail }],
  };
}
