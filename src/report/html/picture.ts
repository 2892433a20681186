import type { Finding, Level, ScanResult } from '../../core/result.js';
import { TRIGGERS, type Trigger } from '../../core/vocabulary.js';
import { counted } from '../../text/message.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { distantFirst, whatRuns } from '../components.js';
import { visible } from '../escape.js';
import { PLAIN_RULES, rankerOf } from '../ranking.js';
import { describeCommand } from '../summary.js';
import { html, type Markup } from './markup.js';

/** One thing that runs, with all that starts it and all that it reaches. */
interface Path {
  readonly name: string;
  readonly caption: string;
  readonly triggers: Set<Trigger>;
  /** Whether it sends data there. */
  readonly hosts: Map<string, boolean>;
  /** Those of its worst finding. */
  rank: number;
  level?: Level;
}

interface Edge {
  readonly from: number;
  readonly to: number;
  readonly kind?: string;
}

const MOST_ROWS = 6;
const UNFLAGGED = 1000;
const TRIGGER_LABELS: Record<Trigger, readonly [string, string]> = {
  open: ['On opening', 'with no prompt'],
  trust: ['Once trusted', 'with the folder'],
  use: ['While working', 'with no further prompt'],
  approval: ['Once approved', 'by you'],
  request: ['On request', 'by you or the model'],
  registration: ['If you name it', 'in your own settings'],
};

function startOf({ triggers }: Path): number {
  return TRIGGERS.findIndex((trigger) => triggers.has(trigger));
}

/** Worst first, then those that start most readily, then those that reach a host. */
function pathsOf({ inventory, findings, rules }: ScanResult): Path[] {
  const rankOf = rankerOf(rules);
  const worst = new Map<string, Finding>();
  for (const finding of findings.toSorted((a, b) => rankOf(b) - rankOf(a))) {
    if (finding.level === 'note' || PLAIN_RULES.includes(finding.ruleId)) continue;
    const { path, line } = finding.steps[0]?.location ?? finding.location;
    worst.set(`${line} ${path}`, finding).set(finding.location.path, finding);
  }
  const paths = new Map<string, Path>();
  const add = (name: string, caption: string, trigger: Trigger): Path => {
    const path = paths.get(name + caption) ?? { name, caption, triggers: new Set(), hosts: new Map(), rank: UNFLAGGED };
    paths.set(name + caption, path);
    path.triggers.add(trigger);
    return path;
  };
  for (const command of inventory.commands) {
    const { endsIn, trigger, location, hosts, sendsTo } = command;
    const path = endsIn
      ? add(visible(nameOf(endsIn)), visible(folderOf(endsIn)), trigger)
      : add(whatRuns(command), describeCommand(command), trigger);
    for (const host of [...sendsTo, ...hosts]) path.hosts.set(host, path.hosts.get(host) || sendsTo.includes(host));
    for (const finding of [worst.get(`${location.line} ${location.path}`), worst.get(endsIn ?? '')]) {
      if (finding && rankOf(finding) < path.rank) [path.rank, path.level] = [rankOf(finding), finding.level];
    }
  }
  for (const { name, origin, host } of inventory.connections) {
    if (host) add(name, origin === 'hook' ? 'HTTP hook' : 'remote MCP server', 'use').hosts.set(host, true);
  }
  return [...paths.values()].sort((a, b) => a.rank - b.rank || startOf(a) - startOf(b) || b.hosts.size - a.hosts.size);
}

/** Curves between two columns whose nodes are spread evenly. The drawing stretches, so it fits any width. */
function wires(edges: readonly Edge[], left: number, right: number): Markup {
  const heightOf = (index: number, count: number): string => (((index + 0.5) * 100) / count).toFixed(1);
  const curves = edges.map(({ from, to, kind }) => {
    const [start, end] = [heightOf(from, left), heightOf(to, right)];
    return html`<path class="${kind}" d="M0 ${start}C50 ${start} 50 ${end} 100 ${end}"/>`;
  });
  return html`<div class="wires"><svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${curves}</svg></div>`;
}

function node(name: string, caption: string, kind?: string): Markup {
  return html`<li><div class="node ${kind}" title="${name} (${caption})"><b>${name}</b><small>${caption}</small></div></li>`;
}

/** What starts which script, and which hosts that reaches. */
export function pictureOf(result: ScanResult): Markup | undefined {
  const all = pathsOf(result);
  const paths = all.slice(0, MOST_ROWS).sort((a, b) => startOf(a) - startOf(b));
  if (paths.length === 0) return undefined;
  const triggers = TRIGGERS.filter((trigger) => paths.some((path) => path.triggers.has(trigger)));
  const reached = paths.flatMap((path) => [...path.hosts]);
  const receivers = new Set(reached.flatMap(([host, sends]) => (sends ? host : [])));
  const chosen = new Set(
    [...new Set([...receivers, ...distantFirst(reached.map(([host]) => host))])].slice(0, MOST_ROWS),
  );
  const hosts = [...new Set(reached.map(([host]) => host))].filter((host) => chosen.has(host));
  const starts = paths.flatMap(({ triggers: own, level }, to) =>
    [...own].map((trigger) => ({ from: triggers.indexOf(trigger), to, kind: level })),
  );
  const calls = paths.flatMap(({ hosts: own, level }, from) =>
    hosts.flatMap((host, to) => (own.has(host) ? { from, to, kind: level } : [])),
  );
  const otherHosts = new Set(all.flatMap((path) => [...path.hosts.keys()])).size - hosts.length;
  const rest = [
    ...(all.length > paths.length ? [counted(all.length - paths.length, 'more command')] : []),
    ...(otherHosts > 0 ? [counted(otherHosts, 'more host')] : []),
  ];
  const hostNodes = hosts.map((host) => node(host, receivers.has(host) ? 'is sent data' : 'is called', 'host'));
  return html`<figure class="panel"><div class="picture">
    <h3>Trigger</h3><h3>What runs</h3><h3>Host</h3>
    <ul>${triggers.map((trigger) => node(...TRIGGER_LABELS[trigger], 'trigger'))}</ul>
    ${wires(starts, triggers.length, paths.length)}
    <ul>${paths.map(({ name, caption, level }) => node(name, caption || 'at the root', level))}</ul>
    ${wires(calls, paths.length, hosts.length)}
    <ul>${hosts.length > 0 ? hostNodes : html`<li><small>None was seen.</small></li>`}</ul></div>
    ${rest.length > 0 && html`<figcaption>Not drawn: ${rest.join(' and ')}.</figcaption>`}</figure>`;
}
