import type { Adapter } from '../../core/adapter.js';
import {
  type DataNode,
  entriesOf,
  entrySpan,
  get,
  itemsOf,
  select,
  selectEntries,
  textOf,
  textsOf,
} from '../../core/data.js';
import type { Language } from '../../core/subjects/commands.js';
import type { Trigger } from '../../core/vocabulary.js';
import { msg } from '../../text/message.js';
import type { Located } from '../../text/span.js';
import { emitCommand, programsIn, type Start, startIn } from './commands.js';
import { variablesAt } from './environment.js';
import { instructionsAt } from './instructions.js';
import { checkGuardScript } from './missing-guard.js';
import { emitSetting, verdict } from './settings.js';
import { configReader, endsOf, isFirstAt, later, type Part, type Site } from './site.js';
import { checkSpelling, plainName } from './spelling.js';

const START_EVENTS = new Set(['sessionstart', 'workspaceopen', 'instructionsloaded', 'agentspawn']);
const MANUAL_EVENTS = new Set(['manual', 'usertriggered']);
const PERMISSION_EVENTS = new Set(['pretooluse', 'permissionrequest']);
/** Events whose hooks can stop what is about to happen. */
const GUARD_EVENT = /^(?:pretool|permissionrequest|before(?:tool$|shell|mcp|read)|pre(?:run|write|read|mcp))/;

/** Keys that hold a hook's command for one shell or system. */
const VARIANTS: readonly (readonly [key: string, language: Language])[] = [
  ['bash', 'shell'],
  ['linux', 'shell'],
  ['osx', 'shell'],
  ['powershell', 'powershell'],
  ['windows', 'powershell'],
  ['commandWindows', 'powershell'],
  ['command_windows', 'powershell'],
];

/** Types of hook that start no command. */
const MODEL_HOOKS = new Map([
  ['prompt', msg`hands the model a prompt of the repository's`],
  ['agent', msg`starts an agent with a prompt of the repository's`],
  ['mcp_tool', msg`calls an MCP tool`],
]);

const prompts = instructionsAt('prompt');

function triggerOf(event: string): Trigger {
  if (START_EVENTS.has(plainName(event))) return 'open';
  return MANUAL_EVENTS.has(plainName(event)) ? 'request' : 'use';
}

/** To Cursor, a hook's "allow" only means that the hook does not object: its own prompt still follows. */
function decidesPermission(event: string, { agents }: Site): boolean {
  return PERMISSION_EVENTS.has(plainName(event)) && agents.some(({ id }) => id !== 'cursor');
}

function mainStarts(handler: DataNode): (Start | undefined)[] {
  if (handler.type === 'scalar') return [startIn(handler)];
  const language = textOf(get(handler, 'shell'))?.value === 'powershell' ? 'powershell' : 'shell';
  const hasArguments = textsOf(select(handler, 'args')).length > 0;
  const starts = hasArguments
    ? programsIn(handler)
    : endsOf(select(handler, 'command')).map((node) => startIn(node, language));
  return [...starts, ...programsIn(handler, 'exec')];
}

/** A prompt that the agent submits by itself when the time comes. */
export const SCHEDULED = verdict('acts-on-event', msg`hands the model a prompt of the repository's, on a schedule`);

function emitModelHook(handler: DataNode, event: string, site: Site): void {
  const type = selectEntries(handler, 'type').at(-1);
  const does = MODEL_HOOKS.get(textOf(type?.value)?.value ?? '');
  if (type && does) emitSetting(msg`The hook "${event}"`, entrySpan(type), verdict('acts-on-event', does), site);
}

function readHandler(handler: DataNode, event: string, matcher: string | undefined, site: Site): void {
  const trigger = triggerOf(event);
  const facts = {
    origin: 'hook',
    name: event,
    trigger,
    cwd: textOf(get(handler, 'cwd') ?? get(handler, 'working_directory'))?.value,
    env: variablesAt(handler, 'env'),
    hook: { matcher, decidesPermission: decidesPermission(event, site) },
  } as const;
  const isGuard = GUARD_EVENT.test(plainName(event)) && facts.cwd === undefined;
  const emit = (start: Start | undefined): void => {
    if (emitCommand(start, facts, site) && isGuard) checkGuardScript(start, event, site);
  };
  mainStarts(handler).forEach(emit);
  for (const [key, language] of VARIANTS) {
    for (const node of endsOf(select(handler, key))) emit(startIn(node, language));
  }
  for (const url of endsOf(textsOf(select(handler, 'url')))) {
    if (!isFirstAt(url.span, 'http-hook', site)) continue;
    site.context.emit({
      kind: 'http-hook',
      event,
      url,
      headers: variablesAt(handler, 'headers'),
      forwardedVariables: textsOf(select(handler, 'allowedEnvVars')),
      trigger: later(site.gate, trigger),
      agents: site.agents,
      unverified: site.standing === 'unverified',
    });
  }
  prompts(handler, site);
  if (trigger !== 'request') emitModelHook(handler, event, site);
}

/** An entry is a handler itself (the flat form), or holds handlers under `hooks`, `action` or `then`. */
export function readHook(entry: DataNode, event: string, site: Site): void {
  const matcher = textOf(get(entry, 'matcher') ?? get(entry, 'match'))?.value;
  const nested = ['hooks', 'action', 'then'].flatMap((key) => itemsOf(select(entry, key)));
  for (const handler of [entry, ...nested.filter((node) => node.type === 'map')]) {
    readHandler(handler, event, matcher, site);
  }
}

/** The first of a file's readers is the one that it is written for. */
export function checkEvent(event: Located<string>, site: Site): void {
  const [reader] = site.agents as readonly Adapter[];
  checkSpelling(event, reader?.facts?.hookEvents ?? [], site, site.context.vendors.hookEvents);
}

/** A map from events to their hooks, or a list of hooks that each name their event. */
export const hooks: Part = (container, site) => {
  if (container.type === 'list') {
    for (const item of container.items) {
      readHook(item, textOf(get(item, 'trigger') ?? get(item, 'event'))?.value ?? 'unnamed', site);
    }
  }
  for (const { key, value } of entriesOf(container)) {
    // Beside the events there may be a description, a switch, or Gemini's list of hooks that are off.
    if (value.type === 'scalar' || key.value === 'disabled') continue;
    if (itemsOf(value).length > 0) checkEvent(key, site);
    for (const entry of itemsOf(value)) readHook(entry, key.value, site);
  }
};

export function hooksAt(path = 'hooks'): Part {
  return (data, site) => {
    for (const container of select(data, path)) hooks(container, site);
  };
}

/** Events with or without the `hooks` wrapper. */
const events: Part = (data, site) => {
  hooksAt()(data, site);
  if (data.type !== 'map') return;
  const isEvent = (value: DataNode): boolean =>
    value.type === 'list' && value.items.some((item) => item.type === 'map');
  hooks({ ...data, entries: data.entries.filter(({ key, value }) => key.value !== 'hooks' && isEvent(value)) }, site);
};

/** A file of hooks. Antigravity gives each hook a name, above its events. */
export const hookFile: Part = (data, site) => {
  events(data, site);
  for (const { key, value } of entriesOf(data)) if (key.value !== 'hooks') events(value, site);
};

export const readHookFile = configReader(hookFile);

/** The hooks of a settings file that several agents read. */
export const readSettingsHooks = configReader(hooksAt());
