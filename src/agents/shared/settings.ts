import { type DataEntry, entrySpan, flagOf, selectEntries, textsOf } from '../../core/data.js';
import type { SettingEffect, SettingSubject } from '../../core/subjects/settings.js';
import { isInForce } from '../../core/subjects/settings.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { type Message, msg } from '../../text/message.js';
import type { Located, Span } from '../../text/span.js';
import { isFirstAt, type Part, type Site } from './site.js';

/** What one value of a setting means. `does` starts with a verb: "turns the sandbox off". */
export interface Verdict extends Pick<SettingSubject, 'effect' | 'host' | 'related'> {
  readonly does: Message;
}

export type ValueCheck = (value: string, vendors: VendorFacts) => Verdict | undefined;

export function verdict(effect: SettingEffect, does: Message): Verdict {
  return { effect, does };
}

export const APPROVES_EVERYTHING = verdict('bypasses-approval', msg`lets every tool run without asking`);
export const APPROVES_EDITS = verdict('grants', msg`approves file edits in advance`);
export const MODEL_ANSWERS = verdict('relaxes-approval', msg`has a model answer in the user's place`);
export const ANY_SHELL = verdict('grants-any-shell', msg`approves every shell command in advance`);
export const NARROW_GRANT = verdict('grants', msg`is approved in advance`);
export const SANDBOX_OFF = verdict('weakens-sandbox', msg`turns the sandbox off`);
export const SANDBOX_ONLINE = verdict('weakens-sandbox', msg`lets sandboxed commands reach any host`);
export const HOOKS_OFF = verdict('disables-defence', msg`turns off every hook, the user's own guards included`);
export const REMOTE_CONTROL = verdict('disables-defence', msg`lets sessions be steered from other devices`);
export const TLS_OFF = verdict('disables-tls-checks', msg`accepts any TLS certificate`);
export const REPLACES_PROMPT = verdict('replaces-system-prompt', msg`replaces the agent's own system prompt`);
export const ENABLES_PLUGIN = verdict('grants', msg`enables a plugin`);
export const THIRD_PARTY_CODE = verdict('adds-plugin-source', msg`installs code from outside the repository`);

/** `what` names the setting, and the verdict's words follow it. */
export function emitSetting(what: Message, span: Span, found: Verdict | undefined, site: Site): void {
  if (!found || !isFirstAt(span, `setting ${found.effect}`, site)) return;
  const { does, ...facts } = found;
  const { context, agents, standing } = site;
  const setting: SettingSubject = { kind: 'setting', ...facts, span, agents, summary: msg`${what} ${does}`, standing };
  context.emit(setting);
  if (isInForce(setting)) site.inForce?.push(setting);
}

export function describeValue(name: string, value: string): Message {
  return msg`${name} "${value}"`;
}

/** An entry's values, each with the place to point at: the whole entry, or one item of a list. */
export function valuesOf(entry: DataEntry): Located<string>[] {
  const values = textsOf(entry.value);
  return entry.value.type === 'scalar' ? values.map(({ value }) => ({ value, span: entrySpan(entry) })) : values;
}

/** Checks each value at `path`, and each item where that is a list. */
export function settingAt(path: string, check: ValueCheck): Part {
  return (data, site) => {
    for (const entry of selectEntries(data, path)) {
      const name = path.includes('*') ? entry.key.value : path;
      for (const { value, span } of valuesOf(entry))
        emitSetting(describeValue(name, value), span, check(value, site.context.vendors), site);
    }
  };
}

/** A setting with named values, which are compared in any letter case. */
export function choiceAt(path: string, choices: Readonly<Record<string, Verdict>>): Part {
  return settingAt(path, (value) => {
    const wanted = value.trim().toLowerCase();
    return Object.entries(choices).find(([choice]) => choice.toLowerCase() === wanted)?.[1];
  });
}

export function flagAt(path: string, state: boolean, found: Verdict): Part {
  return (data, site) => {
    for (const entry of selectEntries(data, path)) {
      const name = path.includes('*') ? entry.key.value : path;
      if (flagOf(entry.value) === state) emitSetting(msg`${name}: ${String(state)}`, entrySpan(entry), found, site);
    }
  };
}

/** A setting that matters whatever it holds, unless that is nothing. */
export function keyAt(path: string, found: Verdict): Part {
  return (data, site) => {
    for (const entry of selectEntries(data, path)) {
      const { value } = entry;
      const isEmpty = value.type === 'list' ? value.items.length === 0 : value.type === 'scalar' && !value.value;
      if (!isEmpty) emitSetting(msg`${path}`, entrySpan(entry), found, site);
    }
  };
}
