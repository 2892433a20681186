import type { ComponentSummary, Finding, InventoryCommand, Level, RuleInfo, ScanResult } from '../core/result.js';
import { TRIGGER_PHRASES } from '../core/subjects/commands.js';
import { counted, listed } from '../text/message.js';
import { nameOf } from '../text/paths.js';
import { startRank, whatRuns } from './components.js';
import { visible } from './escape.js';
import { PLAIN_RULES, rankerOf } from './ranking.js';
import { describeCommand, namesOf } from './summary.js';

// What the text, Markdown and HTML reports show, before each gives it its own form.

export interface Place extends Finding {
  /** For a finding that only says that a command exists: what that command runs. */
  readonly runs?: string;
}

/** One cause: a rule in one component, with its copies in others. */
export interface Entry {
  readonly rule: RuleInfo;
  readonly level: Level;
  readonly places: [Place, ...Place[]];
  readonly alsoIn: Set<ComponentSummary>;
}

export interface Card {
  readonly component: ComponentSummary;
  readonly entries: readonly [Entry, ...Entry[]];
}

export interface Fact {
  readonly label: string;
  /** Scanned text, made visible. */
  readonly items: readonly string[];
}

export interface Detail {
  readonly showNotes?: boolean;
  readonly verbose?: boolean;
}

export function listsNotes({ failOn }: ScanResult, { showNotes, verbose }: Detail): boolean {
  return !!showNotes || !!verbose || failOn === 'note';
}

function keyOf({ location: { path, line, column } }: Pick<Finding, 'location'>): string {
  return `${line}:${column} ${path}`;
}

/** Equal for the same text with the same meaning. A command is a copy only if all the code that it reaches is. */
function copyKeyOf(finding: Finding, { name }: ComponentSummary, command?: InventoryCommand): string {
  const { ruleId, level, message, excerpt, location } = finding;
  const evidence = command
    ? [command.digest, command.scripts.map(({ path, sha256 }) => sha256 || path)]
    : [
        message.replace(`"${name}"`, ''),
        excerpt.map(({ before, marked, after }) => (before + marked + after).trim()),
        excerpt.length === 0 && nameOf(location.path),
      ];
  return JSON.stringify([ruleId, level, evidence]);
}

/** A launcher is often longer than a message has room for, and the same for every hook. */
function placeOf(finding: Finding, command?: InventoryCommand): Place {
  if (!command) return finding;
  const runs = visible(whatRuns(command));
  const isCut = command.endsIn !== undefined && !finding.message.includes(command.command);
  const ending = `The ${describeCommand(command)} ends in ${runs}, and starts ${TRIGGER_PHRASES[command.trigger]}.`;
  return { ...finding, runs, message: isCut ? ending : finding.message };
}

/** A card for each component that needs attention, worst first. */
export function cardsOf(result: ScanResult, withNotes: boolean): Card[] {
  const rules = new Map(result.rules.map((rule) => [rule.id, rule]));
  const commands = new Map(result.inventory.commands.map((command) => [keyOf(command), command]));
  const originals = new Map<string, { entry: Entry; component: ComponentSummary }>();
  const entryAt = new Map<Finding | undefined, Entry>();
  const cards = result.components.flatMap((component): Card[] => {
    const entries = new Map<string, Entry>();
    for (const finding of component.findings.flatMap((index) => result.findings[index] ?? [])) {
      const { ruleId, level } = finding;
      if (level === 'note' && !withNotes) continue;
      const command = PLAIN_RULES.includes(ruleId) ? commands.get(keyOf(finding)) : undefined;
      const [place, copyKey] = [placeOf(finding, command), copyKeyOf(finding, component, command)];
      const original = originals.get(copyKey);
      // A copy that starts more readily than the original keeps a card of its own.
      if (original && original.component !== component && startRank(original.component) <= startRank(component)) {
        original.entry.places.push(place);
        original.entry.alsoIn.add(component);
        entryAt.set(finding, original.entry);
        continue;
      }
      const known = entries.get(`${level} ${ruleId}`);
      known?.places.push(place);
      const entry = known ?? { rule: rules.get(ruleId) as RuleInfo, level, places: [place], alsoIn: new Set() };
      entries.set(`${level} ${ruleId}`, entry);
      entryAt.set(finding, entry);
      originals.set(copyKey, { entry, component });
    }
    const [first, ...rest] = entries.values();
    return first ? [{ component, entries: [first, ...rest] }] : [];
  });
  for (const component of result.components)
    for (const index of component.copies) entryAt.get(result.findings[index])?.alsoIn.add(component);
  const rankOf = rankerOf(result.rules);
  return cards.sort((a, b) => rankOf(a.entries[0].places[0]) - rankOf(b.entries[0].places[0]));
}

/** Our own word for a component, and the scanned name and path that follow it. */
export function headingOf({ kind, name, path }: ComponentSummary): { kind: string; name: string; path: string } {
  const isRoot = path === '' && name === '';
  const words = {
    plugin: isRoot ? 'The plugin at the root' : 'Plugin',
    skill: isRoot ? 'The skill at the root' : 'Skill',
    server: 'MCP server',
    hooks: 'Hooks in',
    instructions: "The project's instructions",
    settings: "The project's settings",
    files: 'Other files',
  };
  if (kind === 'hooks') return { kind: words.hooks, name: visible(path), path: '' };
  return { kind: words[kind], name: visible(name), path: path === name ? '' : visible(path) };
}

export function startOf({ starts, agents }: ComponentSummary, { inventory }: ScanResult): string | undefined {
  const names = agents.length > 0 ? ` (${namesOf(inventory, agents)})` : '';
  return starts && TRIGGER_PHRASES[starts] + names;
}

/** What a component does. Only the facts that it has. */
export function factsOf(component: ComponentSummary, all = false): Fact[] {
  const { starts, runs, launchers, reads, sendsTo, hosts, effects, unread } = component;
  const receivers = new Set(sendsTo);
  const facts = {
    Runs: runs,
    // Which of a skill's many scripts lead to others is no help at a glance.
    Through: all || starts !== 'request' ? launchers : [],
    Reads: reads,
    'Sends to': sendsTo,
    Reaches: hosts.filter((host) => !receivers.has(host)),
    Effects: all ? effects.map((effect) => effect.replaceAll('-', ' ')) : [],
    'Not read': unread,
  };
  return Object.entries(facts).flatMap(([label, items]) =>
    items.length > 0 ? { label, items: items.map(visible) } : [],
  );
}

/** "3 more places, with others in a and b", for the places of an entry past the first `shown`. */
export function otherPlacesOf({ places, alsoIn }: Entry, shown: number): string | undefined {
  const copies = [...alsoIn].map(({ path, kind }) => visible(path) || `the root's ${kind}`);
  const more = places.length > shown ? [counted(places.length - shown, 'more place')] : [];
  if (copies.length > 0) more.push(`others in ${listed([...new Set(copies)], 3)}`);
  return more.join(', with ') || undefined;
}
