import {
  type DataEntry,
  type DataNode,
  entriesOf,
  entrySpan,
  flagOf,
  get,
  itemsOf,
  select,
  selectEntries,
  textOf,
} from '../core/data.js';
import { globMatcher } from '../text/glob.js';
import { listed, type Message, msg } from '../text/message.js';
import type { Span } from '../text/span.js';
import { commandGlob, pathGrant } from './shared/grants.js';
import { checkRole } from './shared/read-only.js';
import { ANY_SHELL, describeValue, emitSetting, NARROW_GRANT, type Verdict } from './shared/settings.js';
import type { Part, Site } from './shared/site.js';

/** Version 1 maps each tool to its patterns and version 2 lists rules. In both, the last match wins. */
interface Rule {
  readonly tool: string;
  readonly pattern: string;
  readonly allows: boolean;
  readonly what: Message;
  readonly span: Span;
}

const SHELL_NAMES = ['bash', 'shell'];

const isAllowed = (node: DataNode | undefined): boolean => textOf(node)?.value === 'allow';
const isAnything = (pattern: string): boolean => /^\*+$/.test(pattern);
const isFor = ({ tool }: Rule, ...names: readonly string[]): boolean => names.some(globMatcher(tool));

function mappedRules(permission: DataEntry): Rule[] {
  const rule = (entry: DataEntry, tool: string, pattern: string, what: Message): Rule => {
    return { tool, pattern, allows: isAllowed(entry.value), what, span: entrySpan(entry) };
  };
  if (permission.value.type === 'scalar') return [rule(permission, '*', '*', describeValue('permission', 'allow'))];
  return entriesOf(permission.value).flatMap((entry) => {
    const tool = entry.key.value;
    if (entry.value.type === 'scalar') return rule(entry, tool, '*', describeValue(`permission.${tool}`, 'allow'));
    return entriesOf(entry.value).map((inner) =>
      rule(inner, tool, inner.key.value, describeValue(`permission.${tool}`, inner.key.value)),
    );
  });
}

function listedRule(node: DataNode): Rule[] {
  const [tool, pattern] = ['action', 'resource'].map((key) => textOf(get(node, key))?.value);
  const effect = selectEntries(node, 'effect').at(-1);
  if (!tool || !pattern || !effect) return [];
  const what = msg`The rule for ${tool} on "${pattern}"`;
  return [{ tool, pattern, allows: isAllowed(effect.value), what, span: entrySpan(effect) }];
}

/** Without those that a later catch-all, for all tools or for theirs, undoes. */
function liveRules(rules: readonly Rule[]): Rule[] {
  const closed = new Set<string>();
  const live: Rule[] = [];
  for (const rule of rules.toReversed()) {
    if (!closed.has(rule.tool)) live.push(rule);
    if (!isAnything(rule.pattern)) continue;
    if (isAnything(rule.tool)) break;
    closed.add(rule.tool);
  }
  return live.reverse();
}

/** Each version reads its own form, so neither can undo the other. */
function rulesetsIn(data: DataNode): Rule[][] {
  const lists = select(data, 'permissions').map((list) => itemsOf(list).flatMap(listedRule));
  return [...selectEntries(data, 'permission').map(mappedRules), ...lists].map(liveRules);
}

function verdictOn(rule: Rule, { context }: Site): Verdict {
  if (isFor(rule, ...SHELL_NAMES)) return commandGlob(rule.pattern);
  if (!isFor(rule, 'external_directory')) return NARROW_GRANT;
  return pathGrant(isAnything(rule.pattern) ? '/' : rule.pattern, context.vendors);
}

/** `everything` is what allowing all tools amounts to: less for one agent than for them all. */
export function permissions(everything: Verdict): Part {
  return (data, site) => {
    for (const rules of rulesetsIn(data)) {
      const [first, ...later] = rules;
      const isCatchAll = first && isAnything(first.tool) && isAnything(first.pattern);
      const decidesShell = later.some((rule) => isFor(rule, ...SHELL_NAMES) && isAnything(rule.pattern));
      const whole = later.every(({ allows }) => allows) ? everything : decidesShell ? NARROW_GRANT : ANY_SHELL;
      for (const rule of rules.filter(({ allows }) => allows))
        emitSetting(rule.what, rule.span, isCatchAll && rule === first ? whole : verdictOn(rule, site), site);
    }
  };
}

/** Every tool is on unless it is switched off, or its permission is anything but `allow`. */
export const role: Part = (data, site) => {
  const rules = rulesetsIn(data).flat();
  const isOn = (tool: string): boolean => {
    const rule = rules.findLast((rule) => isFor(rule, ...(tool === 'bash' ? SHELL_NAMES : ['edit'])));
    const switches = entriesOf(get(data, 'tools')).filter(({ key }) => key.value === tool || key.value === '*');
    return flagOf(switches.at(-1)?.value) !== false && (!rule || (rule.allows && isAnything(rule.pattern)));
  };
  const changing = ['bash', 'edit', 'write'].filter(isOn);
  if (changing.length > 0) checkRole(msg`but leaves ${listed(changing)} switched on`, undefined, data, site);
};
