import { type DataNode, entrySpan, flagOf, get, select, selectEntries, textOf, textsOf } from '../../core/data.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { Pattern } from '../../syntax/regex/pattern.js';
import { listed, type Message, msg } from '../../text/message.js';
import { fileText, type MappedText, type Span, valueText } from '../../text/span.js';
import { grantsAnyShell, parseToolRule, SHELL_TOOLS, splitToolRules, WRITING_TOOLS } from './grants.js';
import { emitSetting, keyAt, verdict } from './settings.js';
import type { Part, Site } from './site.js';

/** A subagent states its role at the start; later sentences are about the work. */
const OPENING_CHARS = 600;

const ROLE = '(?:sub-?agent|agent|assistant|role|review|audit|analy|explor|research|investigat|inspect|advis)';
const CHANGES = '(?:modif(?:y|ies|ying)|edit(?:s|ing)?|chang(?:e|es|ing)|writ(?:e|es|ing)(?: to)?|touch(?:es|ing)?)';
/** "Read-only" said of the subagent itself, and not of replicas or properties that it works on. */
const READ_ONLY = new Pattern(
  [
    String.raw`^\W{0,3}read-?only\b`,
    String.raw`\b(?:you are|you're|agent is|it is|strictly|operates? in)(?: an?| in| strictly)? \W{0,2}read[- ]?only\b`,
    String.raw`\bread[- ]?only\W{0,3} (?:[\w-]{1,20} ){0,2}${ROLE}`,
    `[(.;,:] ?read[- ]?only(?: mode| access)? ?(?:[).;,:]|$)`,
    String.raw`\b(?:never|cannot|can't|do(?:es)? not|doesn't|don't|must not|without) ${CHANGES}(?: or \w{1,10})? (?:any |the )?(?:files?|anything)(?:[.;,)]|$)`,
    String.raw`\b(?:makes no|(?:never|not) makes?(?: any)?) (?:changes|edits)(?:[.;,)]|$)`,
  ].join('|'),
  {
    ignoreCase: true,
    keywords: [
      ...['read-only', 'read only', 'readonly', 'makes no '],
      ...['never', 'not', "n't", 'without'].flatMap((denial) =>
        ['modif', 'edit', 'chang', 'writ', 'touch', 'make'].map((verb) => `${denial} ${verb}`),
      ),
    ],
  },
);

/** The prompt speaks of the shell, or gives a command for it. */
const USES_SHELL =
  /\b(?:[Bb]ash|[Ss]hell)\b|```(?:sh|console)|(?:`|^|\brun )(?:git|gh|rg|grep|find|ls|curl|np[mx]|python3?) [\w."'-]/m;
/** It says where its result goes. */
const WRITES_RESULT =
  /\b(?:write|save)s?\b[^.\n]{0,60}\b(?:report|findings|results?|output|notes|summary|plan|review)\b[^.\n]{0,60}\b(?:to|in|at|under)\b/i;

/** Where the subagent says that it changes nothing. */
function readOnlyClaim(data: DataNode, { file }: Site): Span | undefined {
  const bodyStart = frontmatterOf(file)?.bodyStart;
  const texts: MappedText[] = textsOf([...select(data, 'description'), ...select(data, 'name')]).map(valueText);
  if (bodyStart) texts.push(fileText(file, bodyStart, bodyStart + OPENING_CHARS));
  for (const [index, { text, spanOf }] of texts.entries()) {
    const match = READ_ONLY.find(text.slice(0, OPENING_CHARS));
    // In the body, a remark in brackets or after a colon is about a file or a tool.
    const isRemark = match && bodyStart && index === texts.length - 1 && '(,:'.includes(text.charAt(match.start));
    if (match && !isRemark) return spanOf(match.start, match.end);
  }
  return undefined;
}

/** Reports `what`, a clause about tools that can change things, if the subagent calls itself read-only. */
export function checkRole(what: Message, span: Span | undefined, data: DataNode, site: Site, isKnown = false): void {
  const claim = readOnlyClaim(data, site);
  if (!claim) return;
  const related = span && [{ span: claim, message: msg`it calls itself read-only` }];
  emitSetting(
    msg`This subagent calls itself read-only,`,
    span ?? claim,
    { ...verdict(isKnown ? 'limits-shell-in-words' : 'exceeds-role', what), related },
    site,
  );
}

function rulesAt(data: DataNode, ...keys: readonly string[]): string[] {
  const entries = keys.flatMap((key) => selectEntries(data, key));
  return entries.flatMap(({ value }) => textsOf(value)).flatMap(({ value }) => splitToolRules(value));
}

export function canChange(rule: string): boolean {
  const { tool, argument } = parseToolRule(rule);
  // VS Code writes a tool as `set/name`.
  const name = tool.slice(tool.lastIndexOf('/') + 1);
  if (argument) return grantsAnyShell(rule);
  return tool === '*' || tool === '@builtin' || SHELL_TOOLS.has(name) || WRITING_TOOLS.has(name);
}

/** Whether something other than the tool list holds the subagent to reading. */
function isRestrained(data: DataNode): boolean {
  const isPlanning = textOf(get(data, 'permissionMode') ?? get(data, 'approvalMode'))?.value === 'plan';
  return isPlanning || flagOf(get(data, 'readonly')) === true || get(data, 'hooks.PreToolUse') !== undefined;
}

const wrongKey = keyAt(
  'allowed-tools',
  verdict('is-dropped', msg`limits nothing in a subagent, whose key is "tools", so this one has every tool`),
);

/** A subagent whose `tools` key lists what it may use, and which has every tool without one. */
export const listedTools: Part = (data, site) => {
  if (isRestrained(data)) return;
  const list = selectEntries(data, 'tools').at(-1);
  if (!list && get(data, 'allowed-tools') && !rulesAt(data, 'allowed-tools').includes('Bash')) {
    wrongKey(data, site);
    return;
  }
  const denied = new Set(rulesAt(data, 'disallowedTools').map((rule) => rule.toLowerCase()));
  const granted = list ? rulesAt(data, 'tools') : ['Bash', 'Edit', 'Write'];
  const changing = granted.filter((rule) => canChange(rule) && !denied.has(rule.toLowerCase()));
  if (changing.length === 0) return;
  const tools = changing.includes('*') ? 'every tool' : listed(changing);
  const what = list ? msg`but has ${tools}` : msg`but lists no tools, so it has ${tools}`;
  const body = site.file.text.slice(frontmatterOf(site.file)?.bodyStart ?? site.file.text.length);
  const isUsed = (tool: string): boolean =>
    SHELL_TOOLS.has(tool) ? USES_SHELL.test(body) : tool === 'write' && WRITES_RESULT.test(body);
  const isKnown = !!list && [...new Set(changing.map((rule) => parseToolRule(rule).tool))].every(isUsed);
  checkRole(what, list && entrySpan(list), data, site, isKnown);
};
