import type { Adapter, AgentFile, Reader } from '../../core/adapter.js';
import type { Agent } from '../../core/agent.js';
import type { Context } from '../../core/context.js';
import { type DataFormat, type DataNode, itemsOf, select } from '../../core/data.js';
import type { SettingSubject } from '../../core/subjects/settings.js';
import { TRIGGERS, type Trigger } from '../../core/vocabulary.js';
import { folderOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Span } from '../../text/span.js';

const REPEATS_AT_EACH_END = 4;

export interface GatedAdapter extends Adapter {
  /** What it takes for this agent to act on a project's configuration. */
  readonly gate: Trigger;
}

/** Where a piece of configuration stands: who reads it, from which folder, and behind what gate. */
export interface Site {
  readonly context: Context;
  readonly file: SourceFile;
  readonly agents: readonly Agent[];
  readonly root: string;
  /** Nothing here starts with less than this. */
  readonly gate: Trigger;
  /** The folder of the skill or extension that the configuration belongs to. */
  readonly ownFolder?: string;
  readonly pluginRoot?: string;
  /** Where commands start unless they say otherwise, relative to `root`. */
  readonly cwd?: string;
  readonly contained?: boolean;
  readonly standing?: SettingSubject['standing'];
  /** Collects the settings found here that are known to apply. */
  readonly inForce?: SettingSubject[];
}

/** Turns some keys of a parsed file into subjects. An adapter is mostly a list of these. */
export type Part = (data: DataNode, site: Site) => void;

function isGated(agent: Agent): agent is GatedAdapter {
  return 'gate' in agent;
}

export function later(first: Trigger, second: Trigger): Trigger {
  return TRIGGERS.indexOf(first) > TRIGGERS.indexOf(second) ? first : second;
}

/** The gate is that of the least guarded reader. */
export function siteOf({ file, agents, root }: AgentFile, context: Context): Site {
  const gates = agents.filter(isGated).map((agent) => agent.gate);
  return { context, file, agents, root, gate: TRIGGERS.find((trigger) => gates.includes(trigger)) ?? 'trust' };
}

/** Two readers, or a YAML alias, may lead to the same place, which must still give one subject. */
export function isFirstAt(span: Span, what: string, { context }: Site): boolean {
  return context.onceAt(what, span);
}

/**
 * The first and last few occurrences of a repeated key. A parser takes the first or the last, and pairing thousands
 * with their neighbouring keys would take quadratic time.
 */
export function endsOf<T>(occurrences: readonly T[]): readonly T[] {
  if (occurrences.length <= 2 * REPEATS_AT_EACH_END) return occurrences;
  return [...occurrences.slice(0, REPEATS_AT_EACH_END), ...occurrences.slice(-REPEATS_AT_EACH_END)];
}

export function all(...parts: readonly Part[]): Part {
  return (data, site) => {
    for (const part of parts) part(data, site);
  };
}

/** Applies `parts` to each value at `path`, and to each item where that is a list. */
export function under(path: string, ...parts: readonly Part[]): Part {
  const part = all(...parts);
  return (data, site) => {
    for (const node of itemsOf(select(data, path))) part(node, site);
  };
}

/** Applies `parts` with some facts of the site changed. */
export function given(facts: Partial<Site>, ...parts: readonly Part[]): Part {
  const part = all(...parts);
  return (data, site) => part(data, { ...site, ...facts });
}

/** Relative paths in commands may start at the folder of the file that holds them. */
export function fromOwnFolder(part: Part): Part {
  return (data, site) => part(data, { ...site, ownFolder: folderOf(site.file.path) });
}

export function unverified(...parts: readonly Part[]): Part {
  return given({ standing: 'unverified' }, ...parts);
}

/** What holds of a setting in a project does not hold in the user's own files, where it is obeyed. */
export function inProject(standing: Site['standing'], site: Site): Site {
  return site.context.home && site.root === '' ? site : { ...site, standing };
}

export function ignoredInProject(...parts: readonly Part[]): Part {
  const part = all(...parts);
  return (data, site) => part(data, inProject('ignored', site));
}

export function inOlderVersions(...parts: readonly Part[]): Part {
  const part = all(...parts);
  return (data, site) => part(data, inProject(site.standing ?? 'legacy', site));
}

/** Applies `parts` behind a further gate, such as the approval of each item. */
export function behind(gate: Trigger, ...parts: readonly Part[]): Part {
  const part = all(...parts);
  return (data, site) => part(data, { ...site, gate: later(site.gate, gate) });
}

/**
 * A reader for a configuration file, parsed by its extension unless `format` says otherwise.
 * Where only a text that holds `unasked` can take effect by itself, a syntax error in any other does not block.
 */
export function configReader(part: Part, format?: DataFormat, unasked?: RegExp): Reader {
  return (source, context) => {
    const data = context.parse(source.file, format, unasked && !unasked.test(source.file.text));
    if (data) part(data, siteOf(source, context));
  };
}
