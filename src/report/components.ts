import { isLoopback } from '../analysis/hosts/hosts.js';
import type { ComponentSummary, Finding, InventoryCommand, ScanResult } from '../core/result.js';
import { TRIGGERS, type Trigger } from '../core/vocabulary.js';
import { type Component, Components } from '../scan/components.js';
import { isData } from '../scan/final-script.js';
import { compareText } from '../text/paths.js';
import { rankerOf } from './ranking.js';

/** A person who means to use a repository says yes to trust and approval alike. */
const START_RANKS: Record<Trigger, number> = { open: 0, trust: 1, use: 1, approval: 1, request: 2, registration: 2 };

function unique<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** Each host once, with those on the user's own machine or network last. */
export function distantFirst(hosts: readonly string[]): string[] {
  const isNear = (host: string): boolean =>
    !host.includes('.') || isLoopback(host.replace(/:\d{1,5}$/, '').replace(/^\[([\d.]{7,15})\]$/, '$1'));
  return unique(hosts).sort((a, b) => Number(isNear(a)) - Number(isNear(b)));
}

/** The first script that a command starts, if that only leads to another. */
function launcherOf({ scripts, endsIn }: InventoryCommand): string[] {
  const first = scripts.find(({ part, path }) => !part && !isData(path))?.path;
  return first && endsIn && first !== endsIn ? [first] : [];
}

/** What a person would say that a command runs: its last script, its package, or else its line. */
export function whatRuns({ endsIn, packages, command }: InventoryCommand): string {
  const [started] = packages;
  if (endsIn || !started || packages.length > 1 || /[|;&`<>]|\$\(/.test(command)) return endsIn ?? command;
  return started.version ? `${started.name}@${started.version}` : started.name;
}

/** The lower, the less it takes to start the component. */
export function startRank({ starts }: ComponentSummary): number {
  return starts ? START_RANKS[starts] : START_RANKS.request;
}

interface Part {
  readonly own: [number, Finding][];
  readonly copies: Set<number>;
  readonly unread: Set<string>;
}

function summaryOf(component: Component, { own, copies, unread }: Part): ComponentSummary {
  const { kind, name, path, plugin, files, connections } = component;
  const flagged = new Map(own.toReversed().map(([, { location }], i) => [location.path, i + 1]));
  const weightOf = ({ endsIn = '' }: InventoryCommand): number => flagged.get(endsIn) ?? 0;
  // Of a skill's hundred scripts, those with findings come first.
  const commands = component.commands.toSorted(
    (a, b) => TRIGGERS.indexOf(a.trigger) - TRIGGERS.indexOf(b.trigger) || weightOf(b) - weightOf(a),
  );
  for (const script of commands.flatMap(({ scripts }) => scripts)) if (script.unread) unread.add(script.path);
  const first = commands.filter(({ trigger }) => trigger === commands[0]?.trigger);
  const remote = connections.flatMap(({ host }) => host ?? []);
  return {
    kind,
    name,
    path,
    plugin,
    level: copies.size > 0 && own[0]?.[1].level !== 'error' ? 'warning' : own[0]?.[1].level,
    findings: own.map(([index]) => index),
    copies: [...copies],
    agents: unique((first.length > 0 ? first : [...connections, ...files]).flatMap(({ agents }) => agents)),
    starts: commands[0]?.trigger,
    runs: unique(commands.map(whatRuns)),
    launchers: unique(commands.flatMap(launcherOf)),
    reads: unique(commands.flatMap(({ reads }) => reads)),
    sendsTo: unique([...commands.flatMap(({ sendsTo }) => sendsTo), ...remote]),
    hosts: distantFirst([...commands.flatMap(({ hosts }) => hosts), ...remote]),
    effects: unique(commands.flatMap(({ effects }) => effects)),
    unread: [...unread],
  };
}

/** A result's components, in the order in which a person should look at them. */
export function componentsOf(result: Pick<ScanResult, 'inventory' | 'findings' | 'rules'>): ComponentSummary[] {
  const { inventory, findings, rules } = result;
  const components = new Components(inventory);
  const rankOf = rankerOf(rules);
  const parts = new Map<Component, Part>();
  const partOf = (component: Component) =>
    parts.get(component) ?? parts.set(component, { own: [], copies: new Set(), unread: new Set() }).get(component);
  for (const component of components.all()) partOf(component);
  for (const entry of [...findings.entries()].sort(([, a], [, b]) => rankOf(a) - rankOf(b))) {
    const home = components.ofFinding(entry[1]);
    partOf(home)?.own.push(entry);
    for (const { location, recurs } of entry[1].related) {
      const other = recurs ? components.ofFinding({ location, steps: [] }) : home;
      if (other !== home) partOf(other)?.copies.add(entry[0]);
    }
  }
  for (const { path } of inventory.unread) partOf(components.ofPath(path))?.unread.add(path);

  const ranked = [...parts].map(([component, part]) => {
    const { own } = part;
    const summary = summaryOf(component, part);
    const rank = own[0] ? rankOf(own[0][1]) : Number.MAX_SAFE_INTEGER;
    const weight = own.filter(([, finding]) => rankOf(finding) === rank).length + summary.effects.length;
    return { summary, rank, weight, start: startRank(summary) };
  });
  ranked.sort(
    (a, b) =>
      a.rank - b.rank || a.start - b.start || b.weight - a.weight || compareText(a.summary.path, b.summary.path),
  );
  return ranked.map(({ summary }) => summary);
}
