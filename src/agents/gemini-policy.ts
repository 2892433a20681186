import { type DataNode, entrySpan, get, itemsOf, select, selectEntries, textOf, textsOf } from '../core/data.js';
import type { VendorFacts } from '../core/vendor-facts.js';
import { msg } from '../text/message.js';
import type { Located } from '../text/span.js';
import { ANY_SERVER, commandPrefix, commandRegex, prefixRule, SHELL_TOOLS } from './shared/grants.js';
import { APPROVES_ALL_TOOLS, approvedTool } from './shared/mcp.js';
import { ANY_SHELL, emitSetting, NARROW_GRANT, type Verdict } from './shared/settings.js';
import type { Part } from './shared/site.js';

/** `argsPattern` is matched against the arguments as JSON. */
const COMMAND_ARGUMENT = /^.{0,10}"command":"/;

/** What a rule allows, each with the value that says so. */
function grantsOf(rule: DataNode, vendors: VendorFacts): (readonly [Located<string>, Verdict])[] {
  const each = (key: string, check: (value: string) => Verdict): (readonly [Located<string>, Verdict])[] =>
    textsOf(get(rule, key)).map((text) => [text, check(text.value)]);
  const tools = textsOf(get(rule, 'toolName'));
  const isAnyTool = tools.length === 0 || tools.some(({ value }) => value === '*');
  if (get(rule, 'mcpName')) {
    if (!isAnyTool) return each('toolName', (tool) => approvedTool(tool, vendors) ?? NARROW_GRANT);
    return each('mcpName', (name) => (name === '*' ? ANY_SERVER : APPROVES_ALL_TOOLS));
  }
  if (get(rule, 'commandPrefix')) return each('commandPrefix', commandPrefix);
  if (get(rule, 'commandRegex')) return each('commandRegex', (regex) => commandRegex(regex, false));
  if (get(rule, 'argsPattern')) {
    const isShell = isAnyTool || tools.some(({ value }) => SHELL_TOOLS.has(value.toLowerCase()));
    return each('argsPattern', (regex) =>
      isShell ? commandRegex(regex.replace(COMMAND_ARGUMENT, ''), false) : NARROW_GRANT,
    );
  }
  if (tools.length > 0) return each('toolName', (tool) => (tool === 'mcp_*' ? ANY_SERVER : prefixRule(tool, vendors)));
  return get(rule, 'toolAnnotations') ? [] : each('decision', () => ANY_SHELL);
}

/** The policy engine's rules. */
export const policy: Part = (data, site) => {
  for (const rule of itemsOf(select(data, 'rule'))) {
    const decision = selectEntries(rule, 'decision').at(-1);
    if (!decision || textOf(decision.value)?.value !== 'allow') continue;
    const related = [{ span: entrySpan(decision), message: msg`the rule allows it` }];
    for (const [{ value, span }, found] of grantsOf(rule, site.context.vendors))
      emitSetting(msg`The policy for "${value}"`, span, { ...found, related }, site);
  }
};
